//! A position as the search sees it, and all its children computed at once.

use core_board::{Board, Outcome, Variant};

use super::claimeven;
use crate::link4::bits::{Lanes, Shape, Word, safe_moves, without_lowest};

/// A position in which the mover cannot win at once, and has a move that does not lose at once.
#[derive(Clone, Copy, Debug)]
pub(in crate::link4) struct Node<W = u64> {
    pub own: W,
    pub other: W,
    pub own_threats: W,
    pub other_threats: W,
    /// The cells that the mover can take without losing at once.
    pub moves: W,
    pub discs: i32,
}

/// What a position needs to get its score.
pub(in crate::link4) enum Root<W = u64> {
    Decided(i32),
    Open(Node<W>),
}

impl<W: Word> Root<W> {
    #[inline]
    pub fn of(shape: &Shape<W>, board: Board) -> Self {
        let (own, other) = shape.sides(board);
        match board.outcome() {
            Some(Outcome::Win(_)) => Self::Decided(-shape.win_after(board.disc_count() as i32 - 1)),
            Some(Outcome::Draw) => Self::Decided(0),
            None => Self::of_unwon(shape, own, other),
        }
    }

    /// [`Root::of`] an unfinished position, in which the mover has the discs `own`.
    #[inline]
    pub fn of_unwon(shape: &Shape<W>, own: W, other: W) -> Self {
        let discs = (own | other).count() as i32;
        let (empty, playable) = (shape.board & !(own | other), shape.playable(own | other));
        let (own_threats, other_threats) = (shape.threats(own, empty), shape.threats(other, empty));
        let moves = safe_moves(playable, other_threats);
        if own_threats & playable != W::ZERO {
            Self::Decided(shape.win_after(discs))
        } else if moves == W::ZERO {
            Self::Decided(-shape.win_after(discs + 1))
        } else if discs >= shape.cells - 2 {
            // Neither of the last two discs can win.
            Self::Decided(0)
        } else {
            Self::Open(Node { own, other, own_threats, other_threats, moves, discs })
        }
    }
}

impl<W: Word> Shape<W> {
    /// The least and greatest score of a node with `discs` discs.
    #[inline(always)]
    pub fn score_range(&self, discs: i32) -> (i32, i32) {
        (-self.win_after(discs + 3), self.win_after(discs + 2))
    }
}

impl<W: Word> Node<W> {
    /// How many discs, at most, decide whether this node's score reaches `target`. The last of them
    /// would be the winning one, so it is odd if the mover is the one who must win.
    #[inline(always)]
    pub fn depth(&self, shape: &Shape<W>, target: i32) -> i32 {
        let defends = i32::from(target <= 0);
        2 * shape.win_after(self.discs + defends) - (2 * target - 1).abs() + defends
    }

    /// This node with each set of cells changed by `change`.
    #[inline(always)]
    pub fn map<T>(&self, change: impl Fn(W) -> T) -> Node<T> {
        let [own, other, own_threats, other_threats, moves] =
            [self.own, self.other, self.own_threats, self.other_threats, self.moves].map(change);
        Node { own, other, own_threats, other_threats, moves, discs: self.discs }
    }

    /// The position after the mover takes `cell`, which must leave the opponent a safe reply.
    #[inline(always)]
    pub fn after(&self, cell: W, threats: W, replies: W) -> Self {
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
#[repr(align(64))]
pub(in crate::link4) struct Children<W: Word> {
    cells: W::Shelf,
    threats: W::Shelf,
    replies: W::Shelf,
    /// The empty cells that the mover gets by always answering in the opponent's column.
    claimed: W::Shelf,
    dangers: W::Shelf,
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

impl<W: Word> Default for Children<W> {
    fn default() -> Self {
        let shelf = W::Shelf::default;
        Self {
            cells: shelf(),
            threats: shelf(),
            replies: shelf(),
            claimed: shelf(),
            dangers: shelf(),
        }
    }
}

impl<W: Word> Children<W> {
    /// Computes the children of `node` in vectors like `lanes`.
    #[inline(always)]
    pub fn expand<L>(&mut self, lanes: L, shape: &Shape<W>, node: &Node<W>) -> Summary
    where
        L: Lanes<Word = W, Shelf = W::Shelf>,
    {
        let all = (1 << node.moves.count()) - 1;
        let (mut winning, mut forcing, mut secure) = (0, 0, 0);
        let mut remaining = node.moves;
        // The bound lets the compiler see that each vector fits a shelf.
        let width = shape.variant.width().min(*Variant::SIDES.end()) as usize;
        for first in (0..width.div_ceil(L::COUNT)).map(|vector| vector * L::COUNT) {
            let cell = lanes.deal(&mut remaining);
            let own = lanes.fill(node.own) | cell;
            let occupied = own | lanes.fill(node.other);
            let (empty, playable) = (lanes.fill(shape.board) & !occupied, shape.playable(occupied));
            let threats = shape.threats(own, empty);
            let replies = safe_moves(playable, threats);
            let claimed = claimeven::claimed(shape, node, empty & !playable, threats);
            let dangers = claimeven::dangers(shape, own, claimed, threats);

            cell.store(&mut self.cells, first);
            threats.store(&mut self.threats, first);
            replies.store(&mut self.replies, first);
            claimed.store(&mut self.claimed, first);
            dangers.store(&mut self.dangers, first);
            winning |= replies.empty_lanes() << first;
            forcing |= without_lowest(replies).empty_lanes() << first;
            secure |= dangers.empty_lanes() << first;
            if remaining == W::ZERO {
                break;
            }
        }
        Summary { all, winning: winning & all, forcing: forcing & all, secure: secure & all }
    }

    #[inline(always)]
    pub fn cell(&self, child: usize) -> W {
        W::at(&self.cells, child)
    }

    /// The mover's threats.
    #[inline(always)]
    pub fn threats(&self, child: usize) -> W {
        W::at(&self.threats, child)
    }

    /// The opponent's moves that do not lose at once.
    #[inline(always)]
    pub fn replies(&self, child: usize) -> W {
        W::at(&self.replies, child)
    }

    /// The lines that the opponent could still make if the mover always answered in their column.
    #[inline(always)]
    pub fn dangers(&self, child: usize) -> W {
        W::at(&self.dangers, child)
    }

    /// The least score of a move among [`Summary::secure`].
    #[inline(always)]
    pub fn secured_score(&self, shape: &Shape<W>, node: &Node<W>, child: usize) -> i32 {
        let own = node.own | self.cell(child);
        claimeven::secured_score(shape, own, W::at(&self.claimed, child), self.threats(child))
    }

    #[inline(always)]
    pub fn node(&self, parent: &Node<W>, child: usize) -> Node<W> {
        parent.after(self.cell(child), self.threats(child), self.replies(child))
    }
}
