//! The searches' own form of a decision tree, which has code ids and the cost of every subtree.

use super::cost::{Cost, GuessesLeft};
use crate::mastermind::scoring::{CodeId, CodeSpace, Partition};
use crate::mastermind::tree::Tree;

/// A complete strategy for a set of candidates. It does not store them, or the feedbacks of its
/// branches; partitioning the candidates again gives both.
pub(crate) struct Plan {
    pub guess: CodeId,
    pub cost: Cost,
    /// A plan for each of the guess's [open parts](Partition::open_parts), in their order.
    pub branches: Vec<Plan>,
}

impl Plan {
    /// Joins `guess`, which makes `partition`, with the plans for its parts, and sums up the cost.
    pub fn new(
        guess: CodeId,
        partition: &Partition,
        guesses_left: GuessesLeft,
        branches: Vec<Self>,
    ) -> Self {
        let own_cost = guesses_left.cost_of_guess(partition.candidate_count(), partition.can_win());
        let branch_costs: Cost = branches.iter().map(|branch| branch.cost).sum();
        Self { guess, cost: own_cost + branch_costs, branches }
    }

    /// Builds a plan that always guesses a candidate, for when there is no time left to search.
    /// `candidates` must not be empty.
    pub fn without_search(
        space: &CodeSpace,
        candidates: &[CodeId],
        guesses_left: GuessesLeft,
    ) -> Self {
        // The fraction 3/11 avoids the first and middle codes, which tend to have few colours and
        // so tell little.
        let guess = candidates[candidates.len() * 3 / 11];
        let partition = space.partition(candidates, guess);
        let branches = partition
            .open_parts()
            .map(|(_, part)| Self::without_search(space, part, guesses_left.after_guess()));
        Self::new(guess, &partition, guesses_left, branches.collect())
    }

    /// Returns the most guesses that this plan takes for any secret.
    pub fn worst_case(&self) -> usize {
        1 + self.branches.iter().map(Self::worst_case).max().unwrap_or(0)
    }

    /// Converts this plan, which must be for `candidates`, to the public form of a strategy.
    pub fn to_tree(&self, space: &CodeSpace, candidates: &[CodeId]) -> Tree {
        let partition = space.partition(candidates, self.guess);
        let mut branches = Vec::with_capacity(self.branches.len());
        for ((feedback_index, part), branch) in partition.open_parts().zip(&self.branches) {
            branches.push((space.feedback(feedback_index), branch.to_tree(space, part)));
        }
        Tree { guess: space.code(self.guess), can_win: partition.can_win(), branches }
    }
}
