//! The results of Mastermind's searches, as the plain values from which Python builds its classes.

use std::collections::BTreeMap;

use ai::mastermind::{Distribution, GuessExplanation, Hint, RankedGuess, ReviewedGuess, Split};
use core_scoring::{Code, Feedback, Rules};
use play::mastermind::words::fact_phrases;
use pyo3::prelude::*;

/// Feedback as Python has it: the exact and the non-exact pegs.
pub type FeedbackTuple = (usize, usize);
/// A clue as Python has it: a guess and its feedback.
pub type ClueTuple = (String, FeedbackTuple);

pub fn feedback_tuple(feedback: Feedback) -> FeedbackTuple {
    (feedback.exact(), feedback.non_exact())
}

/// `code` as a text that reads back as the same code.
pub fn code_text(code: &Code) -> String {
    format!("{code:#}")
}

/// The fields of Python's `Hint`.
#[derive(IntoPyObject)]
pub struct HintDict {
    guess: String,
    proved: bool,
    codes_left: usize,
    expected_left: f64,
    examples: Vec<String>,
    deduction: Option<String>,
    proved_by: Vec<usize>,
}

impl HintDict {
    pub fn new(rules: Rules, hint: &Hint) -> Self {
        let deduction = hint.deduction.as_ref();
        Self {
            guess: code_text(&hint.best.play),
            proved: hint.best.proved,
            codes_left: hint.codes_left,
            expected_left: hint.expected_left,
            examples: hint.examples.iter().map(code_text).collect(),
            deduction: deduction.and_then(|it| fact_phrases(rules, &[it.fact]).pop()),
            proved_by: deduction.iter().flat_map(|it| &it.clues).map(|&(index, _)| index).collect(),
        }
    }
}

/// The fields of Python's `ReviewedGuess`.
#[derive(IntoPyObject)]
pub struct ReviewedGuessDict {
    guess: String,
    exact: usize,
    non_exact: usize,
    codes_before: usize,
    codes_after: usize,
    expected_left: f64,
    best: String,
    best_expected_left: f64,
    proved: bool,
    quality: &'static str,
    luck: f64,
    skill: f64,
    known: Vec<String>,
    ignored: Vec<String>,
}

impl ReviewedGuessDict {
    pub fn new(rules: Rules, reviewed: &ReviewedGuess) -> Option<Self> {
        let ReviewedGuess { clue, before, .. } = reviewed;
        let verdict = reviewed.verdict.as_ref()?;
        Some(Self {
            guess: code_text(&clue.guess),
            exact: clue.feedback.exact(),
            non_exact: clue.feedback.non_exact(),
            codes_before: before.codes_left,
            codes_after: reviewed.codes_after,
            expected_left: verdict.expected_left,
            best: code_text(&before.best.play),
            best_expected_left: before.expected_left,
            proved: before.best.proved,
            quality: verdict.quality.name(),
            luck: verdict.luck,
            skill: verdict.skill,
            known: fact_phrases(rules, &before.facts),
            ignored: fact_phrases(rules, &verdict.ignored),
        })
    }
}

/// The fields of Python's `Explanation`, with dictionaries in place of its `Split`s.
#[derive(IntoPyObject)]
pub struct ExplanationDict {
    codes: usize,
    strategy: &'static str,
    guesses: Vec<SplitDict>,
    rankings: BTreeMap<&'static str, Vec<(String, Option<f64>)>>,
}

impl ExplanationDict {
    pub fn new(explanation: &GuessExplanation) -> Self {
        let pair = |ranked: &RankedGuess| (code_text(&ranked.guess), ranked.score);
        let mut rankings = BTreeMap::new();
        for ranking in &explanation.rankings {
            let further = ranking.given.iter().filter(|given| !ranking.best.contains(given));
            let guesses = ranking.best.iter().chain(further);
            rankings.insert(ranking.strategy.name(), guesses.map(pair).collect());
        }
        Self {
            codes: explanation.codes_left,
            strategy: explanation.strategy.name(),
            guesses: explanation.splits.iter().map(SplitDict::new).collect(),
            rankings,
        }
    }
}

/// The fields of Python's `Split`.
#[derive(IntoPyObject)]
struct SplitDict {
    guess: String,
    fits: bool,
    worst: usize,
    expected_left: f64,
    entropy: f64,
    parts: BTreeMap<FeedbackTuple, usize>,
}

impl SplitDict {
    fn new(split: &Split) -> Self {
        let parts = split.parts.iter().map(|&(feedback, size)| (feedback_tuple(feedback), size));
        Self {
            guess: code_text(&split.guess),
            fits: split.fits(),
            worst: split.worst(),
            expected_left: split.expected_left(),
            entropy: split.entropy(),
            parts: parts.collect(),
        }
    }
}

/// The fields of Python's `Evaluation`, with `counts` in place of its `distribution`.
#[derive(IntoPyObject)]
pub struct EvaluationDict {
    secrets: usize,
    total: usize,
    average: f64,
    worst: usize,
    /// How many secrets take one guess, two guesses, and so on.
    counts: Vec<usize>,
}

impl From<Distribution> for EvaluationDict {
    fn from(distribution: Distribution) -> Self {
        Self {
            secrets: distribution.secrets(),
            total: distribution.total(),
            average: distribution.average(),
            worst: distribution.worst(),
            counts: distribution.counts().into(),
        }
    }
}
