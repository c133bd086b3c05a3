//! The cost that the searches minimise, and the limit on guesses that is part of it.
//!
//! A strategy is better if it loses fewer secrets, and otherwise if it makes fewer guesses. One
//! integer holds both counts, so that costs can simply be added and compared.

use core_scoring::History;

/// The guesses summed over a set of secrets, plus [`LOSS_PENALTY`] for each secret that is lost
/// because the guesses run out.
pub(super) type Cost = u64;
/// The cost of one lost secret. It is more than twice the guesses of any strategy, so fewer losses
/// always come first.
pub(super) const LOSS_PENALTY: Cost = 1 << 24;
/// A cost above that of any strategy, which is still small enough for sums of it not to overflow.
pub(super) const INFINITE_COST: Cost = 1 << 48;

/// The exact cost of a position with the best play, in the form that other modules see. A lower
/// one is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ProvedCost(pub(super) Cost);

impl ProvedCost {
    /// Returns the number of guesses that are made, summed over all candidates.
    pub fn total_guesses(self) -> u64 {
        self.0 % LOSS_PENALTY
    }
}

/// How many more guesses any one secret may take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct GuessesLeft(u8);

impl GuessesLeft {
    pub const UNLIMITED: Self = Self(u8::MAX);

    /// Allows `limit` guesses. `None`, or 255 and more, means no limit.
    pub fn new(limit: Option<usize>) -> Self {
        match limit.map(u8::try_from) {
            Some(Ok(guesses)) => Self(guesses),
            _ => Self::UNLIMITED,
        }
    }

    /// Returns the guesses that the rules leave after `history`. If a game goes on after they are
    /// used up, it has no limit.
    pub fn in_game(history: &History) -> Self {
        match history.rules().guesses().saturating_sub(history.clues().len()) {
            0 => Self::UNLIMITED,
            left => Self::new(Some(left)),
        }
    }

    pub fn after_guess(self) -> Self {
        if self == Self::UNLIMITED { self } else { Self(self.0.saturating_sub(1)) }
    }

    /// Returns the number of guesses, which is 255 for no limit.
    pub fn count(self) -> usize {
        self.0.into()
    }

    /// Returns this limit, or no limit if it allows trying each of `candidate_count` codes in turn.
    pub fn effective_for(self, candidate_count: usize) -> Self {
        if candidate_count <= self.count() { Self::UNLIMITED } else { self }
    }

    /// Returns what one guess against `candidate_count` secrets adds to the costs of its parts.
    /// With no guess left, the guess is free, but the secret that it would find is lost.
    pub(super) fn cost_of_guess(self, candidate_count: usize, can_win: bool) -> Cost {
        if self.0 == 0 { LOSS_PENALTY * Cost::from(can_win) } else { candidate_count as Cost }
    }
}
