//! Finds a score with a series of null-window searches, and chooses the target of each.
//!
//! A target far from zero asks about a quick win or loss, so its search is shallow and cheap. A few
//! of those come first. The other targets go outwards from an estimate of the score, or else
//! from zero, where most hard positions lie.

use super::estimate;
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
const QUICK_WIN_TARGETS: usize = 2;
/// Further quick wins are tried while their score is above this. That takes many empty cells, and
/// then a search to the end of the game is far dearer, or may never finish.
const EARLY_WIN_SCORE: i32 = 7;

impl<G: Geometry> Search<'_, G> {
    /// Narrows `window` to the score of `node`, clamped to the window. If the search is stopped,
    /// the window keeps what was proved.
    pub fn narrow(&mut self, node: &Node<G::Word>, window: &mut Window) -> Result<(), Stopped> {
        let (lowest, highest) = self.geometry.shape().score_range(node.discs);
        let mut root = self.ledger.look_up(node);
        root.bounds.intersect(Window { lower: lowest, upper: highest });
        if let Some(lower) = self.book.lower_bound_on::<G>(node) {
            root.bounds.intersect(Window { lower, ..Window::EXACT });
        }
        self.proved_at_root = Some(root);

        // On a large board, a search within the window may never end. So quick wins are tried even
        // outside it, since finding one settles it too. On the standard board, all end soon.
        let mut possible = if G::IS_STANDARD { *window } else { Window::EXACT };
        possible.intersect(root.bounds);
        window.intersect(possible);

        while let Some(target) = next_quick_win(highest, possible, *window) {
            possible.intersect(self.prove(node, target)?);
            window.intersect(possible);
        }

        let empty_cells = self.geometry.shape().cells - node.discs;
        let is_estimated = estimate::is_worth_making(empty_cells, *window);
        let guess = if is_estimated { self.estimate(node, *window)? } else { 0 };
        self.narrow_from(node, window, guess)
    }

    /// Estimates the score of `node` within `window`.
    fn estimate(&mut self, node: &Node<G::Word>, mut window: Window) -> Result<i32, Stopped> {
        // Each thread estimates alone, since threads share only proofs.
        let shared = self.shared.take();
        self.tables.holds_estimates = true;
        let result = self.narrow_from(node, &mut window, 0);
        self.tables.holds_estimates = false;
        self.shared = shared;
        result.map(|()| window.lower)
    }

    /// Narrows `window` as [`Search::narrow`] does, with targets that go outwards from `guess`.
    fn narrow_from(
        &mut self,
        node: &Node<G::Word>,
        window: &mut Window,
        guess: i32,
    ) -> Result<(), Stopped> {
        while window.lower < window.upper {
            window.intersect(self.prove(node, nearest_target(guess, *window))?);
        }
        Ok(())
    }

    /// Runs a null-window search for `target`, and returns the scores that it leaves possible.
    fn prove(&mut self, node: &Node<G::Word>, target: i32) -> Result<Window, Stopped> {
        let bound = self.null_window_search(node, target)?;
        let proved = if bound >= target {
            Window { lower: bound, ..Window::EXACT }
        } else {
            Window { upper: bound, ..Window::EXACT }
        };
        if !self.tables.holds_estimates
            && let Some(root) = &mut self.proved_at_root
        {
            root.bounds.intersect(proved);
            self.record_root();
        }
        Ok(proved)
    }
}

/// The target that splits `window` nearest to the score `guess`. A score `s` is proved by the
/// targets `s` and `s + 1`. This first asks whether the winner does at least as well as guessed,
/// and for a draw, whether the mover wins.
fn nearest_target(guess: i32, window: Window) -> i32 {
    let target = if guess > 0 { guess } else { guess + 1 };
    target.clamp(window.lower + 1, window.upper)
}

/// Chooses a target for a quick win or loss that splits the scores that are still `possible` for a
/// node, if its score in `window` is still open. `highest` is the score of the node's soonest win.
fn next_quick_win(highest: i32, possible: Window, window: Window) -> Option<i32> {
    if window.lower == window.upper {
        return None;
    }
    // A quick win or loss must be further from zero than this target, or it would be no cheaper.
    let nearest_to_zero = nearest_target(0, window);
    let too_slow = LATE_WIN_SCORE.max(nearest_to_zero).max(1 - nearest_to_zero);

    let quick_wins = (too_slow + 1..=highest - FIRST_DELAY).rev().step_by(DELAY_STEP);
    for (index, score) in quick_wins.enumerate() {
        if index >= QUICK_WIN_TARGETS && score <= EARLY_WIN_SCORE {
            break;
        }
        // The first target asks whether the mover wins so soon, and the second whether the opponent
        // does.
        for target in [score, 1 - score] {
            if possible.lower < target && target <= possible.upper {
                return Some(target);
            }
        }
    }
    None
}
