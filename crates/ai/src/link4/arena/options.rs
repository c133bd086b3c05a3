//! The options that shape the games of a match.

use std::num::NonZeroUsize;
use std::time::Duration;

use super::openings::Openings;
use crate::link4::Solver;
use crate::{Clock, StopFlag};

/// The time that a judge gets for a move, unless the options say otherwise.
pub(super) const DEFAULT_JUDGE_TIME: Duration = Duration::from_secs(1);

/// How a match is played. Change the fields of the default.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MatchOptions {
    /// How many openings each pair plays, once with each colour. The default is 50.
    pub openings: usize,
    /// Where the openings come from. The default is random moves.
    pub source: Openings,
    /// Whether the first entrant meets all others, and they do not meet. By default all pairs do.
    pub gauntlet: bool,
    /// Each side's clock at the start of a game. A side whose clock runs out forfeits, though a
    /// strategy in this process cannot be cut short. The default is none.
    pub clock: Option<Clock>,
    /// The seed of the openings and of every strategy's random numbers. The default is 0.
    pub seed: u64,
    /// How many games run at once. The default is one.
    pub threads: NonZeroUsize,
    /// A solver that reviews every game. The default is none.
    pub judge: Option<Solver>,
    /// The judge's time for each move, on a board other than the standard one. The default is a
    /// second.
    pub judge_time: Duration,
    /// Raising this flag ends the match early. Games in progress are dropped.
    pub stop: StopFlag,
}

impl Default for MatchOptions {
    fn default() -> Self {
        Self {
            openings: Openings::Random.usual_count(None),
            source: Openings::Random,
            gauntlet: false,
            clock: None,
            seed: 0,
            threads: NonZeroUsize::MIN,
            judge: None,
            judge_time: DEFAULT_JUDGE_TIME,
            stop: StopFlag::default(),
        }
    }
}

impl MatchOptions {
    /// The pairs that meet among `entrant_count` entrants, as indices with the smaller first.
    pub fn pairs(&self, entrant_count: usize) -> Vec<[usize; 2]> {
        let mut pairs = Vec::new();
        for second in 0..entrant_count {
            for first in 0..second {
                if first == 0 || !self.gauntlet {
                    pairs.push([first, second]);
                }
            }
        }
        pairs
    }
}
