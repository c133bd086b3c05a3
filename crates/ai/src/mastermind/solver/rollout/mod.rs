//! Finds good strategies for sets of candidates that are too large for a proof.
//!
//! A *rollout* rates a guess by building a whole strategy after it, so every cost here is that of a
//! real strategy. The rollouts are nested, and their *level* says how deeply:
//!
//! - At level 0, each node plays the guess with the highest entropy.
//! - At a higher level, each node chooses from a shortlist by *successive halving*. All guesses on
//!   the list get a rollout at level 0, the best fraction of them get one at level 1, and so on.
//!
//! At every level, small sets are solved exactly by the proof.
//!
//! `shortlist` picks the guesses, `schedule` has the tuned numbers, and `search` has the algorithm.

mod schedule;
mod search;
mod shortlist;

pub(super) use self::schedule::{HalvingSchedule, MAX_LEVEL, RolloutLevel};
pub(super) use self::search::{RatedGuess, RolloutSearch};
