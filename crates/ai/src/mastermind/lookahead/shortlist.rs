//! The guesses that tell the most about a set.

use std::collections::BinaryHeap;
use std::ops::ControlFlow;

use crate::mastermind::SearchError;
use crate::mastermind::entropy::Entropy;
use crate::mastermind::optimal::Worker;
use crate::mastermind::scoring::{Count, Visitor, WIDTH, scan_sizes};
use crate::mastermind::space::{CodeId, Space};
use crate::mastermind::symmetry::Symmetry;

/// Up to `width` guesses that split `set`, best first, of which no two are images of each other.
pub(super) fn shortlist(
    worker: &mut Worker<'_, '_>,
    entropy: &Entropy,
    set: &[CodeId],
    symmetry: &Symmetry,
    width: usize,
) -> Result<Vec<CodeId>, SearchError> {
    let (space, options) = (worker.shared.space, worker.options);
    let mut list =
        Shortlist { space, entropy, symmetry, size: set.len(), width, kept: BinaryHeap::new() };
    worker.shared.lists.each_piece(set, symmetry, |guesses| {
        worker.charge(guesses.ids().len(), set.len())?;
        scan_sizes(space, guesses, set, options, &mut list)
    })?;
    Ok(list.kept.into_sorted_vec().into_iter().map(|(_, guess)| guess).collect())
}

struct Shortlist<'a> {
    space: &'a Space,
    entropy: &'a Entropy,
    symmetry: &'a Symmetry,
    size: usize,
    width: usize,
    /// Keys and guesses, the worst on top.
    kept: BinaryHeap<(u64, CodeId)>,
}

impl Visitor for Shortlist<'_> {
    #[inline(always)]
    fn visit<C: Count>(&mut self, guesses: &[CodeId], cells: &[[C; WIDTH]]) -> ControlFlow<()> {
        let Self { space, entropy, symmetry, size, width, ref mut kept } = *self;
        let limit = |kept: &BinaryHeap<(u64, CodeId)>| match kept.peek() {
            Some(&(worst, _)) if kept.len() == width => worst,
            _ => 2 * entropy.of_cell(size),
        };
        entropy.each_key_under(limit(kept), guesses, cells, size, |guess, key| {
            if symmetry.is_lowest(space.entry(guess)) {
                kept.push((key, guess));
            }
            if kept.len() > width {
                kept.pop();
            }
            limit(kept)
        });
        ControlFlow::Continue(())
    }
}
