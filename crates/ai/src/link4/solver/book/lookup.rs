//! Looks a node up in whichever parts of the opening book a solver has.

use super::index::MOST_DISCS;
use super::part::BookPart;
use crate::link4::bits::{Geometry, StandardGeometry, set_bits};
use crate::link4::solver::node::{Node, Root};

/// The number of discs of the layer that is not stored. Leaving it out saves space, and its scores
/// follow from those of its children.
const IMPLIED_DISCS: i32 = MOST_DISCS as i32 - 1;

/// The opening book of a solver. The default has no parts, and so knows no position.
#[derive(Clone, Default)]
pub(crate) struct Book {
    pub parts: Vec<BookPart>,
}

impl Book {
    /// The greatest number of discs of a node in the book, or -1 if it has no parts.
    pub fn most_discs(&self) -> i32 {
        self.parts.iter().map(|part| *part.kind().discs().end() as i32).max().unwrap_or(-1)
    }

    /// [`Book::score`] for a node of any geometry. It is `None` on all but the standard board.
    #[inline(always)]
    pub fn score_on<G: Geometry>(&self, node: &Node<G::Word>) -> Option<i32> {
        if G::IS_STANDARD { self.score(&node.map(|cells| cells.into() as u64)) } else { None }
    }

    /// The exact score of a `node` of the standard board, if the book has it.
    #[inline(never)]
    pub fn score(&self, node: &Node) -> Option<i32> {
        if node.discs == IMPLIED_DISCS {
            return self.score_from_children(node);
        }
        self.parts.iter().find_map(|part| part.score(node))
    }

    /// A lower bound on the score of a `node` that is one disc past the book.
    ///
    /// Taking back a top disc of the opponent gives a position in the book. Its score is that of
    /// the opponent's best move, so the move to `node` cannot have been better.
    pub fn lower_bound_on<G: Geometry>(&self, node: &Node<G::Word>) -> Option<i32> {
        if !G::IS_STANDARD || node.discs != self.most_discs() + 1 {
            return None;
        }
        let Node { own, other, .. } = node.map(|cells| cells.into() as u64);
        let top_discs = other & !((own | other) >> 1);
        let bound_from_parent = |bit: usize| {
            let without_disc = other ^ 1 << bit;
            match Root::of_unfinished(&StandardGeometry::SHAPE, without_disc, own) {
                Root::Decided(score) => Some(-score),
                Root::Open(parent) => Some(-self.score(&parent)?),
            }
        };
        set_bits(top_discs).filter_map(bound_from_parent).max()
    }

    /// The score of the best move of `node`, if the book has the scores of all its moves.
    pub fn score_from_children(&self, node: &Node) -> Option<i32> {
        let mut best = i32::MIN;
        for bit in set_bits(node.moves) {
            let own = node.own | 1 << bit;
            let score = match Root::of_unfinished(&StandardGeometry::SHAPE, node.other, own) {
                Root::Decided(score) => score,
                Root::Open(child) => self.score(&child)?,
            };
            best = best.max(-score);
        }
        Some(best)
    }
}
