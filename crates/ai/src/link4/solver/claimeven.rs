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
//! Two more of Allis's rules take lines from X:
//!
//! - *Aftereven.* If a line of X lies over a line of O's discs and claimed cells, in the same
//!   columns, then O's is complete first.
//! - *Baseinverse.* O may choose how to pair the cells on offer. If two neighbours are a pair, X
//!   gets only one of them, and so no line through both.
//!
//! After a move of X, an odd number of cells is empty. But a buried threat outside the top rows is
//! a trap for one who answers on top in that column, so the column's top cell is never reached.
//! Without it the number is even again: X claims the other rows of that column, and the top rows of
//! the rest. With no such threat, X claims nothing.
//!
//! The argument counts empty cells from the top, and never asks what a line is. So it holds for
//! every height and every length of line.

use super::node::Node;
use crate::link4::bits::{BoardShape, Lanes, Word, lowest};

/// The rows whose buried cells the mover of `node` claims, after a move that leaves these `buried`
/// cells, and the mover with these `threats`.
#[inline(always)]
pub(super) fn claimed_rows<W: Word, L: Lanes<Word = W>>(
    shape: &BoardShape<W>,
    node: &Node<W>,
    buried: L,
    threats: L,
) -> L {
    let top_rows = buried.splat(shape.top_rows);
    if (shape.cells - node.discs) & 1 == 1 {
        // The move leaves an even number of empty cells, so the mover is O.
        return top_rows;
    }

    // The mover is X, and needs a trap outside the top rows. The leftmost one is used.
    let traps = threats & buried & !top_rows;
    let trap_column = shape.whole_columns(lowest(traps));
    (top_rows ^ trap_column) & !traps.where_empty()
}

/// The lines that the opponent could still make against a mover who has the discs `own`, the
/// `claimed` cells and these `threats`. `on_offer` are the playable cells of the claimed rows. Each
/// line is given by its first cell.
#[inline(always)]
pub(super) fn opponent_lines<W: Word, L: Lanes<Word = W>>(
    shape: &BoardShape<W>,
    own: L,
    claimed: L,
    on_offer: L,
    threats: L,
) -> L {
    let certain = own | claimed;
    let within_reach =
        own.splat(shape.board) & !(certain | shape.with_cells_above(claimed & threats));
    let [up, falling, across, rising] = shape.directions();

    // Of neighbouring cells on offer, the first two are paired. A line through both starts at the
    // first of them, or a little to its left. Long lines that start more than two cells away are
    // kept, which only weakens the bound.
    let has_neighbour = on_offer & on_offer >> across;
    let pairs = has_neighbour & !(has_neighbour << across);
    let mut through_a_pair = pairs | pairs >> across;
    if shape.variant.connect() > 3 {
        through_a_pair = through_a_pair | pairs >> (2 * across);
    }

    shape.runs(within_reach, up)
        | lines_in_time(shape, within_reach, certain, falling)
        | lines_in_time(shape, within_reach, certain, rising)
        | lines_in_time(shape, within_reach, certain, across) & !through_a_pair
}

/// The lines `within_reach` in the direction `step` that do not lie over one of `certain` cells.
#[inline(always)]
fn lines_in_time<W: Word, L: Lanes<Word = W>>(
    shape: &BoardShape<W>,
    within_reach: L,
    certain: L,
    step: u32,
) -> L {
    shape.runs(within_reach, step) & !shape.with_cells_above(shape.runs(certain, step))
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
