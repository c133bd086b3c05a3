//! Sorts the moves of a position by what they do at once: win, block, or let the opponent win.

use core_board::bitboard::Layout;
use core_board::{Board, Column, Variant};

use crate::Rng;
use crate::link4::bits::{BoardShape, Geometry, Word, with_geometry};
use crate::link4::column_order::sort_columns;
use crate::link4::winning_line::{Direction, winning_moves};

/// The moves of a position by their immediate effect. Each set of moves is a bitboard of the cells
/// that they take.
pub(crate) struct Tactics {
    variant: Variant,
    /// All legal moves. There are none if the game is over.
    pub legal: u128,
    /// The moves that win at once.
    pub wins: u128,
    /// The moves that take a cell with which the opponent would win at once.
    pub blocks: u128,
    /// The moves right under a threat of the opponent, who can then win on top of them.
    pub under_threat: u128,
}

impl Tactics {
    pub fn of(board: Board) -> Self {
        with_geometry!(board.variant(), |geometry| Self::with_shape(geometry.shape(), board))
    }

    #[inline(always)]
    fn with_shape<W: Word>(shape: &BoardShape<W>, board: Board) -> Self {
        let (own, other) = shape.sides(board);
        let legal = if board.outcome().is_none() { shape.playable(own | other) } else { W::ZERO };
        let other_threats = shape.threats(other, shape.board & !(own | other));
        Self {
            variant: shape.variant,
            legal: legal.into(),
            wins: shape.threats(own, legal).into(),
            blocks: (other_threats & legal).into(),
            under_threat: (other_threats >> 1 & legal).into(),
        }
    }

    /// Whether the set `moves` has the move in `column`.
    fn contains(&self, moves: u128, column: Column) -> bool {
        moves & Layout::of(self.variant).column_cells(column) != 0
    }

    /// The columns of the set `moves`, from left to right.
    pub fn columns(&self, moves: u128) -> Vec<Column> {
        self.variant.columns().filter(|&column| self.contains(moves, column)).collect()
    }

    /// Every column, full ones too, in a random order but with wins and blocks first. Where all
    /// moves lose equally fast, a block is the one that looks sensible.
    pub fn shuffled_columns(&self, rng: &mut Rng) -> Vec<Column> {
        let mut columns: Vec<_> = self.variant.columns().collect();
        rng.shuffle(&mut columns);
        let is_urgent = |column| self.contains(self.wins | self.blocks, column);
        sort_columns(&mut columns, &|column| (!is_urgent(column)).into());
        columns
    }

    /// A random move that does not win, if there is one. With `is_careful`, it is a block if there
    /// is one, and else, if possible, a move that is not under a threat.
    pub fn random_non_winning_move(&self, is_careful: bool, rng: &mut Rng) -> Option<Column> {
        let allowed = self.legal & !self.wins;
        let blocks = allowed & self.blocks;
        let safe = allowed & !self.under_threat;
        let moves = if is_careful && blocks != 0 {
            blocks
        } else if is_careful && safe != 0 {
            safe
        } else {
            allowed
        };

        let index = rng.below(moves.count_ones() as usize);
        self.variant.columns().filter(|&column| self.contains(moves, column)).nth(index)
    }

    /// Whether the opponent threatens to win at once, and only along diagonals. `board` must be the
    /// one that these tactics are of.
    pub fn faces_only_diagonal_threats(&self, board: Board) -> bool {
        if self.blocks == 0 {
            return false;
        }
        for (_, next) in board.successors() {
            for (column, won) in winning_moves(next) {
                if self.contains(self.blocks, column) && Direction::of(won) != Direction::Diagonal {
                    return false;
                }
            }
        }
        true
    }
}
