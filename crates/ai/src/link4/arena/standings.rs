//! Adding up the games of a match.

use std::time::Duration;

use core_board::{Column, Game, Outcome, Player, VariantGame};

use super::play::VariantRecord;
use super::rating::{Table, ratings};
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
    /// How many of those moves a judge has a proof for: on the standard board, all.
    pub judged_moves: usize,
    /// How many of those it found to be best.
    pub best_moves: usize,
    /// The blunders that a judge found.
    pub blunders: Vec<Blunder>,
}

/// The standings of games that come one by one, in memory that does not grow with them. So it
/// keeps no blunders; [`VariantRecord::blunders`] gives those.
#[derive(Clone, Debug)]
pub struct Scoreboard {
    standings: Vec<Standing>,
    points: Table,
}

impl Scoreboard {
    /// A scoreboard for `entrant_count` entrants, with no games yet.
    pub fn new(entrant_count: usize) -> Self {
        Self {
            standings: vec![Standing::default(); entrant_count],
            points: vec![vec![0.0; entrant_count]; entrant_count],
        }
    }

    pub(super) fn covers(&self, record: &VariantRecord) -> bool {
        record.entrants.iter().all(|&entrant| entrant < self.standings.len())
    }

    /// Counts the game `record`, unless it is one of other entrants.
    pub fn add(&mut self, record: &VariantRecord) {
        if !self.covers(record) {
            return;
        }
        for player in Player::ALL {
            let [entrant, opponent] =
                [player, player.opponent()].map(|side| record.entrants[side.index()]);
            self.points[entrant][opponent] += self.standings[entrant].add_result(record, player);
            self.standings[entrant].add_moves(record, player);
        }
    }

    /// The standing of each entrant after the games so far, in the entrants' order.
    pub fn standings(&self) -> Vec<Standing> {
        let rated = self.standings.iter().cloned().zip(ratings(&self.points));
        rated
            .map(|(standing, rating)| Standing {
                elo: rating.elo,
                elo_margin: rating.margin,
                ..standing
            })
            .collect()
    }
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
    /// Counts the game for the side `player`, and returns the points that it earned.
    fn add_result(&mut self, record: &VariantRecord, player: Player) -> f64 {
        let (count, points) = match record.outcome {
            Outcome::Win(winner) if winner == player => (&mut self.wins, 1.0),
            Outcome::Draw => (&mut self.draws, 0.5),
            Outcome::Win(_) => {
                self.forfeits += usize::from(record.forfeit.is_some());
                (&mut self.losses, 0.0)
            }
        };
        *count += 1;
        points
    }

    fn add_moves(&mut self, record: &VariantRecord, player: Player) {
        self.thinking += record.thinking[player.index()];
        for index in record.choices(player) {
            let quality = record.judged(index).and_then(JudgedMove::proved_quality);
            self.moves += 1;
            self.judged_moves += usize::from(quality.is_some());
            self.best_moves += usize::from(quality == Some(Quality::Best));
        }
    }
}
