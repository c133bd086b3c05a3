//! A position as the search sees it, and all its children computed at once.

use core_board::{Outcome, Position};

use crate::link4::bits::{
    BOARD, BOTTOM, EVEN_ROWS, Lanes, ODD_ROWS, and_above, fours, mirrored, playable, safe_moves,
    threats,
};
use crate::link4::score::win_after;

/// A position in which the mover cannot win at once, and has a move that does not lose at once.
#[derive(Clone, Copy, Debug)]
pub(in crate::link4) struct Node {
    pub own: u64,
    pub other: u64,
    pub own_threats: u64,
    pub other_threats: u64,
    /// The cells that the mover can take without losing at once.
    pub moves: u64,
    pub discs: i32,
}

/// What a position needs to get its score.
pub(in crate::link4) enum Root {
    Decided(i32),
    Open(Node),
}

impl Root {
    pub fn of(position: Position) -> Self {
        let discs = position.disc_count() as i32;
        let mover = position.mover();
        match position.outcome() {
            Some(Outcome::Win(_)) => Self::Decided(-win_after(discs - 1)),
            Some(Outcome::Draw) => Self::Decided(0),
            None => Self::of_unwon(position.bitboard(mover), position.bitboard(mover.opponent())),
        }
    }

    /// [`Root::of`] an unfinished position, in which the mover has the discs `own`.
    pub fn of_unwon(own: u64, other: u64) -> Self {
        let discs = (own | other).count_ones() as i32;
        let (empty, playable) = (BOARD & !(own | other), playable(own | other));
        let (own_threats, other_threats) = (threats(own, empty), threats(other, empty));
        let moves = safe_moves(playable, other_threats);
        if own_threats & playable != 0 {
            Self::Decided(win_after(discs))
        } else if moves == 0 {
            Self::Decided(-win_after(discs + 1))
        } else if discs >= 40 {
            Self::Decided(0)
        } else {
            Self::Open(Node { own, other, own_threats, other_threats, moves, discs })
        }
    }
}

/// The least and greatest score of a node with `discs` discs.
#[inline(always)]
pub(in crate::link4) fn score_range(discs: i32) -> (i32, i32) {
    (-win_after(discs + 3), win_after(discs + 2))
}

impl Node {
    #[inline(always)]
    pub fn score_range(&self) -> (i32, i32) {
        score_range(self.discs)
    }

    /// A 56-bit number that only this position and its mirror image have: in each column, the
    /// mover's discs under a marker bit.
    pub fn key(&self) -> u64 {
        Self { own: self.other, other: self.own, ..*self }.key_after(0)
    }

    /// The key of the position after the mover takes `cell`.
    #[inline(always)]
    pub fn key_after(&self, cell: u64) -> u64 {
        let key = (self.own | self.other) + BOTTOM + self.other + cell;
        key.min(mirrored(key))
    }

    /// The position after the mover takes `cell`, which must leave the opponent a safe reply.
    #[inline(always)]
    pub fn after(&self, cell: u64, threats: u64, replies: u64) -> Self {
        Self {
            own: self.other,
            other: self.own | cell,
            own_threats: self.other_threats & !cell,
            other_threats: threats,
            moves: replies,
            discs: self.discs + 1,
        }
    }
}

/// Facts about the position after each of a node's moves, left to right.
#[derive(Default)]
#[repr(align(64))]
pub(in crate::link4) struct Children {
    pub cells: [u64; 8],
    /// The mover's threats.
    pub threats: [u64; 8],
    /// The opponent's moves that do not lose at once.
    pub replies: [u64; 8],
    /// The empty cells that the mover gets by always answering in the opponent's column.
    claimed: [u64; 8],
    /// The fours that the opponent could still make against those answers.
    pub dangers: [u64; 8],
}

/// Sets of children, as bits.
pub(in crate::link4) struct Summary {
    pub all: u32,
    /// The opponent has no safe reply.
    pub winning: u32,
    /// The opponent has one safe reply.
    pub forcing: u32,
    /// The mover cannot lose.
    pub secure: u32,
}

