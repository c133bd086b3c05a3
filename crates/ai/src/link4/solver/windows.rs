//! Closing in on a score with a series of null-window searches.

use super::node::Node;
use super::search::{Search, Stopped};

impl Search<'_> {
    /// The score of `node`, clamped to `floor..=ceiling`.
    pub fn score_within(&mut self, node: &Node, floor: i32, ceiling: i32) -> Result<i32, Stopped> {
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
    let quick_wins = [2, 5, 8].map(|later| highest - later).into_iter().filter(|&score| score > 4);
    let mut quick = quick_wins.flat_map(|score| [score, 1 - score]);
    quick.find(|target| (lower + 1..=upper).contains(target)).unwrap_or(1.clamp(lower + 1, upper))
}
