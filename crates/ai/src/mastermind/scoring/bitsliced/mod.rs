//! Scores one candidate against 256 guesses at a time, by bit slicing.
//!
//! The guesses are stored transposed, in *blocks* of 256. Each guess of a block has a *lane*, and a
//! *plane* is a 256-bit vector with one bit for each lane. One plane says which guesses have red at
//! the first place, another says which have at least two blue pegs, and so on. Adding up the planes
//! that are true of a candidate, with bitwise adders, gives its feedback for all 256 guesses at
//! once.
//!
//! There are two scans over a list of guesses. [`scan_part_sizes`] finds the size of every part of
//! each guess's partition. [`scan_split_scores`] only counts the parts, which is much quicker.
//!
//! Read `plane`, `counting` and `blocks` first, and then the scans in `split_scores` and
//! `part_sizes`. `dispatch` picks the copy of a scan's inner loop that suits the processor and
//! rules.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod blocks;
mod counting;
mod dispatch;
mod part_sizes;
mod plane;
mod split_scores;

pub(crate) use self::blocks::GuessBlocks;
pub(crate) use self::part_sizes::{PartSize, PartSizeVisitor, fold_parts, scan_part_sizes};
pub(crate) use self::plane::LANES;
pub(crate) use self::split_scores::{SplitScore, part_count, scan_split_scores, win_count};
