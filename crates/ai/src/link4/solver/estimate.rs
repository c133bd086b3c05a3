//! The rules by which a score is estimated, so that its proof can start with the right targets.
//!
//! Two null-window searches prove a score, and all others are wasted. The estimate comes from the
//! same search as the proof, except that a node gives up after its first few moves. That takes
//! about a hundredth of the nodes, and is exact nearly half of the time. A wrong estimate only
//! costs time.

use std::ops::RangeInclusive;

use super::window::Window;

/// A node gives up when this many of its moves have failed.
const MOVES_TRIED: u32 = 2;
/// A node whose [depth](super::node::Node::depth) is at least this tries one move more.
const CAREFUL_DEPTH: i32 = 17;
/// The empty cells of a position that gets an estimate. With fewer, the proof is too cheap for that
/// to pay. With more, it may not end in time, and who wins should be proved first.
const EMPTY_CELLS: RangeInclusive<i32> = 28..=40;

/// Whether a node of an estimate, with this `depth`, gives up after the set of moves `failed`.
#[inline(always)]
pub(super) fn gives_up(failed: u32, depth: i32) -> bool {
    failed.count_ones() >= MOVES_TRIED + u32::from(depth >= CAREFUL_DEPTH)
}

/// Whether an estimate is likely to save time in narrowing `window`, with so many `empty_cells`.
pub(super) fn is_worth_making(empty_cells: i32, window: Window) -> bool {
    let needs_few_targets = window.upper - window.lower <= 2;
    EMPTY_CELLS.contains(&empty_cells) && !needs_few_targets
}
