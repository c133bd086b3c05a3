//! The static evaluation of the selective search: how a position stands, judged without a search.
//!
//! It has two terms. The *placement* rewards discs on cells that many lines pass through, and the
//! search keeps it up to date from [`cell_weights`]. [`threat_balance`] rewards threats and lines
//! that have been begun. A player's *own rows* are those that the player gets if the board fills up
//! column by column. A threat there wins in the end, unless something else comes first.

use crate::link4::bits::{BoardShape, Word, set_bits};
use crate::link4::solver::node::Node;

/// What a threat is worth, by the row that it is in.
struct ThreatWeights {
    in_own_row: i32,
    elsewhere: i32,
}

/// The weights for the player whose own rows are the top one and every second one under it. That
/// player can get them by always answering in the column that the opponent has just played.
const ANSWERING_PLAYER: ThreatWeights = ThreatWeights { in_own_row: 70, elsewhere: 45 };
/// The weights for the other player, whose threat in an own row makes those answers lose.
const LEADING_PLAYER: ThreatWeights = ThreatWeights { in_own_row: 110, elsewhere: 15 };
/// The bonus for a threat right over another, since blocking the first allows the second.
const STACKED_THREAT: i32 = 100;
/// The worth of a threat that play reaches only after one of the opponent's.
const UNDERCUT_THREAT: i32 = 10;
/// The worth of a line that has at least two discs and can still be completed.
const BEGUN_LINE: i32 = 10;
/// The worth of a disc for each line that passes through its cell.
const PER_LINE_THROUGH_CELL: i32 = 2;

/// For each bit of a bitboard, what a disc on its cell adds to the placement.
pub(super) fn cell_weights<W: Word>(shape: &BoardShape<W>) -> Vec<i32> {
    let mut weights = vec![0; W::BITS as usize];
    for step in shape.directions() {
        for start in set_bits(shape.runs(shape.board, step)) {
            for offset in 0..shape.variant.connect() {
                weights[start + (offset * step) as usize] += PER_LINE_THROUGH_CELL;
            }
        }
    }
    weights
}

/// The worth of the mover's threats and begun lines, less that of the opponent's.
#[inline(always)]
pub(super) fn threat_balance<W: Word>(shape: &BoardShape<W>, node: &Node<W>) -> i32 {
    let movers_rows = shape.rows_of_mover(node.discs);
    let empty = shape.board & !(node.own | node.other);
    // A threat that the mover can block at once will be blocked.
    let other_threats = node.other_threats & !node.moves;

    let worth = |discs: W, threats: W, own_rows: W, rival_threats: W| {
        // The cells over a threat in the rival's own rows are unlikely ever to be played.
        let undercut = shape.with_cells_above((rival_threats & !own_rows) << 1 & shape.board);
        let live = threats & !undercut;
        // Of a column's threats in own rows only the lowest counts, since it ends the game.
        let lowest_in_own_row = live & own_rows & !(shape.with_cells_above(live & own_rows) << 1);
        let weights = if own_rows == shape.top_rows { ANSWERING_PLAYER } else { LEADING_PLAYER };
        let in_other_rows = live & !own_rows;
        let stacked = live & live >> 1;

        weights.in_own_row * lowest_in_own_row.count() as i32
            + weights.elsewhere * in_other_rows.count() as i32
            + STACKED_THREAT * stacked.count() as i32
            + UNDERCUT_THREAT * (threats & undercut).count() as i32
            + BEGUN_LINE * count_begun_lines(shape, discs, empty & !undercut)
    };
    worth(node.own, node.own_threats, movers_rows, other_threats)
        - worth(node.other, other_threats, !movers_rows, node.own_threats)
}

/// The number of lines that lie within `discs` and `free`, and have at least two of the discs.
/// Vertical ones are too easily blocked to count.
#[inline(always)]
fn count_begun_lines<W: Word>(shape: &BoardShape<W>, discs: W, free: W) -> i32 {
    let [_, non_vertical @ ..] = shape.directions();
    let count_along = |step: u32| {
        // These are the first cells of the lines in which one disc, and two, have been seen so far.
        let mut with_one = discs;
        let mut with_two = W::ZERO;
        let mut shifted = discs;
        for _ in 1..shape.variant.connect() {
            shifted = shifted >> step;
            with_two = with_two | (with_one & shifted);
            with_one = with_one | shifted;
        }
        (shape.runs(discs | free, step) & with_two).count() as i32
    };
    non_vertical.into_iter().map(count_along).sum()
}
