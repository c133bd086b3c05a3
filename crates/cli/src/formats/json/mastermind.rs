//! The JSON output of the Mastermind commands.

use std::collections::BTreeMap;

use serde::Serialize;

/// How many guesses a strategy takes when it plays against every secret. If there is no strategy,
/// all but the number of secrets is null.
#[derive(Serialize)]
pub struct GuessTotals {
    pub secrets: usize,
    pub total: Option<usize>,
    pub average: Option<f64>,
    pub worst: Option<usize>,
    /// For each number of guesses, how many secrets take that many.
    pub distribution: Option<BTreeMap<usize, usize>>,
}

/// The output of `mastermind evaluate`.
#[derive(Serialize)]
pub struct EvaluateOutput {
    #[serde(flatten)]
    pub totals: GuessTotals,
    pub strategy: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best: Option<BestTotal>,
}

/// The least total of guesses that `--compare` has found, and whether it is proved to be the
/// optimum.
#[derive(Serialize)]
pub struct BestTotal {
    pub total: usize,
    pub proved: bool,
}

/// The output of `mastermind optimize`.
#[derive(Serialize)]
pub struct OptimizeOutput {
    #[serde(flatten)]
    pub totals: GuessTotals,
    /// Whether any strategy keeps within `--max-guesses`. It is null if the time ran out first.
    pub feasible: Option<bool>,
    /// The strategy's first guess.
    pub opening: Option<String>,
    pub proved: bool,
    /// No strategy has a total below this.
    pub lower_bound: Option<usize>,
}
