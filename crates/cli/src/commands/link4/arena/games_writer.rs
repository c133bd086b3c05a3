//! `--games-file`: writing the games of a match, a line of JSON for each.
//!
//! A file gets each game as soon as it ends, so that a kill loses none, and is sorted at the end. A
//! pipe cannot be sorted, so it gets each game only when all earlier ones are out.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use ai::link4::arena::{MatchReport, VariantRecord};
use ai::link4::engine::notation::result_word;

use super::games_reader;
use super::setup::MatchSetup;
use crate::formats::json::{self, GameLine};
use crate::system::failure::{Failure, Result};
use crate::system::files::{self, Destination};
use crate::system::journal::Journal;

/// An open games file, which all threads of a match write to.
pub struct GamesWriter<'a> {
    /// The path as the user gave it, for messages.
    name: &'a Path,
    setup: &'a MatchSetup,
    /// How many games of an earlier run the file starts with.
    earlier_games: usize,
    /// The file's real path, if it is one that can be sorted afterwards.
    sortable_path: Option<PathBuf>,
    written: Mutex<WrittenGames>,
}

/// The file itself, and what is known of the order of its lines.
struct WrittenGames {
    journal: Journal,
    /// The number of the game on the last line.
    last_number: usize,
    is_in_order: bool,
}

impl<'a> GamesWriter<'a> {
    /// Opens the file `name`. If it holds any `earlier_games`, new ones are added after them, and
    /// otherwise it is replaced.
    pub fn open(name: &'a Path, setup: &'a MatchSetup, earlier_games: usize) -> Result<Self> {
        let journal = match earlier_games {
            0 => Destination::prepare(name).map(Journal::new),
            _ => name.canonicalize().and_then(Journal::appending_to),
        };
        let journal = journal.map_err(|error| Failure::unwritable(name, &error))?;
        let sortable_path = journal.path().map(PathBuf::from);

        // If the earlier games have a gap, the first game that fills it has a number of at most
        // `earlier_games`, and so counts as out of order.
        let written = WrittenGames { journal, last_number: earlier_games, is_in_order: true };
        Ok(Self { name, setup, earlier_games, sortable_path, written: Mutex::new(written) })
    }

    /// Takes each game as soon as it ends, and writes it if the file can be sorted later.
    pub fn on_game_end(&self, index: usize, record: &VariantRecord) {
        if self.sortable_path.is_some() && !record.is_earlier {
            self.write(index, record);
        }
    }

    /// Takes each game again, in the order of the schedule, and writes it if the file cannot be
    /// sorted.
    pub fn on_game_in_order(&self, index: usize, record: &VariantRecord) {
        if self.sortable_path.is_none() {
            self.write(index, record);
        }
    }

    /// Closes the file, and sorts it if need be. If a sequential test (`--sprt`) ended the match of
    /// `report`, the games that other threads played past that point are dropped.
    pub fn close(self, report: &MatchReport) -> Result {
        let written = self.written.into_inner().unwrap_or_else(PoisonError::into_inner);
        written.journal.close().map_err(|error| Failure::unwritable(self.name, &error))?;

        let last_kept = match report.sprt.as_ref().and_then(|sprt| sprt.ended_after) {
            Some(index) => self.earlier_games.max(index + 1),
            None => usize::MAX,
        };
        let needs_sorting = !written.is_in_order || written.last_number > last_kept;
        match self.sortable_path {
            Some(path) if needs_sorting => sort_file(&path, last_kept).map_err(|error| {
                let name = self.name;
                Failure::data(format_args!(
                    "{name:?} has every game, but cannot be put in order: {error}"
                ))
            }),
            _ => Ok(()),
        }
    }

    fn write(&self, index: usize, record: &VariantRecord) {
        let number = index + 1;
        let [first, second] = self.setup.names(record.entrants).map(String::from);
        let line = json::to_line(&GameLine {
            first,
            second,
            moves: record.game.to_string(),
            opening_moves: record.opening_moves,
            result: result_word(Some(record.outcome)).into(),
            forfeit: record.forfeit_details.as_ref().map(|forfeit| forfeit.cause.to_string()),
            number,
            seed: Some(self.setup.runner.options().seed),
            terms: Some(self.setup.terms_checksum.clone()),
            board: json::BoardFields::unless_standard(record.game.variant()),
        });

        let mut written = self.written.lock().unwrap_or_else(PoisonError::into_inner);
        if number <= written.last_number {
            written.is_in_order = false;
        }
        written.last_number = number;
        written.journal.append_line(line.as_bytes());
    }
}

/// Replaces the games file at `path` by one with its games in order, up to the number `last_kept`.
fn sort_file(path: &Path, last_kept: usize) -> io::Result<()> {
    files::replace(path, |sorted| {
        for game in games_reader::in_schedule_order(path)? {
            let game = game?;
            if game.number <= last_kept {
                json::write_line(&mut *sorted, &game)?;
            }
        }
        Ok(())
    })
}
