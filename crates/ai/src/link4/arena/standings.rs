//! Adding up the games of a match.

use std::time::Duration;

use core_board::{Column, Game, Outcome, Player};

use super::GameRecord;
use super::rating::{Table, ratings};
use crate::link4::Quality;

/// A move that gave away a win or a draw.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blunder {
    /// The game up to the blunder, which is its last move.
    pub game: Game,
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
    /// How many of those moves a judge found to be best.
    pub best_moves: usize,
    /// The blunders that a judge found.
    pub blunders: Vec<Blunder>,
}

/// The standing of each of `entrant_count` entrants after `games`, in the entrants' order. Games
/// of other entrants are left out.
pub fn standings(entrant_count: usize, games: &[GameRecord]) -> Vec<Standing> {
    let mut standings = vec![Standing::default(); entrant_count];
    let mut points: Table = vec![vec![0.0; entrant_count]; entrant_count];
    for record in
        games.iter().filter(|record| record.entrants.iter().all(|&entrant| entrant < entrant_count))
    {
        for player in Player::ALL {
            let [entrant, opponent] =
                [player, player.opponent()].map(|side| record.entrants[side.index()]);
            points[entrant][opponent] += standings[entrant].add_result(record, player);
            standings[entrant].add_moves(record, player);
        }
    }
    for (standing, rating) in standings.iter_mut().zip(ratings(&points)) {
        (standing.elo, standing.elo_margin) = (rating.elo, rating.margin);
    }
    standings
}

impl Standing {
    /// Counts the game for the side `player`, and returns the points that it earned.
    fn add_result(&mut self, record: &GameRecord, player: Player) -> f64 {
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

    fn add_moves(&mut self, record: &GameRecord, player: Player) {
        self.thinking += record.thinking[player.index()];
        let turns = record.game.turns().enumerate().skip(record.opening_moves);
        for (index, _) in turns.filter(|(_, (position, _))| position.mover() == player) {
            self.moves += 1;
            let Some(reviewed) = record.review.as_ref().and_then(|review| review.moves.get(index))
            else {
                continue;
            };
            self.best_moves += usize::from(reviewed.quality() == Quality::Best);
            if reviewed.quality() == Quality::Blunder {
                let mut game = record.game.clone();
                while game.moves().len() > index + 1 {
                    game.undo();
                }
                self.blunders.push(Blunder { game, better: reviewed.best });
            }
        }
    }
}
