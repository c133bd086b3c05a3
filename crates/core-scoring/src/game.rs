//! A game of Mastermind: a secret, and the guesses that have been made at it.

use std::fmt;

use crate::{Clue, Code, CodeError, Feedback, HardModeError, History, Rules};

/// Whether a game goes on, and how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Status {
    /// Guesses are left and none was right.
    Playing,
    /// The last guess was the secret.
    Won,
    /// Every guess is spent.
    Lost,
}

/// Why a guess was not taken.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GuessError {
    /// The game has ended.
    #[error("the game is already over")]
    GameOver,
    /// The guess breaks this game's rules.
    #[error(transparent)]
    Code(#[from] CodeError),
    /// The game is in hard mode, and the guess does not fit a clue.
    #[error(transparent)]
    HardMode(#[from] HardModeError),
}

/// A secret and the guesses at it. Its `Debug` form leaves the secret out, so it is safe to log.
#[derive(Clone, PartialEq, Eq)]
pub struct Game {
    secret: Code,
    history: History,
}

impl Game {
    /// A game under `rules` with no guesses yet.
    ///
    /// # Errors
    /// If `secret` was made under other rules and breaks these.
    pub fn new(rules: Rules, secret: Code) -> Result<Self, CodeError> {
        let secret = rules.code(secret.pegs())?;
        Ok(Self { secret, history: History::new(rules) })
    }

    /// The rules and the clues so far.
    pub const fn history(&self) -> &History {
        &self.history
    }

    /// The number of guesses that the player still has.
    pub fn guesses_left(&self) -> usize {
        self.history.rules().guesses() - self.history.clues().len()
    }

    /// Whether the game goes on, is won or is lost.
    pub fn status(&self) -> Status {
        if self.history.is_solved() {
            Status::Won
        } else if self.guesses_left() == 0 {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    /// The secret, or `None` while the game goes on.
    pub fn revealed(&self) -> Option<Code> {
        (self.status() != Status::Playing).then_some(self.secret)
    }

    /// Spends a guess, records its clue and returns the feedback.
    ///
    /// # Errors
    /// If the game is over or `guess` breaks its rules; no guess is then spent.
    pub fn guess(&mut self, guess: Code) -> Result<Feedback, GuessError> {
        if self.status() != Status::Playing {
            return Err(GuessError::GameOver);
        }
        let guess = self.history.rules().code(guess.pegs())?;
        self.history.check_hard_mode(guess)?;
        let feedback = self.secret.score(&guess);
        self.history.clues.push(Clue { guess, feedback });
        Ok(feedback)
    }

    /// Takes back the last guess and returns its clue, or returns `None` if there is none.
    pub fn undo(&mut self) -> Option<Clue> {
        self.history.pop()
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").field("history", &self.history).finish_non_exhaustive()
    }
}
