//! Helps a human player. Everything here works from the clues alone, so it gives nothing else away.
//!
//! - `split` says how a guess splits the candidates.
//! - `sure_fact` lists the facts that are true of every candidate.
//! - `deduction` picks the newest of those facts, and finds the clues that prove it.
//! - `hint` joins them with the best guess that can be found quickly.
//! - `verdict` judges a guess beside that one, and tells skill from luck.
//! - `review` gives a verdict on each guess of a game.
//! - `explain` shows how each strategy ranks the guesses.
//! - `conflict` finds the clues that contradict each other, when a player has given a wrong
//!   feedback.

mod conflict;
mod deduction;
mod explain;
mod hint;
mod review;
mod split;
mod sure_fact;
mod verdict;

pub use self::conflict::conflicting_clues;
pub use self::deduction::Deduction;
pub use self::explain::{GuessExplanation, RankedGuess, Ranking, explain};
pub use self::hint::{FittingCodes, Hint, fitting_codes, hint};
pub use self::review::{ReviewedGuess, review, skill};
pub use self::split::Split;
pub use self::sure_fact::SureFact;
pub use self::verdict::{GuessVerdict, Quality};
