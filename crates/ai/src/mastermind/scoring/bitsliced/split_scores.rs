//! The scan that finds, for every guess of a list, into how many parts it splits the candidates.
//!
//! It needs only an OR of planes to see whether a feedback occurs, so it is much quicker than the
//! scan that counts how often each occurs.

use std::ops::ControlFlow;

use super::blocks::{Block, GuessBlocks, PlaneIndices};
use super::counting::{add_eight, to_bytes};
use super::dispatch::{BlockScorer, score_block};
use super::plane::{LANES, Plane};
use crate::mastermind::error::SearchError;
use crate::mastermind::options::SearchOptions;
use crate::mastermind::scoring::code_space::{CodeId, CodeSpace, MAX_FEEDBACKS};

/// With more candidates than this, a scan is long enough to check the limits before each block.
const LONG_SCAN_CANDIDATES: usize = 256;
/// The room for every pair of exact and matching pegs, in whole inputs of [`add_eight`]. The pairs
/// are the feedbacks and one that cannot occur: all pegs matching, and all but one exact.
const FEEDBACK_SLOTS: usize = (MAX_FEEDBACKS + 1).next_multiple_of(8);

/// Twice the number of a guess's parts, plus one if the guess is a candidate and so can win. A
/// higher score means more parts, or as many parts and a chance to win.
pub(crate) type SplitScore = u8;

/// Returns the number of parts that `score` stands for, including the win.
#[inline(always)]
pub(crate) fn part_count(score: SplitScore) -> u8 {
    score / 2
}

/// Returns 1 if the guess with this `score` can win, and otherwise 0.
#[inline(always)]
pub(crate) fn win_count(score: SplitScore) -> u8 {
    score % 2
}

/// Calls `visit` with each block of `guesses` and their scores against `candidates`, until it
/// breaks. It fails if `options` stop the search.
pub(crate) fn scan_split_scores(
    space: &CodeSpace,
    guesses: &GuessBlocks,
    candidates: &[CodeId],
    options: &SearchOptions,
    mut visit: impl FnMut(&[CodeId], &[SplitScore; LANES]) -> ControlFlow<()>,
) -> Result<(), SearchError> {
    options.count_nodes(guesses.ids().len())?;
    let is_long = candidates.len() > LONG_SCAN_CANDIDATES;
    let candidates = PlaneIndices::grouped_by_colors(space, candidates);
    let mut scorer = SplitScorer { scores: [0; LANES] };

    let _ = space.kernel.run(
        #[inline(always)]
        || {
            for (ids, block) in guesses.iter() {
                if is_long && options.check_stop().is_err() {
                    break;
                }
                score_block(&mut scorer, space, block, &candidates);
                visit(ids, &scorer.scores)?;
            }
            ControlFlow::Continue(())
        },
    );
    options.check_stop()
}

/// Finds the split score of each guess of a block.
struct SplitScorer {
    /// The scores for the latest block, by lane.
    scores: [SplitScore; LANES],
}

impl BlockScorer for SplitScorer {
    #[inline(always)]
    fn score<P: Plane, const N: usize>(
        &mut self,
        empty: P,
        block: &Block,
        candidates: &[PlaneIndices],
    ) {
        // For each feedback, this has the lanes whose guess gets it from some candidate.
        let mut occurs = [empty; FEEDBACK_SLOTS];
        for group in candidates.chunk_by(|a, b| a.color_counts == b.color_counts) {
            // The candidates of a group differ only in their exact pegs.
            let mut any_by_exact: [P; N] = group[0].lanes_by_exact(empty, block);
            for candidate in &group[1..] {
                let by_exact: [P; N] = candidate.lanes_by_exact(empty, block);
                for pegs in 0..N {
                    any_by_exact[pegs] = any_by_exact[pegs] | by_exact[pegs];
                }
            }

            let by_matching: [P; N] = group[0].lanes_by_matching(empty, block);
            for matching in 0..N {
                for exact in 0..N {
                    if exact <= matching {
                        let lanes = &mut occurs[first_slot(matching) + exact];
                        *lanes = *lanes | (any_by_exact[exact] & by_matching[matching]);
                    }
                }
            }
        }

        // The score's lowest digit is the win, which has the last slot. The others count the parts.
        let mut counter = [empty; 8];
        counter[0] = occurs[first_slot(N) - 1];
        for &eight in &occurs.as_chunks().0[..first_slot(N).div_ceil(8)] {
            add_eight(&mut counter[1..], eight);
        }
        to_bytes(counter, &mut self.scores);
    }
}

/// Returns the first slot for the feedbacks with so many `matching` pegs. The slots are ordered by
/// matching pegs and then by exact pegs, whether or not such a feedback can occur.
const fn first_slot(matching: usize) -> usize {
    matching * (matching + 1) / 2
}
