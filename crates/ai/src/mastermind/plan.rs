//! A complete strategy for a set, in the searches' own terms.

use super::Tree;
use super::cost::{Allowance, Total};
use super::space::{CodeId, Partition, Space};

pub(super) struct Plan {
    pub guess: CodeId,
    pub total: Total,
    /// One for each of the guess's cells, in order.
    pub branches: Vec<Plan>,
}

impl Plan {
    pub fn new(
        guess: CodeId,
        partition: &Partition,
        allowance: Allowance,
        branches: Vec<Self>,
    ) -> Self {
        let own = allowance.cost_of_guess(partition.len(), partition.has_win());
        Self {
            guess,
            total: own + branches.iter().map(|branch| branch.total).sum::<Total>(),
            branches,
        }
    }

    /// A plan for `set`, which must not be empty, that takes no search.
    pub fn hasty(space: &Space, set: &[CodeId], allowance: Allowance) -> Self {
        // The first and middle codes tend to have few colours, and tell little.
        let guess = set[set.len() * 3 / 11];
        let partition = space.partition(set, guess);
        let branch = |(_, cell)| Self::hasty(space, cell, allowance.after_guess());
        Self::new(guess, &partition, allowance, partition.cells().map(branch).collect())
    }

    /// The most guesses for any secret.
    pub fn depth(&self) -> usize {
        1 + self.branches.iter().map(Self::depth).max().unwrap_or(0)
    }

    pub fn to_tree(&self, space: &Space, set: &[CodeId]) -> Tree {
        let partition = space.partition(set, self.guess);
        let branches = partition.cells().zip(&self.branches);
        Tree {
            guess: space.code(self.guess),
            can_win: partition.has_win(),
            branches: branches
                .map(|((class, cell), plan)| (space.feedback(class), plan.to_tree(space, cell)))
                .collect(),
        }
    }
}
