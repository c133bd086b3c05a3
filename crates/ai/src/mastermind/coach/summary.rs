//! Summarises the codes that fit some clues in one pass, without having to hold them all in memory.

use std::ops::ControlFlow;

use core_scoring::{Code, Color, History, Rules};

use super::sure_fact::{Possibilities, SureFact};
use crate::mastermind::candidates::for_each_candidate;
use crate::mastermind::error::SearchError;
use crate::mastermind::options::SearchOptions;
use crate::mastermind::size_limits::MAX_LISTED_CODES;

const MAX_EXAMPLES: usize = 5;
/// Each clue makes the pass over the candidates about this many times quicker.
const SPEEDUP_PER_CLUE: u64 = 6;
/// The number of candidates that are counted between two reports of progress.
const REPORT_INTERVAL: usize = 4096;

/// What a hint needs to know about the candidates.
pub(super) struct CandidateSummary {
    pub count: usize,
    /// The first few candidates in colour order.
    pub examples: Vec<Code>,
    /// An evenly spread sample of the candidates, or all of them if they are few enough.
    pub sample: Vec<Code>,
    pub sure_fact: Option<SureFact>,
}

impl CandidateSummary {
    /// Estimates the work of a summary after `clue_count` clues, for the share of progress. It is 0
    /// under smaller rules, where most of a hint's time goes to the search for a guess.
    pub fn estimated_work(rules: Rules, clue_count: usize) -> u64 {
        if rules.code_count() <= MAX_LISTED_CODES {
            return 0;
        }
        (rules.code_count() as u64).div_ceil(SPEEDUP_PER_CLUE.saturating_pow(clue_count as u32))
    }

    /// Summarises the codes that fit `history`, with a sample of about `max_sample` at most. It
    /// reports its [estimated work](Self::estimated_work) as it goes, and fails if `options` stop
    /// it.
    pub fn new(
        history: &History,
        max_sample: usize,
        options: &SearchOptions,
    ) -> Result<Self, SearchError> {
        let rules = history.rules();
        let work = Self::estimated_work(rules, history.clues().len());
        let mut work_reported = 0;
        let mut count = 0_usize;
        let mut examples = Vec::new();
        let mut sampler = HashSampler::new(max_sample);
        let mut possibilities = Possibilities::default();

        for_each_candidate(rules, history.clues(), options, &mut |pegs| {
            let code = || rules.code(pegs).expect("a candidate obeys the rules");
            if count < MAX_EXAMPLES {
                examples.push(code());
            }
            sampler.offer(count, code);
            possibilities.add(pegs);
            count += 1;

            if count.is_multiple_of(REPORT_INTERVAL) {
                let work_done = (work as f64 * share_of_codes_before(rules, pegs)) as u64;
                options.progress.add_finished_work(work_done - work_reported);
                work_reported = work_done;
            }
            ControlFlow::Continue(())
        })?;
        options.progress.add_finished_work(work - work_reported);

        let sure_fact = possibilities.sure_fact(rules);
        Ok(Self { count, examples, sample: sampler.into_codes(), sure_fact })
    }

    /// Returns the sizes of the parts into which `guess` splits the sample, without the empty ones.
    pub fn part_sizes(&self, guess: &Code) -> impl Iterator<Item = usize> + use<> {
        let mut sizes = [[0_usize; Rules::MAX_PEGS + 1]; Rules::MAX_PEGS + 1];
        for feedback in self.sample.iter().map(|code| code.score(guess)) {
            sizes[feedback.exact()][feedback.non_exact()] += 1;
        }
        sizes.into_iter().flatten().filter(|&size| size > 0)
    }

    /// Returns how many candidates `guess` leaves on average, scaled up from the sample.
    pub fn expected_left(&self, guess: &Code) -> f64 {
        let sum_of_squares: f64 = self.part_sizes(guess).map(|size| (size as f64).powi(2)).sum();
        let sample_size = self.sample.len() as f64;
        let expected_in_sample = sum_of_squares / sample_size;
        expected_in_sample * (self.count as f64 / sample_size)
    }
}

/// Draws an even sample from a stream of codes whose length is not known, without any randomness.
///
/// It keeps the codes whose index has a hash of at most `max_hash`. Whenever the sample grows too
/// large, it halves that threshold, which drops about half of the sample.
struct HashSampler {
    max_len: usize,
    max_hash: u64,
    /// The hash of each kept code's index, and that code.
    kept: Vec<(u64, Code)>,
}

impl HashSampler {
    /// The multiplier of Fibonacci hashing, which is 2^64 divided by the golden ratio. Its
    /// multiples spread evenly, and do not fall in step with the cycle of any peg's colours.
    const HASH_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

    fn new(max_len: usize) -> Self {
        Self { max_len, max_hash: u64::MAX, kept: Vec::new() }
    }

    /// Considers the stream's code at `index`. It calls `code` only if it keeps that code.
    #[inline]
    fn offer(&mut self, index: usize, code: impl FnOnce() -> Code) {
        let hash = Self::HASH_MULTIPLIER.wrapping_mul(index as u64);
        if hash <= self.max_hash {
            self.kept.push((hash, code()));
        }
        if self.kept.len() > self.max_len {
            self.max_hash /= 2;
            self.kept.retain(|&(hash, _)| hash <= self.max_hash);
        }
    }

    fn into_codes(self) -> Vec<Code> {
        self.kept.into_iter().map(|(_, code)| code).collect()
    }
}

/// Estimates the share of all codes that come before `pegs` in colour order, by reading the pegs as
/// the digits of a fraction.
fn share_of_codes_before(rules: Rules, pegs: &[Color]) -> f64 {
    let base = rules.colors().len() as f64;
    pegs.iter().rev().fold(0.0, |later_digits, color| (color.index() as f64 + later_digits) / base)
}
