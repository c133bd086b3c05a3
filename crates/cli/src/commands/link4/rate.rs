//! `link4 rate`: plays a strategy against the levels, and puts it on their scale.

use std::num::NonZeroUsize;

use ai::link4::arena::{self, LevelRating, LevelResults, RateOptions};
use core_board::Variant;
use play::text::{Styled, Tone, count};

use super::entrant;
use crate::args::bots::RateArgs;
use crate::commands::solver;
use crate::engines;
use crate::formats::json;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result, check_signals, print_diagnostic};
use crate::system::{progress, signals};

pub fn run(console: &mut Console, args: &RateArgs) -> Result {
    let mut options = RateOptions::default();
    if let Some(games) = args.games.and_then(|games| NonZeroUsize::new(games as usize)) {
        options.games = games;
    }
    options.seed = args.seed.given_or_random();
    options.threads = args.threads.count();
    options.stop = signals::stop_flag();

    let name = args.strategy.to_string();
    let solver = solver::for_matches(Variant::STANDARD)?;
    engines::check(&args.strategy)?;
    let entrant = entrant::new(&name, &args.strategy, &solver, &args.times);
    let rated = progress::show_count_during(Some(options.games.get()), "games", |count_one| {
        arena::rate(entrant, &solver, &options, count_one)
    });
    let rating = match rated {
        Ok(rating) => rating,
        Err(error) => return check_signals().and(Err(Failure::data(error))),
    };

    if args.json {
        let output = to_json(&name, options.seed, &rating);
        console.write_with(|stream| json::write_line(stream, &output))?;
    } else {
        console.print_lines(lines(&name, options.seed, &rating))?;
    }
    if let Some(cause) = &rating.first_forfeit {
        let games = count(rating.forfeits, "game");
        print_diagnostic("warning", &format!("{name} forfeited {games}; at first, {cause}"));
    }
    check_signals()
}

fn lines(name: &str, seed: u64, rating: &LevelRating) -> Vec<Styled> {
    let heading = format!("{name} is rated {:.0} +- {:.0}", rating.rating, rating.margin);
    let level = rating.level;
    let mut lines = vec![
        Styled::new(Tone::Strong, heading).plain(format_args!(
            ", which is nearest to level {} ({}).",
            level.get(),
            level.rating()
        )),
        format!("{}, seed {seed}", count(rating.games, "game")).into(),
    ];
    for LevelResults { level, wins, draws, losses, .. } in &rating.results {
        let level = level.get();
        lines.push(
            format!("  against level {level}: {wins} won, {draws} drawn, {losses} lost").into(),
        );
    }
    lines
}

fn to_json(name: &str, seed: u64, rating: &LevelRating) -> json::RateOutput {
    json::RateOutput {
        strategy: name.into(),
        seed,
        rating: rating.rating.round() as i32,
        margin: rating.margin.round() as u32,
        games: rating.games,
        level: rating.level.get(),
        forfeits: rating.forfeits,
    }
}
