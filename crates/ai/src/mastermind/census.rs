//! Counting the codes that fit some clues, at any size.

use std::ops::ControlFlow;

use core_scoring::{Code, Color, History, Rules};

use super::fact::Possibilities;
use super::fitting::each_fitting;
use super::{Codebreaker, SearchError, SearchOptions, SureFact};

const EXAMPLES: usize = 5;
/// A clue makes a census about this many times quicker.
const NARROWING: u64 = 6;
/// Codes that are counted between two reports of progress.
const REPORT_INTERVAL: usize = 4096;

/// The codes that fit some clues: how many, the first few, and an even sample.
pub(super) struct Census {
    pub count: usize,
    pub first: Vec<Code>,
    pub sample: Vec<Code>,
    pub sure_fact: Option<SureFact>,
}

impl Census {
    /// About what a census after `clues` clues costs; 0 where it is not the bulk of a hint.
    pub fn work(rules: Rules, clues: usize) -> u64 {
        if Codebreaker::best_for(rules) != Codebreaker::Consistent {
            return 0;
        }
        (rules.code_count() as u64).div_ceil(NARROWING.saturating_pow(clues as u32))
    }

    pub fn take(
        history: &History,
        max_sample: usize,
        options: &SearchOptions,
    ) -> Result<Self, SearchError> {
        let rules = history.rules();
        let (mut count, mut first, mut drawn) = (0_usize, Vec::new(), Vec::new());
        let (work, mut reported) = (Self::work(rules, history.clues().len()), 0);
        let mut possible = Possibilities::default();
        // Multiples of the golden ratio spread evenly, and fall in step with no peg.
        let (step, mut limit) = (0x9e37_79b9_7f4a_7c15_u64, u64::MAX);
        each_fitting(rules, history.clues(), options, &mut |pegs| {
            let ticket = step.wrapping_mul(count as u64);
            count += 1;
            possible.add(pegs);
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
        let sample = drawn.into_iter().map(|(_, code)| code).collect();
        Ok(Self { count, first, sample, sure_fact: possible.sure_fact(rules) })
    }

    /// The sizes of the cells into which `guess` splits the sample.
    pub fn cells(&self, guess: &Code) -> impl Iterator<Item = usize> + use<> {
        let mut cells = [[0_usize; Rules::MAX_PEGS + 1]; Rules::MAX_PEGS + 1];
        for feedback in self.sample.iter().map(|code| code.score(guess)) {
            cells[feedback.exact()][feedback.non_exact()] += 1;
        }
        cells.into_iter().flatten().filter(|&size| size > 0)
    }

    pub fn expected_left(&self, guess: &Code) -> f64 {
        let squares: f64 = self.cells(guess).map(|size| (size as f64).powi(2)).sum();
        let sampled = self.sample.len() as f64;
        squares / sampled * (self.count as f64 / sampled)
    }
}

/// About the share of all codes that come before `pegs` in colour order.
fn share_before(rules: Rules, pegs: &[Color]) -> f64 {
    let colors = rules.colors().len() as f64;
    pegs.iter().rev().fold(0.0, |later, color| (color.index() as f64 + later) / colors)
}
