//! The kinds of blunder that the statistics count.

use std::fmt;

use ai::link4::{Ending, Reason};
use serde::{Deserialize, Serialize};

/// A kind of blunder. It is shown as its reason or its ending is, such as `missed-block`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Mistake {
    /// A blunder with this reason, which a player could have seen.
    Simple(Reason),
    /// A blunder whose harm shows only later. The win that it allows or misses has this ending.
    Deep(Ending),
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Simple(reason) => reason.fmt(f),
            Self::Deep(ending) => ending.fmt(f),
        }
    }
}
