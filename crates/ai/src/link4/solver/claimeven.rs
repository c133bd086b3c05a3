//! Bounds from answering in the opponent's column, which Allis called claimeven.
//!
//! After any move of the second player, O, an even number of cells is empty. O can then answer
//! each move of X on top of it, and so get every buried cell of the even rows (`o`):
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
//! A column of odd height has an even-row cell on offer (`?`). Such columns come in pairs, so if X
//! takes one of these cells, O takes another, and both columns are even again. That gives:
//!
//! - If X has no four among the cells that are not O's or claimed, O cannot lose.
//! - A claimed cell that completes a four of O is a *trap*: O wins when X plays under it, so X
//!   never gets the cells over it. X must play there once nothing else is left, which bounds the
//!   time of the win.
//! - Without a trap, O still wins in the end if the claimed cells complete a four.
//!
//! After a move of the first player, an odd number of cells is empty. But a buried threat in an odd
//! row is a trap for one who answers on top in that column, so the column's top cell is never
//! reached. Without it the number is even again: the first player claims the odd rows of that
//! column and the even rows of the others. With no such threat, the first player claims nothing.

use super::node::Node;
use crate::link4::bits::{
    BOARD, EVEN_ROWS, Lanes, ODD_ROWS, and_above, fours, whole_columns, without_lowest,
};

/// The cells among `buried` (empty, not yet playable) that the mover of `node` is sure to get
/// after a move that leaves these `threats`.
#[inline(always)]
pub(super) fn claimed<L: Lanes>(node: &Node, buried: L, threats: L) -> L {
    let even_rows = buried.fill(EVEN_ROWS);
    if node.is_second_players_turn() {
        return buried & even_rows;
    }
    let odd_threats = threats & buried & buried.fill(ODD_ROWS);
    let trap_column = whole_columns(odd_threats ^ without_lowest(odd_threats));
    buried & (even_rows ^ trap_column) & !odd_threats.where_empty()
}

/// The fours that the opponent could still make against a mover with the discs `own`.
#[inline(always)]
pub(super) fn dangers<L: Lanes>(own: L, claimed: L, threats: L) -> L {
    let out_of_reach = own | claimed | and_above(claimed & threats);
    fours(own.fill(BOARD) & !out_of_reach)
}

/// The least score of a mover with the discs `own` who faces no [`dangers`].
#[inline(always)]
pub(super) fn secured_score(own: u64, claimed: u64, threats: u64) -> i32 {
    let traps = claimed & threats;
    if traps == 0 {
        // A win with the player's last disc scores 1.
        return i32::from(fours(own | claimed) != 0);
    }
    // Each two cells that stay empty make the win one move sooner.
    let cells_left = and_above(traps >> 1).count_ones();
    (cells_left / 2) as i32
}

#[cfg(test)]
#[path = "../../../tests/ai/plain_link4.rs"]
#[allow(dead_code)]
mod plain;

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::plain::alpha_beta;
    use crate::Rng;
    use crate::link4::bits::{COLUMN_STEP, indices};
    use crate::link4::solver::node::{Children, Root};
    use core_board::{Column, Position};

    /// The position after the mover takes `cell`.
    fn after(position: Position, cell: u64) -> Position {
        position.play(Column::ALL[(cell.ilog2() / COLUMN_STEP) as usize]).unwrap()
    }

    #[test]
    fn a_secured_score_is_never_above_that_of_the_plain_search() {
        let (mut rng, mut checked, mut tight) = (Rng::new(1, 0), 0, HashSet::new());
        while checked < 4000 {
            let mut position = Position::default();
            while let Root::Open(node) = Root::of(position) {
                let mut children = Children::default();
                let summary = children.expand(0_u64, &node);
                // The search never asks about a node with a winning move.
                let is_asked = node.discs >= 24 && summary.winning == 0;
                for child in indices(summary.secure.into()).filter(|_| is_asked) {
                    let next = after(position, children.cells[child]);
                    let bound = children.secured_score(&node, child);
                    let score = -alpha_beta(next, -21, 21);
                    assert!(bound <= score, "{bound} > {score} for {}", next.to_fen());
                    tight.extend(
                        (bound == score).then_some((position.mover().index(), bound.min(2))),
                    );
                    checked += 1;
                }
                let child = rng.below(node.moves.count_ones() as usize);
                position = after(position, children.cells[child]);
            }
        }
        // Each kind of bound was met, and was exact somewhere.
        assert_eq!(tight, [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2)].into());
    }
}