impl Children {
    #[inline(always)]
    pub fn expand<L: Lanes>(&mut self, node: &Node) -> Summary {
        let all = (1 << node.moves.count_ones()) - 1;
        let (mut winning, mut forcing, mut secure) = (0, 0, 0);
        let mut remaining = node.moves;
        for first in (0..8).step_by(L::COUNT) {
            let cell = L::deal(&mut remaining);
            let own = L::splat(node.own) | cell;
            let occupied = own | L::splat(node.other);
            let (empty, playable) = (L::splat(BOARD) & !occupied, playable(occupied));
            let threats = threats(own, empty);
            let replies = safe_moves(playable, threats);
            let claimed = claimed(node, empty & !playable, threats);
            let out_of_reach = claimed | and_above(claimed & threats);
            let dangers = fours(L::splat(BOARD) & !(own | out_of_reach));

            cell.store(&mut self.cells[first..]);
            threats.store(&mut self.threats[first..]);
            replies.store(&mut self.replies[first..]);
            claimed.store(&mut self.claimed[first..]);
            dangers.store(&mut self.dangers[first..]);
            winning |= replies.empty_lanes() << first;
            forcing |= without_lowest(replies).empty_lanes() << first;
            secure |= dangers.empty_lanes() << first;
            if remaining == 0 {
                break;
            }
        }
        Summary { all, winning: winning & all, forcing: forcing & all, secure: secure & all }
    }

    /// The least score of a move among [`Summary::secure`].
    #[inline(always)]
    pub fn secured_score(&self, node: &Node, child: usize) -> i32 {
        let traps = self.claimed[child] & self.threats[child];
        if traps != 0 {
            // The opponent must play under a trap once only these cells are left.
            (and_above(traps >> 1).count_ones() / 2) as i32
        } else {
            i32::from(fours(node.own | self.cells[child] | self.claimed[child]) != 0)
        }
    }

    #[inline(always)]
    pub fn node(&self, parent: &Node, child: usize) -> Node {
        parent.after(self.cells[child], self.threats[child], self.replies[child])
    }
}

#[inline(always)]
fn without_lowest<L: Lanes>(cells: L) -> L {
    // The top bit is no cell; it keeps the subtraction from overflowing.
    cells & ((cells | L::splat(1 << 63)) - L::splat(1))
}

/// The cells among `buried` (empty, not yet playable) that the mover is sure to get.
///
/// The second player leaves an even number of cells, so can answer every move on top of it, or
/// in another column of odd height, and so gets the even rows. The first player needs a threat in
/// an odd row: it takes an odd number of cells out of play, and that column's odd rows are theirs.
#[inline(always)]
fn claimed<L: Lanes>(node: &Node, buried: L, threats: L) -> L {
    if node.discs % 2 == 1 {
        return buried & L::splat(EVEN_ROWS);
    }
    let odd_threats = threats & buried & L::splat(ODD_ROWS);
    let chosen = odd_threats ^ without_lowest(odd_threats);
    let marker = (chosen + L::splat(BOARD)) & L::splat(BOTTOM << 6);
    let column = marker - (marker >> 6);
    buried & (L::splat(EVEN_ROWS) ^ column) & !odd_threats.where_empty()
}

#[cfg(test)]
#[path = "../../../tests/ai/plain_link4.rs"]
#[allow(dead_code)]
mod plain;

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::plain::alpha_beta;
    use super::*;
    use crate::Rng;
    use crate::link4::bits::indices;

    /// The position after the mover takes `cell`.
    fn after(position: Position, cell: u64) -> Position {
        position.play(core_board::Column::ALL[cell.ilog2() as usize / 8]).unwrap()
    }

    #[test]
    fn a_secured_score_is_never_above_that_of_the_plain_search() {
        let (mut rng, mut checked, mut tight) = (Rng::new(1, 0), 0, HashSet::new());
        while checked < 4000 {
            let mut position = Position::default();
            while let Root::Open(node) = Root::of(position) {
                let mut children = Children::default();
                let summary = children.expand::<u64>(&node);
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
