//! `--resume`: taking over the games that an earlier run of a match has left in its games file.
//!
//! The file is read twice, so that its games are never all in memory. The first pass checks them
//! against the match, and the second hands them to the match as its schedule reaches them.
//! The schedule is a list of fixtures, each of which is one game to be played. A fixture is settled
//! once it has the moves of an earlier run.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, SyncSender};
use std::{fs, thread};

use ai::link4::arena::Fixture;
use ai::link4::engine::notation::result_word;
use core_board::VariantGame;

use super::games_reader::{self, invalid_data};
use super::setup::MatchSetup;
use crate::formats::json::{self, GameLine};
use crate::system::failure::{self, Failure, check_signals, print_diagnostic};
use crate::system::files;

/// How many games the second pass reads ahead of the match.
const READ_AHEAD_GAMES: usize = 256;

/// The seed of the match in the games file at `path`, if the file tells one.
pub fn stored_seed(path: &Path) -> Option<u64> {
    // Reading a pipe would wait, and use up its lines.
    if !path.is_file() {
        return None;
    }
    let mut games = games_reader::in_schedule_order(path).ok()?;
    let first_game = games.next()?.ok()?;
    first_game.seed
}

/// The games of an earlier run: the first `count` lines of a checked file. The default is none.
#[derive(Default)]
pub struct EarlierGames {
    path: PathBuf,
    pub count: usize,
}

impl EarlierGames {
    /// Checks that the file at `path` is of the match of `setup`, and rewrites it in order and
    /// without a last line that was cut short. A file that is refused stays as it is.
    pub fn check_and_tidy(path: &Path, setup: &MatchSetup) -> failure::Result<Self> {
        let counted = match fs::canonicalize(path) {
            Ok(real_path) if real_path.is_file() && !files::is_descriptor(path) => {
                replace_with_checked_games(&real_path, setup)
            }
            Ok(_) => Err(invalid_data("it is not an ordinary file")),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                print_diagnostic(
                    "note",
                    &format!("there is no file {path:?} yet, so the match starts afresh"),
                );
                Ok(0)
            }
            Err(error) => Err(error),
        };

        // A signal ends the schedule early, which must not pass for a fault of the file.
        check_signals()?;
        match counted {
            Ok(count) => Ok(Self { path: path.to_owned(), count }),
            Err(error) => Err(Failure::data(format_args!("cannot resume from {path:?}: {error}"))),
        }
    }

    /// The match's schedule, in which these games are marked as played. Any that can no longer be
    /// read is played again.
    pub fn settled_schedule(self, setup: &MatchSetup) -> impl Iterator<Item = Fixture> + Send {
        // The schedule moves between the threads of a match, and a file's reader cannot, so the
        // reader has a thread of its own.
        let (sender, receiver) = mpsc::sync_channel(READ_AHEAD_GAMES);
        thread::spawn(move || self.send_games(&sender));

        let mut lines = receiver.into_iter().peekable();
        let mut schedule = setup.runner.schedule();
        std::iter::from_fn(move || {
            let mut fixture = schedule.next()?;
            if let Some(line) = lines.next_if(|line| is_line_of(line, &fixture)) {
                // A line that no longer fits leaves its game to be played.
                let _ = settle(&mut fixture, &line, setup);
            }
            Some(fixture)
        })
    }

    /// Sends the games until one cannot be read, or nobody listens any more.
    fn send_games(&self, sender: &SyncSender<GameLine>) {
        if self.count == 0 {
            return;
        }
        let Ok(file) = fs::File::open(&self.path) else { return };
        for line in games_reader::in_file_order(file).take(self.count).map_while(Result::ok) {
            if sender.send(line).is_err() {
                return;
            }
        }
    }
}

fn is_line_of(line: &GameLine, fixture: &Fixture) -> bool {
    line.number == fixture.index + 1
}

/// Replaces the file at `path` by its games in order, if all fit the match, and counts them.
fn replace_with_checked_games(path: &Path, setup: &MatchSetup) -> io::Result<usize> {
    let mut count = 0;
    files::replace(path, |copy| {
        count = copy_checked_games(path, setup, copy)?;
        Ok(())
    })?;
    Ok(count)
}

fn copy_checked_games(path: &Path, setup: &MatchSetup, copy: &mut dyn Write) -> io::Result<usize> {
    let another_match = |cause| invalid_data(format!("it is from another match: {cause}"));
    let mut schedule = setup.runner.schedule();
    let mut count = 0;
    for line in games_reader::in_schedule_order(path)? {
        let line = line?;
        check_terms(&line, setup).map_err(another_match)?;

        let Some(mut fixture) = schedule.find(|fixture| is_line_of(&line, fixture)) else {
            return Err(invalid_data(format!(
                "it has game {}, and this match only {}; raise --games",
                line.number,
                setup.runner.scheduled_games()
            )));
        };
        settle(&mut fixture, &line, setup).map_err(another_match)?;

        json::write_line(&mut *copy, &line)?;
        count += 1;
    }
    Ok(count)
}

/// Checks that `line` is from a match with the entrants, board, seed and checksum of `setup`.
fn check_terms(line: &GameLine, setup: &MatchSetup) -> Result<(), String> {
    let runner = &setup.runner;
    for name in [&line.first, &line.second] {
        if !runner.entrants().iter().any(|entrant| entrant.name() == name) {
            return Err(format!("it has the entrant {name:?}"));
        }
    }
    if line.board != json::BoardFields::unless_standard(runner.variant()) {
        return Err(format!("its board is not {}", runner.variant()));
    }
    if let Some(seed) = line.seed
        && seed != runner.options().seed
    {
        return Err(format!("its seed is {seed}"));
    }
    if line.terms.as_ref().is_some_and(|terms| *terms != setup.terms_checksum) {
        return Err("its strategies, their order, --gauntlet, --tc or --move-time differ".into());
    }
    Ok(())
}

/// Marks `fixture` as played in the way that `line` says, or tells why the two do not fit.
fn settle(fixture: &mut Fixture, line: &GameLine, setup: &MatchSetup) -> Result<(), String> {
    let number = line.number;
    let game = VariantGame::parse(setup.runner.variant(), &line.moves)
        .map_err(|error| format!("game {number}: {error}"))?;
    if setup.names(fixture.entrants) != [&line.first, &line.second] {
        return Err(format!("game {number} has other players"));
    }
    let opening = fixture.opening.moves();
    if line.opening_moves != opening.len() || !game.moves().starts_with(opening) {
        return Err(format!("game {number} has another opening; see --openings and --seed"));
    }

    match fixture.settle(game, line.forfeit.clone()) {
        Some(outcome) if result_word(Some(outcome)) == line.result => Ok(()),
        _ => Err(format!("the moves of game {number} do not lead to its result")),
    }
}
