//! The advice that a player of Mastermind has asked for. The sessions of both games share it,
//! whether the player or the computer breaks the code.

use ai::mastermind::{FittingCodes, GuessExplanation, Hint, ReviewedGuess};
use core_scoring::{Code, History};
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
    /// Asks for the list of the codes that still fit.
    ListCodes,
    /// Asks how this guess, or else the best one, splits those codes, and how each strategy ranks
    /// it.
    Explain(Option<Code>),
    /// Closes whichever [`Page`] is open, or stops waiting for it.
    ClosePage,
}

/// Advice that is too long to stand beside the board. At most one page is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Page {
    /// The page shows [`Coach::review`].
    Review,
    /// The page shows [`Coach::codes`].
    Codes,
    /// The page shows [`Coach::explanation`].
    Explanation,
}

impl Page {
    /// Returns the heading of this page.
    pub fn title(self) -> &'static str {
        match self {
            Self::Review => "Review",
            Self::Codes => "Codes that fit",
            Self::Explanation => "Explanation",
        }
    }
}

/// How much of a hint the player has asked to see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    /// The hint says only how many codes still fit.
    #[default]
    Count,
    /// The hint also gives a fact that holds for all those codes, and the clues that prove it. If
    /// there is no such fact, it says so.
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

/// What a coach has to tell its session.
pub(crate) enum News {
    Advice(Advice),
    /// The list of codes or the explanation is ready.
    Page,
}

/// The advice for the current clues. A session resets it whenever those change.
///
/// The coach works from the clues alone, and never sees the secret.
#[derive(Clone, Debug, Default)]
pub struct Coach {
    hint: Request<Hint>,
    step: Step,
    review: Request<Vec<ReviewedGuess>>,
    codes: Request<FittingCodes>,
    explanation: Request<GuessExplanation>,
    /// The guess that the explanation is about, or `None` for the best one.
    explained_guess: Option<Code>,
}

/// The advice that a player has asked for, without its results. It is part of the stored format.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct OpenAdvice {
    hint: Option<Step>,
    review: bool,
    codes: bool,
    explanation: bool,
    explained_guess: Option<Code>,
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

    /// Returns the codes that still fit. At most 10,000 of them are listed.
    pub fn codes(&self) -> &Request<FittingCodes> {
        &self.codes
    }

    /// Returns how a guess splits those codes, and how each strategy ranks it.
    pub fn explanation(&self) -> &Request<GuessExplanation> {
        &self.explanation
    }

    /// Returns the page that has been asked for, whether or not it is ready.
    pub fn page(&self) -> Option<Page> {
        if self.review.is_on() {
            Some(Page::Review)
        } else if self.codes.is_on() {
            Some(Page::Codes)
        } else {
            self.explanation.is_on().then_some(Page::Explanation)
        }
    }

    /// Returns whether any advice has been asked for.
    pub(crate) fn is_advising(&self) -> bool {
        self.hint.is_on() || self.page().is_some()
    }

    pub(crate) fn open_advice(&self) -> OpenAdvice {
        OpenAdvice {
            hint: self.hint.is_on().then_some(self.step),
            review: self.review.is_on(),
            codes: self.codes.is_on(),
            explanation: self.explanation.is_on(),
            explained_guess: self.explained_guess,
        }
    }

    /// Makes a coach that works out `advice` again, as far as a game with this `history` allows.
    pub(crate) fn reopened(advice: OpenAdvice, history: &History, is_over: bool) -> Self {
        let mut coach = Self::default();
        if let Some(step) = advice.hint
            && !is_over
        {
            coach.request_hint(step);
        }
        let page = if advice.review {
            Ask::Review
        } else if advice.codes {
            Ask::ListCodes
        } else if advice.explanation {
            Ask::Explain(advice.explained_guess)
        } else {
            Ask::ClosePage
        };
        // A page that the game no longer allows just stays closed.
        let _ = coach.handle(page, history, is_over);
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
            Ask::Hint | Ask::HintStep | Ask::ListCodes | Ask::Explain(_) if is_over => {
                return Err(Refusal::GameOver);
            }
            Ask::Hint => self.request_hint(Step::Guess),
            Ask::HintStep => return Ok(self.reveal_next_step()),
            Ask::CloseHint => self.hint = Request::Off,
            Ask::Review if history.clues().is_empty() => {
                return Err(Refusal::NothingToReview("guess"));
            }
            Ask::Review => {
                self.close_page();
                self.review = Request::Waiting;
            }
            Ask::CloseReview => self.review = Request::Off,
            Ask::ListCodes => {
                self.close_page();
                self.codes = Request::Waiting;
            }
            Ask::Explain(guess) => {
                let guess = guess.map(|guess| history.rules().code(guess.pegs())).transpose()?;
                self.close_page();
                self.explanation = Request::Waiting;
                self.explained_guess = guess;
            }
            Ask::ClosePage => self.close_page(),
        }
        Ok(None)
    }

    fn close_page(&mut self) {
        *self = Self { hint: std::mem::take(&mut self.hint), step: self.step, ..Self::default() };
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
            Request::Ready(_) => {
                self.step = if self.step == Step::Count { Step::Fact } else { Step::Guess };
                Some(Advice::Hint)
            }
        }
    }

    /// Returns the search that the coach waits for, if any.
    pub(crate) fn task(&self, history: &History) -> Option<Task> {
        if self.review.is_waiting() {
            Some(Task::ReviewGuesses(history.clone()))
        } else if self.codes.is_waiting() {
            Some(Task::ListCodes(history.clone()))
        } else if self.explanation.is_waiting() {
            Some(Task::ExplainGuess { history: history.clone(), guess: self.explained_guess })
        } else if self.hint.is_waiting() {
            Some(Task::AdviseGuess(history.clone()))
        } else {
            None
        }
    }

    /// Keeps `answer` if it is advice, and returns what kind it is.
    pub(crate) fn accept(&mut self, answer: Answer) -> Option<News> {
        match answer {
            Answer::GuessAdvice(hint) => {
                self.hint = Request::Ready(hint);
                Some(News::Advice(Advice::Hint))
            }
            Answer::GuessReview(review) => {
                self.review = Request::Ready(review);
                Some(News::Advice(Advice::Review))
            }
            Answer::Codes(codes) => {
                self.codes = Request::Ready(codes);
                Some(News::Page)
            }
            Answer::GuessExplanation(explanation) => {
                self.explanation = Request::Ready(explanation);
                Some(News::Page)
            }
            _ => None,
        }
    }
}
