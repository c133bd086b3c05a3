//! Holds all candidates as a table of bits, with a row for each prefix and a column for each
//! suffix.
//!
//! The largest rules take 12 MB, and a clue is applied to 64 codes at a time.

use std::collections::HashMap;
use std::rc::Rc;

use core_scoring::{Clue, Code, Color, History, Rules};

use super::bit_set::BitSet;
use super::halves::{Halves, RowScorer};
use super::peg_masks::{FeedbackCounts, PegMasks};
use super::possibilities::Possibilities;
use crate::Kernel;

/// The codes that fit some clues.
#[derive(Clone)]
pub(crate) struct CandidateSet {
    halves: Rc<Halves>,
    /// The rows that are not empty, in colour order.
    rows: Vec<Row>,
}

/// The candidates that share a prefix.
#[derive(Clone)]
struct Row {
    prefix: usize,
    suffixes: BitSet,
}

impl CandidateSet {
    /// Returns the set of all codes under `rules`.
    pub fn all(rules: Rules) -> Self {
        let halves = Halves::new(rules);
        let mut allowed_suffixes = HashMap::new();
        let mut rows = Vec::new();
        for (prefix, half) in halves.prefixes.iter().enumerate() {
            // Without repeats, a suffix may match no peg of its prefix.
            let forbidden = if rules.allows_repeats() {
                PegMasks::default()
            } else {
                half.masks.without_places()
            };
            let suffixes = allowed_suffixes.entry(forbidden).or_insert_with(|| {
                halves.suffixes_by(|suffix| suffix.matching(forbidden)).swap_remove(0)
            });
            rows.push(Row { prefix, suffixes: suffixes.clone() });
        }
        Self { halves: Rc::new(halves), rows }
    }

    /// Returns the codes that fit `history`.
    pub fn of(history: &History) -> Self {
        history.clues().iter().fold(Self::all(history.rules()), |set, clue| set.after(clue))
    }

    /// Returns those of these codes that also fit `clue`.
    pub fn after(&self, clue: &Clue) -> Self {
        let exact = clue.feedback.exact();
        let matching = exact + clue.feedback.non_exact();
        let mut scorer = RowScorer::new(&self.halves, &clue.guess);
        let narrow = |row: &Row| {
            let scores = scorer.score(row.prefix);
            let right_exact = scores.by_exact.get(exact.checked_sub(scores.prefix_exact)?)?;
            let right_matching =
                scores.by_matching.get(matching.checked_sub(scores.prefix_matching)?)?;
            let suffixes = row.suffixes.intersection(right_exact).intersection(right_matching);
            (!suffixes.is_empty()).then_some(Row { prefix: row.prefix, suffixes })
        };
        Self {
            halves: Rc::clone(&self.halves),
            rows: self.rows.iter().filter_map(narrow).collect(),
        }
    }

    pub fn len(&self) -> usize {
        self.rows.iter().map(|row| row.suffixes.len()).sum()
    }

    /// Lists the codes in colour order.
    pub fn codes(&self) -> impl Iterator<Item = Code> {
        self.rows
            .iter()
            .flat_map(|row| row.suffixes.iter().map(|suffix| self.halves.join(row.prefix, suffix)))
    }

    /// Returns the codes that have these `ranks` in colour order. The ranks must ascend.
    pub fn codes_at(&self, ranks: &[usize]) -> Vec<Code> {
        let mut codes = Vec::new();
        let mut codes_before_row = 0;
        for row in &self.rows {
            while let Some(rank) = ranks.get(codes.len())
                && let Some(suffix) = row.suffixes.nth(rank - codes_before_row)
            {
                codes.push(self.halves.join(row.prefix, suffix));
            }
            codes_before_row += row.suffixes.len();
        }
        codes
    }

    /// Counts how many of the codes give each feedback to `guess`.
    pub fn feedback_counts(&self, guess: &Code, kernel: Kernel) -> FeedbackCounts {
        let mut counts = FeedbackCounts::default();
        let mut scorer = RowScorer::new(&self.halves, guess);
        for row in &self.rows {
            let scores = scorer.score(row.prefix);
            kernel.run(
                #[inline(always)]
                || {
                    for (exact, group) in (scores.prefix_exact..).zip(scores.by_exact) {
                        let suffixes = row.suffixes.intersection(group);
                        for (matching, group) in (scores.prefix_matching..).zip(scores.by_matching)
                        {
                            counts[exact][matching] += suffixes.count_common(group);
                        }
                    }
                },
            );
        }
        counts
    }

    /// Finds which colours the codes have at each place, and how often they have each colour.
    pub fn possibilities(&self) -> Possibilities {
        let halves = &*self.halves;
        let mut possibilities = Possibilities::default();
        let mut used_suffixes = BitSet::empty(halves.suffixes.len());
        for row in &self.rows {
            possibilities.allow_pegs(halves.prefixes[row.prefix].pegs(), 0);
            used_suffixes.union_with(&row.suffixes);
        }
        for suffix in used_suffixes.iter() {
            possibilities.allow_pegs(halves.suffixes[suffix].pegs(), halves.rules.pegs() / 2);
        }
        for &color in halves.rules.colors() {
            self.find_counts_of(color, &mut possibilities);
        }
        possibilities
    }

    /// Notes in `possibilities` each number of pegs of `color` that some code has.
    fn find_counts_of(&self, color: Color, possibilities: &mut Possibilities) {
        let halves = &*self.halves;
        // A half has as many pegs of the colour as it has matches with a row of nothing else.
        let row_of_color = PegMasks::new(&[color; Rules::MAX_PEGS], 0);
        let suffixes_by_count = halves.suffixes_by(|suffix| suffix.matching(row_of_color));

        let mut unions = vec![BitSet::empty(halves.suffixes.len()); suffixes_by_count.len()];
        for row in &self.rows {
            let in_prefix = halves.prefixes[row.prefix].masks.matching(row_of_color);
            unions[in_prefix].union_with(&row.suffixes);
        }
        for (in_prefix, union) in unions.iter().enumerate() {
            for (in_suffix, suffixes) in suffixes_by_count.iter().enumerate() {
                if union.count_common(suffixes) > 0 {
                    possibilities.allow_count(color, in_prefix + in_suffix);
                }
            }
        }
    }
}
