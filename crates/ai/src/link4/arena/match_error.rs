//! The reasons for which a match cannot be played.

use core_board::Variant;

/// The fewest entrants of a match.
pub(super) const MIN_ENTRANTS: usize = 2;
/// The most entrants of a match.
pub(super) const MAX_ENTRANTS: usize = 32;

/// Why a match cannot be set up or played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MatchError {
    /// There are this many entrants, which is fewer than two.
    #[error("a match has {MIN_ENTRANTS} to {MAX_ENTRANTS} entrants, not {0}")]
    TooFewEntrants(usize),
    /// There are this many entrants, which is more than 32.
    #[error("that is {0} entrants, and a match has at most {MAX_ENTRANTS}")]
    TooManyEntrants(usize),
    /// More than one entrant has this name.
    #[error("two entrants are called {0:?}")]
    DuplicateName(String),
    /// A sequential test was asked for among this many entrants, and it needs exactly two.
    #[error("sprt compares two entrants, not {0}")]
    SprtNeedsTwoEntrants(usize),
    /// The schedule is longer than the match's limit.
    #[error("that makes {games} games, and a match has at most {limit}")]
    TooManyGames {
        /// The games of all pairs together.
        games: usize,
        /// The most games that the match may have.
        limit: usize,
    },
    /// The source of openings has none for this board. Some boards have no balanced ones.
    #[error("no drawn opening turned up on {0}")]
    NoOpenings(Variant),
}
