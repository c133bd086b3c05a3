//! The timed search, which gives an answer within a time: proved as far as the time reaches, and
//! estimated beyond. It serves `perfect`, hints and reviews on boards other than the standard one.
//! The standard board is always solved, so no clock can change a seeded game there.
//!
//! `analysis.rs` alternates between the exact solver and the heuristic search of
//! `selective_search.rs`, whose leaves `evaluation.rs` scores. `answers.rs` has the public methods,
//! and `time.rs` turns clocks and durations into limits.

mod analysis;
mod answers;
mod evaluation;
mod selective_search;
mod time;

pub(crate) use self::analysis::{ProofGoal, TimedAnalysis};
pub use self::time::share_of_clock;
pub(crate) use self::time::with_time_limit;
