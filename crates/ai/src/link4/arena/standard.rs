//! A whole match on the standard board, in memory.

use core_board::{Game, Player, Variant};

use super::play::{Entrant, GameRecord, MatchOptions, VariantRecord, stream};
use super::standings::{Blunder, Scoreboard, Standing};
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
        Variant::STANDARD,
        entrants,
        options,
        |_, record| narrowed(record).iter().for_each(&on_game),
        |_, record| games.extend(narrowed(&record)),
    );
    games
}

/// The standing of each of `entrant_count` entrants after `games`, in the entrants' order. Games
/// of other entrants are left out.
pub fn standings(entrant_count: usize, games: &[GameRecord]) -> Vec<Standing> {
    let (mut scoreboard, mut blunders) =
        (Scoreboard::new(entrant_count), vec![Vec::new(); entrant_count]);
    for record in games {
        let record = record.with(record.game.as_variant_game().clone(), Review::widened);
        scoreboard.add(&record);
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
            review: self.review.as_ref().map(convert),
        }
    }
}
