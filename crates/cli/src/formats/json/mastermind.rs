//! The output of the Mastermind commands.

use std::collections::BTreeMap;

use serde::Serialize;

/// What `mastermind evaluate` and `optimize` have in common. Without a strategy, all but the
/// secrets is null.
#[derive(Serialize)]
pub struct Totals {
    pub secrets: usize,
    pub total: Option<usize>,
    pub average: Option<f64>,
    pub worst: Option<usize>,
    pub distribution: Option<BTreeMap<usize, usize>>,
}

/// `mastermind evaluate`.
#[derive(Serialize)]
pub struct Evaluated {
    #[serde(flatten)]
    pub totals: Totals,
    pub strategy: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best: Option<Best>,
}

/// What `--compare` has found.
#[derive(Serialize)]
pub struct Best {
    pub total: usize,
    pub proved: bool,
}

/// `mastermind optimize`.
#[derive(Serialize)]
pub struct Optimized {
    #[serde(flatten)]
    pub totals: Totals,
    /// Null if the time ran out before that was known.
    pub feasible: Option<bool>,
    pub opening: Option<String>,
    pub proved: bool,
    pub lower_bound: Option<usize>,
}
