//! Scores guesses against candidates quickly. Every search spends most of its time here.
//!
//! - `packed_code` holds a code as bit masks, so that a feedback takes two population counts.
//! - `code_space` numbers all codes and feedbacks, and partitions candidates by one guess.
//! - `bitsliced` finds how each guess of a long list partitions the candidates, 256 guesses at a
//!   time.
//! - `symmetry` finds the guesses that are equivalent by a permutation of the pegs.
//! - `guess_lists` lists the guesses without those that are equivalent by a renaming of colours.
//! - `entropy` rates partitions by the information that they give.

pub(super) mod bitsliced;
mod code_space;
mod entropy;
mod guess_lists;
mod packed_code;
mod symmetry;

pub(super) use self::code_space::{CodeId, CodeSpace, Partition, WIN};
pub(super) use self::entropy::EntropyTable;
pub(super) use self::guess_lists::GuessLists;
pub(super) use self::symmetry::Symmetry;
