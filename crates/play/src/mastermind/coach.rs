//! The state of the hint and the review in Mastermind. The sessions of both games share it, whether
//! the player or the computer breaks the code.

use ai::mastermind::{Hint, ReviewedGuess};
use core_scoring::History;
use serde::{Deserialize, Serialize};

use crate::jobs::job::{Answer, Task};
use crate::jobs::request::Request;
use crate::refusal::Refusal;

/// An action that a player can ask of the [`Coach`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ask {
    /// Asks for a whole hint: the codes that still fit, and a good guess.
    Hint,
    /// Asks for the first [`Step`] of a hint, or for one more.
    HintStep,
    /// Closes the hint, or stops waiting for it.
    CloseHint,
    /// Asks for a review of the guesses so far.
    Review,
    /// Closes the review, or stops waiting for it.
    CloseReview,
}

/// How much of a hint the player has asked to see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    /// The hint says only how many codes still fit.
    #[default]
    Count,
    /// The hint also gives a fact that holds for all those codes. This step is skipped if there is
    /// no such fact.
    Fact,
    /// The hint lists some of those codes, and gives the guess to make.
    Guess,
}

/// The kind of advice that has become ready, or has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The advice is in [`Coach::hint`].
    Hint,
    /// The advice is in [`Coach::review`].
    Review,
}

/// The hint and the review for the current clues. A session resets it whenever those change.
///
/// The coach works from the clues alone, and never sees the secret.
#[derive(Clone, Debug, Default)]
pub struct Coach {
    hint: Request<Hint>,
    step: Step,
    review: Request<Vec<ReviewedGuess>>,
}

/// The advice that a player has asked for, without its results. It is part of the stored format.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct OpenAdvice {
    hint: Option<Step>,
    review: bool,
}

impl Coach {
    /// Returns the hint for the next guess.
    pub fn hint(&self) -> &Request<Hint> {
        &self.hint
    }

    /// Returns how much of the hint to show.
    pub fn step(&self) -> Step {
        self.step
    }

    /// Returns the review of the guesses so far. A review that is ready has at least one guess.
    pub fn review(&self) -> &Request<Vec<ReviewedGuess>> {
        &self.review
    }

    /// Returns whether a hint or a review has been asked for.
    pub(crate) fn is_advising(&self) -> bool {
        self.hint.is_on() || self.review.is_on()
    }

    pub(crate) fn open_advice(&self) -> OpenAdvice {
        OpenAdvice { hint: self.hint.is_on().then_some(self.step), review: self.review.is_on() }
    }

    /// Makes a coach that works out `advice` again, as far as a game with this `history` allows.
    pub(crate) fn reopened(advice: OpenAdvice, history: &History, is_over: bool) -> Self {
        let mut coach = Self::default();
        if let Some(step) = advice.hint
            && !is_over
        {
            coach.request_hint(step);
        }
        if advice.review && !history.clues().is_empty() {
            coach.review = Request::Waiting;
        }
        coach
    }

    /// Carries out `ask` in a game with this `history`.
    ///
    /// Returns the advice that has changed at once. Advice that needs a job is reported by
    /// [`Coach::accept`] instead.
    pub(crate) fn handle(
        &mut self,
        ask: Ask,
        history: &History,
        is_over: bool,
    ) -> Result<Option<Advice>, Refusal> {
        match ask {
            Ask::Hint | Ask::HintStep if is_over => return Err(Refusal::GameOver),
            Ask::Hint => self.request_hint(Step::Guess),
            Ask::HintStep => return Ok(self.reveal_next_step()),
            Ask::CloseHint => self.hint = Request::Off,
            Ask::Review if history.clues().is_empty() => {
                return Err(Refusal::NothingToReview("guess"));
            }
            Ask::Review => self.review = Request::Waiting,
            Ask::CloseReview => self.review = Request::Off,
        }
        Ok(None)
    }

    fn request_hint(&mut self, step: Step) {
        self.hint = Request::Waiting;
        self.step = step;
    }

    /// Shows one more step of a hint that is ready, or asks for a hint if there is none.
    fn reveal_next_step(&mut self) -> Option<Advice> {
        match &self.hint {
            Request::Off => {
                self.request_hint(Step::Count);
                None
            }
            // An impatient second key press must not give more away.
            Request::Waiting => None,
            Request::Ready(hint) => {
                let fact_is_next = self.step == Step::Count && hint.sure_fact.is_some();
                self.step = if fact_is_next { Step::Fact } else { Step::Guess };
                Some(Advice::Hint)
            }
        }
    }

    /// Returns the search that the coach waits for, if any.
    pub(crate) fn task(&self, history: &History) -> Option<Task> {
        if self.review.is_waiting() {
            Some(Task::ReviewGuesses(history.clone()))
        } else if self.hint.is_waiting() {
            Some(Task::AdviseGuess(history.clone()))
        } else {
            None
        }
    }

    /// Keeps `answer` if it is a hint or a review, and returns which of them it is.
    pub(crate) fn accept(&mut self, answer: Answer) -> Option<Advice> {
        match answer {
            Answer::GuessAdvice(hint) => {
                self.hint = Request::Ready(hint);
                Some(Advice::Hint)
            }
            Answer::GuessReview(review) => {
                self.review = Request::Ready(review);
                Some(Advice::Review)
            }
            _ => None,
        }
    }
}
