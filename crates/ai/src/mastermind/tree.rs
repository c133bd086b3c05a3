//! A whole strategy as a tree, and the number of guesses that it takes.

use std::cmp::Reverse;

use core_scoring::{Code, CodeError, Feedback, History, Rules};

use super::space::MAX_CODES;
use super::{Mastermind, SearchError};
use crate::{Choice, Context, Strategy, StrategyError};

/// A guess, and what to do after each feedback that it can get.
///
/// It is a [`Strategy`], which fails once the clues have left it.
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

/// Why a tree is no complete strategy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TreeError {
    /// The rules have too many codes.
    #[error(transparent)]
    Search(#[from] SearchError),
    /// A guess breaks the rules.
    #[error("a guess breaks the rules: {0}")]
    IllegalGuess(#[from] CodeError),
    /// This is the first secret, in colour order, that the tree does not find.
    #[error(
        "it misses the secret {secret:#}: nothing follows {feedback} for guess {turn}, {guess:#}"
    )]
    #[non_exhaustive]
    Misses {
        /// The secret.
        secret: Code,
        /// The number of the last guess that the tree has for it.
        turn: usize,
        /// That guess.
        guess: Code,
        /// The feedback that it gets.
        feedback: Feedback,
    },
}

impl Tree {
    /// The tree that follows `feedback`, or `None` if there is none.
    pub fn after(&self, feedback: Feedback) -> Option<&Self> {
        self.branches.iter().find(|(known, _)| *known == feedback).map(|(_, branch)| branch)
    }

    /// The guess after `history`, or `None` unless its clues are those of a path through this tree.
    pub fn guess_after(&self, history: &History) -> Option<Code> {
        let end = history.clues().iter().try_fold(self, |tree, clue| {
            tree.after(clue.feedback).filter(|_| tree.guess.pegs() == clue.guess.pegs())
        });
        history.rules().code(end?.guess.pegs()).ok()
    }

    /// This tree once it has been played against every secret under `rules`: written in their
    /// symbols, with `can_win` as the games showed it, and without the branches that none reached.
    ///
    /// # Errors
    /// If it misses a secret or breaks the rules, or they have more than 300,000 codes.
    pub fn checked(&self, rules: Rules) -> Result<Self, TreeError> {
        SearchError::check_size("a tree", rules, MAX_CODES, None)?;
        let leaf = |tree: &Self| {
            let guess = rules.code(tree.guess.pegs())?;
            Ok::<_, CodeError>(Self { guess, can_win: false, branches: Vec::new() })
        };
        let mut root = leaf(self)?;
        for secret in rules.codes() {
            let (mut given, mut kept, mut turn) = (self, &mut root, 1);
            while kept.guess != secret {
                let (guess, feedback) = (kept.guess, secret.score(&kept.guess));
                given = given.after(feedback).ok_or(TreeError::Misses {
                    secret,
                    turn,
                    guess,
                    feedback,
                })?;
                // In the order of our own trees.
                let order = |feedback: Feedback| (Reverse(feedback.exact()), feedback.non_exact());
                let place =
                    kept.branches.partition_point(|&(known, _)| order(known) < order(feedback));
                if kept.after(feedback).is_none() {
                    kept.branches.insert(place, (feedback, leaf(given)?));
                }
                (kept, turn) = (&mut kept.branches[place].1, turn + 1);
            }
            kept.can_win = true;
        }
        Ok(root)
    }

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

impl Strategy<Mastermind> for Tree {
    fn choose(
        &mut self,
        history: &History,
        _: &mut Context,
    ) -> Result<Choice<Code>, StrategyError> {
        if history.is_solved() {
            return Err(StrategyError::NoMove);
        }
        let guess = self.guess_after(history).map(Choice::estimated);
        guess.ok_or_else(|| StrategyError::Failed("the tree has no guess after these clues".into()))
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
