//! The state that a search passes down its tree together with each set of candidates.

use core_scoring::History;

use super::cost::GuessesLeft;
use crate::mastermind::scoring::{CodeId, CodeSpace, Symmetry};

/// What a search knows about a node besides its candidates. All parts of one guess share a state.
pub(crate) struct NodeState {
    /// The symmetries that the guesses on the way to the node have left.
    pub symmetry: Symmetry,
    /// No guess splits the candidates into more parts than this, not counting the win. A lower
    /// value gives tighter lower bounds.
    pub max_branching: u32,
    pub guesses_left: GuessesLeft,
}

impl NodeState {
    /// Returns the state of a search's root, which is the position after `history`.
    pub fn root(space: &CodeSpace, history: &History, guesses_left: GuessesLeft) -> Self {
        let max_branching = space.feedback_count() as u32 - 1;
        Self { symmetry: Symmetry::new(history), max_branching, guesses_left }
    }

    /// Returns the state of the parts of `guess`.
    pub fn after(&self, space: &CodeSpace, guess: CodeId) -> Self {
        Self {
            symmetry: self.symmetry.after(space.packed(guess)),
            max_branching: self.max_branching,
            guesses_left: self.guesses_left.after_guess(),
        }
    }

    /// Returns the state of the parts of `guess`, given the `max_branching` that a scan of all
    /// guesses found at this node. It holds for the parts too, since a subset never splits into
    /// more parts.
    pub fn after_with_branching(
        &self,
        space: &CodeSpace,
        guess: CodeId,
        max_branching: u32,
    ) -> Self {
        Self { max_branching, ..self.after(space, guess) }
    }
}
