//! One entrant's results.

use std::time::Duration;

use core_board::{Column, Game, Outcome, Player, VariantGame};

use super::play::VariantRecord;
use crate::link4::{JudgedMove, Quality};

/// A move that gave away a win or a draw.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blunder<G = Game> {
    /// The game up to the blunder, which is its last move.
    pub game: G,
    /// A best move in its place.
    pub better: Column,
}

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
    /// Half the width of the rating's 95% interval. Always finite.
    pub elo_margin: f64,
    /// The moves that the entrant chose.
    pub moves: usize,
    /// The time that those moves took.
    pub thinking: Duration,
    /// How many moves that time is for: all but those of an earlier run.
    pub timed_moves: usize,
    /// How many of its moves a judge has a proof for: on the standard board, all.
    pub judged_moves: usize,
    /// How many of those it found to be best.
    pub best_moves: usize,
    /// The blunders that a judge found.
    pub blunders: Vec<Blunder>,
}

impl VariantRecord {
    /// The blunders that the judge proved among the moves that the side `player` chose.
    pub fn blunders(&self, player: Player) -> impl Iterator<Item = Blunder<VariantGame>> {
        let judged = self.choices(player).filter_map(|index| Some((index, self.judged(index)?)));
        judged.filter(|(_, reviewed)| reviewed.proved_quality() == Some(Quality::Blunder)).map(
            |(index, reviewed)| Blunder {
                game: self.game.truncated(index + 1),
                better: reviewed.best,
            },
        )
    }

    /// Why the side `player` forfeited this game, if it did.
    pub fn forfeit_of(&self, player: Player) -> Option<&str> {
        self.forfeit.as_deref().filter(|_| self.half_points(player) == 0)
    }

    pub(super) fn half_points(&self, player: Player) -> usize {
        match self.outcome {
            Outcome::Win(winner) => 2 * usize::from(winner == player),
            Outcome::Draw => 1,
        }
    }

    /// The indices of the moves that the side `player` chose.
    fn choices(&self, player: Player) -> impl Iterator<Item = usize> {
        let turns = self.game.turns().enumerate().skip(self.opening_moves);
        turns.filter(move |(_, (position, _))| position.mover() == player).map(|(index, _)| index)
    }

    fn judged(&self, index: usize) -> Option<&JudgedMove> {
        self.review.as_ref()?.moves.get(index)
    }
}

impl Standing {
    /// The mean time of a move, if any was timed.
    pub fn move_time(&self) -> Option<Duration> {
        (self.timed_moves > 0).then(|| self.thinking.div_f64(self.timed_moves as f64))
    }

    /// Counts the game for the side `player`.
    pub(super) fn add(&mut self, record: &VariantRecord, player: Player) {
        match record.half_points(player) {
            0 => self.losses += 1,
            1 => self.draws += 1,
            _ => self.wins += 1,
        }
        self.forfeits += usize::from(record.forfeit_of(player).is_some());
        self.thinking += record.thinking[player.index()];
        for index in record.choices(player) {
            let quality = record.judged(index).and_then(JudgedMove::proved_quality);
            self.moves += 1;
            self.timed_moves += usize::from(!record.is_earlier);
            self.judged_moves += usize::from(quality.is_some());
            self.best_moves += usize::from(quality == Some(Quality::Best));
        }
    }
}
