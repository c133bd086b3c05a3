//! `link4 arena`: plays a match between strategies, and prints its report.
//!
//! `ai::link4::arena` runs the match. This module translates the flags for it, keeps its games in a
//! games file from which it can be resumed, and shows its report as tables or as JSON.

mod blunders;
mod figures;
mod games_reader;
mod games_writer;
mod json_report;
mod resume;
mod setup;
mod text_report;

use ai::link4::arena::{MatchReport, VariantRecord};

use self::blunders::MatchBlunders;
use self::games_writer::GamesWriter;
use self::resume::EarlierGames;
use self::setup::MatchSetup;
use crate::args::arena::ArenaArgs;
use crate::formats::json;
use crate::system::console::Console;
use crate::system::failure::{Result, check_signals, print_diagnostic};
use crate::system::progress::{self, ProgressReport};

pub fn run(console: &mut Console, args: &ArenaArgs) -> Result {
    let resumed_file = if args.resume { args.games_file.as_deref() } else { None };
    let setup = MatchSetup::new(args, resumed_file.and_then(resume::stored_seed))?;
    let earlier_games = match resumed_file {
        Some(path) => EarlierGames::check_and_tidy(path, &setup)?,
        None => EarlierGames::default(),
    };
    let games_writer = match &args.games_file {
        Some(path) => Some(GamesWriter::open(path, &setup, earlier_games.count)?),
        None => None,
    };

    // On a board with few drawn openings or none, the search for the first one takes seconds.
    let mut fixtures = earlier_games.settled_schedule(&setup).peekable();
    let looking = || ProgressReport { share: None, text: Some("looking for an opening".into()) };
    progress::show_during(looking, || fixtures.peek());

    let lists_all_blunders = args.json && args.accuracy;
    let mut blunders = MatchBlunders::new(args.entrants.len(), lists_all_blunders);
    // A sequential probability ratio test (SPRT) plays until it has a verdict, so its number of
    // games is not known beforehand.
    let planned_games = args.sprt.is_none().then_some(setup.runner.scheduled_games());
    let report = progress::show_count_during(planned_games, "games", |count_one| {
        let on_game = |index, record: &VariantRecord| {
            if let Some(writer) = &games_writer {
                writer.on_game_end(index, record);
            }
            tracing::debug!(game = %record.game, outcome = %record.outcome, "game over");
            count_one();
        };
        let in_order = |index, record: VariantRecord| {
            if let Some(writer) = &games_writer {
                writer.on_game_in_order(index, &record);
            }
            blunders.add_game(&record);
        };
        setup.runner.run_fixtures(fixtures, on_game, in_order)
    });
    let report = report.map_err(setup::failure_of)?;

    // If the output or a file fails, the others still get the results.
    let blunders_kept = blunders.finish();
    let printed = print_report(console, args.json, &setup, &report, &blunders);
    if let Some(writer) = games_writer {
        writer.close(&report)?;
    }
    blunders_kept?;
    printed?;
    check_signals()
}

fn print_report(
    console: &mut Console,
    as_json: bool,
    setup: &MatchSetup,
    report: &MatchReport,
    blunders: &MatchBlunders,
) -> Result {
    let printed = if as_json {
        for advice in text_report::advice(&setup.runner, report) {
            print_diagnostic("note", &advice);
        }
        let output = json_report::output(&setup.runner, report, blunders);
        console.write_with(|stream| json::write_line(stream, &output))
    } else {
        console.print_lines(text_report::lines(&setup.runner, report, blunders))
    };

    if let Some(warning) = text_report::repeat_warning(&setup.runner, report) {
        print_diagnostic("warning", &warning);
    }
    printed
}
