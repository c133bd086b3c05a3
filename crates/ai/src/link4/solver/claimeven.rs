//! Lower bounds on a score from always answering in the opponent's column, the rule that Victor
//! Allis called claimeven. They settle many nodes without a search.
//!
//! The players here are X and O. An empty cell is *buried* if it is not playable yet, and a player
//! *claims* the cells that this way of answering is sure to bring.
//!
//! Call the top row, and every second one under it, the *top rows*: on the standard board, the even
//! ones. Say that a move of O leaves an even number of empty cells, as the second player's do
//! there. O can then answer each move of X on top of it, and so get every buried cell of the top
//! rows (`o`):
//!
//! ```text
//! 6  o o o o o o o
//! 5  . . . . . . .
//! 4  o o o ? o o o
//! 3  . . . X . . .
//! 2  o o ? O o o o
//! 1  . . X O . . .
//! ```
//!
//! A column with an odd number of empty cells has a top-row cell on offer (`?`). Such columns come
//! in pairs, so if X takes one of these cells, O takes another, and both columns are even again.
//! That gives:
//!
//! - If X has no line among the cells that are not O's or claimed, O cannot lose.
//! - A claimed cell that completes a line of O is a *trap*: O wins when X plays under it, so X
//!   never gets the cells over it. X must play there once nothing else is left, which bounds the
//!   time of the win.
//! - Without a trap, O still wins in the end if the claimed cells complete a line.
//!
//! After a move of X, an odd number of cells is empty. But a buried threat outside the top rows is
//! a trap for one who answers on top in that column, so the column's top cell is never reached.
//! Without it the number is even again: X claims the other rows of that column, and the top rows of
//! the rest. With no such threat, X claims nothing.
//!
//! The argument counts empty cells from the top, and never asks what a line is. So it holds for
//! every height and every length of line.

use super::node::Node;
use crate::link4::bits::{BoardShape, Lanes, Word, without_lowest};

/// The cells that the mover of `node` claims after a move that leaves these `buried` cells, and the
/// mover with these `threats`.
#[inline(always)]
pub(super) fn claimed_cells<W: Word, L: Lanes<Word = W>>(
    shape: &BoardShape<W>,
    node: &Node<W>,
    buried: L,
    threats: L,
) -> L {
    let top_rows = buried.splat(shape.top_rows);
    if (shape.cells - node.discs) & 1 == 1 {
        // The move leaves an even number of empty cells, so the mover is O.
        return buried & top_rows;
    }

    // The mover is X, and needs a trap outside the top rows. The leftmost one is used.
    let traps = threats & buried & !top_rows;
    let trap_column = shape.whole_columns(traps ^ without_lowest(traps));
    buried & (top_rows ^ trap_column) & !traps.where_empty()
}

/// The lines that the opponent could still make against a mover who has the discs `own`, the
/// `claimed` cells and these `threats`. Each line is given by its first cell.
#[inline(always)]
pub(super) fn opponent_lines<W: Word, L: Lanes<Word = W>>(
    shape: &BoardShape<W>,
    own: L,
    claimed: L,
    threats: L,
) -> L {
    let out_of_reach = own | claimed | shape.with_cells_above(claimed & threats);
    shape.lines(own.splat(shape.board) & !out_of_reach)
}

/// The least score of a mover with the discs `own`, given that there are no [`opponent_lines`].
#[inline(always)]
pub(super) fn lower_bound<W: Word>(shape: &BoardShape<W>, own: W, claimed: W, threats: W) -> i32 {
    let traps = claimed & threats;
    if traps == W::ZERO {
        // A win with the player's last disc scores 1, and a draw 0.
        return i32::from(shape.lines(own | claimed) != W::ZERO);
    }

    // The opponent fills all other cells before playing under a trap. Each two cells that are left
    // by then add 1 to the score.
    let cells_left = shape.with_cells_above(traps >> 1).count();
    (cells_left / 2) as i32
}
