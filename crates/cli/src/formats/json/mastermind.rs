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
    pub opening: Option<String>,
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

/// The output of `mastermind review`.
#[derive(Serialize)]
pub struct GuessReviewOutput {
    pub guesses: Vec<JudgedGuess>,
    /// The mean skill of the guesses.
    pub skill: Option<f64>,
}

/// One guess of a review. [`ai::mastermind::GuessVerdict`] describes its mark, luck and skill.
#[derive(Serialize)]
pub struct JudgedGuess {
    pub guess: String,
    pub exact: usize,
    pub non_exact: usize,
    pub codes_before: usize,
    pub codes_after: usize,
    pub expected_left: f64,
    /// The guess that the hint would have given.
    pub best: String,
    pub best_expected_left: f64,
    pub proved: bool,
    pub quality: &'static str,
    pub luck: f64,
    pub skill: f64,
    /// What was certain before the guess, as phrases.
    pub known: Vec<String>,
    pub ignored: Vec<String>,
}

/// The output of `mastermind explain`.
#[derive(Serialize)]
pub struct GuessExplanationOutput {
    /// How many codes fit the clues.
    pub codes: usize,
    pub strategy: &'static str,
    pub guesses: Vec<GuessSplit>,
    pub rankings: Vec<StrategyRanking>,
}

/// How one guess splits the codes.
#[derive(Serialize)]
pub struct GuessSplit {
    pub guess: String,
    pub fits: bool,
    pub worst: usize,
    pub expected_left: f64,
    pub entropy: f64,
    /// The number of codes for each feedback, which is written `EXACT,NON-EXACT`.
    pub parts: BTreeMap<String, usize>,
}

/// A strategy's best guesses, and what it makes of the given ones.
#[derive(Serialize)]
pub struct StrategyRanking {
    pub strategy: &'static str,
    pub best: Vec<ScoredGuess>,
    pub given: Vec<ScoredGuess>,
}

/// A guess, with the figure that [`ai::mastermind::RankedGuess`] describes.
#[derive(Serialize)]
pub struct ScoredGuess {
    pub guess: String,
    pub score: Option<f64>,
}
