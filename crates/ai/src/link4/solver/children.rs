//! Computes all children of a node at once, each in its own SIMD lane.
//!
//! A *child* is the position after one of the node's safe moves. The children are numbered from 0,
//! left to right, so a child's number is not its column. "The mover" here always means the mover of
//! the parent.

use core_board::Variant;

use super::claimeven;
use super::key::{Key, Side};
use super::node::Node;
use crate::link4::bits::{
    BoardShape, Lanes, MOVE_SLOTS, Word, safe_moves, set_bits, without_lowest,
};

/// The bitboards of a node's children, as one array for each kind so that a vector fills several
/// entries at once. The method of the same name describes each.
#[repr(align(64))]
pub(crate) struct Children<W: Word> {
    cells: W::Buffer,
    threats: W::Buffer,
    replies: W::Buffer,
    /// The empty cells that the mover gets by always answering in the opponent's column.
    claimed: W::Buffer,
    opponent_lines: W::Buffer,
    keys: [W::Buffer; 2],
}

/// Some children side by side. The methods of [`Children`] describe the fields.
pub(crate) struct ChildVector<L> {
    pub cell: L,
    pub threats: L,
    pub replies: L,
}

/// Sets of a node's children, each with a bit for each child.
pub(crate) struct ChildSets {
    pub all: u32,
    /// The moves that leave the opponent no safe reply.
    pub winning: u32,
    /// The moves that leave the opponent at most one safe reply.
    pub forcing: u32,
    /// The moves after which the mover cannot lose, by the argument in [`claimeven`].
    pub cannot_lose: u32,
}

impl<W: Word> Default for Children<W> {
    fn default() -> Self {
        Self {
            cells: W::Buffer::default(),
            threats: W::Buffer::default(),
            replies: W::Buffer::default(),
            claimed: W::Buffer::default(),
            opponent_lines: W::Buffer::default(),
            keys: Default::default(),
        }
    }
}

impl<W: Word> Children<W> {
    /// The number of the first child in each vector `L` that the children of `node` fill.
    #[inline(always)]
    pub fn vectors<L: Lanes>(shape: &BoardShape<W>, node: &Node<W>) -> impl Iterator<Item = usize> {
        // The bound lets the compiler see that each vector fits a buffer.
        let width = shape.variant.width().min(*Variant::SIDES.end());
        let children = node.moves.count().min(width) as usize;
        let next = move |first: &usize| Some(first + L::COUNT).filter(|&next| next < children);
        std::iter::successors(Some(0), next)
    }

    /// Overwrites `self` with the children of `node`. `lanes` only chooses the type of vector.
    #[inline(always)]
    pub fn expand<L>(&mut self, lanes: L, shape: &BoardShape<W>, node: &Node<W>) -> ChildSets
    where
        L: Lanes<Word = W, Buffer = W::Buffer>,
    {
        let all = (1 << node.moves.count()) - 1;
        let mut winning = 0;
        let mut forcing = 0;
        let mut cannot_lose = 0;
        let mut remaining = node.moves;

        for first in Self::vectors::<L>(shape, node) {
            let cell = lanes.take_one_bit_each(&mut remaining);
            let own = lanes.splat(node.own) | cell;
            let occupied = own | lanes.splat(node.other);
            let empty = lanes.splat(shape.board) & !occupied;
            let playable = shape.playable(occupied);
            let threats = shape.threats(own, empty);
            let replies = safe_moves(playable, threats);
            let buried = empty & !playable;
            let rows = claimeven::claimed_rows(shape, node, buried, threats);
            let claimed = buried & rows;
            let opponent_lines =
                claimeven::opponent_lines(shape, own, claimed, playable & rows, threats);

            cell.store(&mut self.cells, first);
            threats.store(&mut self.threats, first);
            replies.store(&mut self.replies, first);
            claimed.store(&mut self.claimed, first);
            opponent_lines.store(&mut self.opponent_lines, first);

            winning |= replies.empty_lanes() << first;
            forcing |= without_lowest(replies).empty_lanes() << first;
            cannot_lose |= opponent_lines.empty_lanes() << first;
        }

        // The last vector may have lanes without a move, which must not count.
        ChildSets {
            all,
            winning: winning & all,
            forcing: forcing & all,
            cannot_lose: cannot_lose & all,
        }
    }

