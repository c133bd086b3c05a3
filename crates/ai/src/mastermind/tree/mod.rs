//! A whole strategy as a value: its decision tree, the guesses that it takes, and its file format.

mod decision_tree;
mod distribution;
#[cfg(feature = "serde")]
mod file;

pub use self::decision_tree::{Tree, TreeError};
pub use self::distribution::Distribution;
#[cfg(feature = "serde")]
pub use self::file::TreeFile;
