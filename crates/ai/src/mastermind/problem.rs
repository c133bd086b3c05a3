//! What is known of a set of secrets besides its codes.

use core_scoring::History;

use super::cost::Allowance;
use super::space::{CodeId, Space};
use super::symmetry::Symmetry;

pub(super) struct Problem {
    pub symmetry: Symmetry,
    /// No guess splits the set into more cells, the win aside.
    pub branching: u32,
    pub allowance: Allowance,
}

impl Problem {
    pub fn new(space: &Space, history: &History, allowance: Allowance) -> Self {
        let branching = space.class_count() as u32 - 1;
        Self { symmetry: Symmetry::of(history), branching, allowance }
    }

    /// The problem that the cells of `guess` pose.
    pub fn after(&self, space: &Space, guess: CodeId) -> Self {
        Self {
            symmetry: self.symmetry.after(space.entry(guess)),
            branching: self.branching,
            allowance: self.allowance.after_guess(),
        }
    }

    /// The same, where a survey has found that no guess has more than `branching` cells.
    pub fn narrowed_after(&self, space: &Space, guess: CodeId, branching: u32) -> Self {
        Self { branching, ..self.after(space, guess) }
    }
}
