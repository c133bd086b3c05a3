//! `link4 grade`.

mod report;

use ai::link4::Solver;
use ai::link4::arena::{self, GradeOptions};
use core_board::VariantGame;

use self::report::Report;
use super::input_item::InputItem;
use super::{entrant, input, stated_score};
use crate::args::grade::GradeArgs;
use crate::commands::solver;
use crate::formats::json;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result, check_signals, print_diagnostic};
use crate::system::{progress, signals};

/// After a bad line, the others go on.
type Games<'a> = Box<dyn Iterator<Item = Result<VariantGame>> + Send + 'a>;

pub fn run(console: &mut Console, args: &GradeArgs) -> Result {
    let mut options = GradeOptions::default();
    (options.seed, options.threads) = (args.seed.given_or_random(), args.threads.count());
    (options.judge_time, options.stop) = (args.times.move_time.duration(), signals::stop_flag());
    let (notation, name) = (args.notation.options()?, args.strategy.to_string());
    let solver = || solver::for_matches(notation.variant);
    let (entrant, judge) =
        (entrant::new(&name, &args.strategy, &solver()?, &args.times)?, solver()?);

    let planned = args.file.is_none().then_some(args.positions as usize);
    let games: Games<'_> = match &args.file {
        Some(path) => {
            let items = input::split_episodes(input::read_file(path, notation));
            Box::new(items.map(|item| checked(item?, &judge, &options)))
        }
        None => {
            let sample = args.discs.sample(notation.variant, options.seed)?;
            let games = sample.exactly(args.positions as usize).map_err(Failure::usage)?;
            Box::new(games.map(|game| game.map_err(Failure::data)))
        }
    };
    let mut outcome = Ok(());
    let games = games.filter_map(|game| game.map_err(|failure| outcome = Err(failure)).ok());
    let grades = progress::show_count_during(planned, "positions", |count_one| {
        arena::grade(&entrant, games, &judge, &options, |_| count_one())
    });
    let grades = grades.map_err(Failure::data)?;

    let outcome = check_signals().and(outcome);
    if grades.total.positions > 0 {
        let is_complete = matches!(outcome, Ok(()) | Err(Failure::BadDataReported));
        let (variant, seed) = (notation.variant, options.seed);
        let report = Report { name, grades, variant, seed, is_complete };
        if args.json {
            report.failure().inspect(|failure| print_diagnostic("note", failure));
            console.write_with(|output| json::write_line(output, &report.json()))?;
        } else {
            console.print_lines(report.lines())?;
        }
    }
    outcome
}

/// Prints any notes on `item`, and its error.
fn checked(item: InputItem, judge: &Solver, options: &GradeOptions) -> Result<VariantGame> {
    item.print_notes();
    let place = item.place;
    let reading = item.into_unfinished().map_err(|refused| refused.report())?;
    if let Some(doubt) = stated_score::solve_and_check(&reading, judge, options.judge_time) {
        print_diagnostic("note", &place.prepend_to(doubt));
    }
    Ok(reading.game)
}
