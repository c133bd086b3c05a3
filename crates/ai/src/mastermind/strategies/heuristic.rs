//! The one-step strategies, which play the guess whose partition looks best by some criterion.
//!
//! Every criterion gives a partition a *penalty* from the sizes of its parts. The *rank* of a guess
//! is twice its penalty, plus one if it is not a candidate. The guess with the lowest rank is
//! played, so a tie in the penalty goes to a guess that can win.

use std::ops::ControlFlow;

use crate::mastermind::error::SearchError;
use crate::mastermind::options::SearchOptions;
use crate::mastermind::scoring::bitsliced::{
    GuessBlocks, LANES, PartSize, PartSizeVisitor, SplitScore, fold_parts, part_count,
    scan_part_sizes, scan_split_scores, win_count,
};
use crate::mastermind::scoring::{CodeId, CodeSpace, EntropyTable, GuessLists, Symmetry, WIN};

/// Up to this many candidates, one of them is often a guess that no other code can beat, so they
/// are tried before any scan.
const MAX_SIZE_TO_TRY_CANDIDATES_FIRST: usize = 32;

/// The penalty that a one-step strategy minimises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Criterion {
    /// The penalty is the size of the largest part, as in Knuth's strategy.
    WorstCase,
    /// The penalty is the number of candidates less the number of parts.
    MostParts,
    /// The penalty is the sum of the parts' squared sizes.
    ExpectedSize,
    /// The penalty is the sum of `n log2 n` over the parts' sizes.
    Entropy,
}

impl Criterion {
    /// Returns up to how many candidates the number of parts alone rules out nearly every guess, so
    /// that the quicker scan, which finds no sizes, is the better one.
    fn max_size_for_split_scores(self) -> usize {
        match self {
            Self::WorstCase => 8,
            Self::MostParts => usize::MAX,
            Self::ExpectedSize | Self::Entropy => 30,
        }
    }
}

/// A one-step strategy, with the tables that it reuses from guess to guess.
pub(super) struct OneStepHeuristic<'a> {
    space: &'a CodeSpace,
    criterion: Criterion,
    guess_lists: GuessLists<'a>,
    /// This table is filled only for [`Criterion::Entropy`].
    entropy: EntropyTable,
}

impl<'a> OneStepHeuristic<'a> {
    pub fn new(space: &'a CodeSpace, criterion: Criterion) -> Self {
        let max_part_size = if criterion == Criterion::Entropy { space.ids().len() } else { 0 };
        Self {
            space,
            criterion,
            guess_lists: GuessLists::new(space),
            entropy: EntropyTable::new(max_part_size),
        }
    }

    /// Returns the guess with the lowest rank against `candidates`, which must not be empty. Of
    /// several, it returns the first in colour order.
    pub fn best_guess(
        &self,
        candidates: &[CodeId],
        symmetry: &Symmetry,
        options: &SearchOptions,
    ) -> Result<CodeId, SearchError> {
        if candidates.len() <= 2 {
            return Ok(candidates[0]);
        }
        let mut search = BestGuessSearch {
            heuristic: self,
            candidates,
            best_rank: u64::MAX,
            best_guess: candidates[0],
            unbeatable_rank: 0,
            options,
        };

        if candidates.len() <= MAX_SIZE_TO_TRY_CANDIDATES_FIRST {
            for &guess in candidates {
                search.offer(guess, self.rank_of_guess(candidates, guess));
            }
            // Any other guess cannot win. At best, it splits the candidates evenly over the
            // remaining feedbacks.
            let max_parts = self.space.feedback_count() - 1;
            search.unbeatable_rank = self.rank_of_even_split(candidates.len(), max_parts) + 1;
            if search.best_rank <= search.unbeatable_rank {
                return Ok(search.best_guess);
            }
        }

        self.guess_lists.for_each_batch(candidates, symmetry, |guesses| search.scan(guesses))?;
        Ok(search.best_guess)
    }

    /// Returns the rank of a guess that can win and has parts of these `sizes`.
    #[inline(always)]
    fn rank_of_sizes(&self, sizes: impl Iterator<Item = usize>) -> u64 {
        let penalty = match self.criterion {
            Criterion::WorstCase => sizes.max().unwrap_or(0) as u64,
            Criterion::MostParts => sizes.map(|size| size.saturating_sub(1) as u64).sum(),
            Criterion::ExpectedSize => sizes.map(|size| (size as u64).pow(2)).sum(),
            Criterion::Entropy => sizes.map(|size| self.entropy.remaining_bits(size)).sum(),
        };
        2 * penalty
    }

    fn rank_of_guess(&self, candidates: &[CodeId], guess: CodeId) -> u64 {
        let part_sizes = self.space.part_sizes(candidates, guess);
        self.rank_of_partition(&part_sizes[..self.space.feedback_count()])
    }

    /// Returns the rank of a guess that has these `part_sizes`, by feedback index.
    pub fn rank_of_partition(&self, part_sizes: &[u32]) -> u64 {
        let sizes = part_sizes.iter().map(|&size| size as usize);
        self.rank_of_sizes(sizes) + u64::from(part_sizes[WIN] == 0)
    }

