//! A shortcut for the nodes just before the horizon, where half of all nodes would otherwise be.
//!
//! A null-window search asks whether one player wins within some number of moves: see
//! [`Node::depth`]. When that player has three moves left, four moves in five fail to the first
//! reply that is tried. Showing that needs no table, no move ordering and no child node. It takes
//! only one look at the player's next moves.

use super::children::Children;
use super::node::Node;
use crate::link4::bits::{BoardShape, Lanes, Word, safe_moves, take_lowest};

/// The [`Node::depth`] of a node whose mover must win within three moves.
pub(crate) const DEPTH: i32 = 5;

/// Whether one reply to the move `child` is sure to keep the mover from winning with the two moves
/// that follow. `lanes` only chooses the type of vector.
#[inline(always)]
pub(super) fn is_refuted<W: Word, L: Lanes<Word = W>>(
    lanes: L,
    shape: &BoardShape<W>,
    node: &Node<W>,
    children: &Children<W>,
    child: usize,
) -> bool {
    let cell = children.cell(child);
    let mut replies = children.replies(child);
    // The reply that is tried is the one on top of the move if that is safe, and else the leftmost.
    let on_top = replies & cell << 1;
    let reply =
        std::hint::select_unpredictable(on_top != W::ZERO, on_top, take_lowest(&mut replies));

    // The reply is safe, so the mover cannot win with the first of the two moves. To win with the
    // second, the first must leave the opponent no safe reply.
    !may_leave_no_reply(lanes, shape, node.own | cell, node.own | node.other | cell | reply)
}

/// Whether the mover, with the discs `own`, has a move after which every reply loses at once. The
/// opponent's threats are ignored, so `false` is certain and `true` is not.
#[inline(always)]
fn may_leave_no_reply<W: Word, L: Lanes<Word = W>>(
    lanes: L,
    shape: &BoardShape<W>,
    own: W,
    occupied: W,
) -> bool {
    let mut remaining = shape.playable(occupied);
    let playable = lanes.splat(remaining);
    let empty = lanes.splat(shape.board & !occupied);

    let mut found = 0;
    while remaining != W::ZERO {
        let cell = lanes.take_one_bit_each(&mut remaining);
        let threats = shape.threats(lanes.splat(own) | cell, empty ^ cell);
        let playable_after = ((playable ^ cell) | cell << 1) & empty;
        let replies = safe_moves(playable_after, threats);
        // A lane without a move must not count, or the SIMD backends would visit different nodes.
        found |= replies.empty_lanes() & !cell.empty_lanes();
    }
    found != 0
}
