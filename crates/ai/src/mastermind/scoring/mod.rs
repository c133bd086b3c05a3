//! Scores guesses against candidates quickly. Every search spends most of its time here.
//!
//! | File | Its job |
//! |---|---|
//! | `packed_code` | Holds a code as bit masks, so that a feedback takes two population counts. |
//! | `code_space` | Numbers all codes and feedbacks, and partitions candidates by one guess. |
//! | `bitsliced` | Finds how each guess of a long list partitions the candidates, 256 guesses at a time. |
//! | `symmetry` | Finds the guesses that are equivalent by a permutation of the pegs. |
//! | `guess_lists` | Lists the guesses without those that are equivalent by a renaming of colours. |
//! | `entropy` | Rates partitions by the information that they give. |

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
