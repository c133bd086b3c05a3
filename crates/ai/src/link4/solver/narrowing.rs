//! Closing in on a score with a series of null-window searches.

use super::node::Node;
use super::search::{Search, Stopped};
use super::window::Window;
use crate::link4::bits::Geometry;

/// The first tests ask for a win this many moves later than the soonest possible, and then for
/// later ones in these steps.
const FIRST_DELAY: i32 = 2;
const DELAY_STEP: usize = 3;
/// A win with this score or less comes so late that a test for it is not cheap.
const LATE_WIN: i32 = 4;
/// After this many tests, the steps go on only above the score `FAR_WIN`. That takes a large board,
/// where a question with no horizon may never end.
const QUICK_TESTS: usize = 3;
const FAR_WIN: i32 = 10;

impl<G: Geometry> Search<'_, G> {
    /// Narrows `window` to the score of `node`, clamped to it. If the search is stopped, the window
    /// keeps what was proved.
    pub fn narrow(&mut self, node: &Node<G::Word>, window: &mut Window) -> Result<(), Stopped> {
        let (lowest, highest) = self.geometry.shape().score_range(node.discs);
        // On the standard board every question ends soon, so none is asked outside the window.
        let mut possible = if G::IS_STANDARD { *window } else { Window::EXACT };
        possible.intersect(Window { lower: lowest, upper: highest });
        window.intersect(possible);
        while window.lower < window.upper {
            let target = next_target(highest, possible, *window);
            let result = self.test(node, target)?;
            possible.intersect(if result >= target {
                Window { lower: result, upper: highest }
            } else {
                Window { lower: lowest, upper: result }
            });
            window.intersect(possible);
        }
        Ok(())
    }
}

/// A target that splits the `possible` scores of a node, which lie within `highest` of zero, on the
/// way to its place in `window`.
///
/// A test far from zero asks about a quick win or loss, so it is shallow and cheap. Those come
/// first. The rest go outwards from zero, where most of the hard positions are.
fn next_target(highest: i32, possible: Window, window: Window) -> i32 {
    let nearest = 1.clamp(window.lower + 1, window.upper);
    let slowest = LATE_WIN.max(nearest).max(1 - nearest);
    let scores = (slowest + 1..=highest - FIRST_DELAY).rev().step_by(DELAY_STEP).enumerate();
    let quick_wins = scores.take_while(|&(tests, score)| tests < QUICK_TESTS || score > FAR_WIN);
    let mut quick = quick_wins.flat_map(|(_, score)| [score, 1 - score]);
    quick.find(|target| (possible.lower + 1..=possible.upper).contains(target)).unwrap_or(nearest)
}
