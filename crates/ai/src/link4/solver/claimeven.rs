//! Bounds from answering in the opponent's column, which Allis called claimeven.
//!
//! Call the top row, and every second one under it, the *top rows*: on the standard board, the even
//! ones. Say that a move of O leaves an even number of empty cells, as the second player's do there.
//! O can then answer each move of X on top of it, and so get every buried cell of the top rows (`o`):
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
use crate::link4::bits::{Lanes, Shape, Word, without_lowest};

/// The cells among `buried` (empty, not yet playable) that the mover of `node` is sure to get
/// after a move that leaves these `threats`.
#[inline(always)]
pub(super) fn claimed<W: Word, L: Lanes<Word = W>>(
    shape: &Shape<W>,
    node: &Node<W>,
    buried: L,
    threats: L,
) -> L {
    let top_rows = buried.fill(shape.top_rows);
    if (shape.cells - node.discs) & 1 == 1 {
        return buried & top_rows;
    }
    let other_threats = threats & buried & !top_rows;
    let trap_column = shape.whole_columns(other_threats ^ without_lowest(other_threats));
    buried & (top_rows ^ trap_column) & !other_threats.where_empty()
}

/// The lines that the opponent could still make against a mover with the discs `own`.
#[inline(always)]
pub(super) fn dangers<W: Word, L: Lanes<Word = W>>(
    shape: &Shape<W>,
    own: L,
    claimed: L,
    threats: L,
) -> L {
    let out_of_reach = own | claimed | shape.and_above(claimed & threats);
    shape.lines(own.fill(shape.board) & !out_of_reach)
}

/// The least score of a mover with the discs `own` who faces no [`dangers`].
#[inline(always)]
pub(super) fn secured_score<W: Word>(shape: &Shape<W>, own: W, claimed: W, threats: W) -> i32 {
    let traps = claimed & threats;
    if traps == W::ZERO {
        // A win with the player's last disc scores 1.
        return i32::from(shape.lines(own | claimed) != W::ZERO);
    }
    // Each two cells that stay empty make the win one move sooner.
    let cells_left = shape.and_above(traps >> 1).count();
    (cells_left / 2) as i32
}

#[cfg(test)]
#[path = "../../../tests/ai/plain_grid.rs"]
mod plain;

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use core_board::{Board, Variant};

    use super::plain::Grid;
    use crate::Rng;
    use crate::link4::bits::{Shape, indices};
    use crate::link4::solver::node::{Children, Root};

    #[test]
    fn a_secured_score_is_never_above_that_of_the_plain_search() {
        let (mut rng, mut tight) = (Rng::new(1, 0), HashSet::new());
        let variants = Variant::all().filter(|variant| variant.cell_count() <= 50);
        for variant in variants.flat_map(|variant| [variant; 60]) {
            let shape = Shape::<u128>::of(variant);
            let mut grid = Grid::new(variant.width(), variant.height(), variant.connect());
            grid.play_safely(|count| rng.below(count));
            (0..grid.moves.len().min(rng.below(12))).for_each(|_| grid.undo());
            let columns = grid.moves.iter().filter_map(|&index| variant.column(index));
            let board =
                columns.fold(Board::empty(variant), |board, column| board.play(column).unwrap());
            let Root::Open(node) = Root::of(&shape, board) else { continue };
            let mut children = Children::default();
            let summary = children.expand(0_u128, &shape, &node);
            // The search never asks about a node with a winning move.
            for child in indices(u64::from(summary.secure)).filter(|_| summary.winning == 0) {
                let bound = children.secured_score(&shape, &node, child);
                grid.play((children.cell(child).ilog2() / shape.step) as usize);
                if let Some(score) = grid.score(20_000).map(|score| -score) {
                    assert!(
                        bound <= score,
                        "{bound} > {score} after {:?} on {variant}",
                        grid.moves
                    );
                    let kind = (variant.height() % 2, grid.empty_cells() % 2, bound.min(2));
                    tight.extend((bound == score).then_some(kind));
                }
                grid.undo();
            }
        }
        // Each kind of bound was exact somewhere, for both heights and both players.
        assert_eq!(tight.len(), 12, "{tight:?}");
    }
}
