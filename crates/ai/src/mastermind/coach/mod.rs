//! Helps a human player. Everything here works from the clues alone, so it gives nothing else away.
//!
//! - `sure_fact` finds a fact that is true of every candidate.
//! - `summary` counts and samples the candidates.
//! - `hint` joins that summary with the best guess that can be found quickly.
//! - `review` gives the hint before each guess of a game.
//! - `conflict` finds the clues that contradict each other, when a player has given a wrong
//!   feedback.

mod conflict;
mod hint;
mod review;
mod summary;
mod sure_fact;

pub use self::conflict::conflicting_clues;
pub use self::hint::{Hint, hint};
pub use self::review::{ReviewedGuess, review};
pub use self::sure_fact::SureFact;
