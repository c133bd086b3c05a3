//! A whole strategy as a tree, and the number of guesses that it takes.

use core_scoring::{Code, Feedback};

/// A guess, and what to do after each feedback that it can get.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Tree {
    /// The guess to make.
    pub guess: Code,
    /// Whether the guess fits the clues that lead here, and so can win.
    pub can_win: bool,
    /// Each possible feedback but the win, with the tree that follows it.
    pub branches: Vec<(Feedback, Tree)>,
}

impl Tree {
    /// How many guesses this tree takes for each secret.
    pub fn distribution(&self) -> Distribution {
        let mut distribution = Distribution::default();
        let mut pending = vec![(self, 1)];
        while let Some((tree, guesses)) = pending.pop() {
            if tree.can_win {
                distribution.add(guesses, 1);
            }
            pending.extend(tree.branches.iter().map(|(_, branch)| (branch, guesses + 1)));
        }
        distribution
    }
}

/// How many secrets take each number of guesses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Distribution(Vec<usize>);

impl Distribution {
    /// The number of secrets found with one guess, with two, and so on up to the worst case.
    pub fn counts(&self) -> &[usize] {
        &self.0
    }

    /// The number of secrets.
    pub fn secrets(&self) -> usize {
        self.0.iter().sum()
    }

    /// The guesses for all secrets together.
    pub fn total(&self) -> usize {
        (1..).zip(&self.0).map(|(guesses, secrets)| guesses * secrets).sum()
    }

    /// The guesses per secret, or 0 if there are no secrets.
    pub fn average(&self) -> f64 {
        self.total() as f64 / self.secrets().max(1) as f64
    }

    /// The most guesses for any secret.
    pub fn worst(&self) -> usize {
        self.0.len()
    }

    pub(super) fn add(&mut self, guesses: usize, secrets: usize) {
        self.0.resize(self.0.len().max(guesses), 0);
        self.0[guesses - 1] += secrets;
    }
}
