//! Reviews a game: each guess is set beside the hint that could have been given before it.

use core_scoring::{Clue, History};

use super::deduction::Narrowing;
use super::hint::{Assessment, Hint, plan_hints};
use super::split::Split;
use super::verdict::GuessVerdict;
use crate::mastermind::error::SearchError;
use crate::mastermind::options::SearchOptions;

/// One guess of a game, with what was known when it was made.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct ReviewedGuess {
    /// The guess and its feedback.
    pub clue: Clue,
    /// The hint that could have been given before it.
    pub before: Hint,
    /// How many codes fit after it.
    pub codes_after: usize,
    /// The index of the first earlier clue that ruled this guess out as the secret, if any did.
    pub contradicts: Option<usize>,
    /// The index of the first earlier clue that has the same guess, if any has.
    #[cfg_attr(feature = "serde", serde(default))]
    pub repeats: Option<usize>,
    /// How good and how lucky the guess was. [`review`] always gives this, but a review that an
    /// earlier release has serialised lacks it.
    #[cfg_attr(feature = "serde", serde(default))]
    pub verdict: Option<GuessVerdict>,
}

/// Returns every guess in `history`, oldest first, with what was known before and after it.
/// Progress is as for [`hint`](crate::mastermind::hint()).
///
/// # Errors
/// If no code fits the clues before the last, or the search is stopped.
pub fn review(
    history: &History,
    options: &SearchOptions,
) -> Result<Vec<ReviewedGuess>, SearchError> {
    plan_hints(history.clues().len(), history.rules(), options);

    let mut earlier = History::new(history.rules());
    let mut narrowing = Narrowing::new(history.rules());
    let mut reviewed = Vec::new();
    for (index, &clue) in history.clues().iter().enumerate() {
        let assessment = Assessment::new(&earlier, &narrowing, options)?;
        let split = Split::new(clue.guess, &narrowing.candidates, options.kernel);
        narrowing.apply(index, clue);
        let codes_after = narrowing.candidates.len();
        let verdict = GuessVerdict::new(&earlier, &assessment, &split, codes_after, options)?;

        reviewed.push(ReviewedGuess {
            clue,
            before: assessment.hint,
            codes_after,
            contradicts: earlier.clues().iter().position(|known| !known.fits(&clue.guess)),
            repeats: earlier.clues().iter().position(|known| known.guess == clue.guess),
            verdict: Some(verdict),
        });
        earlier.push(clue).map_err(|_| SearchError::IllegalGuess)?;
    }
    Ok(reviewed)
}

/// Returns the mean [skill](GuessVerdict::skill) of the `guesses` of a review, from 0 to 1, or
/// `None` if there are none.
pub fn skill(guesses: &[ReviewedGuess]) -> Option<f64> {
    let verdicts = guesses.iter().filter_map(|guess| guess.verdict.as_ref());
    let skills: Vec<f64> = verdicts.map(|verdict| verdict.skill).collect();
    (!skills.is_empty()).then(|| skills.iter().sum::<f64>() / skills.len() as f64)
}
