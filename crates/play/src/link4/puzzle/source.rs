//! Where puzzles come from.

use crate::Day;

/// Where the current puzzle is from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// It is made from this seed, and the next from the next seed.
    Seed(u64),
    /// It is this day's, and the same for everybody.
    Daily(Day),
    /// The player blundered here.
    Blunders,
}
