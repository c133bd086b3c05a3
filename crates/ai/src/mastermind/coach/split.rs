//! How one guess splits the candidates, and the figures by which the strategies judge that.

use core_scoring::{Code, Feedback};

use crate::Kernel;
use crate::mastermind::candidates::CandidateSet;

/// How a guess splits the codes that fit some clues. The counts are exact under rules of any size.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Split {
    /// The guess.
    pub guess: Code,
    /// Each feedback that the guess can get, with the number of codes that give it. They are in
    /// ascending order of exact pegs, and then of non-exact pegs.
    pub parts: Vec<(Feedback, usize)>,
}

impl Split {
    pub(super) fn new(guess: Code, candidates: &CandidateSet, kernel: Kernel) -> Self {
        let mut parts = Vec::new();
        for (exact, by_matching) in candidates.feedback_counts(&guess, kernel).iter().enumerate() {
            for (non_exact, &size) in by_matching[exact..].iter().enumerate() {
                if size > 0
                    && let Some(feedback) = Feedback::new(exact, non_exact)
                {
                    parts.push((feedback, size));
                }
            }
        }
        Self { guess, parts }
    }

    /// Returns whether the guess is itself one of the codes, and so can win.
    pub fn fits(&self) -> bool {
        self.parts.last().is_some_and(|(feedback, _)| feedback.exact() == self.guess.pegs().len())
    }

    /// Returns the most codes that any feedback leaves.
    pub fn worst(&self) -> usize {
        self.sizes().max().unwrap_or(0)
    }

    /// Returns how many codes the guess leaves on average. A win counts as leaving one.
    pub fn expected_left(&self) -> f64 {
        self.sum_of_squares() as f64 / self.code_count() as f64
    }

    /// Returns the information in the feedback, in bits.
    pub fn entropy(&self) -> f64 {
        let codes = self.code_count() as f64;
        self.sizes().map(|size| size as f64 / codes * (codes / size as f64).log2()).sum()
    }

    pub(super) fn sizes(&self) -> impl Iterator<Item = usize> {
        self.parts.iter().map(|&(_, size)| size)
    }

    pub(super) fn code_count(&self) -> usize {
        self.sizes().sum()
    }

    /// Returns the codes that are left after the guess, summed over all secrets.
    pub(super) fn sum_of_squares(&self) -> u64 {
        self.sizes().map(|size| (size as u64).pow(2)).sum()
    }
}