    /// Returns the rank of the most even split into so many `parts`. No guess with that number of
    /// parts has a lower rank.
    fn rank_of_even_split(&self, candidate_count: usize, parts: usize) -> u64 {
        self.rank_of_sizes((0..parts).map(|part| (candidate_count + part) / parts))
    }
}

/// The state of the search for one guess.
struct BestGuessSearch<'a> {
    heuristic: &'a OneStepHeuristic<'a>,
    candidates: &'a [CodeId],
    best_rank: u64,
    best_guess: CodeId,
    /// No guess that is still to be tried has a lower rank than this.
    unbeatable_rank: u64,
    options: &'a SearchOptions,
}

impl BestGuessSearch<'_> {
    /// Keeps `guess` if it is better than the best so far, and returns whether it is.
    #[inline(always)]
    fn offer(&mut self, guess: CodeId, rank: u64) -> bool {
        let is_better = rank < self.best_rank;
        if is_better {
            self.best_rank = rank;
            self.best_guess = guess;
        }
        is_better
    }

    #[inline(always)]
    fn break_if_unbeatable(&self) -> ControlFlow<()> {
        if self.best_rank <= self.unbeatable_rank {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }

    /// Returns the least split score with which a guess could be better than the best so far.
    fn split_score_needed(&self) -> SplitScore {
        let could_be_better = |&score: &SplitScore| {
            let parts = part_count(score).into();
            let even_rank = self.heuristic.rank_of_even_split(self.candidates.len(), parts);
            even_rank + u64::from(win_count(score) == 0) < self.best_rank
        };
        // The scores run from one part without a win to a part for every feedback with one.
        let max_score = 2 * self.heuristic.space.feedback_count() as SplitScore + 1;
        (2..=max_score).find(could_be_better).unwrap_or(SplitScore::MAX)
    }

    /// Tries all of `guesses`, with whichever scan is quicker for this number of candidates.
    fn scan(&mut self, guesses: &GuessBlocks) -> Result<(), SearchError> {
        let Self { heuristic, candidates, options, .. } = *self;
        if candidates.len() > heuristic.criterion.max_size_for_split_scores() {
            return scan_part_sizes(heuristic.space, guesses, candidates, options, self);
        }

        // Only the few guesses with enough parts are ranked, one by one.
        let mut score_needed = self.split_score_needed();
        scan_split_scores(
            heuristic.space,
            guesses,
            candidates,
            options,
            #[inline(always)]
            |guesses, scores| {
                let best_score = scores.iter().fold(0, |best, &score| best.max(score));
                if best_score >= score_needed {
                    for (&guess, &score) in guesses.iter().zip(scores) {
                        if score >= score_needed
                            && self.offer(guess, heuristic.rank_of_guess(candidates, guess))
                        {
                            score_needed = self.split_score_needed();
                        }
                    }
                }
                self.break_if_unbeatable()
            },
        )
    }

    /// Offers each guess of a block, given its penalty and the size of its winning part.
    #[inline(always)]
    fn offer_block<S: PartSize, T: Copy + Into<u64>>(
        &mut self,
        guesses: &[CodeId],
        penalties: &[T; LANES],
        wins: &[S; LANES],
    ) {
        let rank = |lane: usize| 2 * penalties[lane].into() + u64::from(wins[lane] == S::from(0));
        // Most blocks have no better guess. Unlike `any`, this fold has no branch, so it
        // vectorises.
        let has_better =
            (0..LANES).fold(false, |found, lane| found | (rank(lane) < self.best_rank));
        if has_better {
            for (lane, &guess) in guesses.iter().enumerate() {
                self.offer(guess, rank(lane));
            }
        }
    }
}

impl PartSizeVisitor for BestGuessSearch<'_> {
    #[inline(always)]
    fn visit<S: PartSize>(
        &mut self,
        guesses: &[CodeId],
        part_sizes: &[[S; LANES]],
    ) -> ControlFlow<()> {
        let wins = &part_sizes[WIN];
        match self.heuristic.criterion {
            // `MostParts` never gets here, since it uses the scan of split scores at every size.
            Criterion::WorstCase | Criterion::MostParts => {
                let largest = fold_parts(part_sizes, S::from(0), S::max).map(Into::<u32>::into);
                self.offer_block(guesses, &largest, wins);
            }
            Criterion::ExpectedSize => {
                let squares =
                    fold_parts(part_sizes, S::Square::default(), |sum, size| sum + size.squared());
                self.offer_block(guesses, &squares, wins);
            }
            Criterion::Entropy => {
                let Self { heuristic, candidates, best_rank, .. } = *self;
                heuristic.entropy.for_each_ranked_under(
                    best_rank,
                    guesses,
                    part_sizes,
                    candidates.len(),
                    |guess, rank| {
                        self.offer(guess, rank);
                        rank
                    },
                );
            }
        }
        self.break_if_unbeatable()
    }
}
