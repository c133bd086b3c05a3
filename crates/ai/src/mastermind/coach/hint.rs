//! Works out a hint: a summary of the candidates, and the best guess that can be found quickly.
//!
//! The guess comes from the strongest method that is quick enough for the rules: the proof, then
//! the entropy heuristic, and for the largest rules a comparison of a few candidates on a sample.

use core_scoring::{Code, History};

use super::summary::CandidateSummary;
use super::sure_fact::SureFact;
use crate::Choice;
use crate::mastermind::codebreaker::Codebreaker;
use crate::mastermind::error::SearchError;
use crate::mastermind::options::SearchOptions;
use crate::mastermind::solver::{GuessesLeft, Recommendation, replace_guess_if_it_loses};
use crate::mastermind::strategies::optimal;

/// Where the rules are too large for a heuristic, a guess is rated on at most this many candidates.
const MAX_SAMPLE: usize = 20_000;
/// At most this many codes of that sample are tried as the guess.
const MAX_SAMPLED_GUESSES: usize = 300;

/// What the clues so far imply, and the guess to make next.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Hint {
    /// How many codes fit the clues.
    pub codes_left: usize,
    /// The first few codes that fit, in colour order.
    pub examples: Vec<Code>,
    /// The best guess that a quick search finds. If it is proved, it finds the most codes within
    /// the guesses that the rules leave, and then needs the fewest guesses on average.
    pub best: Choice<Code>,
    /// How many codes that guess leaves, on average. Where the rules have more than 300,000 codes
    /// and more than 20,000 fit, this comes from a sample.
    pub expected_left: f64,
    /// The most informative fact that is true of all codes that fit, if there is one.
    #[cfg_attr(feature = "serde", serde(default))]
    pub sure_fact: Option<SureFact>,
    /// How many of the codes that fit are found in time by the best guess and the best play after
    /// it. It is `None` unless some of them are known to be lost.
    #[cfg_attr(feature = "serde", serde(default))]
    pub found_in_time: Option<usize>,
}

/// Returns the hint for the next guess after `history`. Progress gives the share of the work that
/// is done only where the rules have more than 300,000 codes.
///
/// ```
/// use ai::mastermind::{SearchOptions, hint};
/// use core_scoring::{Clue, History, Rules};
///
/// let rules = Rules::default();
/// let mut history = History::new(rules);
/// history.push(Clue { guess: rules.parse_code("RRYY")?, feedback: rules.feedback(0, 0)? })?;
///
/// // Three of the five colours are left for each of the four pegs.
/// let hint = hint(&history, &SearchOptions::default())?;
/// assert_eq!(hint.codes_left, 81);
/// assert!(hint.best.proved);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If no code fits the clues, or the search is stopped.
pub fn hint(history: &History, options: &SearchOptions) -> Result<Hint, SearchError> {
    let work = CandidateSummary::estimated_work(history.rules(), history.clues().len());
    options.progress.add_planned_work(work);
    compute_hint(history, options)
}

/// Does the work of [`hint`]. The caller must have added that work to the planned progress.
pub(super) fn compute_hint(
    history: &History,
    options: &SearchOptions,
) -> Result<Hint, SearchError> {
    let codebreaker = match Codebreaker::best_for(history.rules()) {
        Codebreaker::Optimal if !optimal::is_quick_after(history) => Codebreaker::Entropy,
        codebreaker => codebreaker,
    };
    // `Consistent` is the best strategy only where the rules are too large for every other.
    let is_sampled = codebreaker == Codebreaker::Consistent;
    let max_sample = if is_sampled { MAX_SAMPLE } else { usize::MAX };
    let summary = CandidateSummary::new(history, max_sample, options)?;

    let recommendation = if is_sampled {
        best_guess_in_sample(history, &summary)?
    } else if codebreaker == Codebreaker::Optimal && summary.count > 0 {
        optimal::next_guess(history, options)?
    } else {
        let usual = codebreaker.next_guess(history, options)?;
        replace_guess_if_it_loses(history, summary.count, usual, options)?
    };
    let found_in_time = match recommendation.lost_secrets {
        None | Some(0) => None,
        Some(lost) => Some(summary.count - lost),
    };

    Ok(Hint {
        codes_left: summary.count,
        expected_left: summary.expected_left(&recommendation.choice.play),
        examples: summary.examples,
        best: recommendation.choice,
        sure_fact: summary.sure_fact,
        found_in_time,
    })
}

/// A candidate that is tried as the guess, and how well it splits the sample.
struct SampledGuess {
    guess: Code,
    /// The secrets of the sample that it finds in time if two guesses are left, and otherwise 0.
    found_in_time: usize,
    expected_left: f64,
}

/// Tries some evenly spaced candidates as the guess. It prefers the one that finds the most secrets
/// in time, and then the one that leaves the fewest codes on average.
fn best_guess_in_sample(
    history: &History,
    summary: &CandidateSummary,
) -> Result<Recommendation, SearchError> {
    let guesses_left = GuessesLeft::in_game(history).count();
    let rate = |guess: &Code| SampledGuess {
        guess: *guess,
        // With two guesses left, a guess finds one secret for each of its parts.
        found_in_time: if guesses_left == 2 { summary.part_sizes(guess).count() } else { 0 },
        expected_left: summary.expected_left(guess),
    };
    let best_first = |a: &SampledGuess, b: &SampledGuess| {
        b.found_in_time.cmp(&a.found_in_time).then(a.expected_left.total_cmp(&b.expected_left))
    };
    let spacing = summary.sample.len().div_ceil(MAX_SAMPLED_GUESSES).max(1);
    let best = summary.sample.iter().step_by(spacing).map(rate).min_by(best_first);
    let best = best.ok_or(SearchError::NothingFits)?;

    // Any candidate is optimal if there are at most two, or if this is the last guess.
    let is_last_guess = guesses_left == 1;
    Ok(Recommendation {
        choice: Choice { play: best.guess, proved: summary.count <= 2 || is_last_guess },
        lost_secrets: is_last_guess.then_some(summary.count - 1),
    })
}
