//! Hints and reviews, whoever breaks the code.

use ai::mastermind::{Hint, ReviewedGuess};
use core_scoring::History;

use crate::jobs::job::{Answer, Task};
use crate::jobs::request::Request;
use crate::refusal::Refusal;

/// What a player can ask of the coach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ask {
    /// Finds the codes that still fit, and a good guess.
    Hint,
    /// Gives away one more [`Step`] of that hint.
    HintStep,
    /// Drops the hint, or gives up waiting for it.
    CloseHint,
    /// Judges the guesses so far.
    Review,
    /// Drops the review, or gives up waiting for it.
    CloseReview,
}

/// How much of a hint the player has asked to see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    /// How many codes fit.
    #[default]
    Count,
    /// One sure fact too. It is skipped if there is none.
    Fact,
    /// The guess to make.
    Guess,
}

/// Which of the coach's answers has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// [`Coach::hint`].
    Hint,
    /// [`Coach::review`].
    Review,
}

/// The advice about the clues as they stand. It never sees the secret.
#[derive(Clone, Debug, Default)]
pub struct Coach {
    hint: Request<Hint>,
    step: Step,
    review: Request<Vec<ReviewedGuess>>,
}

impl Coach {
    /// The hint for the next guess.
    pub fn hint(&self) -> &Request<Hint> {
        &self.hint
    }

    /// How much of the hint to show.
    pub fn step(&self) -> Step {
        self.step
    }

    /// The review of each guess so far, of which there is at least one.
    pub fn review(&self) -> &Request<Vec<ReviewedGuess>> {
        &self.review
    }

    /// Tells which advice has changed, if that takes no job.
    pub(crate) fn ask(
        &mut self,
        ask: Ask,
        history: &History,
        is_over: bool,
    ) -> Result<Option<Advice>, Refusal> {
        match ask {
            Ask::Hint | Ask::HintStep if is_over => return Err(Refusal::GameOver),
            Ask::Review if history.clues().is_empty() => {
                return Err(Refusal::NothingToReview("guess"));
            }
            Ask::Hint => (self.hint, self.step) = (Request::Waiting, Step::Guess),
            Ask::HintStep => match &self.hint {
                Request::Off => (self.hint, self.step) = (Request::Waiting, Step::Count),
                // An impatient second press must not give more away.
                Request::Waiting => {}
                Request::Ready(hint) => {
                    let has_fact = self.step == Step::Count && hint.sure_fact.is_some();
                    self.step = if has_fact { Step::Fact } else { Step::Guess };
                    return Ok(Some(Advice::Hint));
                }
            },
            Ask::Review => self.review = Request::Waiting,
            Ask::CloseHint => self.hint = Request::Off,
            Ask::CloseReview => self.review = Request::Off,
        }
        Ok(None)
    }

    pub(crate) fn task(&self, history: &History) -> Option<Task> {
        let review = self.review.is_waiting().then(|| Task::ReviewGuesses(history.clone()));
        review.or_else(|| self.hint.is_waiting().then(|| Task::AdviseGuess(history.clone())))
    }

    /// Keeps `answer` if it is advice, and tells which.
    pub(crate) fn take(&mut self, answer: Answer) -> Option<Advice> {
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
