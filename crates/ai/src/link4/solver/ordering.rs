//! Which move to search first. The order changes only the time that a search takes.
//!
//! An order that is the same from node to node is worth more than a clever one: it leads to the
//! same positions, which the table then answers. So nothing here depends on earlier nodes.

use super::node::{Children, Node};
use crate::link4::bits::{Shape, Word};

const THREAT: i32 = 64;
/// For a move under one of the mover's threats, which lets the opponent block it.
const SPOILING: i32 = -100;
/// For a move that leaves one reply. If it fails, that is cheap to find out.
const FORCING: i32 = 30;
/// For a cell in the rows that the mover gets when the board fills up.
const OWN_ROW: i32 = 5;
/// For each half column from the centre.
const OFF_CENTRE: i32 = -4;

/// The rating of the move `child` by rules of thumb, which hold on any board.
#[inline(always)]
pub(super) fn rate<W: Word>(
    shape: &Shape<W>,
    node: &Node<W>,
    children: &Children<W>,
    child: usize,
    is_forcing: bool,
) -> i32 {
    let cell = children.cell(child);
    let is_in = |cells: W| i32::from(cell & cells != W::ZERO);
    THREAT * children.threats(child).count() as i32
        + SPOILING * is_in(node.own_threats >> 1)
        + FORCING * i32::from(is_forcing)
        + OWN_ROW * is_in(shape.rows_of_mover(node.discs))
        + OFF_CENTRE * i32::from(shape.off_centre[cell.first() as usize % shape.off_centre.len()])
}
