//! A whole match on the standard board, in memory.

use std::ops::ControlFlow;

use core_board::{Game, Player, Variant};

use super::entrant::Entrant;
use super::options::MatchOptions;
use super::play::{GameRecord, VariantRecord, stream};
use super::schedule::schedule;
use super::scoreboard::Scoreboard;
use super::standings::{Blunder, Standing};
use crate::link4::Review;

/// Plays the match that [`stream`] does on the standard board, and returns the games in their fixed
/// order. It calls `on_game` from the thread that finished a game.
pub fn play(
    entrants: &[Entrant],
    options: &MatchOptions,
    on_game: impl Fn(&GameRecord) + Sync,
) -> Vec<GameRecord> {
    let mut games = Vec::new();
    stream(
        schedule(Variant::STANDARD, entrants.len(), options),
        entrants,
        options,
        |_, record| narrowed(record).iter().for_each(&on_game),
        |_, record| {
            games.extend(narrowed(&record));
            ControlFlow::Continue(())
        },
    );
    games
}

/// The standing of each of `entrant_count` entrants after `games`, in the entrants' order. Games
/// of other entrants are left out.
pub fn standings(entrant_count: usize, games: &[GameRecord]) -> Vec<Standing> {
    let (mut scoreboard, mut blunders) =
        (Scoreboard::new(entrant_count, &MatchOptions::default()), vec![Vec::new(); entrant_count]);
    for (index, record) in games.iter().enumerate() {
        let record = record.with(record.game.as_variant_game().clone(), Review::widened);
        scoreboard.add(index, &record);
        for player in Player::ALL.into_iter().filter(|_| scoreboard.covers(&record)) {
            let standard = record.blunders(player).filter_map(|Blunder { game, better }| {
                Some(Blunder { game: Game::from_variant_game(game)?, better })
            });
            blunders[record.entrants[player.index()]].extend(standard);
        }
    }
    let standings = scoreboard.standings().into_iter().zip(blunders);
    standings.map(|(standing, blunders)| Standing { blunders, ..standing }).collect()
}

fn narrowed(record: &VariantRecord) -> Option<GameRecord> {
    Some(record.with(Game::from_variant_game(record.game.clone())?, Review::narrowed))
}

impl<G, R> GameRecord<G, R> {
    /// This record with its game and its review in other types.
    fn with<H, S>(&self, game: H, convert: impl Fn(&R) -> S) -> GameRecord<H, S> {
        GameRecord {
            entrants: self.entrants,
            game,
            opening_moves: self.opening_moves,
            outcome: self.outcome,
            forfeit: self.forfeit.clone(),
            thinking: self.thinking,
            is_earlier: self.is_earlier,
            review: self.review.as_ref().map(convert),
        }
    }
}
