//! Hints and reviews. Both come from the clues alone, so they give nothing else away.

use std::ops::ControlFlow;

use core_scoring::{Clue, Code, Color, History, Rules};

use super::fitting::each_fitting;
use super::{Codebreaker, SearchError, SearchOptions, optimal};
use crate::Choice;

const EXAMPLES: usize = 5;
/// Where the rules are too large for a heuristic, a few codes that fit are tried against a sample.
const CANDIDATES: usize = 300;
const SAMPLE: usize = 20_000;
/// A clue makes a census about this many times quicker.
const NARROWING: u64 = 6;
/// Codes that are counted between two reports of progress.
const REPORT_INTERVAL: usize = 4096;

/// What the clues so far imply.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Hint {
    /// How many codes fit the clues.
    pub codes_left: usize,
    /// The first few of them, in colour order.
    pub examples: Vec<Code>,
    /// The best guess found promptly. If proved, it needs the fewest guesses on average.
    pub best: Choice<Code>,
    /// How many codes that guess leaves, on average. Where the rules have more than 300,000 codes
    /// and more than 20,000 fit, this comes from a sample.
    pub expected_left: f64,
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
    let best = if is_huge {
        let candidates =
            census.sample.iter().step_by(census.sample.len().div_ceil(CANDIDATES).max(1));
        let rated = candidates.map(|guess| (census.expected_left(guess), *guess));
        let (_, guess) =
            rated.min_by(|a, b| a.0.total_cmp(&b.0)).ok_or(SearchError::NothingFits)?;
        Choice { play: guess, proved: census.count <= 2 }
    } else {
        codebreaker.guess(history, options)?
    };
    let expected_left = census.expected_left(&best.play);
    Ok(Hint { codes_left: census.count, examples: census.first, best, expected_left })
}

/// The codes that fit some clues: how many, the first few, and an even sample.
struct Census {
    count: usize,
    first: Vec<Code>,
    sample: Vec<Code>,
}

impl Census {
    /// About what a census after `clues` clues costs; 0 where it is not the bulk of a hint.
    fn work(rules: Rules, clues: usize) -> u64 {
        if Codebreaker::best_for(rules) != Codebreaker::Consistent {
            return 0;
        }
        (rules.code_count() as u64).div_ceil(NARROWING.saturating_pow(clues as u32))
    }

    fn take(
        history: &History,
        max_sample: usize,
        options: &SearchOptions,
    ) -> Result<Self, SearchError> {
        let rules = history.rules();
        let (mut count, mut first, mut drawn) = (0_usize, Vec::new(), Vec::new());
        let (work, mut reported) = (Self::work(rules, history.clues().len()), 0);
        // Multiples of the golden ratio spread evenly, and fall in step with no peg.
        let (step, mut limit) = (0x9e37_79b9_7f4a_7c15_u64, u64::MAX);
        each_fitting(rules, history.clues(), options, &mut |pegs| {
            let ticket = step.wrapping_mul(count as u64);
            count += 1;
            if count <= EXAMPLES {
                first.extend(rules.code(pegs));
            }
            if ticket <= limit {
                drawn.extend(rules.code(pegs).map(|code| (ticket, code)));
            }
            if drawn.len() > max_sample {
                limit /= 2;
                drawn.retain(|&(ticket, _)| ticket <= limit);
            }
            if count.is_multiple_of(REPORT_INTERVAL) {
                let done = (work as f64 * share_before(rules, pegs)) as u64;
                options.progress.finish_work(done - std::mem::replace(&mut reported, done));
            }
            ControlFlow::Continue(())
        })?;
        options.progress.finish_work(work - reported);
        Ok(Self { count, first, sample: drawn.into_iter().map(|(_, code)| code).collect() })
    }

    fn expected_left(&self, guess: &Code) -> f64 {
        let mut cells = [[0_usize; Rules::MAX_PEGS + 1]; Rules::MAX_PEGS + 1];
        for feedback in self.sample.iter().map(|code| code.score(guess)) {
            cells[feedback.exact()][feedback.non_exact()] += 1;
        }
        let squares: f64 = cells.as_flattened().iter().map(|&size| (size as f64).powi(2)).sum();
        let sampled = self.sample.len() as f64;
        squares / sampled * (self.count as f64 / sampled)
    }
}

/// About the share of all codes that come before `pegs` in colour order.
fn share_before(rules: Rules, pegs: &[Color]) -> f64 {
    let colors = rules.colors().len() as f64;
    pegs.iter().rev().fold(0.0, |later, color| (color.index() as f64 + later) / colors)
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
        let codes_after = std::mem::replace(&mut codes_after, before.codes_left);
        reviewed.push(ReviewedGuess { clue, before, codes_after, contradicts });
    }
    reviewed.reverse();
    Ok(reviewed)
}
