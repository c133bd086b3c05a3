//! `--games-file`: each game is on the disk as soon as it ends, and all are in order at the end.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use ai::link4::arena::{Entrant, VariantRecord};

use crate::engines::notation::result_word;
use crate::engines::split_fault;
use crate::formats::json::{self, GameLine, GameNumber};
use crate::system::failure::{Failure, Result};
use crate::system::files::{self, Destination};
use crate::system::journal::Journal;

pub struct GamesFile<'a> {
    name: &'a Path,
    entrants: &'a [Entrant],
    /// Where the file is, if it can be sorted afterwards. A pipe gets its games in order instead.
    sortable: Option<PathBuf>,
    writer: Mutex<Writer>,
}

struct Writer {
    journal: Journal,
    latest: usize,
    is_in_order: bool,
}

impl<'a> GamesFile<'a> {
    pub fn open(name: &'a Path, entrants: &'a [Entrant]) -> Result<Self> {
        let destination =
            Destination::prepare(name).map_err(|error| Failure::unwritable(name, &error))?;
        let journal = Journal::new(destination);
        let sortable = journal.path().map(PathBuf::from);
        Ok(Self {
            name,
            entrants,
            sortable,
            writer: Mutex::new(Writer { journal, latest: 0, is_in_order: true }),
        })
    }

    pub fn game_ended(&self, index: usize, record: &VariantRecord) {
        if self.sortable.is_some() {
            self.write(index, record);
        }
    }

    pub fn game_is_next(&self, index: usize, record: &VariantRecord) {
        if self.sortable.is_none() {
            self.write(index, record);
        }
    }

    fn write(&self, index: usize, record: &VariantRecord) {
        let [first, second] = record.entrants.map(|entrant| self.entrants[entrant].name());
        let line = json::line(&GameLine {
            first,
            second,
            moves: record.game.to_string(),
            opening_moves: record.opening_moves,
            result: result_word(Some(record.outcome)),
            forfeit: record.forfeit.as_deref().map(|fault| split_fault(fault).0),
            number: index + 1,
            board: json::Board::of(record.game.variant()),
        });
        let writer = &mut *self.writer.lock().unwrap_or_else(PoisonError::into_inner);
        writer.is_in_order &= std::mem::replace(&mut writer.latest, index) <= index;
        writer.journal.add(line.as_bytes());
    }

    pub fn close(self) -> Result {
        let writer = self.writer.into_inner().unwrap_or_else(PoisonError::into_inner);
        writer.journal.close().map_err(|error| Failure::unwritable(self.name, &error))?;
        let Some(path) = self.sortable.filter(|_| !writer.is_in_order) else { return Ok(()) };
        files::replace(&path, |sorted| sort(&path, sorted)).map_err(|error| {
            Failure::data(format_args!(
                "{:?} has every game, but cannot be put in order: {error}",
                self.name
            ))
        })
    }
}

/// No game is far from its place, so few lines wait at a time.
fn sort(path: &Path, sorted: &mut dyn Write) -> io::Result<()> {
    let (mut waiting, mut next) = (BTreeMap::new(), 1);
    for line in BufReader::new(File::open(path)?).lines() {
        let line = line?;
        waiting.insert(serde_json::from_str::<GameNumber>(&line)?.number, line);
        while let Some(line) = waiting.remove(&next) {
            writeln!(sorted, "{line}")?;
            next += 1;
        }
    }
    // An interruption leaves gaps.
    waiting.values().try_for_each(|line| writeln!(sorted, "{line}"))
}
