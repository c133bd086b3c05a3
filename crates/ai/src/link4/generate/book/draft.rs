//! Lists the positions of the opening book, and holds their scores while the book is made.

use core_board::Position;

use crate::link4::bits::StandardGeometry;
use crate::link4::solver::book::Book;
use crate::link4::solver::book::index::Layer;
use crate::link4::solver::book::part::PartKind;
use crate::link4::solver::node::{Node, Root};
use crate::link4::{BookError, BookPart, Score};

/// The book's deepest layer has this many discs.
pub const MOST_DISCS: usize = crate::link4::solver::book::index::MOST_DISCS;

/// The positions with `discs` discs that need a search, without their mirror images. Boards that
/// no order of moves leads to are among them, since they can be set up.
pub fn layer(discs: usize) -> impl Iterator<Item = Position> {
    let layer = Layer { discs };
    (0..layer.slot_count()).filter_map(move |slot| {
        let (own, other) = layer.board(slot)?;
        let by_player = if discs.is_multiple_of(2) { [own, other] } else { [other, own] };
        let position = Position::from_bitboards(by_player).ok()?;
        to_node(position).is_some().then_some(position)
    })
}

/// `position` as a node of the search, unless it is decided without one.
fn to_node(position: Position) -> Option<Node> {
    match Root::of(&StandardGeometry::SHAPE, position.to_board()) {
        Root::Open(node) => Some(node),
        Root::Decided(_) => None,
    }
}

/// An opening book that is being filled, and so may lack some scores. Its *deep* part has the
/// deepest layer, and its *shallow* part has those with up to 10 discs.
pub struct Draft(Book);

impl Draft {
    /// Opens the book whose two files have these bytes. An empty file gives a part with no scores.
    ///
    /// # Errors
    /// If a part is damaged, or is not the part that it is given as.
    pub fn open(shallow: Vec<u8>, deep: Vec<u8>) -> Result<Self, BookError> {
        let open = |kind, bytes: Vec<u8>| {
            if bytes.is_empty() {
                return Ok(BookPart::blank(kind));
            }
            let part = BookPart::from_bytes(bytes)?;
            if part.kind() == kind { Ok(part) } else { Err(BookError::Unknown) }
        };
        Ok(Self(Book {
            parts: vec![open(PartKind::Shallow, shallow)?, open(PartKind::Deep, deep)?],
        }))
    }

    /// The score of `position`, which comes from [`layer`], if it has been filled in.
    pub fn get(&self, position: Position) -> Option<Score> {
        self.0.score(&to_node(position)?).map(Score::from_search)
    }

    /// Stores `score` for `position`, which comes from [`layer`].
    pub fn set(&mut self, position: Position, score: Score) {
        let Some(node) = to_node(position) else { return };
        for part in &mut self.0.parts {
            part.set(&node, score.value());
        }
    }

    /// Fills the shallow part backwards from the deep one, wherever all the scores that it needs
    /// are there.
    pub fn fill_shallow(&mut self) {
        for position in PartKind::Shallow.discs().rev().flat_map(layer) {
            let Some(node) = to_node(position) else { continue };
            if let Some(score) = self.0.score_from_children(&node) {
                self.set(position, Score::from_search(score));
            }
        }
    }

    /// The bytes of the file of one part.
    pub fn to_bytes(&self, kind: PartKind) -> Vec<u8> {
        self.0.parts[kind as usize].to_bytes()
    }
}
