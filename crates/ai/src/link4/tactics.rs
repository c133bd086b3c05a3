//! The strategies that look one move ahead: `win-block` and `careful`.

use core_board::bitboard::Layout;
use core_board::{Board, Column, Variant, VariantGame};

use super::VariantLink4;
use super::bits::{Geometry, Shape, Word, with_geometry};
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

    /// A random move from the first of these that has any: wins, blocks, `preferred`, all.
    fn pick(&self, preferred: u128, rng: &mut Rng) -> Result<Choice<Column>, StrategyError> {
        let cells =
            [self.wins, self.blocks, preferred, self.legal].into_iter().find(|&cells| cells != 0);
        let cells = cells.unwrap_or_default();
        let columns: Vec<_> =
            self.variant.columns().filter(|&column| self.has_move(cells, column)).collect();
        let play = rng.pick(&columns).ok_or(StrategyError::NoMove)?;
        Ok(Choice { play, proved: self.wins != 0 })
    }
}

pub(super) struct WinBlock;

impl Strategy<VariantLink4> for WinBlock {
    fn choose(
        &mut self,
        game: &VariantGame,
        context: &mut Context,
    ) -> Result<Choice<Column>, StrategyError> {
        let tactics = Tactics::of(game.position());
        tactics.pick(tactics.legal, &mut context.rng)
    }
}

pub(super) struct Careful;

impl Strategy<VariantLink4> for Careful {
    fn choose(
        &mut self,
        game: &VariantGame,
        context: &mut Context,
    ) -> Result<Choice<Column>, StrategyError> {
        let tactics = Tactics::of(game.position());
        tactics.pick(tactics.legal & !tactics.gifts, &mut context.rng)
    }
}
