//! Picks the fact that a hint teaches, and finds the clues that prove it.

use std::cmp::Reverse;

use core_scoring::{Clue, Rules};

use super::sure_fact::SureFact;
use crate::mastermind::candidates::{CandidateSet, Possibilities};
use crate::mastermind::error::SearchError;
use crate::mastermind::options::SearchOptions;

/// A fact about the secret, with its proof.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Deduction {
    /// The fact.
    pub fact: SureFact,
    /// The clues that prove it, each with its index in the game, oldest first. Without any one of
    /// them, the others would not prove it.
    pub clues: Vec<(usize, Clue)>,
}

/// A clue that has ruled out some codes, and what was still possible after it.
struct Step {
    index: usize,
    clue: Clue,
    possible: Possibilities,
}

/// How a game's clues have narrowed the codes down.
pub(super) struct Narrowing {
    all_codes: CandidateSet,
    /// The codes that fit all the clues.
    pub candidates: CandidateSet,
    steps: Vec<Step>,
}

impl Narrowing {
    /// Starts with all codes of `rules`, before any clue.
    pub fn new(rules: Rules) -> Self {
        let all_codes = CandidateSet::all(rules);
        Self { candidates: all_codes.clone(), all_codes, steps: Vec::new() }
    }

    /// Applies the `clue` that has this `index` in the game.
    pub fn apply(&mut self, index: usize, clue: Clue) {
        let narrowed = self.candidates.after(&clue);
        if narrowed.len() < self.candidates.len() {
            self.steps.push(Step { index, clue, possible: narrowed.possibilities() });
        }
        self.candidates = narrowed;
    }

    /// Proves the one of `facts` that has become certain last, since the player is least likely to
    /// have seen it. An upper limit says little, so it is taken only if there is nothing else.
    pub fn newest_deduction(
        &self,
        facts: &[SureFact],
        options: &SearchOptions,
    ) -> Result<Option<Deduction>, SearchError> {
        let with_first_step = |&fact: &SureFact| {
            let step = self.steps.iter().position(|step| fact.follows_from(&step.possible))?;
            Some((fact, step))
        };
        let newest = facts
            .iter()
            .filter_map(with_first_step)
            .min_by_key(|&(fact, step)| (matches!(fact, SureFact::AtMost(..)), Reverse(step)));
        match newest {
            Some((fact, step)) => self.prove(fact, step, options).map(Some),
            None => Ok(None),
        }
    }

    /// Finds the clues for a `fact` that has become certain at the step with the index `last`.
    fn prove(
        &self,
        fact: SureFact,
        last: usize,
        options: &SearchOptions,
    ) -> Result<Deduction, SearchError> {
        // The earlier clues alone do not prove the fact, so the last one is needed. Each other clue
        // is dropped if those that are kept or still to be tried prove the fact without it.
        let mut fitting_kept = self.all_codes.after(&self.steps[last].clue);
        let mut clues = Vec::new();
        for (position, step) in self.steps[..last].iter().enumerate() {
            options.check_stop()?;
            let still_to_try = self.steps[position + 1..last].iter();
            let fitting_others =
                still_to_try.fold(fitting_kept.clone(), |codes, later| codes.after(&later.clue));
            if !fact.follows_from(&fitting_others.possibilities()) {
                fitting_kept = fitting_kept.after(&step.clue);
                clues.push((step.index, step.clue));
            }
        }
        clues.push((self.steps[last].index, self.steps[last].clue));
        Ok(Deduction { fact, clues })
    }
}
