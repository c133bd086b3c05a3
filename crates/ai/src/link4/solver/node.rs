//! A position as the search sees it, and all its children computed at once.

use core_board::{Outcome, Position};

use super::claimeven;
use crate::link4::bits::{
    BOARD, BOTTOM, CELLS, Lanes, mirrored, playable, safe_moves, threats, without_lowest,
};
use crate::link4::score::win_after;

/// Room for the children of a node: the seven columns, rounded up to whole vectors.
pub(super) const CHILD_SLOTS: usize = 8;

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
        } else if discs >= CELLS - 2 {
            // Neither of the last two discs can win.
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

    #[inline(always)]
    pub fn is_second_players_turn(&self) -> bool {
        self.discs & 1 == 1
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
    pub cells: [u64; CHILD_SLOTS],
    /// The mover's threats.
    pub threats: [u64; CHILD_SLOTS],
    /// The opponent's moves that do not lose at once.
    pub replies: [u64; CHILD_SLOTS],
    /// The empty cells that the mover gets by always answering in the opponent's column.
    claimed: [u64; CHILD_SLOTS],
    /// The fours that the opponent could still make against those answers.
    pub dangers: [u64; CHILD_SLOTS],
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
    /// Computes the children of `node` in vectors like `lanes`.
    #[inline(always)]
    pub fn expand<L: Lanes>(&mut self, lanes: L, node: &Node) -> Summary {
        let all = (1 << node.moves.count_ones()) - 1;
        let (mut winning, mut forcing, mut secure) = (0, 0, 0);
        let mut remaining = node.moves;
        for first in (0..CHILD_SLOTS).step_by(L::COUNT) {
            let cell = lanes.deal(&mut remaining);
            let own = lanes.fill(node.own) | cell;
            let occupied = own | lanes.fill(node.other);
            let (empty, playable) = (lanes.fill(BOARD) & !occupied, playable(occupied));
            let threats = threats(own, empty);
            let replies = safe_moves(playable, threats);
            let claimed = claimeven::claimed(node, empty & !playable, threats);
            let dangers = claimeven::dangers(own, claimed, threats);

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
        let own = node.own | self.cells[child];
        claimeven::secured_score(own, self.claimed[child], self.threats[child])
    }

    #[inline(always)]
    pub fn node(&self, parent: &Node, child: usize) -> Node {
        parent.after(self.cells[child], self.threats[child], self.replies[child])
    }
}
