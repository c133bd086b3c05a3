//! The strategy that chooses the computer's guesses.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ai::mastermind::{Codebreaker, Tree};

/// A strategy for breaking the player's code. It is displayed as its name, or as `from "FILE"`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Breaker {
    /// A strategy of the `ai` crate.
    BuiltIn(Codebreaker),
    /// A decision tree that finds every secret, and the file that it was read from. Once the player
    /// enters a guess that is not in the tree, the best built-in strategy takes over.
    Tree(Arc<Tree>, PathBuf),
    /// Only the file name of a tree, because a finished game is stored without its tree, and an
    /// unfinished one gets it only when it is opened. If play goes on without the tree, the best
    /// built-in strategy takes over.
    PastTree(PathBuf),
}

impl Breaker {
    /// Returns the name of a built-in strategy, or `tree`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::BuiltIn(codebreaker) => codebreaker.name(),
            Self::Tree(..) | Self::PastTree(_) => "tree",
        }
    }

    /// Returns the file of a tree, or `None` for a built-in strategy.
    pub(super) fn tree_file(&self) -> Option<&Path> {
        match self {
            Self::BuiltIn(_) => None,
            Self::Tree(_, path) | Self::PastTree(path) => Some(path),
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
