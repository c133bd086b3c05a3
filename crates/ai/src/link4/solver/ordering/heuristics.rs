//! The ordering heuristics, which rate a move by a weighted sum of a few features.

use super::cells::CellTable;
use crate::link4::bits::{BoardShape, Word, without_lowest};
use crate::link4::solver::children::Children;
use crate::link4::solver::node::Node;

/// The bonus for each threat that the mover has after the move.
const PER_THREAT: i32 = 64;
/// The penalty for a move right under one of the mover's threats, which lets the opponent block it.
const UNDER_OWN_THREAT: i32 = -70;
/// The bonus for a move that leaves one safe reply. If it fails, that is cheap to find out.
const FORCING: i32 = 60;
/// The bonus for a cell in the rows that the mover gets when the board fills up.
const IN_OWN_ROW: i32 = 5;
/// The penalty for each half column between the move and the centre.
const PER_HALF_COLUMN: i32 = -6;

/// Rates the move `child` of `node`. A move with a higher rating is searched sooner.
#[inline(always)]
pub(super) fn rate<W: Word>(
    shape: &BoardShape<W>,
    cells: &CellTable<W>,
    node: &Node<W>,
    children: &Children<W>,
    child: usize,
) -> i32 {
    let cell = children.cell(child);
    let is_forcing = without_lowest(children.replies(child)) == W::ZERO;
    let is_in = |set: W| i32::from(cell & set != W::ZERO);
    PER_THREAT * children.threats(child).count() as i32
        + UNDER_OWN_THREAT * is_in(node.own_threats >> 1)
        + FORCING * i32::from(is_forcing)
        + IN_OWN_ROW * is_in(shape.rows_of_mover(node.discs))
        + PER_HALF_COLUMN * i32::from(cells.of(cell).centre_distance)
}
