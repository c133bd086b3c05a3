//! One entrant's blunders, of which a long match has too many to keep in memory.

use std::cell::RefCell;
use std::io::{self, BufReader, BufWriter, Seek, Write};

use ai::link4::arena::Blunder;
use core_board::VariantGame;
use serde::ser::{Error, SerializeSeq};
use serde::{Serialize, Serializer};
use tempfile::SpooledTempFile;

use crate::formats::json;

/// The table lists this many.
const EXAMPLES: usize = 5;
/// A longer list goes to a temporary file.
const MEMORY_BYTES: usize = 256 << 10;

pub struct Blunders {
    pub count: usize,
    /// The first few different ones.
    pub examples: Vec<Blunder<VariantGame>>,
    /// All of them, if they are wanted.
    list: Option<io::Result<List>>,
}

/// It serializes as a list of [`json::Blunder`].
pub struct List(RefCell<BufWriter<SpooledTempFile>>);

impl Blunders {
    pub fn new(lists_all: bool) -> Self {
        let list = || Ok(List(BufWriter::new(SpooledTempFile::new(MEMORY_BYTES)).into()));
        Self { count: 0, examples: Vec::new(), list: lists_all.then(list) }
    }

    pub fn add(&mut self, blunder: Blunder<VariantGame>) {
        self.count += 1;
        self.write(|file| {
            let (moves, better) = (blunder.game.to_string(), blunder.better.number());
            json::write_line(file, &json::Blunder { moves, better })
        });
        if self.examples.len() < EXAMPLES
            && self.examples.iter().all(|seen| seen.game != blunder.game)
        {
            self.examples.push(blunder);
        }
    }

    /// Completes the list, and tells why if it had to be given up.
    pub fn finish(&mut self) -> Option<&io::Error> {
        self.write(|file| file.flush());
        self.list.as_ref()?.as_ref().err()
    }

    pub fn list(&self) -> Option<&List> {
        self.list.as_ref()?.as_ref().ok()
    }

    fn write(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
        if let Some(Ok(List(file))) = &mut self.list
            && let Err(error) = write(file.get_mut())
        {
            self.list = Some(Err(error));
        }
    }
}

impl Serialize for List {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut file = self.0.borrow_mut();
        file.rewind().map_err(S::Error::custom)?;
        let mut list = serializer.serialize_seq(None)?;
        for blunder in
            serde_json::Deserializer::from_reader(BufReader::new(file.get_mut())).into_iter()
        {
            list.serialize_element::<json::Blunder>(&blunder.map_err(S::Error::custom)?)?;
        }
        list.end()
    }
}

#[cfg(test)]
mod tests {
    use ai::link4::arena::{self, Entrant, MatchOptions};
    use ai::link4::{Solver, SolverOptions};
    use core_board::{Player, Variant};

    use super::*;

    #[test]
    fn a_list_too_long_for_memory_comes_back_whole() {
        let mut options = MatchOptions::default();
        (options.openings, options.judge) = (1, Solver::new(&SolverOptions::default()).ok());
        let entrants = ["a", "b"].map(|name| Entrant::new(name, || Box::new(ai::Random)));
        let mut found = Vec::new();
        let fixtures = arena::schedule(Variant::STANDARD, 2, &options);
        arena::stream(
            fixtures,
            &entrants,
            &options,
            |_, _| {},
            |_, record| {
                found.extend(record.blunders(Player::First));
                std::ops::ControlFlow::Continue(())
            },
        );
        let many = || found.iter().cycle().take(20_000);
        let mut blunders = Blunders::new(true);
        many().for_each(|blunder| blunders.add(blunder.clone()));
        assert!(
            blunders.finish().is_none()
                && blunders.list().unwrap().0.borrow().get_ref().is_rolled()
        );

        let listed: Vec<json::Blunder> =
            serde_json::from_str(&json::to_line(&blunders.list())).unwrap();
        let listed = listed.into_iter().map(|blunder| (blunder.moves, blunder.better));
        assert!(
            listed.eq(many().map(|blunder| (blunder.game.to_string(), blunder.better.number())))
        );
    }
}
