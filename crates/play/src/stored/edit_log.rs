//! The log that shows whether one copy of a game went on from another.

use serde::{Deserialize, Serialize};

use super::id::short_hash;

/// All that has happened in a game, as a text that only ever grows.
///
/// The moves alone cannot say which of two copies is the later one, since an undo makes a game
/// shorter. So a move appends itself to the log, and any other change appends `~` and a hash of the
/// new state. After the moves `4453`, an undo of two, and the move `6`, the log reads
/// `4453~1f0c2a9e6`. One copy went on from another exactly if its log starts with the other's.
///
/// The log depends on no clock and no device, so the same play gives the same log everywhere.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct EditLog(String);

impl EditLog {
    /// Makes the log of a game that has reached `state` by moves alone.
    pub fn starting_with(state: String) -> Self {
        Self(state)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Appends the change from the state `before` to the state `after`.
    pub fn append(&mut self, before: &str, after: &str) {
        match after.strip_prefix(before) {
            Some(new_moves) => self.0 += new_moves,
            None => self.0 += &format!("~{}", short_hash(after)),
        }
    }

    /// Returns whether the game has ever been in `state`, even if that was taken back since.
    pub fn has_passed_through(&self, state: &str) -> bool {
        // The state was reached by moves, either from the start or from the result of an undo.
        let follows_undo = |split: usize| {
            let (after_undo, moves) = state.split_at(split);
            self.0.contains(&format!("~{}{moves}", short_hash(after_undo)))
        };
        let mut splits = (0..=state.len()).filter(|&split| state.is_char_boundary(split));
        self.0.starts_with(state) || (self.0.contains('~') && splits.any(follows_undo))
    }

    /// Returns whether `later` is this log with more changes after it.
    pub fn leads_to(&self, later: &Self) -> bool {
        later.0.len() > self.0.len() && later.0.starts_with(&self.0)
    }
}
