//! Hints and reviews. Both come from the clues alone, so they give nothing else away.

use std::ops::ControlFlow;

use core_scoring::{Clue, Code, History, Rules};

use super::fitting::each_fitting;
use super::{Codebreaker, SearchError, SearchOptions, optimal};
use crate::Choice;

const EXAMPLES: usize = 5;

/// What the clues so far imply.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// How many codes fit the clues.
    pub codes_left: usize,
    /// The first few of them, in colour order.
    pub examples: Vec<Code>,
    /// The best guess that can be found promptly. If proved, it needs the fewest guesses on average.
    pub best: Choice<Code>,
    /// How many codes that guess leaves, on average.
    pub expected_left: f64,
}

/// One guess, set against what was known when it was made.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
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

/// The hint for the next guess after `history`.
///
/// # Errors
/// If no code fits the clues, or the search is stopped.
pub fn hint(history: &History, options: &SearchOptions) -> Result<Hint, SearchError> {
    let rules = history.rules();
    let codebreaker = match Codebreaker::best_for(rules) {
        Codebreaker::Optimal if !optimal::is_prompt_after(history) => Codebreaker::Entropy,
        codebreaker => codebreaker,
    };
    let best = codebreaker.guess(history, options)?;
    let mut examples = Vec::new();
    let mut cells = [[0_usize; Rules::MAX_PEGS + 1]; Rules::MAX_PEGS + 1];
    each_fitting(rules, history.clues(), &mut |pegs| {
        if let Ok(code) = rules.code(pegs) {
            let feedback = code.score(&best.play);
            cells[feedback.exact()][feedback.non_exact()] += 1;
            examples.extend((examples.len() < EXAMPLES).then_some(code));
        }
        if options.stop.is_raised() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    options.check_stop()?;
    let codes_left: usize = cells.as_flattened().iter().sum();
    let squares: f64 = cells.as_flattened().iter().map(|&size| (size as f64).powi(2)).sum();
    Ok(Hint { codes_left, examples, best, expected_left: squares / codes_left as f64 })
}

/// Every guess in `history`, oldest first, with what was known before and after it.
///
/// # Errors
/// If no code fits the clues before the last, or the search is stopped.
pub fn review(
    history: &History,
    options: &SearchOptions,
) -> Result<Vec<ReviewedGuess>, SearchError> {
    let mut codes_after = 0;
    if !history.clues().is_empty() {
        each_fitting(history.rules(), history.clues(), &mut |_| {
            codes_after += 1;
            ControlFlow::Continue(())
        });
    }
    let (mut earlier, mut reviewed) = (history.clone(), Vec::new());
    while let Some(clue) = earlier.pop() {
        let before = hint(&earlier, options)?;
        let contradicts = earlier.clues().iter().position(|known| !known.fits(&clue.guess));
        let codes_after = std::mem::replace(&mut codes_after, before.codes_left);
        reviewed.push(ReviewedGuess { clue, before, codes_after, contradicts });
    }
    reviewed.reverse();
    Ok(reviewed)
}
