//! One entrant's results in a match: its games, its rating, its time and the quality of its moves.

use std::time::Duration;

use core_board::Player;

use super::record::{Blunder, SideResult, VariantRecord};
use crate::link4::{JudgedMove, Quality};

/// One entrant's results.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// Games won.
    pub wins: usize,
    /// Games drawn.
    pub draws: usize,
    /// Games lost, forfeits included.
    pub losses: usize,
    /// Games forfeited.
    pub forfeits: usize,
    /// The Elo rating. The entrants' mean is 0.
    pub elo: f64,
    /// Half the width of the rating's 95% confidence interval. It is always finite.
    pub elo_margin: f64,
    /// How many moves the entrant chose. Those of the openings do not count.
    pub moves: usize,
    /// The time that those moves took.
    pub thinking: Duration,
    /// How many moves that time is for: all but those of games that were played before the match
    /// was resumed.
    pub timed_moves: usize,
    /// How many of the moves a judge has a proof for. On the standard board it proves them all.
    pub judged_moves: usize,
    /// How many of those the judge found to be best.
    pub best_moves: usize,
    /// The blunders that a judge found.
    pub blunders: Vec<Blunder>,
}

impl Standing {
    /// The mean time of a move, if any was timed.
    pub fn move_time(&self) -> Option<Duration> {
        (self.timed_moves > 0).then(|| self.thinking.div_f64(self.timed_moves as f64))
    }

    /// Counts `record`, in which this entrant had the side `player`.
    pub(super) fn add(&mut self, record: &VariantRecord, player: Player) {
        match record.result_for(player) {
            SideResult::Win => self.wins += 1,
            SideResult::Draw => self.draws += 1,
            SideResult::Loss => self.losses += 1,
        }
        if record.forfeit_of(player).is_some() {
            self.forfeits += 1;
        }
        self.thinking += record.thinking[player.index()];

        for index in record.moves_chosen_by(player) {
            let quality = record.judged_move(index).and_then(JudgedMove::proved_quality);
            self.moves += 1;
            self.timed_moves += usize::from(!record.is_earlier);
            self.judged_moves += usize::from(quality.is_some());
            self.best_moves += usize::from(quality == Some(Quality::Best));
        }
    }
}
