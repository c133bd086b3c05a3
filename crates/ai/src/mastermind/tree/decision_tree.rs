//! A whole strategy as a decision tree, and the check that such a tree finds every secret.

use std::cmp::Reverse;

use core_scoring::{Code, CodeError, Feedback, History, Rules};

use super::distribution::Distribution;
use crate::mastermind::error::SearchError;
use crate::mastermind::game::Mastermind;
use crate::mastermind::size_limits::{MAX_LISTED_CODES, check_size};
use crate::{Choice, Context, Strategy, StrategyError};

/// A decision tree: a guess, and what to do after each feedback that it can get.
///
/// It is a [`Strategy`], which fails if the clues are not those of a path through the tree.
///
/// ```
/// use ai::mastermind::{SearchOptions, optimize};
/// use core_scoring::Rules;
///
/// let rules = Rules::default();
/// let tree = optimize(rules, None, &SearchOptions::default())?.expect("there is no limit");
/// let secret = rules.parse_code("YOBR")?;
/// let mut node = &tree;
/// while node.guess != secret {
///     node = node.after(secret.score(&node.guess)).expect("the tree finds every secret");
/// }
/// assert!(node.can_win);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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

/// Why a tree is not a complete strategy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TreeError {
    /// The rules have too many codes.
    #[error(transparent)]
    Search(#[from] SearchError),
    /// A guess breaks the rules.
    #[error("a guess breaks the rules: {0}")]
    IllegalGuess(#[from] CodeError),
    /// The rules are in hard mode, and this guess does not fit the clues that lead to it.
    #[error("it is not for hard mode: the guess {0:#} does not fit the clues before it")]
    HardMode(Code),
    /// The tree does not find some secret.
    #[error(
        "it misses the secret {secret:#}: nothing follows {feedback} for guess {turn}, {guess:#}"
    )]
    #[non_exhaustive]
    Misses {
        /// The first secret, in colour order, that the tree does not find.
        secret: Code,
        /// The number of the last guess that the tree has for that secret, counted from 1.
        turn: usize,
        /// The last guess that the tree has for that secret.
        guess: Code,
        /// The feedback to that guess, for which the tree has no branch.
        feedback: Feedback,
    },
}

impl Tree {
    /// Returns the tree that follows `feedback`, or `None` if there is none.
    pub fn after(&self, feedback: Feedback) -> Option<&Self> {
        self.branches.iter().find(|(known, _)| *known == feedback).map(|(_, branch)| branch)
    }

    /// Returns the guess after `history`, or `None` unless its clues are those of a path through
    /// this tree.
    pub fn guess_after(&self, history: &History) -> Option<Code> {
        let mut node = self;
        for clue in history.clues() {
            if node.guess.pegs() != clue.guess.pegs() {
                return None;
            }
            node = node.after(clue.feedback)?;
        }
        history.rules().code(node.guess.pegs()).ok()
    }

    /// Plays this tree against every secret under `rules`, and returns a clean copy. The copy is
    /// written in the rules' symbols, has `can_win` as the games showed it, and lacks the branches
    /// that no game reached.
    ///
    /// # Errors
    /// If it misses a secret or breaks the rules, or they have more than 300,000 codes.
    pub fn checked(&self, rules: Rules) -> Result<Self, TreeError> {
        check_size("a tree", rules, MAX_LISTED_CODES, None)?;
        let mut copy = self.copy_guess(rules)?;
        for secret in rules.codes() {
            self.copy_path(secret, rules, &mut copy)?;
        }
        if rules.is_hard()
            && let Some(guess) = copy.first_guess_that_cannot_win()
        {
            return Err(TreeError::HardMode(guess));
        }
        Ok(copy)
    }

    fn first_guess_that_cannot_win(&self) -> Option<Code> {
        if !self.can_win {
            return Some(self.guess);
        }
        self.branches.iter().find_map(|(_, branch)| branch.first_guess_that_cannot_win())
    }

    /// Returns a tree that has only this tree's first guess, in the symbols of `rules`.
    fn copy_guess(&self, rules: Rules) -> Result<Self, CodeError> {
        let guess = rules.code(self.guess.pegs())?;
        Ok(Self { guess, can_win: false, branches: Vec::new() })
    }

    /// Plays this tree against `secret`, and adds to `copy` the nodes on the way that it still
    /// lacks.
    fn copy_path(&self, secret: Code, rules: Rules, mut copy: &mut Self) -> Result<(), TreeError> {
        // The branches of the copy are kept in the order that the solver's trees have.
        let order = |feedback: Feedback| (Reverse(feedback.exact()), feedback.non_exact());
        let mut original = self;
        let mut turn = 1;
        while copy.guess != secret {
            let guess = copy.guess;
            let feedback = secret.score(&guess);
            let Some(next) = original.after(feedback) else {
                return Err(TreeError::Misses { secret, turn, guess, feedback });
            };

            let index = copy.branches.partition_point(|&(known, _)| order(known) < order(feedback));
            if copy.after(feedback).is_none() {
                copy.branches.insert(index, (feedback, next.copy_guess(rules)?));
            }
            original = next;
            copy = &mut copy.branches[index].1;
            turn += 1;
        }
        copy.can_win = true;
        Ok(())
    }

    /// Counts how many secrets this tree finds with each number of guesses.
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
        match self.guess_after(history) {
            Some(guess) => Ok(Choice::estimated(guess)),
            None => Err(StrategyError::Failed("the tree has no guess after these clues".into())),
        }
    }
}
