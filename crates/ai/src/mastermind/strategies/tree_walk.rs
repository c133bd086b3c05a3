//! Walks the decision tree of a strategy on several threads, and counts its guesses.

use std::cmp::Reverse;

use core_scoring::History;

use crate::mastermind::error::SearchError;
use crate::mastermind::options::SearchOptions;
use crate::mastermind::scoring::{CodeId, CodeSpace, Symmetry};
use crate::mastermind::tree::Distribution;
use crate::parallel;

/// With this many subtrees for each thread, the threads finish at nearly the same time.
const SUBTREES_PER_THREAD: usize = 8;

/// A node of a strategy's decision tree whose guess has not been chosen yet.
pub(super) struct PendingNode {
    pub candidates: Vec<CodeId>,
    pub symmetry: Symmetry,
    /// The number of this node's guess, counted from 1.
    pub turn: usize,
}

/// What a walk has made of one subtree so far.
#[derive(Default)]
struct SubtreeResult {
    /// The secrets that have been found.
    found: Distribution,
    /// The nodes that are still to be expanded.
    pending: Vec<PendingNode>,
}

/// Walks a strategy's decision tree once, so that a guess which many games share is chosen only
/// once.
pub(super) struct TreeWalk<'a> {
    pub space: &'a CodeSpace,
    /// The first guess, or `None` if the strategy is to choose it.
    pub opening: Option<CodeId>,
    pub choose_guess: &'a ChooseGuess<'a>,
    pub options: &'a SearchOptions,
}

/// A strategy, as a function from a node to its guess.
pub(super) type ChooseGuess<'a> = dyn Fn(&PendingNode) -> Result<CodeId, SearchError> + Sync + 'a;

impl TreeWalk<'_> {
    /// Walks the tree breadth first until there are enough subtrees for the threads, and then walks
    /// each of those depth first. That finds secrets at a steady pace, so their count is a fair
    /// measure of progress.
    pub fn run(&self) -> Result<Distribution, SearchError> {
        let Self { space, options, .. } = *self;
        let symmetry = Symmetry::new(&History::new(space.rules));
        let mut frontier =
            vec![PendingNode { candidates: space.ids().collect(), symmetry, turn: 1 }];
        let mut distribution = Distribution::default();
        options.progress.add_planned_work(space.ids().len() as u64);

        while !frontier.is_empty() {
            // The largest nodes start first, so that the threads finish together.
            frontier.sort_by_key(|node| Reverse(node.candidates.len()));
            let is_depth_first = frontier.len() / SUBTREES_PER_THREAD >= options.threads.get();
            let walk_subtree = |(): &mut (), root: &PendingNode| {
                let mut result = SubtreeResult::default();
                self.expand(root, &mut result)?;
                while is_depth_first && let Some(node) = result.pending.pop() {
                    self.expand(&node, &mut result)?;
                }
                Ok(result)
            };
            let results = parallel::map(&frontier, options.threads, || (), walk_subtree);

            frontier.clear();
            for result in results {
                let SubtreeResult { found, pending } = result?;
                distribution.merge(&found);
                frontier.extend(pending);
            }
        }
        Ok(distribution)
    }

    /// Chooses the guess at `node`. It adds to `result` the secret that the guess finds, if any,
    /// and a node for each of its other parts.
    fn expand(&self, node: &PendingNode, result: &mut SubtreeResult) -> Result<(), SearchError> {
        let Self { space, opening, choose_guess, options } = *self;
        options.check_stop()?;
        let guess = match opening {
            Some(opening) if node.turn == 1 => opening,
            _ => choose_guess(node)?,
        };

        let partition = space.partition(&node.candidates, guess);
        let symmetry = node.symmetry.after(space.packed(guess));
        if partition.can_win() {
            result.found.add(node.turn, 1);
            options.progress.add_found_secret();
        }
        for (_, part) in partition.open_parts() {
            result.pending.push(PendingNode {
                candidates: part.to_vec(),
                symmetry: symmetry.clone(),
                turn: node.turn + 1,
            });
        }
        Ok(())
    }
}
