//! Computes all children of a node at once, each in its own SIMD lane.
//!
//! A *child* is the position after one of the node's safe moves. The children are numbered from 0,
//! left to right, so a child's number is not its column. "The mover" here always means the mover of
//! the parent.

use core_board::Variant;

use super::claimeven;
use super::node::Node;
use crate::link4::bits::{BoardShape, Lanes, Word, safe_moves, without_lowest};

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
        }
    }
}

impl<W: Word> Children<W> {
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

        // The bound lets the compiler see that each vector fits a buffer.
        let width = shape.variant.width().min(*Variant::SIDES.end()) as usize;
        for first in (0..width.div_ceil(L::COUNT)).map(|vector| vector * L::COUNT) {
            let cell = lanes.take_one_bit_each(&mut remaining);
            let own = lanes.splat(node.own) | cell;
            let occupied = own | lanes.splat(node.other);
            let empty = lanes.splat(shape.board) & !occupied;
            let playable = shape.playable(occupied);
            let threats = shape.threats(own, empty);
            let replies = safe_moves(playable, threats);
            let claimed = claimeven::claimed_cells(shape, node, empty & !playable, threats);
            let opponent_lines = claimeven::opponent_lines(shape, own, claimed, threats);

            cell.store(&mut self.cells, first);
            threats.store(&mut self.threats, first);
            replies.store(&mut self.replies, first);
            claimed.store(&mut self.claimed, first);
            opponent_lines.store(&mut self.opponent_lines, first);

            winning |= replies.empty_lanes() << first;
            forcing |= without_lowest(replies).empty_lanes() << first;
            cannot_lose |= opponent_lines.empty_lanes() << first;
            if remaining == W::ZERO {
                break;
            }
        }

        // The last vector may have lanes without a move, which must not count.
        ChildSets {
            all,
            winning: winning & all,
            forcing: forcing & all,
            cannot_lose: cannot_lose & all,
        }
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

    /// The opponent's safe replies to the move `child`.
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

#[cfg(test)]
#[allow(dead_code, reason = "the tests of plans use the rest of it")]
#[path = "../../../tests/ai/plain_grid.rs"]
mod plain_grid;

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use core_board::{Board, Variant};

    use super::Children;
    use super::plain_grid::Grid;
    use crate::Rng;
    use crate::link4::bits::{BoardShape, set_bits};
    use crate::link4::solver::node::Root;

    /// A random position near the end of a game, both on a plain grid and as a board.
    fn late_position(variant: Variant, rng: &mut Rng) -> (Grid, Board) {
        let mut grid = Grid::new(variant.width(), variant.height(), variant.connect());
        grid.play_safely(|count| rng.below(count));
        grid.undo_up_to(rng.below(12));

        let mut board = Board::empty(variant);
        for &index in &grid.moves {
            board = board.play(variant.column(index).unwrap()).unwrap();
        }
        (grid, board)
    }

    #[test]
    fn a_claimeven_bound_is_never_above_the_score_of_a_plain_search() {
        let mut rng = Rng::new(1, 0);
        let mut exact_kinds = HashSet::new();
        let variants = Variant::all().filter(|variant| variant.cell_count() <= 50);
        for variant in variants.flat_map(|variant| [variant; 60]) {
            let shape = BoardShape::<u128>::of(variant);
            let (mut grid, board) = late_position(variant, &mut rng);
            let Root::Open(node) = Root::of(&shape, board) else { continue };
            let mut children = Children::default();
            let sets = children.expand(0_u128, &shape, &node);
            if sets.winning != 0 {
                // The search never asks for a bound in a node with a winning move.
                continue;
            }

            for child in set_bits(u64::from(sets.cannot_lose)) {
                let bound = children.claimeven_bound(&shape, &node, child);
                let column = children.cell(child).ilog2() / shape.step;
                grid.play(column as usize);
                if let Some(opponents_score) = grid.score(20_000) {
                    let score = -opponents_score;
                    assert!(
                        bound <= score,
                        "{bound} > {score} after {:?} on {variant}",
                        grid.moves
                    );
                    if bound == score {
                        let kind = (variant.height() % 2, grid.empty_cells() % 2, bound.min(2));
                        exact_kinds.insert(kind);
                    }
                }
                grid.undo();
            }
        }

        // The bounds of a draw, a last-disc win and a sooner win were each exact somewhere, for odd
        // and even heights and for both players.
        assert_eq!(exact_kinds.len(), 3 * 2 * 2, "{exact_kinds:?}");
    }
}
