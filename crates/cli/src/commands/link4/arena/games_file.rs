//! `--games-file`: each game is on the disk as soon as it ends, and all are in order at the end.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use ai::link4::arena::VariantRecord;

use super::game_lines;
use super::setup::Match;
use crate::engines::notation::result_word;
use crate::engines::split_fault;
use crate::formats::json::{self, GameLine};
use crate::system::failure::{Failure, Result};
use crate::system::files::{self, Destination};
use crate::system::journal::Journal;

pub struct GamesFile<'a> {
    name: &'a Path,
    setup: &'a Match,
    earlier_games: usize,
    /// Where the file is, if it can be sorted afterwards. A pipe gets its games in order instead.
    sortable: Option<PathBuf>,
    writer: Mutex<Writer>,
}

struct Writer {
    journal: Journal,
    /// The number of the game on the last line.
    latest: usize,
    is_in_order: bool,
}

impl<'a> GamesFile<'a> {
    /// It keeps so many `earlier_games` that it has, and else replaces the file.
    pub fn open(name: &'a Path, setup: &'a Match, earlier_games: usize) -> Result<Self> {
        let journal = match earlier_games {
            0 => Destination::prepare(name).map(Journal::new),
            _ => name.canonicalize().and_then(Journal::appending_to),
        };
        let journal = journal.map_err(|error| Failure::unwritable(name, &error))?;
        let sortable = journal.path().map(PathBuf::from);
        // A game up to this number that is still to be played fills a gap.
        let writer = Writer { journal, latest: earlier_games, is_in_order: true };
        Ok(Self { name, setup, earlier_games, sortable, writer: Mutex::new(writer) })
    }

    pub fn game_ended(&self, index: usize, record: &VariantRecord) {
        if self.sortable.is_some() && !record.is_earlier {
            self.write(index + 1, record);
        }
    }

    pub fn game_is_next(&self, index: usize, record: &VariantRecord) {
        if self.sortable.is_none() {
            self.write(index + 1, record);
        }
    }

    fn write(&self, number: usize, record: &VariantRecord) {
        let [first, second] = self.setup.names(record.entrants).map(String::from);
        let line = json::to_line(&GameLine {
            first,
            second,
            moves: record.game.to_string(),
            opening_moves: record.opening_moves,
            result: result_word(Some(record.outcome)).into(),
            forfeit: record.forfeit.as_deref().map(|fault| split_fault(fault).0.into()),
            number,
            seed: Some(self.setup.options.seed),
            terms: Some(self.setup.terms.clone()),
            board: json::BoardFields::unless_standard(record.game.variant()),
        });
        let writer = &mut *self.writer.lock().unwrap_or_else(PoisonError::into_inner);
        writer.is_in_order &= std::mem::replace(&mut writer.latest, number) < number;
        writer.journal.append_line(line.as_bytes());
    }

    /// If a test was `decided_at` some game, those that other threads played past it are dropped.
    pub fn close(self, decided_at: Option<usize>) -> Result {
        let writer = self.writer.into_inner().unwrap_or_else(PoisonError::into_inner);
        writer.journal.close().map_err(|error| Failure::unwritable(self.name, &error))?;
        let last = decided_at.map_or(usize::MAX, |decided| decided.max(self.earlier_games));
        let is_tidy = writer.is_in_order && writer.latest <= last;
        let Some(path) = self.sortable.filter(|_| !is_tidy) else { return Ok(()) };
        let sorted = files::replace(&path, |sorted| {
            game_lines::read(&path)?.try_for_each(|game| match game? {
                game if game.number <= last => json::write_line(&mut *sorted, &game),
                _ => Ok(()),
            })
        });
        sorted.map_err(|error| {
            Failure::data(format_args!(
                "{:?} has every game, but cannot be put in order: {error}",
                self.name
            ))
        })
    }
}
