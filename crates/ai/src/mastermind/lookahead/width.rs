//! How many guesses run in a race, and how soon they drop out. The numbers are tuned on 5x8.

use crate::mastermind::cost::Total;
use crate::mastermind::optimal::small_size;

/// The stages of a race after the first. 0 is greedy.
pub(in crate::mastermind) type Effort = u8;
/// By here a race starts with every guess.
pub(in crate::mastermind) const MAX_EFFORT: Effort = 11;

/// From this size on, the best guess is among the first few of the shortlist.
const LARGE_SIZE: usize = 1500;

#[derive(Clone, Copy)]
pub(in crate::mastermind) enum Width {
    /// Gains the most in a short time.
    Narrow,
    /// Is slower to gain, and ends a little better.
    Wide,
}

impl Width {
    /// The guesses that start a race against `size` secrets.
    pub(super) fn entrants(self, size: usize, effort: Effort) -> usize {
        let factor = match self {
            _ if effort == 0 => 1,
            Self::Narrow => 2,
            Self::Wide if size < LARGE_SIZE => 8,
            Self::Wide => 1,
        };
        factor * 3_usize.pow(effort.into())
    }

    /// One in so many guesses goes on to the next stage.
    pub(super) fn thinning(self) -> usize {
        match self {
            Self::Narrow => 4,
            Self::Wide => 3,
        }
    }

    /// How far a guess against `size` secrets may be behind, and yet catch up in so many more
    /// `stages`. What more effort gains differs from guess to guess by chance, and so as the root
    /// of the size.
    pub(super) fn margin(self, size: usize, stages: Effort) -> Total {
        let tenths = match self {
            Self::Narrow => 2 * (stages + 1),
            Self::Wide => 12 + stages,
        };
        size.isqrt() as Total * Total::from(tenths) / 10
    }

    /// Up to this size a set is solved exactly, where a guess has so many `feedbacks`.
    pub(super) fn exact_size(self, feedbacks: usize) -> usize {
        match self {
            Self::Narrow => small_size(feedbacks),
            Self::Wide => small_size(feedbacks) * 7 / 5,
        }
    }
}
