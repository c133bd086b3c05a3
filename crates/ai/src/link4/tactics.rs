//! The strategies that look one move ahead: `win-block` and `careful`.

use core_board::{Column, Game, Position};

use super::Link4;
use super::bits::{BOARD, column_cells, playable, threats};
use crate::{Choice, Context, Rng, Strategy, StrategyError};

/// A position's moves, as sets of cells, by what they do at once.
pub(super) struct Tactics {
    legal: u64,
    wins: u64,
    blocks: u64,
    /// The moves not to make: each lets the opponent win on top of it.
    gifts: u64,
}

impl Tactics {
    pub fn of(position: Position) -> Self {
        let own = position.bitboard(position.mover());
        let other = position.bitboard(position.mover().opponent());
        let legal = if position.outcome().is_none() { playable(own | other) } else { 0 };
        let empty = BOARD & !(own | other);
        let dangers = threats(other, empty);
        Self {
            legal,
            wins: threats(own, legal),
            blocks: dangers & legal,
            gifts: dangers >> 1 & legal,
        }
    }

    /// Every column in a random order, but wins and blocks first: where all moves lose equally
    /// fast, a block is the one that looks sane.
    pub fn shuffled(&self, rng: &mut Rng) -> [Column; 7] {
        let mut columns = Column::ALL;
        rng.shuffle(&mut columns);
        columns.sort_by_key(|&column| (self.wins | self.blocks) & column_cells(column) == 0);
        columns
    }

    /// A random move from the first of these that has any: wins, blocks, `preferred`, all.
    fn pick(&self, preferred: u64, rng: &mut Rng) -> Result<Choice<Column>, StrategyError> {
        let cells =
            [self.wins, self.blocks, preferred, self.legal].into_iter().find(|&cells| cells != 0);
        let cells = cells.unwrap_or_default();
        let columns: Vec<_> =
            Column::ALL.into_iter().filter(|&column| cells & column_cells(column) != 0).collect();
        let play = rng.pick(&columns).ok_or(StrategyError::NoMove)?;
        Ok(Choice { play, proved: self.wins != 0 })
    }
}

pub(super) struct WinBlock;

impl Strategy<Link4> for WinBlock {
    fn choose(
        &mut self,
        game: &Game,
        context: &mut Context,
    ) -> Result<Choice<Column>, StrategyError> {
        let tactics = Tactics::of(game.position());
        tactics.pick(tactics.legal, &mut context.rng)
    }
}

pub(super) struct Careful;

impl Strategy<Link4> for Careful {
    fn choose(
        &mut self,
        game: &Game,
        context: &mut Context,
    ) -> Result<Choice<Column>, StrategyError> {
        let tactics = Tactics::of(game.position());
        tactics.pick(tactics.legal & !tactics.gifts, &mut context.rng)
    }
}
