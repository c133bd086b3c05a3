//! Finds a score with a series of null-window searches, and chooses the target of each.
//!
//! A target far from zero asks about a quick win or loss, so its search is shallow and cheap. A few
//! of those come first. The other targets go outwards from zero, where most hard positions lie.

use super::node::Node;
use super::search::{Search, Stopped};
use super::window::Window;
use crate::link4::bits::Geometry;

/// The first target is a win this many moves later than the soonest possible one.
const FIRST_DELAY: i32 = 2;
/// Each further target for a quick win is this many moves later.
const DELAY_STEP: usize = 3;
/// A win with this score or less comes so late that a search for it is not cheap.
const LATE_WIN_SCORE: i32 = 4;
/// The number of quick wins that are tried on any board.
const QUICK_WIN_TARGETS: usize = 3;
/// Further quick wins are tried while their score is above this. That takes a large board, where a
/// search to the end of the game may never finish.
const LARGE_BOARD_SCORE: i32 = 10;

impl<G: Geometry> Search<'_, G> {
    /// Narrows `window` to the score of `node`, clamped to the window. If the search is stopped,
    /// the window keeps what was proved.
    pub fn narrow(&mut self, node: &Node<G::Word>, window: &mut Window) -> Result<(), Stopped> {
        let (lowest, highest) = self.geometry.shape().score_range(node.discs);
        // On the standard board every search ends soon, so no target outside the window is tried.
        let mut possible = if G::IS_STANDARD { *window } else { Window::EXACT };
        possible.intersect(Window { lower: lowest, upper: highest });
        window.intersect(possible);

        while window.lower < window.upper {
            let target = next_target(highest, possible, *window);
            let bound = self.null_window_search(node, target)?;
            let proved = if bound >= target {
                Window { lower: bound, upper: highest }
            } else {
                Window { lower: lowest, upper: bound }
            };
            possible.intersect(proved);
            window.intersect(possible);
        }
        Ok(())
    }
}

/// Chooses a target that splits the scores that are still `possible` for a node, in order to place
/// its score in `window`. `highest` is the score of the node's soonest win.
fn next_target(highest: i32, possible: Window, window: Window) -> i32 {
    // The target 1 asks whether the mover wins. If it does not split `window`, the nearest one that
    // does is taken.
    let nearest_to_zero = 1.clamp(window.lower + 1, window.upper);
    // A quick win or loss must be further from zero than that target, or it would be no cheaper.
    let too_slow = LATE_WIN_SCORE.max(nearest_to_zero).max(1 - nearest_to_zero);

    let quick_wins = (too_slow + 1..=highest - FIRST_DELAY).rev().step_by(DELAY_STEP);
    for (index, score) in quick_wins.enumerate() {
        if index >= QUICK_WIN_TARGETS && score <= LARGE_BOARD_SCORE {
            break;
        }
        // The first target asks whether the mover wins so soon, and the second whether the opponent
        // does.
        for target in [score, 1 - score] {
            if possible.lower < target && target <= possible.upper {
                return target;
            }
        }
    }
    nearest_to_zero
}
