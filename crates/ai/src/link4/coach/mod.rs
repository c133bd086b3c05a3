//! What helps a person to play better.
//!
//! `review/` judges each move of a game against perfect play, and `lesson.rs` says what was wrong
//! with a bad one. `puzzle.rs` finds positions to practise on, and `difficulty.rs` grades them.

pub(super) mod difficulty;
pub(super) mod lesson;
pub(super) mod puzzle;
pub(super) mod review;