    /// Computes the [`Key`] of each child, after [`Children::expand`]. Replies in dead columns are
    /// all alike, so it also drops all but the leftmost of those.
    #[inline(always)]
    pub fn compute_keys<L>(&mut self, lanes: L, shape: &BoardShape<W>, node: &Node<W>)
    where
        L: Lanes<Word = W, Buffer = W::Buffer>,
    {
        for first in Self::vectors::<L>(shape, node) {
            let ChildVector { cell, threats, replies } = self.vector(lanes, first);
            let mover = Side { discs: lanes.splat(node.own) | cell, threats };
            let opponent = Side {
                discs: lanes.splat(node.other),
                threats: lanes.splat(node.other_threats) & !cell,
            };
            // In the child, the parent's opponent is to move.
            let key = Key::of(shape, opponent, mover);
            key.words[0].store(&mut self.keys[0], first);
            key.words[1].store(&mut self.keys[1], first);

            let repeated = without_lowest(replies & key.dead_columns);
            (replies ^ repeated).store(&mut self.replies, first);
        }
    }

    /// The children from `first` on, one in each lane.
    #[inline(always)]
    pub fn vector<L: Lanes<Buffer = W::Buffer>>(&self, lanes: L, first: usize) -> ChildVector<L> {
        ChildVector {
            cell: lanes.load(&self.cells, first),
            threats: lanes.load(&self.threats, first),
            replies: lanes.load(&self.replies, first),
        }
    }

    /// The words of the key of `child`, after [`Children::compute_keys`].
    #[inline(always)]
    pub fn key(&self, child: usize) -> [W; 2] {
        [W::read_lane(&self.keys[0], child), W::read_lane(&self.keys[1], child)]
    }

    /// The cell that the move `child` takes.
    #[inline(always)]
    pub fn cell(&self, child: usize) -> W {
        W::read_lane(&self.cells, child)
    }

    /// The mover's threats after the move `child`.
    #[inline(always)]
    pub fn threats(&self, child: usize) -> W {
        W::read_lane(&self.threats, child)
    }

    /// The opponent's safe replies to the move `child`, less those that
    /// [`Children::compute_keys`] has dropped.
    #[inline(always)]
    pub fn replies(&self, child: usize) -> W {
        W::read_lane(&self.replies, child)
    }

    /// The lines that the opponent could still make after the move `child`, if the mover always
    /// answered in the opponent's column. Each is given by its first cell.
    #[inline(always)]
    pub fn opponent_lines(&self, child: usize) -> W {
        W::read_lane(&self.opponent_lines, child)
    }

    /// A lower bound on the score of the move `child`, which must be in [`ChildSets::cannot_lose`].
    #[inline(always)]
    pub fn claimeven_bound(&self, shape: &BoardShape<W>, node: &Node<W>, child: usize) -> i32 {
        let own = node.own | self.cell(child);
        let claimed = W::read_lane(&self.claimed, child);
        claimeven::lower_bound(shape, own, claimed, self.threats(child))
    }

    /// The node after the move `child` of `parent`. The move must not be in [`ChildSets::winning`].
    #[inline(always)]
    pub fn node(&self, parent: &Node<W>, child: usize) -> Node<W> {
        parent.after(self.cell(child), self.threats(child), self.replies(child))
    }
}

/// The numbers of the children in a set. The remainder changes none, and spares bounds checks.
#[inline(always)]
pub(crate) fn members(children: u32) -> impl Iterator<Item = usize> {
    set_bits(u64::from(children)).map(|child| child % MOVE_SLOTS)
}
