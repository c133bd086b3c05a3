//! Judges one guess: how good it was before its feedback came, and how lucky that feedback was.

use std::cmp::Ordering;

use core_scoring::History;

use super::hint::Assessment;
use super::split::Split;
use super::sure_fact::SureFact;
use crate::mastermind::error::SearchError;
use crate::mastermind::options::SearchOptions;
use crate::mastermind::solver::{GuessesLeft, WorkLimit, costs_of_guesses};

/// A guess with less skill than this is weak.
const LEAST_GOOD_SKILL: f64 = 0.8;
/// The most skill of a guess that is not among the best, so that it is never shown as 100%.
const MOST_GOOD_SKILL: f64 = 0.99;

/// The mark for a guess. It does not depend on the feedback that the guess got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Quality {
    /// It is as good as the hint's guess. Either it leaves no more codes to find on average, or it
    /// is proved to need no more guesses.
    Best,
    /// Its [skill](GuessVerdict::skill) is at least 0.8.
    Good,
    /// Its skill is less.
    Weak,
    /// It cannot win, and cannot tell any two codes apart.
    Wasted,
}

impl Quality {
    /// Every mark, the best first.
    pub const ALL: &[Self] = &[Self::Best, Self::Good, Self::Weak, Self::Wasted];

    /// Returns this mark as a word in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Weak => "weak",
            Self::Wasted => "wasted",
        }
    }
}

/// What a review says of one guess.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct GuessVerdict {
    /// How many codes the guess leaves on average.
    pub expected_left: f64,
    /// Its mark.
    pub quality: Quality,
    /// How far it narrows the codes down, as a share of what the hint's guess does. It is 1 for a
    /// best guess, and 0 for a wasted one. With one or two guesses left, it is at most the guess's
    /// share of the best chance to win.
    pub skill: f64,
    /// The share of the codes that would have left more than the real feedback did, from 0 to 1.
    /// A code whose feedback would have left just as many counts as half a code.
    pub luck: f64,
    /// The [known facts](super::Hint::facts) that are not true of the guess.
    pub ignored: Vec<SureFact>,
}

impl GuessVerdict {
    /// Judges the guess with this `split`, which was made after `history` and left `codes_after`.
    pub(super) fn new(
        history: &History,
        assessment: &Assessment,
        split: &Split,
        codes_after: usize,
        options: &SearchOptions,
    ) -> Result<Self, SearchError> {
        let skill = skill_of(history, assessment, split, options)?;
        let quality = match skill {
            _ if is_wasted(split) => Quality::Wasted,
            1.0.. => Quality::Best,
            LEAST_GOOD_SKILL.. => Quality::Good,
            _ => Quality::Weak,
        };
        let mut ignored = assessment.hint.facts.clone();
        ignored.retain(|fact| !fact.holds_for(&split.guess));

        let luck = luck_of(split, codes_after);
        Ok(Self { expected_left: split.expected_left(), quality, skill, luck, ignored })
    }
}

fn is_wasted(split: &Split) -> bool {
    split.parts.len() == 1 && !split.fits()
}

fn skill_of(
    history: &History,
    assessment: &Assessment,
    split: &Split,
    options: &SearchOptions,
) -> Result<f64, SearchError> {
    if is_wasted(split) {
        return Ok(0.0);
    }
    let best = &assessment.best_split;
    let share_of_chance = match GuessesLeft::in_game(history).count() {
        1 => f64::from(u8::from(split.fits())),
        // The last guess can find one secret in each part.
        2 => split.parts.len() as f64 / best.parts.len() as f64,
        _ => 1.0,
    };
    if share_of_chance >= 1.0 && left_to_find(split) <= left_to_find(best) {
        return Ok(1.0);
    }

    // A guess can leave more codes than the hint's, and still be found to need no more guesses.
    if let Some(best_cost) = assessment.best_cost {
        let guesses = [split.guess];
        let costs =
            costs_of_guesses(history, &guesses, Some(best_cost), WorkLimit::Quick, options)?;
        if costs[0].is_some() {
            return Ok(1.0);
        }
    }
    Ok((halvings(split) / halvings(best)).min(share_of_chance).min(MOST_GOOD_SKILL))
}

/// Returns the codes that are still to be found after a guess, summed over all secrets. A win
/// leaves none, so of two guesses that split alike, this prefers one that can win.
fn left_to_find(split: &Split) -> u64 {
    split.sum_of_squares() - u64::from(split.fits())
}

/// Returns how often a guess halves the codes that are still to be found, on average. One is added
/// to both numbers of codes, so that a sure win has a finite value.
fn halvings(split: &Split) -> f64 {
    let before = split.code_count() as f64;
    let after = left_to_find(split) as f64 / before;
    ((before + 1.0) / (after + 1.0)).log2()
}

fn luck_of(split: &Split, codes_after: usize) -> f64 {
    let half_points = |size: usize| match size.cmp(&codes_after) {
        Ordering::Greater => 2 * size,
        Ordering::Equal => size,
        Ordering::Less => 0,
    };
    split.sizes().map(half_points).sum::<usize>() as f64 / (2 * split.code_count()) as f64
}
