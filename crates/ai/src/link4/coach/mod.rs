//! What helps a person to play better.
//!
//! - `review/` judges each move of a game against perfect play, and `lesson.rs` says what was wrong
//!   with a bad one.
//! - `plan.rs` says how a position is won. `planning.rs` finds that, with the help of
//!   `parity_proof.rs`, and `move_coaching.rs` gathers the plans of one move.
//! - `puzzle.rs` finds positions to practise on. `difficulty.rs` and `theme.rs` sort them.

pub(super) mod difficulty;
pub(super) mod lesson;
pub(super) mod move_coaching;
mod parity_proof;
pub(super) mod plan;
mod planning;
pub(super) mod puzzle;
pub(super) mod review;
pub(super) mod theme;
