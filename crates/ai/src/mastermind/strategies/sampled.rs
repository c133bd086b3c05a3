//! The strategy `sampled`, which tries some candidates as the guess on a sample of the candidates.
//!
//! Its work does not grow with the rules, so the hints use it where those are too large for the
//! other strategies. It draws no random number, and so gives the same guess for the same clues.

use core_scoring::{Code, History};

use crate::Choice;
use crate::mastermind::candidates::{CandidateSet, FeedbackCounts, PegMasks};
use crate::mastermind::error::SearchError;
use crate::mastermind::options::SearchOptions;
use crate::mastermind::progress::Progress;
use crate::mastermind::solver::{GuessesLeft, Recommendation};

/// A guess is rated on at most this many candidates.
const MAX_SAMPLE: usize = 20_000;
/// At most this many codes of that sample are tried as the guess.
pub(crate) const MAX_TRIED_GUESSES: usize = 300;
/// The multiplier of Fibonacci hashing, which is 2^64 divided by the golden ratio. Its multiples
/// spread evenly, and do not fall in step with the cycle of any peg's colours.
const HASH_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

/// An evenly spread sample of the candidates, or all of them if they are few enough.
pub(crate) struct Sample {
    codes: Vec<Code>,
    /// The same codes, in the form that is quick to score.
    masks: Vec<PegMasks>,
    candidate_count: usize,
    guesses_left: usize,
}

/// A guess, and how well it splits a sample.
pub(crate) struct SampledGuess {
    pub guess: Code,
    /// The secrets of the sample that it finds in time if two guesses are left, and otherwise 0.
    found_in_time: usize,
    /// The candidates that it leaves on average, scaled up from the sample.
    pub expected_left: f64,
}

impl Sample {
    /// Samples `candidates`, which are the codes that fit `history`.
    pub fn of(candidates: &CandidateSet, history: &History) -> Self {
        let guesses_left = GuessesLeft::in_game(history).count();
        Self::draw(candidates.len(), guesses_left, |ranks| candidates.codes_at(ranks))
    }

    /// Samples `candidate_count` codes. `codes_at` gives those with some ranks in colour order.
    pub fn draw(
        candidate_count: usize,
        guesses_left: usize,
        codes_at: impl FnOnce(&[usize]) -> Vec<Code>,
    ) -> Self {
        let codes = codes_at(&sampled_ranks(candidate_count));
        let masks = codes.iter().map(|code| PegMasks::new(code.pegs(), 0)).collect();
        Self { codes, masks, candidate_count, guesses_left }
    }

    /// Finds how well `guess` splits the sample.
    pub fn rate(&self, guess: Code, options: &SearchOptions) -> SampledGuess {
        let guess_masks = PegMasks::new(guess.pegs(), 0);
        let mut counts = FeedbackCounts::default();
        options.kernel.run(
            #[inline(always)]
            || {
                for code in &self.masks {
                    counts[code.exact(guess_masks)][code.matching(guess_masks)] += 1;
                }
            },
        );

        let part_sizes = counts.as_flattened().iter().filter(|&&size| size > 0);
        let sum_of_squares: usize = part_sizes.clone().map(|size| size * size).sum();
        let sample_size = self.codes.len() as f64;
        let expected_in_sample = sum_of_squares as f64 / sample_size;
        SampledGuess {
            guess,
            // With two guesses left, a guess finds one secret for each of its parts.
            found_in_time: if self.guesses_left == 2 { part_sizes.count() } else { 0 },
            expected_left: expected_in_sample * (self.candidate_count as f64 / sample_size),
        }
    }

    /// Tries some evenly spaced codes of the sample as the guess, and returns them with the best
    /// first. That one finds the most secrets in time, and then leaves the fewest on average.
    ///
    /// It adds [`MAX_TRIED_GUESSES`] units of finished work to `progress`.
    pub fn rank_guesses(
        &self,
        options: &SearchOptions,
        progress: &Progress,
    ) -> Result<Vec<SampledGuess>, SearchError> {
        let spacing = self.codes.len().div_ceil(MAX_TRIED_GUESSES).max(1);
        let mut rated = Vec::new();
        for &guess in self.codes.iter().step_by(spacing) {
            options.count_nodes(1)?;
            rated.push(self.rate(guess, options));
            progress.add_finished_work(1);
        }
        progress.add_finished_work((MAX_TRIED_GUESSES - rated.len()) as u64);

        rated.sort_by(|a, b| {
            b.found_in_time.cmp(&a.found_in_time).then(a.expected_left.total_cmp(&b.expected_left))
        });
        Ok(rated)
    }

    /// Returns the first guess of [`Sample::rank_guesses`].
    pub fn best_guess(
        &self,
        options: &SearchOptions,
        progress: &Progress,
    ) -> Result<Recommendation, SearchError> {
        let ranked = self.rank_guesses(options, progress)?;
        let play = ranked.first().ok_or(SearchError::NothingFits)?.guess;

        // Any candidate is optimal if there are at most two, or if this is the last guess.
        let is_last_guess = self.guesses_left == 1;
        Ok(Recommendation {
            choice: Choice { play, proved: self.candidate_count <= 2 || is_last_guess },
            lost_secrets: is_last_guess.then_some(self.candidate_count - 1),
            cost: None,
        })
    }
}

/// Picks up to [`MAX_SAMPLE`] of the ranks below `count`, in ascending order.
///
/// It keeps the ranks whose hash is under a threshold. Whenever they become too many, it halves the
/// threshold, which drops about half of them.
fn sampled_ranks(count: usize) -> Vec<usize> {
    let hash = |rank: usize| HASH_MULTIPLIER.wrapping_mul(rank as u64);
    let mut max_hash = u64::MAX;
    let mut ranks = Vec::new();
    for rank in 0..count {
        if hash(rank) <= max_hash {
            ranks.push(rank);
            if ranks.len() > MAX_SAMPLE {
                max_hash /= 2;
                ranks.retain(|&kept| hash(kept) <= max_hash);
            }
        }
    }
    ranks
}
