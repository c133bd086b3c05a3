//! Finding moves that lead to a board.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::{Board, Column, VariantGame};

/// More than the standard board can have, as each column has one of seven heights.
const MAX_DEAD_ENDS: usize = 1 << 20;

/// Why [`Board::move_order`] has no moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveOrderError {
    /// No game reaches the board.
    #[error("no order of moves leads to this board")]
    Unreachable,
    /// The search gave up, which can happen on a board larger than the standard one.
    #[error("no order of moves was found for this board in a million tries")]
    NotFound,
}

impl Board {
    /// A game from the empty board that leads to this one. It is always the same one.
    ///
    /// # Errors
    /// If there is none, or none turns up in about a second.
    pub fn move_order(self) -> Result<VariantGame, MoveOrderError> {
        self.game_avoiding(&mut HashSet::new())
    }

    /// Takes discs back, from the highest column first: low ones leave the most choices for later.
    fn game_avoiding(self, dead_ends: &mut HashSet<u128>) -> Result<VariantGame, MoveOrderError> {
        let (layout, occupied) = (self.layout(), self.occupied());
        if occupied == 0 {
            return Ok(VariantGame::new(self.variant));
        }
        if dead_ends.len() >= MAX_DEAD_ENDS {
            return Err(MoveOrderError::NotFound);
        }
        if !dead_ends.insert(occupied) {
            return Err(MoveOrderError::Unreachable);
        }
        let mut columns: Vec<Column> = self.variant.columns().collect();
        columns
            .sort_by_key(|&column| Reverse((occupied & layout.column_cells(column)).count_ones()));
        for column in columns {
            let disc = self.last_mover & !(occupied >> 1) & layout.column_cells(column);
            let earlier = Self { mover: self.last_mover ^ disc, last_mover: self.mover, ..self };
            if disc == 0 || layout.has_line(earlier.mover) {
                continue;
            }
            match earlier.game_avoiding(dead_ends) {
                Ok(mut game) => {
                    return game.play(column).map(|()| game).or(Err(MoveOrderError::Unreachable));
                }
                Err(MoveOrderError::Unreachable) => {}
                gave_up => return gave_up,
            }
        }
        Err(MoveOrderError::Unreachable)
    }
}
