//! A game in which the computer breaks the code, at rest.

use core_scoring::{Clue, History, Rules};

use super::{Breaker, notation};
use crate::refusal::Refusal;

/// The rules, the strategy and the clues of one game.
#[derive(Clone, Debug, PartialEq)]
pub struct CrackRecord {
    pub(super) breaker: Breaker,
    pub(super) seed: u64,
    pub(super) history: History,
    /// Only a search can tell, since clues that conflict end no game.
    pub(crate) is_over: bool,
}

impl CrackRecord {
    /// A new game under `rules` for `breaker`, which draws on `seed`.
    pub fn new(rules: Rules, breaker: impl Into<Breaker>, seed: u64) -> Self {
        Self { breaker: breaker.into(), seed, history: History::new(rules), is_over: false }
    }

    /// This game with the clues in `list`, such as `RRYY=10,RBOO=02`, in place of its own.
    ///
    /// # Errors
    /// If one is no clue, or the rules allow fewer.
    pub fn with_clues(mut self, list: &str) -> Result<Self, Refusal> {
        let rules = self.history.rules();
        let clue = |(number, text): (usize, &str)| match notation::guess(rules, text) {
            Ok((guess, Some(feedback))) => Ok(Clue { guess, feedback }),
            Ok((_, None)) => Err(Refusal::NoFeedback(number)),
            Err(refusal) => Err(Refusal::InList("clue", number, Box::new(refusal))),
        };
        let clues: Vec<_> = (1..).zip(list.split(',')).map(clue).collect::<Result<_, _>>()?;
        if clues.len() > rules.guesses() {
            return Err(Refusal::TooManyClues(clues.len(), rules.guesses()));
        }
        self.set_clues(clues)?;
        Ok(self)
    }

    /// Takes `clues`, up to the first win, as the history.
    pub(super) fn set_clues(&mut self, clues: Vec<Clue>) -> Result<(), Refusal> {
        let mut history = History::new(self.history.rules());
        for clue in clues {
            if !history.is_solved() {
                history.push(clue)?;
            }
        }
        (self.history, self.is_over) = (history, false);
        Ok(())
    }

    /// The clues so far, as [`CrackRecord::with_clues`] reads them.
    pub fn clue_list(&self) -> String {
        let written = |Clue { guess, feedback }: &Clue| {
            format!("{guess:#}={}{}", feedback.exact(), feedback.non_exact())
        };
        self.history.clues().iter().map(written).collect::<Vec<_>>().join(",")
    }

    /// The computer's strategy.
    pub fn breaker(&self) -> &Breaker {
        &self.breaker
    }

    /// What fixes its random choices.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The rules and the clues so far.
    pub fn history(&self) -> &History {
        &self.history
    }
}
