//! The strategies that look one move ahead: `win-block` and `careful`.

use core_board::bitboard::Layout;
use core_board::{Board, Column, Variant, VariantGame};

use super::VariantLink4;
use super::bits::{Geometry, Shape, Word, with_geometry};
use super::explanation::{Explanation, Rule};
use super::lesson::{Direction, wins};
use crate::{Choice, Context, Rng, Strategy, StrategyError};

/// A position's moves, as sets of cells, by what they do at once.
pub(super) struct Tactics {
    variant: Variant,
    legal: u128,
    wins: u128,
    blocks: u128,
    /// The moves not to make: each lets the opponent win on top of it.
    gifts: u128,
}

impl Tactics {
    pub fn of(board: Board) -> Self {
        with_geometry!(board.variant(), |geometry| Self::on(geometry.shape(), board))
    }

    #[inline(always)]
    fn on<W: Word>(shape: &Shape<W>, board: Board) -> Self {
        let (own, other) = shape.sides(board);
        let legal = if board.outcome().is_none() { shape.playable(own | other) } else { W::ZERO };
        let dangers = shape.threats(other, shape.board & !(own | other));
        let [legal, wins, blocks, gifts] =
            [legal, shape.threats(own, legal), dangers & legal, dangers >> 1 & legal].map(W::into);
        Self { variant: shape.variant, legal, wins, blocks, gifts }
    }

    fn has_move(&self, cells: u128, column: Column) -> bool {
        cells & Layout::of(self.variant).column_cells(column) != 0
    }

    /// Every column in a random order, but wins and blocks first: where all moves lose equally
    /// fast, a block is the one that looks sane.
    pub fn shuffled(&self, rng: &mut Rng) -> Vec<Column> {
        let mut columns: Vec<_> = self.variant.columns().collect();
        rng.shuffle(&mut columns);
        columns.sort_by_key(|&column| !self.has_move(self.wins | self.blocks, column));
        columns
    }

    /// A random move that does not win, if there is one. If it `is_careful`, it is a block, or
    /// else no gift, where it can be.
    pub fn draw_without_winning(&self, is_careful: bool, rng: &mut Rng) -> Option<Column> {
        let open = self.legal & !self.wins;
        let careful = [open & self.blocks, open & !self.gifts].into_iter();
        let cells = careful.filter(|_| is_careful).find(|&cells| cells != 0).unwrap_or(open);
        let mut columns = self.variant.columns().filter(|&column| self.has_move(cells, column));
        columns.nth(rng.below(cells.count_ones() as usize))
    }

    fn columns(&self, cells: u128) -> Vec<Column> {
        self.variant.columns().filter(|&column| self.has_move(cells, column)).collect()
    }

    /// Whether the opponent threatens to win on this `board`, and only along diagonals.
    pub fn has_only_diagonal_danger(&self, board: Board) -> bool {
        let threats = board.successors().flat_map(|(_, next)| wins(next));
        self.blocks != 0
            && threats
                .filter(|&(column, _)| self.has_move(self.blocks, column))
                .all(|(_, won)| Direction::of(won) == Direction::Diagonal)
    }
}

/// `win-block`, or `careful` if it avoids gifts.
pub(super) struct Tactician {
    pub avoids_gifts: bool,
}

impl Tactician {
    /// A random move by the first rule that has any.
    pub fn decide(&self, board: Board, rng: &mut Rng) -> Result<Explanation, StrategyError> {
        let tactics = Tactics::of(board);
        let gifts = if self.avoids_gifts { tactics.gifts } else { 0 };
        let safe = if self.avoids_gifts { tactics.legal & !gifts } else { 0 };
        let rules = [(Rule::Win, tactics.wins), (Rule::Block, tactics.blocks), (Rule::Safe, safe)];
        let (rule, cells) = rules
            .into_iter()
            .find(|&(_, cells)| cells != 0)
            .unwrap_or((Rule::Chance, tactics.legal));
        let candidates = tactics.columns(cells);
        let play = rng.pick(&candidates).ok_or(StrategyError::NoMove)?;
        Ok(Explanation {
            candidates,
            avoided: tactics.columns(gifts),
            ..Explanation::new(board, rule, play)
        })
    }
}

impl Strategy<VariantLink4> for Tactician {
    fn choose(
        &mut self,
        game: &VariantGame,
        context: &mut Context,
    ) -> Result<Choice<Column>, StrategyError> {
        self.decide(game.position(), &mut context.rng).map(|decision| decision.choice())
    }
}
