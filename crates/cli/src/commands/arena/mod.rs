//! `link4 arena`.

mod report;

use std::fs::File;
use std::io::{BufWriter, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use ai::link4::arena::{self, Entrant, MatchOptions};
use ai::link4::{Solver, SolverOptions};

use self::report::Report;
use super::unwritable;
use crate::args::link4::ArenaArgs;
use crate::console::Console;
use crate::failure::{Failure, Result};
use crate::interrupt;
use crate::opponent::OpponentSpec;
use crate::progress::Meter;

/// Every game is kept until the end, so this bounds the memory.
const MAX_GAMES: usize = 1_000_000;

pub fn run(console: &mut Console, args: &ArenaArgs) -> Result {
    let mut options = MatchOptions::default();
    options.openings = args.games.div_ceil(2) as usize;
    (options.seed, options.threads, options.stop) =
        (args.seed.get(), args.threads.count(), interrupt::flag());
    let scheduled =
        options.openings.saturating_mul(args.entrants.len() * (args.entrants.len() - 1));
    if scheduled > MAX_GAMES {
        return Err(Failure::usage(format_args!(
            "that makes {scheduled} games, and a match has at most {MAX_GAMES}; lower --games"
        )));
    }
    args.entrants.iter().try_for_each(OpponentSpec::check)?;
    let create = |path| {
        File::create(path).map(|file| (path, file)).map_err(|error| unwritable(path, &error))
    };
    let games_file = args.games_file.as_deref().map(create).transpose()?;

    // The judge has its own table, so that its proofs do not speed up an entrant.
    let solver = || Solver::new(&SolverOptions::default()).map_err(Failure::data);
    options.judge = args.accuracy.then(solver).transpose()?;
    let entrants = entrants(args, &solver()?);
    let played = AtomicU64::new(0);
    let meter =
        Meter { label: "games", total: Some(scheduled as u64), done: &|| played.load(Relaxed) };
    let games = meter.during(|| {
        arena::play(&entrants, &options, |record| {
            tracing::debug!(game = %record.game, outcome = %record.outcome, "game over");
            played.fetch_add(1, Relaxed);
        })
    });

    let report = Report::new(&entrants, &games, &options, scheduled);
    if let Some((path, file)) = games_file {
        let mut file = BufWriter::new(file);
        let written =
            games.iter().try_for_each(|game| writeln!(file, "{}", report.game_json(game)));
        written.and_then(|()| file.flush()).map_err(|error| unwritable(path, &error))?;
    }
    if args.json { console.say(report.json()) } else { console.say_all(report.lines()) }?;
    interrupt::check()
}

/// A name that occurs again gets a number.
fn entrants(args: &ArenaArgs, solver: &Solver) -> Vec<Entrant> {
    let entrant = |(index, spec): (usize, &OpponentSpec)| {
        let name = match args.entrants[..index].iter().filter(|&earlier| earlier == spec).count() {
            0 => spec.to_string(),
            earlier => format!("{spec} ({})", earlier + 1),
        };
        let (spec, solver, move_time) = (spec.clone(), solver.clone(), args.move_time.get());
        Entrant::new(name, move || spec.strategy(&solver, move_time))
    };
    args.entrants.iter().enumerate().map(entrant).collect()
}
