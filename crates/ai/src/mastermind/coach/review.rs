//! Reviews a game: each guess is set beside the hint that could have been given before it.

use core_scoring::{Clue, History};

use super::hint::{Hint, compute_hint};
use super::summary::CandidateSummary;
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
    let work = (0..=history.clues().len())
        .map(|clue_count| CandidateSummary::estimated_work(history.rules(), clue_count));
    options.progress.add_planned_work(work.sum());

    // The game is walked backwards, so that each hint's count of codes also serves as the count
    // after the previous guess. The final position needs only a count, so its sample has the least
    // size, 1.
    let mut codes_after = CandidateSummary::new(history, 1, options)?.count;
    let mut earlier = history.clone();
    let mut reviewed = Vec::new();
    while let Some(clue) = earlier.pop() {
        let before = compute_hint(&earlier, options)?;
        let codes_before = before.codes_left;
        let contradicts = earlier.clues().iter().position(|known| !known.fits(&clue.guess));
        let repeats = earlier.clues().iter().position(|known| known.guess == clue.guess);
        reviewed.push(ReviewedGuess { clue, before, codes_after, contradicts, repeats });
        codes_after = codes_before;
    }
    reviewed.reverse();
    Ok(reviewed)
}
