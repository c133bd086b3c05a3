//! Collecting the blunders of a match for its report.
//!
//! The tables show a few examples, but the JSON lists every blunder. A long match has too many to
//! keep in memory, so a long list goes to a temporary file until it is printed.

use std::cell::RefCell;
use std::io::{self, BufReader, BufWriter, Seek, Write};

use ai::link4::arena::{Blunder, EntrantReport, VariantRecord};
use core_board::{Player, VariantGame};
use serde::ser::{Error, SerializeSeq};
use serde::{Serialize, Serializer};
use tempfile::SpooledTempFile;

use crate::formats::json::{self, BlunderOutput};
use crate::system::failure::{self, Failure};

/// The tables show this many of an entrant's blunders.
const MAX_EXAMPLES: usize = 5;
/// A list that is longer than this moves from memory to a temporary file.
const MAX_BYTES_IN_MEMORY: usize = 256 << 10;

/// The blunders of each entrant, in the entrants' order.
pub struct MatchBlunders(Vec<EntrantBlunders>);

impl MatchBlunders {
    /// With `lists_all`, every blunder is kept, and otherwise only some examples.
    pub fn new(entrant_count: usize, lists_all: bool) -> Self {
        Self((0..entrant_count).map(|_| EntrantBlunders::new(lists_all)).collect())
    }

    /// Adds the blunders of both sides of `record`.
    pub fn add_game(&mut self, record: &VariantRecord) {
        for player in Player::ALL {
            let entrant = record.entrants[player.index()];
            for blunder in record.blunders(player) {
                self.0[entrant].add(blunder);
            }
        }
    }

    /// Completes the lists. Fails if one had to be given up, but the counts and the examples are
    /// then still right.
    pub fn finish(&mut self) -> failure::Result {
        for blunders in &mut self.0 {
            blunders.write_to_list(|file| file.flush());
        }
        for blunders in &self.0 {
            if let ListState::Failed(error) = &blunders.list {
                return Err(Failure::data(format_args!(
                    "cannot keep the list of blunders: {error}"
                )));
            }
        }
        Ok(())
    }

    pub fn of(&self, entrant: &EntrantReport) -> &EntrantBlunders {
        &self.0[entrant.index]
    }
}

/// One entrant's blunders.
pub struct EntrantBlunders {
    pub count: usize,
    /// The first few different ones.
    pub examples: Vec<Blunder<VariantGame>>,
    list: ListState,
}

/// Whether all of an entrant's blunders are being kept.
enum ListState {
    NotWanted,
    Kept(BlunderList),
    /// Writing the temporary file failed, and the list was given up.
    Failed(io::Error),
}

impl EntrantBlunders {
    fn new(lists_all: bool) -> Self {
        let list =
            if lists_all { ListState::Kept(BlunderList::new()) } else { ListState::NotWanted };
        Self { count: 0, examples: Vec::new(), list }
    }

    /// All the blunders, if they were wanted and could be kept.
    pub fn full_list(&self) -> Option<&BlunderList> {
        match &self.list {
            ListState::Kept(list) => Some(list),
            ListState::NotWanted | ListState::Failed(_) => None,
        }
    }

    fn add(&mut self, blunder: Blunder<VariantGame>) {
        self.count += 1;
        self.write_to_list(|file| json::write_line(file, &blunder_output(&blunder)));

        let is_new = self.examples.iter().all(|example| example.game != blunder.game);
        if is_new && self.examples.len() < MAX_EXAMPLES {
            self.examples.push(blunder);
        }
    }

    /// Calls `write` if the list is being kept, and gives the list up if that fails.
    fn write_to_list(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
        if let ListState::Kept(BlunderList(file)) = &mut self.list
            && let Err(error) = write(file.get_mut())
        {
            self.list = ListState::Failed(error);
        }
    }
}

fn blunder_output(blunder: &Blunder<VariantGame>) -> BlunderOutput {
    BlunderOutput { moves: blunder.game.to_string(), better: blunder.better.number() }
}

/// Blunders as lines of JSON, in memory or in a temporary file. It serializes as a list of
/// [`BlunderOutput`]. The cell is there because serializing reads the file through `&self`.
pub struct BlunderList(RefCell<BufWriter<SpooledTempFile>>);

impl BlunderList {
    fn new() -> Self {
        Self(RefCell::new(BufWriter::new(SpooledTempFile::new(MAX_BYTES_IN_MEMORY))))
    }
}

impl Serialize for BlunderList {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut file = self.0.borrow_mut();
        file.rewind().map_err(S::Error::custom)?;
        let reader = serde_json::Deserializer::from_reader(BufReader::new(file.get_mut()));

        let mut list = serializer.serialize_seq(None)?;
        for blunder in reader.into_iter::<BlunderOutput>() {
            list.serialize_element(&blunder.map_err(S::Error::custom)?)?;
        }
        list.end()
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroUsize;

    use ai::link4::arena::{Entrant, Match, MatchLength, MatchOptions};
    use ai::link4::{Solver, SolverOptions};
    use core_board::Variant;

    use super::*;

    /// The first player's blunders in two random games.
    fn some_blunders() -> Vec<Blunder<VariantGame>> {
        let entrants = ["a", "b"].map(|name| Entrant::new(name, || Box::new(ai::Random)));
        let mut options = MatchOptions::default();
        options.judge = Some(Solver::new(&SolverOptions::default()).unwrap());
        let mut length = MatchLength::default();
        length.games_per_pair = NonZeroUsize::new(2);
        let runner = Match::new(Variant::STANDARD, entrants.into(), options, length).unwrap();

        let mut blunders = Vec::new();
        runner.run(|record| blunders.extend(record.blunders(Player::First))).unwrap();
        blunders
    }

    #[test]
    fn a_list_too_long_for_memory_comes_back_whole() {
        let many: Vec<_> = some_blunders().into_iter().cycle().take(20_000).collect();
        let mut blunders = MatchBlunders::new(1, true);
        for blunder in &many {
            blunders.0[0].add(blunder.clone());
        }
        blunders.finish().unwrap();

        let list = blunders.0[0].full_list().unwrap();
        assert!(list.0.borrow().get_ref().is_rolled(), "the list is still in memory");
        let expected: Vec<_> = many.iter().map(blunder_output).collect();
        assert!(json::to_line(list) == json::to_line(&expected));
    }
}
