//! The score of two people who take turns to set a code.

use serde::{Deserialize, Serialize};

/// The points of two people, and whose turn it is to set a code.
///
/// Whoever sets a code gets a point for each guess at it, and one more if it is not broken. The
/// players are numbered 1 and 2, and player 1 sets the first code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// The number of codes that have been played to their end.
    codes: u32,
    points: [u32; 2],
}

impl Score {
    /// Returns the points of player 1 and of player 2.
    pub fn points(self) -> [u32; 2] {
        self.points
    }

    /// Returns the number of the player who sets the next code.
    pub fn setter(self) -> u32 {
        1 + self.codes % 2
    }

    /// Returns the number of the player who tries to break the next code.
    pub fn breaker(self) -> u32 {
        if self.setter() == 1 { 2 } else { 1 }
    }

    /// Returns whether no code has been played yet.
    pub(super) fn is_blank(self) -> bool {
        self.codes == 0
    }

    /// Returns the score after the next code has earned its setter `points`.
    pub(super) fn after_code(mut self, points: usize) -> Self {
        let setter = self.setter() as usize - 1;
        self.points[setter] = self.points[setter].saturating_add(points as u32);
        self.codes = self.codes.wrapping_add(1);
        self
    }
}
