//! Finds the candidates, which are the codes that fit some clues, under rules of any size.
//!
//! The largest rules have 100 million codes, which are too many to test one by one.
//!
//! - `backtracking` finds the first candidate alone.
//! - `peg_masks` scores a code, or a half of one, with two population counts.
//! - `bit_set` is a set of small numbers, with one bit for each.
//! - `halves` splits each code into a prefix and a suffix, and scores all suffixes at once.
//! - `possibilities` says which colours can be where, and how often.
//! - `set` holds all candidates, with one bit for each code.

mod backtracking;
mod bit_set;
mod halves;
mod peg_masks;
mod possibilities;
mod set;

pub(super) use self::backtracking::first_candidate;
pub(super) use self::peg_masks::{FeedbackCounts, PegMasks};
pub(super) use self::possibilities::Possibilities;
pub(super) use self::set::CandidateSet;
