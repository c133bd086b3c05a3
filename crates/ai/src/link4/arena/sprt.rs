//! The sequential probability ratio test, which ends a match as soon as it has an answer.
//!
//! The test weighs two hypotheses about the first entrant's lead in Elo. After each *trial*, which
//! is the two games of one opening, it takes the logarithm of how much likelier the results are
//! under the one than under the other, and it ends when that log-likelihood ratio leaves its two
//! bounds.

use std::fmt;
use std::str::FromStr;

use super::head_to_head::HeadToHead;
use super::rating::expected_score;

/// The chance of each kind of wrong answer.
const ERROR_RATE: f64 = 0.05;
/// The largest lead, either way, that a hypothesis may have.
const MAX_ELO: f64 = 1000.0;
/// After this many trials in a row that only repeat earlier games, more play will tell nothing new.
const MAX_REPEATED_TRIALS: usize = 100;

/// A test between two Elo differences, with 5% errors of both kinds. It is shown and parsed as
/// `0,20`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    elos: [f64; 2],
}

/// One of the two answers of a [`Sprt`]. It is shown as `H0` or `H1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hypothesis {
    /// The lower difference fits better.
    H0,
    /// The higher difference fits better.
    H1,
}

/// The numbers or the text are not a test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("give two Elo differences from -{MAX_ELO} to {MAX_ELO}, the smaller first, like 0,20")]
#[non_exhaustive]
pub struct SprtError;

impl Sprt {
    /// The test between the differences `elo0` and `elo1`.
    ///
    /// # Errors
    /// Unless the first is the smaller, and both are from -1000 to 1000.
    pub fn new(elo0: f64, elo1: f64) -> Result<Self, SprtError> {
        let is_valid = -MAX_ELO <= elo0 && elo0 < elo1 && elo1 <= MAX_ELO;
        if is_valid { Ok(Self { elos: [elo0, elo1] }) } else { Err(SprtError) }
    }

    /// The two differences, the smaller first.
    pub fn elos(self) -> [f64; 2] {
        self.elos
    }

    /// The log-likelihood ratios at which the test accepts `H0` and `H1`.
    pub fn bounds(self) -> [f64; 2] {
        let upper = ((1.0 - ERROR_RATE) / ERROR_RATE).ln();
        [-upper, upper]
    }

    /// The log-likelihood ratio: the logarithm of how much likelier `results` are under `H1` than
    /// under `H0`, if the mean score of the trials is taken to be normally distributed.
    pub fn llr(self, results: &HeadToHead) -> f64 {
        let [score0, score1] = self.elos.map(expected_score);
        let excess = 2.0 * results.mean_score() - score0 - score1;
        results.trial_count() * (score1 - score0) * excess / (2.0 * results.score_variance())
    }

    /// What the test accepts after `results`, if it has an answer yet.
    pub fn result(self, results: &HeadToHead) -> Option<Hypothesis> {
        let llr = self.llr(results);
        let [lower, upper] = self.bounds();
        if llr <= lower {
            Some(Hypothesis::H0)
        } else if llr >= upper {
            Some(Hypothesis::H1)
        } else {
            None
        }
    }

    /// Whether a match should end after `results`: with an answer, or because its last hundred
    /// trials were all repeats.
    pub fn is_over(self, results: &HeadToHead) -> bool {
        self.result(results).is_some() || results.repeated_trials_in_a_row >= MAX_REPEATED_TRIALS
    }

    /// What `results` mean for the two entrants with these names, as a sentence.
    pub fn conclusion(self, results: &HeadToHead, [first, second]: [&str; 2]) -> String {
        let [low, high] = self.elos;
        let lead = |nearer: f64, further: f64| {
            format!("the lead of {first} over {second} is nearer to {nearer} Elo than to {further}")
        };
        match self.result(results) {
            Some(Hypothesis::H0) => format!("H0 is accepted: {}.", lead(low, high)),
            Some(Hypothesis::H1) => format!("H1 is accepted: {}.", lead(high, low)),
            None if self.is_over(results) => "No verdict: the games only repeat.".into(),
            None => "No verdict yet: that needs more games.".into(),
        }
    }
}

impl FromStr for Sprt {
    type Err = SprtError;

    fn from_str(text: &str) -> Result<Self, SprtError> {
        let (low, high) = text.split_once(',').ok_or(SprtError)?;
        let parse_elo = |text: &str| text.trim().parse().map_err(|_| SprtError);
        Self::new(parse_elo(low)?, parse_elo(high)?)
    }
}

impl fmt::Display for Sprt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.elos[0], self.elos[1])
    }
}

impl fmt::Display for Hypothesis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::H0 => "H0",
            Self::H1 => "H1",
        })
    }
}
