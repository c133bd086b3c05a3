//! `link4 arena`.

mod blunders;
mod games_file;
mod report;
mod results;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use ai::link4::arena::{self, Entrant, MatchOptions};
use ai::link4::{Solver, SolverOptions};
use play::link4::Opponent;

use self::games_file::GamesFile;
use self::report::Report;
use self::results::Results;
use crate::args::link4::ArenaArgs;
use crate::engines;
use crate::formats::json;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result, check_signals, warn};
use crate::system::progress::{self, Reading};
use crate::system::signals;

pub fn run(console: &mut Console, args: &ArenaArgs) -> Result {
    let (openings, scheduled_games) = args.schedule()?;
    let variant = args.board.get()?;
    let mut options = MatchOptions::default();
    (options.openings, options.seed) = (openings, args.seed.get());
    (options.threads, options.stop) = (args.threads.count(), signals::flag());
    options.judge_time = args.move_time.get();
    args.entrants.iter().try_for_each(engines::check)?;
    // The judge has its own table, so that its proofs do not speed up an entrant.
    let solver = || Solver::new(&SolverOptions::default()).map_err(Failure::data);
    options.judge = args.accuracy.then(solver).transpose()?;
    let entrants = entrants(args, &solver()?);
    let games_file =
        args.games_file.as_deref().map(|path| GamesFile::open(path, &entrants)).transpose()?;

    let (mut results, played) =
        (Results::new(entrants.len(), args.json && args.accuracy), AtomicU64::new(0));
    let read = || {
        let played = played.load(Relaxed);
        Reading {
            share: Some(played as f64 / scheduled_games as f64),
            count: Some((played, "games")),
        }
    };
    let on_game = |index, record: &arena::VariantRecord| {
        games_file.iter().for_each(|file| file.game_ended(index, record));
        tracing::debug!(game = %record.game, outcome = %record.outcome, "game over");
        played.fetch_add(1, Relaxed);
    };
    progress::during(read, || {
        arena::stream(variant, &entrants, &options, on_game, |index, record| {
            games_file.iter().for_each(|file| file.game_is_next(index, &record));
            results.add(&record);
        });
    });

    // If the output or a file fails, the others still get the results.
    let listed = results.finish();
    let report = Report::new(variant, &entrants, &results, &options, scheduled_games);
    let printed = if args.json {
        report.advice().for_each(|advice| warn("note", &advice));
        console.stream(|output| json::write_line(output, &report.json()))
    } else {
        console.say_all(report.lines())
    };
    games_file.map_or(Ok(()), GamesFile::close).and(listed).and(printed).and(check_signals())
}

/// A name that occurs again gets a number.
fn entrants(args: &ArenaArgs, solver: &Solver) -> Vec<Entrant> {
    let entrant = |(index, opponent): (usize, &Opponent)| {
        let name =
            match args.entrants[..index].iter().filter(|&earlier| earlier == opponent).count() {
                0 => opponent.to_string(),
                earlier => format!("{opponent} ({})", earlier + 1),
            };
        let (opponent, solver, move_time) =
            (opponent.clone(), solver.clone(), args.move_time.get());
        Entrant::for_any_variant(name, move || {
            opponent.strategy(&solver, move_time, engines::start)
        })
    };
    args.entrants.iter().enumerate().map(entrant).collect()
}
