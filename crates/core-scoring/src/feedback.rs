//! Feedback, which is the answer to a guess, and the scoring rule that computes it.

use std::fmt;

use crate::{Code, Color, Rules};

/// How close a guess is. It is shown as `1 exact, 2 non-exact`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(into = "crate::serde::UncheckedFeedback", try_from = "crate::serde::UncheckedFeedback")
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

    /// The number of pegs with the right colour in the right place.
    #[inline]
    pub const fn exact(self) -> usize {
        self.exact as usize
    }

    /// The number of other pegs whose colour the secret has in another place. No peg of the secret
    /// is counted twice.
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
    /// Returns the feedback that `guess` gets if this code is the secret. Swapping the two codes
    /// gives the same feedback.
    ///
    /// ```
    /// use core_scoring::Code;
    ///
    /// let secret: Code = "RYBO".parse()?;
    /// assert_eq!(secret.score(&"RRYY".parse()?).to_string(), "1 exact, 1 non-exact");
    /// # Ok::<(), core_scoring::CodeError>(())
    /// ```
    #[inline]
    pub fn score(&self, guess: &Self) -> Feedback {
        let pairs = self.pegs().iter().zip(guess.pegs());
        let exact = pairs.filter(|(secret, guess)| secret == guess).count() as u8;

        // Regardless of place, a colour matches as often as the code with fewer of it has it.
        let color_counts = |code: &Self| {
            let mut counts = [0_u8; Color::ALL.len()];
            for color in code.pegs() {
                counts[color.index()] += 1;
            }
            counts
        };
        let count_pairs = color_counts(self).into_iter().zip(color_counts(guess));
        let matches: u8 = count_pairs.map(|(in_secret, in_guess)| in_secret.min(in_guess)).sum();

        Feedback { exact, non_exact: matches - exact }
    }
}

/// Why some feedback cannot be right for any guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FeedbackError {
    /// The text is not two numbers, nor feedback in another form.
    #[error("feedback is the exact and the non-exact pegs, like 1 2, bww, 1A2B or 1 black 2 white")]
    NotTwoNumbers,
    /// The text is a number and a B, which can mean exact (black, bull) or non-exact (`0A2B`).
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
    /// Returns the feedback with these numbers, checked against these rules.
    ///
    /// # Errors
    /// If the numbers add up to more than the pegs, or all pegs but one are exact and the last is
    /// non-exact.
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
