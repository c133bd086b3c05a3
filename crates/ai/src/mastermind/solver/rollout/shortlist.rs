//! Picks the guesses with the highest entropy, which are the ones that are worth a rollout.

use std::collections::BinaryHeap;
use std::ops::ControlFlow;

use crate::mastermind::error::SearchError;
use crate::mastermind::scoring::bitsliced::{LANES, PartSize, PartSizeVisitor, scan_part_sizes};
use crate::mastermind::scoring::{CodeId, CodeSpace, EntropyTable, Symmetry};
use crate::mastermind::solver::proof::SolverWorker;

/// Returns up to `max_len` guesses that split `candidates`, with the highest entropy first. They
/// are all canonical under `symmetry`, so that no rollout is spent on a guess equivalent to
/// another.
pub(super) fn shortlist(
    worker: &mut SolverWorker<'_, '_>,
    entropy: &EntropyTable,
    candidates: &[CodeId],
    symmetry: &Symmetry,
    max_len: usize,
) -> Result<Vec<CodeId>, SearchError> {
    let SolverWorker { tables, options, .. } = *worker;
    let mut list = Shortlist {
        space: tables.space,
        entropy,
        symmetry,
        candidate_count: candidates.len(),
        max_len,
        kept: BinaryHeap::new(),
    };
    tables.guess_lists.for_each_batch(candidates, symmetry, |guesses| {
        worker.charge_scan(guesses.ids().len(), candidates.len())?;
        scan_part_sizes(tables.space, guesses, candidates, options, &mut list)
    })?;
    Ok(list.kept.into_sorted_vec().into_iter().map(|(_, guess)| guess).collect())
}

/// A guess's rank from [`EntropyTable::for_each_ranked_under`], and then the guess. Lower is
/// better.
type RankedGuess = (u64, CodeId);

/// Keeps the best guesses that a scan has seen so far.
struct Shortlist<'a> {
    space: &'a CodeSpace,
    entropy: &'a EntropyTable,
    symmetry: &'a Symmetry,
    candidate_count: usize,
    max_len: usize,
    /// At most `max_len` guesses, with the worst at the top of the heap.
    kept: BinaryHeap<RankedGuess>,
}

impl PartSizeVisitor for Shortlist<'_> {
    #[inline(always)]
    fn visit<S: PartSize>(
        &mut self,
        guesses: &[CodeId],
        part_sizes: &[[S; LANES]],
    ) -> ControlFlow<()> {
        let Self { space, entropy, symmetry, candidate_count, max_len, ref mut kept } = *self;
        // Until the list is full, a guess only has to beat one that leaves all candidates together.
        // The rank of such a guess is twice its remaining bits.
        let rank_to_beat = |kept: &BinaryHeap<RankedGuess>| match kept.peek() {
            Some(&(worst_rank, _)) if kept.len() == max_len => worst_rank,
            _ => 2 * entropy.remaining_bits(candidate_count),
        };

        let limit = rank_to_beat(kept);
        entropy.for_each_ranked_under(
            limit,
            guesses,
            part_sizes,
            candidate_count,
            |guess, rank| {
                if symmetry.is_canonical(space.packed(guess)) {
                    kept.push((rank, guess));
                }
                if kept.len() > max_len {
                    kept.pop();
                }
                rank_to_beat(kept)
            },
        );
        ControlFlow::Continue(())
    }
}
