//! Hints and reviews. Both come from the clues alone, so they give nothing else away.

use core_scoring::{Clue, Code, History};

use super::census::Census;
use super::in_time::{self, Timely};
use super::{Codebreaker, SearchError, SearchOptions, SureFact, optimal};
use crate::Choice;

/// Where the rules are too large for a heuristic, a few codes that fit are tried against a sample.
const CANDIDATES: usize = 300;
const SAMPLE: usize = 20_000;

/// What the clues so far imply.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Hint {
    /// How many codes fit the clues.
    pub codes_left: usize,
    /// The first few of them, in colour order.
    pub examples: Vec<Code>,
    /// The best guess found promptly. If proved, it finds the most codes within the guesses that
    /// the rules leave, and then needs the fewest guesses on average.
    pub best: Choice<Code>,
    /// How many codes that guess leaves, on average. Where the rules have more than 300,000 codes
    /// and more than 20,000 fit, this comes from a sample.
    pub expected_left: f64,
    /// The most telling thing that all codes that fit have in common, if they have any.
    #[cfg_attr(feature = "serde", serde(default))]
    pub sure_fact: Option<SureFact>,
    /// How many of those codes that guess and the best play after it find in time, if it is known
    /// that they do not find all.
    #[cfg_attr(feature = "serde", serde(default))]
    pub found_in_time: Option<usize>,
}

/// One guess, set against what was known when it was made.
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

/// The hint for the next guess after `history`. Progress has a share where the rules have more
/// than 300,000 codes.
///
/// # Errors
/// If no code fits the clues, or the search is stopped.
pub fn hint(history: &History, options: &SearchOptions) -> Result<Hint, SearchError> {
    options.progress.plan_work(Census::work(history.rules(), history.clues().len()));
    planned_hint(history, options)
}

fn planned_hint(history: &History, options: &SearchOptions) -> Result<Hint, SearchError> {
    let rules = history.rules();
    let codebreaker = match Codebreaker::best_for(rules) {
        Codebreaker::Optimal if !optimal::is_prompt_after(history) => Codebreaker::Entropy,
        codebreaker => codebreaker,
    };
    let is_huge = codebreaker == Codebreaker::Consistent;
    let census = Census::take(history, if is_huge { SAMPLE } else { usize::MAX }, options)?;
    let Timely { choice: best, lost } = match codebreaker {
        Codebreaker::Consistent => best_of_sample(history, &census)?,
        Codebreaker::Optimal if census.count > 0 => optimal::guess(history, options)?,
        _ => in_time::mend_estimate(
            history,
            census.count,
            codebreaker.guess(history, options)?,
            options,
        )?,
    };
    Ok(Hint {
        codes_left: census.count,
        expected_left: census.expected_left(&best.play),
        examples: census.first,
        best,
        sure_fact: census.sure_fact,
        found_in_time: lost.filter(|&lost| lost > 0).map(|lost| census.count - lost),
    })
}

/// With two guesses left, a guess finds one secret for each of its cells.
fn best_of_sample(history: &History, census: &Census) -> Result<Timely, SearchError> {
    let left = in_time::allowance(history).guesses();
    let candidates = census.sample.iter().step_by(census.sample.len().div_ceil(CANDIDATES).max(1));
    let rated = candidates.map(|guess| {
        let found = if left == 2 { census.cells(guess).count() } else { 0 };
        (found, census.expected_left(guess), *guess)
    });
    let best = rated.min_by(|a, b| b.0.cmp(&a.0).then(a.1.total_cmp(&b.1)));
    let (_, _, play) = best.ok_or(SearchError::NothingFits)?;
    let choice = Choice { play, proved: census.count <= 2 || left == 1 };
    Ok(Timely { choice, lost: (left == 1).then_some(census.count - 1) })
}

/// Every guess in `history`, oldest first, with what was known before and after it. Progress is as
/// for [`hint`].
///
/// # Errors
/// If no code fits the clues before the last, or the search is stopped.
pub fn review(
    history: &History,
    options: &SearchOptions,
) -> Result<Vec<ReviewedGuess>, SearchError> {
    let censuses = (0..=history.clues().len()).map(|clues| Census::work(history.rules(), clues));
    options.progress.plan_work(censuses.sum());
    let mut codes_after = Census::take(history, 1, options)?.count;
    let (mut earlier, mut reviewed) = (history.clone(), Vec::new());
    while let Some(clue) = earlier.pop() {
        let before = planned_hint(&earlier, options)?;
        let contradicts = earlier.clues().iter().position(|known| !known.fits(&clue.guess));
        let repeats = earlier.clues().iter().position(|known| known.guess == clue.guess);
        let codes_after = std::mem::replace(&mut codes_after, before.codes_left);
        reviewed.push(ReviewedGuess { clue, before, codes_after, contradicts, repeats });
    }
    reviewed.reverse();
    Ok(reviewed)
}
