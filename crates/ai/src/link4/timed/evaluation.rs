//! A guess at how a position stands, without a search.

use crate::link4::bits::{Shape, Word, indices};
use crate::link4::solver::node::Node;

/// What a threat is worth in the rows that its owner gets when the board fills up, and in others.
struct ThreatWorth {
    in_own_row: i32,
    elsewhere: i32,
}

/// For the player who gets the top rows by answering in the opponent's column.
const ANSWERING: ThreatWorth = ThreatWorth { in_own_row: 70, elsewhere: 45 };
/// For the other, whose threat in the right row takes those answers away.
const LEADING: ThreatWorth = ThreatWorth { in_own_row: 110, elsewhere: 15 };
/// For a threat right over another: blocking the first gives up the second.
const STACKED: i32 = 100;
/// For a threat that play reaches only after one of the opponent's.
const OVERTAKEN: i32 = 10;
/// For a line that has two discs and can still be completed.
const BEGUN_LINE: i32 = 10;

/// For each bit of a bitboard, twice the number of lines that its cell is part of.
pub(super) fn cell_worths<W: Word>(shape: &Shape<W>) -> Vec<i32> {
    let mut worths = vec![0; W::BITS as usize];
    for step in shape.directions() {
        for start in indices(shape.runs(shape.board, step)) {
            (0..shape.variant.connect())
                .for_each(|place| worths[start + (place * step) as usize] += 2);
        }
    }
    worths
}

/// The worth of the mover's threats and lines, less that of the opponent's.
#[inline(always)]
pub(super) fn balance<W: Word>(shape: &Shape<W>, node: &Node<W>) -> i32 {
    let (own_rows, empty) =
        (shape.rows_of_mover(node.discs), shape.board & !(node.own | node.other));
    // A threat that can be blocked at once will be.
    let other_threats = node.other_threats & !node.moves;
    let worth = |discs: W, threats: W, rows: W, rival_threats: W| {
        let overtaken = shape.and_above((rival_threats & !rows) << 1 & shape.board);
        let live = threats & !overtaken;
        let lowest_in_own_row = live & rows & !(shape.and_above(live & rows) << 1);
        let threat = if rows == shape.top_rows { ANSWERING } else { LEADING };
        threat.in_own_row * lowest_in_own_row.count() as i32
            + threat.elsewhere * (live & !rows).count() as i32
            + STACKED * (live & live >> 1).count() as i32
            + OVERTAKEN * (threats & overtaken).count() as i32
            + BEGUN_LINE * begun_lines(shape, discs, empty & !overtaken)
    };
    worth(node.own, node.own_threats, own_rows, other_threats)
        - worth(node.other, other_threats, !own_rows, node.own_threats)
}

/// How many lines within `discs` and `free` have two of the discs. Upright ones are too easily
/// blocked to count.
#[inline(always)]
fn begun_lines<W: Word>(shape: &Shape<W>, discs: W, free: W) -> i32 {
    let [_, slants @ ..] = shape.directions();
    let along = |step: u32| {
        let (mut with_one, mut with_two, mut further) = (discs, W::ZERO, discs);
        for _ in 1..shape.variant.connect() {
            further = further >> step;
            (with_one, with_two) = (with_one | further, with_two | (with_one & further));
        }
        (shape.runs(discs | free, step) & with_two).count() as i32
    };
    slants.into_iter().map(along).sum()
}
