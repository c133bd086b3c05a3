//! The sequential probability ratio test, which ends a match as soon as it has an answer.

use std::fmt;
use std::str::FromStr;

use super::head_to_head::HeadToHead;
use super::rating::ELO_PER_LOGIT;

/// The chance of each kind of wrong answer.
const ERROR_RATE: f64 = 0.05;
const MAX_ELO: f64 = 1000.0;
/// After this many repeated pairs of games in a row, more play will teach nothing.
const MAX_REPEATS: usize = 100;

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
    /// The higher one does.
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
        is_valid.then_some(Self { elos: [elo0, elo1] }).ok_or(SprtError)
    }

    /// The two differences, the smaller first.
    pub fn elos(self) -> [f64; 2] {
        self.elos
    }

    /// The ratios at which the test accepts `H0` and `H1`.
    pub fn bounds(self) -> [f64; 2] {
        let upper = ((1.0 - ERROR_RATE) / ERROR_RATE).ln();
        [-upper, upper]
    }

    /// The logarithm of how much likelier `results` are under `H1` than under `H0`, if the mean of
    /// the trials is taken to be normal.
    pub fn llr(self, results: &HeadToHead) -> f64 {
        let [low, high] = self.elos.map(|elo| 1.0 / (1.0 + (-elo / ELO_PER_LOGIT).exp()));
        results.count() * (high - low) * (2.0 * results.mean() - low - high)
            / (2.0 * results.variance())
    }

    /// What the test accepts after `results`, if it has an answer yet.
    pub fn result(self, results: &HeadToHead) -> Option<Hypothesis> {
        let (llr, [lower, upper]) = (self.llr(results), self.bounds());
        (llr <= lower).then_some(Hypothesis::H0).or((llr >= upper).then_some(Hypothesis::H1))
    }

    /// Whether a match should end after `results`: with an answer, or because its last hundred
    /// pairs of games were all repeats.
    pub fn is_over(self, results: &HeadToHead) -> bool {
        self.result(results).is_some() || results.latest_repeats >= MAX_REPEATS
    }

    /// What `results` mean for the entrants with these `names`, as a sentence.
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
        let elo = |text: &str| text.trim().parse().map_err(|_| SprtError);
        Self::new(elo(low)?, elo(high)?)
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
