//! The opening book: the exact score of every position with up to 12 discs, looked up in place.
//!
//! It holds only what a search would be needed for, that is, each [`Node`].

pub(super) mod index;
pub(super) mod part;

use self::index::MOST_DISCS;
use self::part::BookPart;
use super::bits::{Geometry, Standard, indices};
use super::solver::node::{Node, Root};

/// The layer that is not stored. It would not fit, and its children's scores give its own.
const IMPLIED_DISCS: i32 = MOST_DISCS as i32 - 1;

#[derive(Clone, Default)]
pub(super) struct Book {
    pub parts: Vec<BookPart>,
}

impl Book {
    /// No node with more discs than this is in the book.
    pub fn most_discs(&self) -> i32 {
        self.parts.iter().map(|part| *part.depth().discs().end() as i32).max().unwrap_or(-1)
    }

    /// [`Book::get`], which knows nothing of any board but the standard one.
    #[inline(always)]
    pub fn get_on<G: Geometry>(&self, node: &Node<G::Word>) -> Option<i32> {
        if G::IS_STANDARD { self.get(&node.map(|cells| cells.into() as u64)) } else { None }
    }

    #[inline(never)]
    pub fn get(&self, node: &Node) -> Option<i32> {
        if node.discs == IMPLIED_DISCS {
            return self.score_from_children(node);
        }
        self.parts.iter().find_map(|part| part.get(node))
    }

    /// The score of `node`'s best move, if the book has them all.
    pub fn score_from_children(&self, node: &Node) -> Option<i32> {
        indices(node.moves).try_fold(i32::MIN, |best, cell| {
            let score = match Root::of_unwon(&Standard::SHAPE, node.other, node.own | 1 << cell) {
                Root::Decided(score) => score,
                Root::Open(child) => self.get(&child)?,
            };
            Some(best.max(-score))
        })
    }
}
