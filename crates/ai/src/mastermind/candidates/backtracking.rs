//! Finds the first candidate in colour order.
//!
//! It builds a code peg by peg, and backtracks as soon as the pegs so far can no longer give some
//! clue its feedback. For one code, that is far quicker than finding them all.

use std::ops::ControlFlow;

use core_scoring::{Clue, Code, Color, Rules};

use crate::mastermind::error::SearchError;
use crate::mastermind::options::SearchOptions;

/// The number of prefixes that are tried between two checks of the limits.
const POLL_INTERVAL: usize = 1024;

/// Returns the first code that fits `clues`, or `None` if none does. It fails if `options` stop the
/// search before it has found one.
pub(crate) fn first_candidate(
    rules: Rules,
    clues: &[Clue],
    options: &SearchOptions,
) -> Result<Option<Code>, SearchError> {
    let mut search = BacktrackingSearch {
        rules,
        constraints: clues.iter().map(Constraint::new).collect(),
        prefix: Vec::new(),
        options,
        prefixes_tried: 0,
    };
    let _ = search.extend_prefix();

    // The prefix is a whole code only if the search has ended at a candidate.
    let first = rules.code(&search.prefix).ok();
    if first.is_none() {
        options.check_stop()?;
    }
    Ok(first)
}

/// What the pegs after a prefix must still contribute to the feedback of one clue.
#[derive(Clone, Copy)]
struct Constraint {
    guess: Code,
    exact_needed: i8,
    /// The matching pegs that are still needed, which are the exact and non-exact ones together.
    matching_needed: i8,
    /// For each colour, the guess's pegs less the prefix's. While that is positive, one more peg of
    /// the colour is a matching peg.
    unmatched: [i8; Color::ALL.len()],
}

impl Constraint {
    /// Returns the constraint of a clue on the empty prefix.
    fn new(&Clue { guess, feedback }: &Clue) -> Self {
        let mut unmatched = [0; Color::ALL.len()];
        for color in guess.pegs() {
            unmatched[color.index()] += 1;
        }
        let exact_needed = feedback.exact() as i8;
        let matching_needed = exact_needed + feedback.non_exact() as i8;
        Self { guess, exact_needed, matching_needed, unmatched }
    }

    /// Returns the exact and the matching pegs that are still needed if the peg at `place` is
    /// `color`.
    fn needed_after(&self, place: usize, color: Color) -> (i8, i8) {
        let exact = self.exact_needed - i8::from(self.guess.pegs()[place] == color);
        let matching = self.matching_needed - i8::from(self.unmatched[color.index()] > 0);
        (exact, matching)
    }
}

/// A depth-first search over the prefixes of codes.
struct BacktrackingSearch<'a> {
    rules: Rules,
    /// A stack with one frame for each length of the prefix from 0 on. A frame has every clue's
    /// constraint after so many pegs.
    constraints: Vec<Constraint>,
    /// The pegs that have been chosen so far.
    prefix: Vec<Color>,
    options: &'a SearchOptions,
    prefixes_tried: usize,
}

impl BacktrackingSearch<'_> {
    /// Tries to complete the prefix. It breaks once that is a candidate, or if the search must end.
    fn extend_prefix(&mut self) -> ControlFlow<()> {
        self.prefixes_tried += 1;
        if self.prefixes_tried.is_multiple_of(POLL_INTERVAL)
            && self.options.count_nodes(POLL_INTERVAL).is_err()
        {
            return ControlFlow::Break(());
        }

        let place = self.prefix.len();
        let pegs_after = (self.rules.pegs() - place - 1) as u8;
        let clue_count = self.constraints.len() / (place + 1);
        let top_frame = clue_count * place..self.constraints.len();
        for &color in self.rules.colors() {
            let can_be_met = |constraint: &Constraint| {
                let (exact, matching) = constraint.needed_after(place, color);
                // A negative number means too many pegs. It wraps round to a large one, and so
                // fails.
                exact as u8 <= pegs_after && matching as u8 <= pegs_after
            };
            let is_allowed = self.rules.allows_repeats() || !self.prefix.contains(&color);
            if !is_allowed || !self.constraints[top_frame.clone()].iter().all(can_be_met) {
                continue;
            }

            self.prefix.push(color);
            if pegs_after == 0 {
                return ControlFlow::Break(());
            }
            self.constraints.extend_from_within(top_frame.clone());
            for constraint in &mut self.constraints[top_frame.end..] {
                (constraint.exact_needed, constraint.matching_needed) =
                    constraint.needed_after(place, color);
                constraint.unmatched[color.index()] -= 1;
            }
            self.extend_prefix()?;
            self.constraints.truncate(top_frame.end);
            self.prefix.pop();
        }
        ControlFlow::Continue(())
    }
}
