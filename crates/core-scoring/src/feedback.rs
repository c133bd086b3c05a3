//! The answer to a guess, and the rule that gives it.

use std::fmt;

use crate::{Code, Color, Rules};

/// How close a guess is. It is shown as `1 exact, 2 non-exact`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(into = "crate::serde::Feedback", try_from = "crate::serde::Feedback")
)]
pub struct Feedback {
    exact: u8,
    non_exact: u8,
}

impl Feedback {
    /// The feedback with these numbers, or `None` if no code has that many pegs.
    /// [`Rules::feedback`] checks them against one game.
    pub const fn new(exact: usize, non_exact: usize) -> Option<Self> {
        if exact.saturating_add(non_exact) > Rules::MAX_PEGS {
            return None;
        }
        Some(Self { exact: exact as u8, non_exact: non_exact as u8 })
    }

    /// The pegs with the right colour in the right place.
    #[inline]
    pub const fn exact(self) -> usize {
        self.exact as usize
    }

    /// The other pegs whose colour the secret still has elsewhere, none counted twice.
    #[inline]
    pub const fn non_exact(self) -> usize {
        self.non_exact as usize
    }
}

impl fmt::Display for Feedback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} exact, {} non-exact", self.exact, self.non_exact)
    }
}

impl Code {
    /// The feedback that `guess` gets if this code is the secret. It is the same the other way
    /// round.
    #[inline]
    pub fn score(&self, guess: &Self) -> Feedback {
        let pairs = self.pegs().iter().zip(guess.pegs());
        let exact = pairs.filter(|(secret, guess)| secret == guess).count() as u8;
        let counts = |code: &Self| {
            let mut counts = [0_u8; Color::ALL.len()];
            code.pegs().iter().for_each(|color| counts[color.index()] += 1);
            counts
        };
        let shared: u8 = counts(self).into_iter().zip(counts(guess)).map(|(a, b)| a.min(b)).sum();
        Feedback { exact, non_exact: shared - exact }
    }
}

/// Why some feedback cannot be right for any guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FeedbackError {
    /// The text is not two numbers, nor feedback in another form.
    #[error("feedback is the exact and the non-exact pegs, like 1 2, bww, 1A2B or 1 black 2 white")]
    NotTwoNumbers,
    /// The text is a number and a B, which has two readings.
    #[error("B can mean exact or non-exact; give both numbers, like 0A2B or 2b0w")]
    AmbiguousB,
    /// The numbers add up to more than this many pegs.
    #[error("exact and non-exact add up to at most {0}, the number of pegs")]
    TooManyPegs(usize),
    /// This many pegs, all but one, are exact, and the last is non-exact.
    #[error("with {0} exact, the last peg has no other place to be, so it cannot be non-exact")]
    NoPlaceLeft(usize),
}

impl Rules {
    /// The feedback with these numbers.
    ///
    /// # Errors
    /// If the numbers do not fit the number of pegs.
    pub fn feedback(self, exact: usize, non_exact: usize) -> Result<Feedback, FeedbackError> {
        if exact.saturating_add(non_exact) > self.pegs() {
            Err(FeedbackError::TooManyPegs(self.pegs()))
        } else if exact + 1 == self.pegs() && non_exact == 1 {
            Err(FeedbackError::NoPlaceLeft(exact))
        } else {
            Ok(Feedback { exact: exact as u8, non_exact: non_exact as u8 })
        }
    }
}
