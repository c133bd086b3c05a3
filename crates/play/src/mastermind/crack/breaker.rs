//! Who chooses the computer's guesses.

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use ai::mastermind::{Codebreaker, Tree};

/// A strategy for breaking the player's code. It is shown as its name, or as `from "FILE"`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Breaker {
    /// One of ours.
    BuiltIn(Codebreaker),
    /// A tree that finds every secret, and the file that it is from. Once the player makes a guess
    /// of their own, our best strategy takes over.
    Tree(Arc<Tree>, PathBuf),
    /// The tree from this file, in a finished game that was stored without it. If play goes on, our
    /// best strategy takes over.
    PastTree(PathBuf),
}

impl Breaker {
    /// A built-in strategy's name, or `tree`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::BuiltIn(codebreaker) => codebreaker.name(),
            Self::Tree(..) | Self::PastTree(_) => "tree",
        }
    }
}

impl From<Codebreaker> for Breaker {
    fn from(codebreaker: Codebreaker) -> Self {
        Self::BuiltIn(codebreaker)
    }
}

impl fmt::Display for Breaker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(codebreaker) => codebreaker.fmt(f),
            Self::Tree(_, path) | Self::PastTree(path) => write!(f, "from {path:?}"),
        }
    }
}
