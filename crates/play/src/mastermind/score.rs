//! The score of two people who take turns to set a code.

use serde::{Deserialize, Serialize};

/// Whoever sets a code gets a point for each guess at it, and one more if it holds. Players are
/// numbered from 1, and player 1 sets the first code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// The codes that have been played to their end.
    codes: u32,
    points: [u32; 2],
}

impl Score {
    /// The points of player 1 and of player 2.
    pub fn points(self) -> [u32; 2] {
        self.points
    }

    /// The player who sets the next code.
    pub fn setter(self) -> u32 {
        1 + self.codes % 2
    }

    /// The player who breaks it.
    pub fn breaker(self) -> u32 {
        3 - self.setter()
    }

    /// Whether no code has been played yet.
    pub(super) fn is_blank(self) -> bool {
        self.codes == 0
    }

    /// This score once the next code has earned its setter `points`.
    pub(super) fn after(mut self, points: usize) -> Self {
        let total = &mut self.points[self.setter() as usize - 1];
        *total = total.saturating_add(points as u32);
        Self { codes: self.codes.wrapping_add(1), ..self }
    }
}
