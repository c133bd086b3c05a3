//! The scan that finds, for every guess of a list, how many candidates give it each feedback. Those
//! numbers are the sizes of the parts of the guess's partition.

use std::ops::{Add, ControlFlow};

use super::blocks::{Block, GuessBlocks, PlaneIndices};
use super::counting::{Counter, add_eight, to_bytes};
use super::dispatch::{BlockScorer, score_block};
use super::plane::{LANES, Plane};
use crate::mastermind::error::SearchError;
use crate::mastermind::options::SearchOptions;
use crate::mastermind::scoring::code_space::{CodeId, CodeSpace};

/// The number of candidates that are added to the counters in one step, by [`add_eight`].
const BATCH: usize = 8;
/// The most candidates that are counted in one go. It is a whole number of batches, and small
/// enough for every count to fit a byte.
const CHUNK: usize = u8::MAX as usize / BATCH * BATCH;

/// The integer type of a part's size. It is `u8` for small sets of candidates, so that one
/// instruction handles more lanes, and `u32` for the others.
pub(crate) trait PartSize: Copy + Ord + Add<Output = Self> + From<u8> + Into<u32> {
    /// A type that is wide enough for a sum of squared sizes.
    type Square: Copy + Default + Add<Output = Self::Square> + Into<u64>;

    /// Returns by how much this size exceeds `limit`, or 0 if it does not.
    fn excess_over(self, limit: u32) -> Self;

    fn squared(self) -> Self::Square;
}

impl PartSize for u8 {
    type Square = u16;

    #[inline(always)]
    fn excess_over(self, limit: u32) -> Self {
        self.saturating_sub(limit.min(u8::MAX.into()) as u8)
    }

    #[inline(always)]
    fn squared(self) -> u16 {
        u16::from(self) * u16::from(self)
    }
}

impl PartSize for u32 {
    type Square = u64;

    #[inline(always)]
    fn excess_over(self, limit: u32) -> Self {
        self.saturating_sub(limit)
    }

    #[inline(always)]
    fn squared(self) -> u64 {
        u64::from(self) * u64::from(self)
    }
}

/// Folds `step` over the part sizes of each lane's guess, and returns the result for each lane.
#[inline(always)]
pub(crate) fn fold_parts<S: PartSize, T: Copy>(
    part_sizes: &[[S; LANES]],
    start: T,
    step: impl Fn(T, S) -> T,
) -> [T; LANES] {
    let mut results = [start; LANES];
    for sizes in part_sizes {
        for lane in 0..LANES {
            results[lane] = step(results[lane], sizes[lane]);
        }
    }
    results
}

/// Receives the results of [`scan_part_sizes`]. A closure could not be generic over the size's
/// type.
pub(crate) trait PartSizeVisitor {
    /// Takes one block of guesses. `part_sizes[index][lane]` is the number of candidates that give
    /// `guesses[lane]` the feedback with that index.
    fn visit<S: PartSize>(
        &mut self,
        guesses: &[CodeId],
        part_sizes: &[[S; LANES]],
    ) -> ControlFlow<()>;
}

/// Tells `visitor` how each of `guesses` partitions `candidates`, block by block, until it breaks.
/// It fails if `options` stop the search.
pub(crate) fn scan_part_sizes(
    space: &CodeSpace,
    guesses: &GuessBlocks,
    candidates: &[CodeId],
    options: &SearchOptions,
    visitor: &mut impl PartSizeVisitor,
) -> Result<(), SearchError> {
    options.count_nodes(guesses.ids().len())?;
    let candidates = PlaneIndices::grouped_by_colors(space, candidates);
    let mut scorer = PartSizeScorer { space, sizes: vec![[0; LANES]; space.feedback_count()] };
    // The sums over several chunks need wider integers. With one chunk, they are not allocated.
    let sum_rows = if candidates.len() > CHUNK { space.feedback_count() } else { 0 };
    let mut sums = vec![[0; LANES]; sum_rows];

    let _ = space.kernel.run(
        #[inline(always)]
        || {
            for (ids, block) in guesses.iter() {
                if candidates.len() <= CHUNK {
                    score_block(&mut scorer, space, block, &candidates);
                    visitor.visit(ids, &scorer.sizes)?;
                    continue;
                }

                if options.check_stop().is_err() {
                    break;
                }
                sums.as_flattened_mut().fill(0);
                for chunk in candidates.chunks(CHUNK) {
                    score_block(&mut scorer, space, block, chunk);
                    let sizes = scorer.sizes.as_flattened();
                    for (sum, &size) in sums.as_flattened_mut().iter_mut().zip(sizes) {
                        *sum += u32::from(size);
                    }
                }
                visitor.visit::<u32>(ids, &sums)?;
            }
            ControlFlow::Continue(())
        },
    );
    options.check_stop()
}

/// Counts, for each guess of a block, how many of up to [`CHUNK`] candidates give each feedback.
struct PartSizeScorer<'a> {
    space: &'a CodeSpace,
    /// The counts for the latest block, by feedback index and then by lane.
    sizes: Vec<[u8; LANES]>,
}

impl BlockScorer for PartSizeScorer<'_> {
    #[inline(always)]
    fn score<P: Plane, const N: usize>(
        &mut self,
        empty: P,
        block: &Block,
        candidates: &[PlaneIndices],
    ) {
        // Only the digits that a count can reach are updated, but `add_eight` needs three.
        let digits = (usize::BITS - candidates.len().leading_zeros()).max(3) as usize;
        // Each feedback index has a counter. There are fewer than `N * N` feedbacks.
        let mut counters: [[Counter<P>; N]; N] = [[[empty; 8]; N]; N];
        let counters = counters.as_flattened_mut();
        // `batch_exact[k][i]` has the lanes with `k` exact pegs against the batch's candidate `i`.
        let mut batch_exact = [[empty; BATCH]; N];
        let mut batch_matching = [[empty; BATCH]; N];
        // The matching pegs are found again only when the candidates' colour counts change.
        // No code has the initial value 0, so the first candidate counts as a change.
        let mut color_counts = 0;
        let mut by_matching = [empty; N];

        for batch in candidates.chunks(BATCH) {
            for index in 0..BATCH {
                // A short batch is padded with empty planes, which count for no feedback.
                let mut by_exact = [empty; N];
                if let Some(candidate) = batch.get(index) {
                    by_exact = candidate.lanes_by_exact(empty, block);
                    if candidate.color_counts != color_counts {
                        color_counts = candidate.color_counts;
                        by_matching = candidate.lanes_by_matching(empty, block);
                    }
                }
                for pegs in 0..N {
                    batch_exact[pegs][index] = by_exact[pegs];
                    batch_matching[pegs][index] = by_matching[pegs];
                }
            }

            for (counter, feedback) in counters.iter_mut().zip(self.space.feedbacks()) {
                let mut has_feedback = batch_exact[feedback.exact()];
                let matching = &batch_matching[feedback.exact() + feedback.non_exact()];
                for index in 0..BATCH {
                    has_feedback[index] = has_feedback[index] & matching[index];
                }
                add_eight(&mut counter[..digits], has_feedback);
            }
        }

        for (&counter, sizes) in counters.iter().zip(&mut self.sizes) {
            to_bytes(counter, sizes);
        }
    }
}
