//! `link4 arena`.

mod blunders;
mod earlier;
mod game_lines;
mod games_file;
mod pairs;
mod report;
mod results;
mod setup;

use ai::link4::arena::{self, VariantRecord};

use self::games_file::GamesFile;
use self::report::Report;
use self::results::Results;
use self::setup::Match;
use crate::args::arena::ArenaArgs;
use crate::formats::json;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result, check_signals, print_diagnostic};
use crate::system::progress;

pub fn run(console: &mut Console, args: &ArenaArgs) -> Result {
    let resumed = args.games_file.as_deref().filter(|_| args.resume);
    let setup = Match::new(args, resumed.and_then(earlier::seed))?;
    let earlier_games = resumed.map_or(Ok(0), |path| earlier::adopt(path, &setup))?;
    let games_file = args.games_file.as_deref();
    let games_file =
        games_file.map(|path| GamesFile::open(path, &setup, earlier_games)).transpose()?;

    let mut results = Results::new(&setup, args.json && args.accuracy);
    let fixtures = earlier::fixtures(resumed, earlier_games, &setup);
    // A test ends when it likes.
    let planned = setup.sprt.is_none().then_some(setup.games);
    progress::show_count_during(planned, "games", |count_one| {
        let on_game = |index, record: &VariantRecord| {
            games_file.iter().for_each(|file| file.game_ended(index, record));
            tracing::debug!(game = %record.game, outcome = %record.outcome, "game over");
            count_one();
        };
        arena::stream(fixtures, &setup.entrants, &setup.options, on_game, |index, record| {
            games_file.iter().for_each(|file| file.game_is_next(index, &record));
            results.add(index, &record)
        });
    });
    if results.games == 0 && check_signals().is_ok() {
        let variant = setup.variant;
        return Err(Failure::data(format_args!(
            "--openings: no drawn opening turned up on {variant}"
        )));
    }

    // If the output or a file fails, the others still get the results.
    let listed = results.finish();
    let report = Report::new(&setup, &results);
    let printed = if args.json {
        report.advice().for_each(|advice| print_diagnostic("note", &advice));
        console.write_with(|output| json::write_line(output, &report.json()))
    } else {
        console.print_lines(report.lines())
    };
    report.repeats().inspect(|repeats| print_diagnostic("warning", repeats));
    let closed = games_file.map_or(Ok(()), |file| file.close(results.decided_at));
    closed.and(listed).and(printed).and(check_signals())
}
