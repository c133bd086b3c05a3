//! The error of a job that has failed.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

/// The failure of a search that a session needs, as when an outside engine crashes.
///
/// It is displayed as its cause. The record of the game stays as it was before the search.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[error("{0}")]
pub struct JobError(String);

impl JobError {
    /// Keeps only the text of `cause`, so that the error can be serialized with its job.
    pub(crate) fn new(cause: impl Display) -> Self {
        Self(cause.to_string())
    }

    /// Makes the error for a Link 4 opponent that gave no legal move because of `cause`.
    pub(crate) fn opponent_failed(cause: impl Display) -> Self {
        Self(format!("the opponent cannot go on: {cause}"))
    }
}
