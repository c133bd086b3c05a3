//! What a codebreaker knows: the rules and the clues, and never the secret.

use crate::{Code, CodeError, Feedback, FeedbackError, Rules};

/// A guess and the feedback that it got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Clue {
    /// The code that was tried.
    pub guess: Code,
    /// The answer to it.
    pub feedback: Feedback,
}

impl Clue {
    /// Whether `secret` would have given this clue.
    #[inline]
    pub fn fits(&self, secret: &Code) -> bool {
        secret.score(&self.guess) == self.feedback
    }
}

/// Why a clue does not belong to a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ClueError {
    /// The guess breaks the rules.
    #[error(transparent)]
    Guess(#[from] CodeError),
    /// The feedback breaks the rules.
    #[error(transparent)]
    Feedback(#[from] FeedbackError),
}

/// A guess that hard mode forbids, because it cannot be the secret. It is shown as a phrase that
/// names the clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "hard mode: that contradicts clue {}, as {:#} would then have got {}",
    index + 1,
    clue.guess,
    guess.score(&clue.guess)
)]
#[non_exhaustive]
pub struct HardModeError {
    /// The forbidden guess.
    pub guess: Code,
    /// The first clue that the guess does not fit.
    pub clue: Clue,
    /// The index of that clue, from 0.
    pub index: usize,
}

/// A set of rules and the clues so far. Each clue obeys the rules; they may contradict each other.
///
/// ```
/// use core_scoring::{Clue, History, Rules};
///
/// let rules = Rules::default();
/// let mut history = History::new(rules);
/// history.push(Clue { guess: rules.parse_code("RRRR")?, feedback: rules.feedback(3, 0)? })?;
/// assert_eq!(rules.codes().filter(|secret| history.fits(secret)).count(), 16);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(into = "crate::serde::UncheckedHistory", try_from = "crate::serde::UncheckedHistory")
)]
pub struct History {
    rules: Rules,
    pub(crate) clues: Vec<Clue>,
}

impl History {
    /// A history under `rules` with no clues yet.
    pub const fn new(rules: Rules) -> Self {
        Self { rules, clues: Vec::new() }
    }

    /// The rules of the game.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The clues, oldest first.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// Adds `clue` at the end. Neither the rules' number of guesses nor hard mode limits a history.
    ///
    /// # Errors
    /// If the clue was made under other rules and breaks these; the history is then unchanged.
    pub fn push(&mut self, clue: Clue) -> Result<(), ClueError> {
        // Rebuilding both parts checks them, and gives the guess the symbols of these rules.
        let guess = self.rules.code(clue.guess.pegs())?;
        let feedback = self.rules.feedback(clue.feedback.exact(), clue.feedback.non_exact())?;
        self.clues.push(Clue { guess, feedback });
        Ok(())
    }

    /// Removes the last clue and returns it, or returns `None` if there is none.
    pub fn pop(&mut self) -> Option<Clue> {
        self.clues.pop()
    }

    /// Whether `secret` would have given every clue.
    pub fn fits(&self, secret: &Code) -> bool {
        self.clues.iter().all(|clue| clue.fits(secret))
    }

    /// Checks that `guess` may be made next, as far as hard mode is concerned.
    ///
    /// # Errors
    /// If the rules are in hard mode, and the guess does not fit every clue.
    pub fn check_hard_mode(&self, guess: Code) -> Result<(), HardModeError> {
        if self.rules.is_hard()
            && let Some(index) = self.clues.iter().position(|clue| !clue.fits(&guess))
        {
            return Err(HardModeError { guess, clue: self.clues[index], index });
        }
        Ok(())
    }

    /// Whether the last guess was all exact.
    pub fn is_solved(&self) -> bool {
        self.clues.last().is_some_and(|clue| clue.feedback.exact() == self.rules.pegs())
    }
}
