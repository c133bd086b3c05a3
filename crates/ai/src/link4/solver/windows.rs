//! Closing in on a score with a series of null-window searches.

use super::node::Node;
use super::search::{Search, Stopped};
use crate::link4::score::win_after;

/// The least and the greatest score that a question tells apart; any beyond count as these.
pub(in crate::link4) type Window = (i32, i32);

pub(in crate::link4) const EXACT: Window = (-win_after(0), win_after(0));
pub(super) const WEAK: Window = (-1, 1);

/// The first tests ask for a win this many moves later than the soonest possible.
const QUICK_WINS: [i32; 3] = [2, 5, 8];
/// A win with this score or less comes so late that a test for it is not cheap.
const LATE_WIN: i32 = 4;

impl Search<'_> {
    /// The score of `node`, clamped to `floor..=ceiling`.
    pub fn score_within(&mut self, node: &Node, (floor, ceiling): Window) -> Result<i32, Stopped> {
        let (lowest, highest) = node.score_range();
        let (mut lower, mut upper) = (lowest.clamp(floor, ceiling), highest.clamp(floor, ceiling));
        while lower < upper {
            let target = next_target(highest, lower, upper);
            let result = self.test(node, target)?.clamp(lower, upper);
            if result >= target {
                lower = result;
            } else {
                upper = result;
            }
        }
        Ok(lower)
    }
}

/// A target in `lower + 1..=upper`, for a node whose scores lie within `highest` of zero.
///
/// A test far from zero asks about a quick win or loss, so it is shallow and cheap. Those come
/// first. The rest go outwards from zero, where most of the hard positions are.
fn next_target(highest: i32, lower: i32, upper: i32) -> i32 {
    let quick_wins =
        QUICK_WINS.map(|later| highest - later).into_iter().filter(|&score| score > LATE_WIN);
    let mut quick = quick_wins.flat_map(|score| [score, 1 - score]);
    quick.find(|target| (lower + 1..=upper).contains(target)).unwrap_or(1.clamp(lower + 1, upper))
}
