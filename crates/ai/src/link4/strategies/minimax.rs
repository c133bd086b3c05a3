//! The `minimax` strategy, which plays the best move of an alpha-beta search to a fixed depth.

use core_board::{Board, Column, VariantGame};

use super::alpha_beta::{RootMove, ValuesNeeded, search_best_move};
use super::explanation::Explanation;
use super::tactics::Tactics;
use crate::link4::VariantLink4;
use crate::{Choice, Context, Strategy, StrategyError};

/// How many moves `minimax` looks ahead, both players' counted: 1 to 12. The default is 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Depth(pub(super) u32);

impl Depth {
    pub(super) const MAX: u32 = 12;
    pub(super) const DEFAULT: Self = Self(4);

    /// The depth `moves`, or `None` if that is out of range.
    pub fn new(moves: u32) -> Option<Self> {
        (1..=Self::MAX).contains(&moves).then_some(Self(moves))
    }

    /// This depth as a number.
    pub const fn get(self) -> u32 {
        self.0
    }
}

impl Default for Depth {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// The `minimax` player. It searches to its depth, unless the limits of a move name another.
pub(super) struct MinimaxPlayer {
    pub depth: Depth,
}

impl MinimaxPlayer {
    /// Chooses a move by iterative deepening, so that there is an answer whenever a limit is
    /// reached. The moves are tried in a random order, which picks among equal ones.
    pub fn decide(
        &self,
        board: Board,
        context: &mut Context,
        needed: ValuesNeeded,
    ) -> Result<Explanation, StrategyError> {
        let columns = Tactics::of(board).shuffled_columns(&mut context.rng);
        let moves: Vec<RootMove> = columns.into_iter().map(RootMove::unbiased).collect();
        let depth = context.limits.depth.unwrap_or(self.depth.get()).clamp(1, Depth::MAX);
        search_best_move(board, &moves, 1..=depth, context, needed)
    }
}

impl Strategy<VariantLink4> for MinimaxPlayer {
    fn choose(
        &mut self,
        game: &VariantGame,
        context: &mut Context,
    ) -> Result<Choice<Column>, StrategyError> {
        Ok(self.decide(game.position(), context, ValuesNeeded::BestMove)?.choice())
    }
}
