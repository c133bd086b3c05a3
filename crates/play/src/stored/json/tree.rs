//! The stored form of a Mastermind strategy tree, which is the format of `optimize --tree`.
//!
//! A tree can take megabytes. So it is stored apart from its games, once for all of them, and is
//! read only when one of them is opened. A game names it by a hash of its text.

use ai::mastermind::{Tree, TreeFile};

use super::envelope::StoredError;
use crate::crack::breaker::Breaker;
use crate::record::Record;
use crate::stored::contents::Contents;
use crate::stored::entry::Entry;
use crate::stored::id::GameId;

pub const FORMAT: &str = "pegdrop-tree";

/// A tree as a line of JSON.
pub struct TreeText {
    pub id: GameId,
    pub json: String,
}

impl TreeText {
    pub fn new(file: &TreeFile) -> Self {
        let json = serde_json::to_string(file).expect("a tree always serializes") + "\n";
        Self { id: GameId::derived_from(&json), json }
    }
}

/// Reads a tree, and checks that it finds every secret.
pub fn read(json: &str) -> Result<TreeFile, StoredError> {
    serde_json::from_str(json).map_err(StoredError::damaged)
}

impl Entry {
    /// Returns the tree that this entry's game is played by, if it is unfinished and has it loaded.
    pub fn loaded_tree(&self) -> Option<TreeText> {
        let Some(Record::Crack(game)) = self.contents.record() else { return None };
        Some(TreeText::new(&game.tree_in_use()?))
    }

    pub fn has_loaded_tree(&self) -> bool {
        let Some(Record::Crack(game)) = self.contents.record() else { return false };
        !game.is_over && matches!(game.breaker(), Breaker::Tree(..))
    }

    /// Drops the tree of this entry's game, which must be stored apart by now.
    pub fn unload_tree(&mut self) {
        if let Contents::Game(Record::Crack(game)) = &mut self.contents {
            game.drop_tree();
        }
    }

    /// Returns the id of the tree that this entry's game needs to go on, unless it has that loaded.
    pub fn missing_tree(&self) -> Option<GameId> {
        let Some(Record::Crack(game)) = self.contents.record() else { return None };
        if matches!(game.breaker(), Breaker::PastTree(_)) { self.tree } else { None }
    }

    /// Gives this entry's game its [missing tree](Entry::missing_tree).
    pub fn load_tree(&mut self, tree: &Tree) -> Result<(), StoredError> {
        if let Contents::Game(Record::Crack(game)) = &mut self.contents {
            game.restore_tree(tree).map_err(StoredError::damaged)?;
        }
        Ok(())
    }
}
