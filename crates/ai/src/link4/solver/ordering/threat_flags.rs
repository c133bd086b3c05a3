//! Describes what a move does to both players' threats, for all moves of a node at once.
//!
//! The description has three bytes of flags. The first is about the threats that the move makes.
//! The second is about those that it prevents, which the opponent would make with the same cell.
//! The third is about those that it allows, which the opponent can make on top of it.

use crate::link4::bits::{BoardShape, Lanes, Word, without_lowest};
use crate::link4::solver::node::Node;

/// The three bytes of flags for the move that takes `cell` and leaves the mover with `threats`.
#[inline(always)]
pub(super) fn of_moves<W: Word, L: Lanes<Word = W>>(
    shape: &BoardShape<W>,
    node: &Node<W>,
    cell: L,
    threats: L,
) -> L {
    let other = cell.splat(node.other);
    let own_threats = cell.splat(node.own_threats);
    let other_threats = cell.splat(node.other_threats);
    let occupied = cell.splat(node.own) | other | cell;
    let empty = cell.splat(shape.board) & !occupied;
    let playable = shape.playable(occupied);
    let on_top = cell << 1 & empty;

    let prevented = shape.threats(other | cell, empty);
    let allowed = shape.threats(other | on_top, empty);
    describe(shape, playable, threats, own_threats, other_threats, 0)
        | describe(shape, playable, prevented, other_threats, own_threats, 8)
        | describe(shape, playable, allowed, other_threats, threats, 16)
}

/// Describes in seven bits, from `first_bit` on, which kinds of `threats` a player has that are not
/// among the `old` ones. `opposing` are the threats of the other player.
#[inline(always)]
fn describe<W: Word, L: Lanes<Word = W>>(
    shape: &BoardShape<W>,
    playable: L,
    threats: L,
    old: L,
    opposing: L,
    first_bit: u32,
) -> L {
    let new = threats & !old;
    let in_top_rows = new & !playable & new.splat(shape.top_rows);
    let in_other_rows = new & !playable & !in_top_rows;
    let stacked = new & (threats << 1 | threats >> 1);
    let undercut = new & shape.with_cells_above(opposing);
    // A set without its lowest cell is empty unless it had at least two.
    let kinds = [
        in_top_rows,
        without_lowest(in_top_rows),
        in_other_rows,
        without_lowest(in_other_rows),
        new & playable,
        stacked,
        undercut,
    ];

    let mut flags = new.splat(W::ZERO);
    for (bit, kind) in (first_bit..).zip(kinds) {
        flags = flags | !kind.where_empty() & new.splat(W::truncated(1 << bit));
    }
    flags
}
