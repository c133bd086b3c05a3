//! Filling the book, and reading it layer by layer.

use core_board::Position;

use crate::link4::bits::Standard;
use crate::link4::book::Book;
use crate::link4::book::index::Layer;
pub use crate::link4::book::part::Depth;
use crate::link4::solver::node::{Node, Root};
use crate::link4::{BookError, BookPart, Score};

/// The book's deepest layer has this many discs.
pub const MOST_DISCS: usize = crate::link4::book::index::MOST_DISCS;

/// The positions with `discs` discs that need a search, without their mirror images. Boards that
/// no order of moves leads to are among them, since they can be set up.
pub fn layer(discs: usize) -> impl Iterator<Item = Position> {
    let layer = Layer(discs);
    (0..layer.slots()).filter_map(move |slot| {
        let (own, other) = layer.board(slot)?;
        let by_player = if discs.is_multiple_of(2) { [own, other] } else { [other, own] };
        Position::from_bitboards(by_player).ok().filter(|&position| node(position).is_some())
    })
}

fn node(position: Position) -> Option<Node> {
    match Root::of(&Standard::SHAPE, position.to_board()) {
        Root::Open(node) => Some(node),
        Root::Decided(_) => None,
    }
}

/// A book that may have gaps.
pub struct Draft(Book);

impl Draft {
    /// The book with these parts, of which an empty one stands for a blank one.
    ///
    /// # Errors
    /// If a part is damaged, or is not the part that it is given as.
    pub fn open(shallow: Vec<u8>, deep: Vec<u8>) -> Result<Self, BookError> {
        let open = |depth, bytes: Vec<u8>| {
            if bytes.is_empty() {
                return Ok(BookPart::blank(depth));
            }
            let part = BookPart::from_bytes(bytes)?;
            if part.depth() == depth { Ok(part) } else { Err(BookError::Unknown) }
        };
        Ok(Self(Book { parts: vec![open(Depth::Shallow, shallow)?, open(Depth::Deep, deep)?] }))
    }

    /// The score of `position`, one of a [`layer`], unless it is a gap.
    pub fn get(&self, position: Position) -> Option<Score> {
        self.0.get(&node(position)?).map(Score::found)
    }

    /// Stores `score` for `position`, one of a [`layer`].
    pub fn set(&mut self, position: Position, score: Score) {
        if let Some(node) = node(position) {
            self.0.parts.iter_mut().for_each(|part| part.set(&node, score.value()));
        }
    }

    /// Fills the shallow part from the deep one, as far as that has no gaps.
    pub fn fill_shallow(&mut self) {
        for position in Depth::Shallow.discs().rev().flat_map(layer) {
            if let Some(score) = node(position).and_then(|node| self.0.score_from_children(&node)) {
                self.set(position, Score::found(score));
            }
        }
    }

    /// The file of the part for `depth`.
    pub fn to_bytes(&self, depth: Depth) -> Vec<u8> {
        self.0.parts[depth as usize].to_bytes()
    }
}
