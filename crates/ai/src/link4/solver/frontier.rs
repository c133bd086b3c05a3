//! The last moves before a question's horizon, where half of all nodes would be.
//!
//! A search for a target asks whether one player wins within some number of moves. With three
//! left, four moves in five fail to the first reply that is tried. Showing that needs no table, no
//! order and no node: only one look at the mover's next moves.

use super::node::{Children, Node};
use crate::link4::bits::{Lanes, Shape, Word, safe_moves, take_lowest};

/// The [`Node::depth`] of a node whose mover must win within three moves.
pub(super) const DEPTH: i32 = 5;

/// Whether the opponent is sure to outlast the mover's next two moves after the move `child`.
#[inline(always)]
pub(super) fn is_refuted<W: Word, L: Lanes<Word = W>>(
    lanes: L,
    shape: &Shape<W>,
    node: &Node<W>,
    children: &Children<W>,
    child: usize,
) -> bool {
    let (cell, mut replies) = (children.cell(child), children.replies(child));
    let on_top = replies & cell << 1;
    let reply =
        std::hint::select_unpredictable(on_top != W::ZERO, on_top, take_lowest(&mut replies));
    // The reply is a safe one, so the mover cannot win with the first of the two.
    !may_leave_no_reply(lanes, shape, node.own | cell, node.own | node.other | cell | reply)
}

/// Whether the mover, with the discs `own`, has a move after which every reply loses at once. The
/// opponent's threats are ignored, so only a no is sure.
#[inline(always)]
fn may_leave_no_reply<W: Word, L: Lanes<Word = W>>(
    lanes: L,
    shape: &Shape<W>,
    own: W,
    occupied: W,
) -> bool {
    let mut remaining = shape.playable(occupied);
    let (playable, empty) = (lanes.fill(remaining), lanes.fill(shape.board & !occupied));
    let mut found = 0;
    while remaining != W::ZERO {
        let cell = lanes.deal(&mut remaining);
        let threats = shape.threats(lanes.fill(own) | cell, empty ^ cell);
        let replies = safe_moves(((playable ^ cell) | cell << 1) & empty, threats);
        // A lane without a move must not count, or the kernels would visit different nodes.
        found |= replies.empty_lanes() & !cell.empty_lanes();
    }
    found != 0
}
