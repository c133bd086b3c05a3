//! The errors of the solver.

use core_board::Outcome;

/// The size of the largest transposition table, in MiB.
pub(super) const MAX_TABLE_MEGABYTES: usize = 1 << 16;

/// Why a solver's transposition table cannot be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// This size in MiB is out of range.
    #[error("a table of {0} MB is out of range; choose 1 to {MAX_TABLE_MEGABYTES} MB")]
    Size(usize),
    /// The system refused this many MiB.
    #[error("the system cannot provide a table of {0} MB ({1}); choose a smaller one")]
    Memory(usize, std::io::Error),
}

/// Why a position got no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The game has already ended in this way.
    #[error("the game is over: {0}")]
    GameOver(Outcome),
    /// A limit was reached before the proof was complete.
    #[error("the search was stopped")]
    Stopped,
    /// The system refused a new table, which a change of variant needs.
    #[error("the system cannot provide a table for this board")]
    NoMemory,
}
