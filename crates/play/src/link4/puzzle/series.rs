//! Which puzzle comes next.

use ai::link4::{Difficulty, Theme};
use serde::{Deserialize, Serialize};

use super::history::{PuzzleHistory, PuzzleKey};
use super::source::Source;

/// The seeds that follow a daily puzzle start at this multiple of its own, since the next seed is
/// that of the next day.
const SEED_FACTOR_AFTER_DAILY: u64 = 100;

/// What the player has asked of a series of generated puzzles. It is part of the stored format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Series {
    /// Whether the difficulty follows the player's rating, and failed puzzles return.
    pub follows_rating: bool,
    pub theme: Option<Theme>,
}

impl Series {
    /// Returns the puzzle that follows the one from `source`, or `None` if that is a blunder.
    pub fn after(
        self,
        source: Source,
        difficulty: Difficulty,
        history: &PuzzleHistory,
    ) -> Option<PuzzleKey> {
        let seed = match source {
            Source::Seed(seed) => seed.wrapping_add(1),
            Source::Daily(day) => day.seed() * SEED_FACTOR_AFTER_DAILY,
            Source::Blunders => return None,
        };
        Some(self.starting_from(seed, difficulty, history))
    }

    /// Returns the puzzle of `seed` and `difficulty`, unless the series follows the rating. Then it
    /// is a failed one that is due, or else the first new one of the player's own difficulty.
    pub fn starting_from(
        self,
        mut seed: u64,
        difficulty: Difficulty,
        history: &PuzzleHistory,
    ) -> PuzzleKey {
        if !self.follows_rating {
            return (seed, difficulty);
        }
        // A failed puzzle may have another theme.
        if let Some(failed) = history.due()
            && self.theme.is_none()
        {
            return failed;
        }
        while history.has_seen((seed, history.difficulty())) {
            seed = seed.wrapping_add(1);
        }
        (seed, history.difficulty())
    }
}
