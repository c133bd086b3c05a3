//! `link4 grade`: asks a strategy for one move in each of many positions, and reports how good the
//! moves are.

mod report;

use ai::link4::Solver;
use ai::link4::arena::{self, GradeOptions};
use core_board::VariantGame;
use core_board::forms::Options;

use self::report::GradeReport;
use super::input_item::InputItem;
use super::{entrant, input, stated_score};
use crate::args::grade::GradeArgs;
use crate::commands::solver;
use crate::engines;
use crate::formats::json;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result, check_signals, print_diagnostic};
use crate::system::{progress, signals};

/// The games whose last positions are graded. After a bad line of a file, the others still follow.
type Games<'a> = Box<dyn Iterator<Item = Result<VariantGame>> + Send + 'a>;

pub fn run(console: &mut Console, args: &GradeArgs) -> Result {
    let mut options = GradeOptions::default();
    options.seed = args.seed.given_or_random();
    options.threads = args.threads.count();
    options.judge_time = args.times.move_time.duration();
    options.stop = signals::stop_flag();

    let notation = args.notation.options()?;
    let name = args.strategy.to_string();
    let solver = solver::for_matches(notation.variant)?;
    engines::check(&args.strategy)?;
    let entrant = entrant::new(&name, &args.strategy, &solver, &args.times);
    // The judge has its own table, so that its proofs do not speed up the strategy.
    let judge = solver::for_matches(notation.variant)?;

    let mut games = games_to_grade(args, notation, &judge, &options)?;
    let mut input_result = Ok(());
    let good_games = std::iter::from_fn(|| {
        loop {
            match games.next()? {
                Ok(game) => return Some(game),
                Err(failure) => input_result = Err(failure),
            }
        }
    });
    let planned_positions = args.file.is_none().then_some(args.positions as usize);
    let grades = progress::show_count_during(planned_positions, "positions", |count_one| {
        arena::grade(&entrant, good_games, &judge, &options, |_| count_one())
    });
    let grades = grades.map_err(Failure::data)?;

    let result = check_signals().and(input_result);
    if grades.total.positions > 0 {
        let report = GradeReport {
            name,
            grades,
            variant: notation.variant,
            seed: options.seed,
            // Bad lines are skipped, and do not end the work early.
            is_complete: matches!(result, Ok(()) | Err(Failure::BadDataReported)),
        };
        print_report(console, args.json, &report)?;
    }
    result
}

/// The games of `--file`, or else a sample.
fn games_to_grade<'a>(
    args: &'a GradeArgs,
    notation: Options,
    judge: &'a Solver,
    options: &'a GradeOptions,
) -> Result<Games<'a>> {
    if let Some(path) = &args.file {
        let items = input::split_episodes(input::read_file(path, notation));
        return Ok(Box::new(items.map(|item| check_and_report(item?, judge, options))));
    }
    let sample = args.discs.sample(notation.variant, options.seed)?;
    let games = sample.exactly(args.positions as usize).map_err(Failure::usage)?;
    Ok(Box::new(games.map(|game| game.map_err(Failure::data))))
}

/// The unfinished game of `item`. This prints its error if it has none, any notes on how it was
/// read, and a note if it states a score that `judge` finds wrong.
fn check_and_report(
    item: InputItem,
    judge: &Solver,
    options: &GradeOptions,
) -> Result<VariantGame> {
    item.print_notes();
    let place = item.place;
    let reading = match item.into_unfinished() {
        Ok(reading) => reading,
        Err(refused) => return Err(refused.report()),
    };
    if let Some(doubt) = stated_score::solve_and_check(&reading, judge, options.judge_time) {
        print_diagnostic("note", &place.prepend_to(doubt));
    }
    Ok(reading.game)
}

fn print_report(console: &mut Console, as_json: bool, report: &GradeReport) -> Result {
    if !as_json {
        return console.print_lines(report.lines());
    }
    if let Some(note) = report.failure_note() {
        print_diagnostic("note", &note);
    }
    console.write_with(|stream| json::write_line(stream, &report.json()))
}
