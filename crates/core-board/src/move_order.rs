//! Finds an order of moves that leads to a given board.
//!
//! A depth-first search takes discs back, one player after the other, until the board is empty. It
//! remembers the boards that it has visited, so that no dead end is searched twice.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::{Board, Column, VariantGame};

/// The search gives up after visiting this many boards. It never does on the standard board, whose
/// seven columns have seven possible heights each, which makes only 7^7 = 823,543 boards.
const MAX_VISITED: usize = 1 << 20;

/// Why [`Board::move_order`] found no moves.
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
    /// Finds a game that leads from the empty board to this one. A board always gets the same game.
    ///
    /// # Errors
    /// If there is none, or none turns up in about a second.
    pub fn move_order(self) -> Result<VariantGame, MoveOrderError> {
        self.search_backwards(&mut HashSet::new())
    }

    /// Finds a game that leads to this board. `visited` holds the occupied cells of the boards
    /// seen so far, which identify them because all are parts of one board.
    fn search_backwards(self, visited: &mut HashSet<u128>) -> Result<VariantGame, MoveOrderError> {
        let occupied = self.occupied();
        if occupied == 0 {
            return Ok(VariantGame::new(self.variant));
        }
        if visited.len() >= MAX_VISITED {
            return Err(MoveOrderError::NotFound);
        }
        let is_new = visited.insert(occupied);
        if !is_new {
            return Err(MoveOrderError::Unreachable);
        }

        // The tallest column is tried first, because even heights leave the most choices for later.
        let height = |column| (occupied & self.layout().column_cells(column)).count_ones();
        let mut columns: Vec<Column> = self.variant.columns().collect();
        columns.sort_by_key(|&column| Reverse(height(column)));

        for column in columns {
            let Some(earlier) = self.before_move_in(column) else { continue };
            match earlier.search_backwards(visited) {
                Ok(mut game) => {
                    game.play(column).map_err(|_| MoveOrderError::Unreachable)?;
                    return Ok(game);
                }
                Err(MoveOrderError::Unreachable) => {}
                Err(gave_up) => return Err(gave_up),
            }
        }
        Err(MoveOrderError::Unreachable)
    }

    /// Returns the board before the last move, if that move can have been in `column`: the top disc
    /// there must be the last mover's, and the game must not be won without it.
    fn before_move_in(self, column: Column) -> Option<Self> {
        let layout = self.layout();
        // The next higher bit is the cell above, so these are the cells with a disc on top.
        let covered = self.occupied() >> 1;
        let top_disc = self.last_mover_discs & !covered & layout.column_cells(column);
        let other_discs = self.last_mover_discs ^ top_disc;
        if top_disc == 0 || layout.has_winning_line(other_discs) {
            return None;
        }
        Some(Self { mover_discs: other_discs, last_mover_discs: self.mover_discs, ..self })
    }
}
