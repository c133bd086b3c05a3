//! A whole match on the standard board, with all its games kept in memory. These functions adapt
//! the general ones to the standard board's types.

use std::ops::ControlFlow;

use core_board::{Game, Player, Variant, VariantGame};

use super::entrant::Entrant;
use super::options::MatchOptions;
use super::play_games::stream;
use super::record::{Blunder, GameRecord, VariantRecord};
use super::schedule::schedule;
use super::scoreboard::Scoreboard;
use super::standings::Standing;
use crate::link4::Review;

/// Plays the match that [`stream`] does on the standard board, and returns the games in their fixed
/// order. It calls `on_game` from the thread that finished a game.
pub fn play(
    entrants: &[Entrant],
    options: &MatchOptions,
    on_game: impl Fn(&GameRecord) + Sync,
) -> Vec<GameRecord> {
    let fixtures = schedule(Variant::STANDARD, entrants.len(), options);
    let show_game = |_, record: &VariantRecord| on_game(&to_standard_record(record));

    let mut games = Vec::new();
    stream(fixtures, entrants, options, show_game, |_, record| {
        games.push(to_standard_record(&record));
        ControlFlow::Continue(())
    });
    games
}

/// The standing of each of `entrant_count` entrants after `games`, in the entrants' order. Games
/// of other entrants are left out.
pub fn standings(entrant_count: usize, games: &[GameRecord]) -> Vec<Standing> {
    let mut scoreboard = Scoreboard::new(entrant_count, &MatchOptions::default());
    let mut blunders = vec![Vec::new(); entrant_count];
    for (index, record) in games.iter().enumerate() {
        let record = to_variant_record(record);
        if !scoreboard.has_entrants_of(&record) {
            continue;
        }
        scoreboard.add(index, &record);
        for player in Player::ALL {
            let entrant = record.entrants[player.index()];
            for Blunder { game, better } in record.blunders(player) {
                blunders[entrant].push(Blunder { game: to_standard_game(game), better });
            }
        }
    }

    let standings = scoreboard.standings().into_iter().zip(blunders);
    standings.map(|(standing, blunders)| Standing { blunders, ..standing }).collect()
}

fn to_standard_game(game: VariantGame) -> Game {
    Game::from_variant_game(game).expect("the match is on the standard board")
}

fn to_standard_record(record: &VariantRecord) -> GameRecord {
    let review = record.review.as_ref().map(Review::from_variant);
    with_game_and_review(record, to_standard_game(record.game.clone()), review)
}

fn to_variant_record(record: &GameRecord) -> VariantRecord {
    let review = record.review.as_ref().map(Review::to_variant);
    with_game_and_review(record, record.game.as_variant_game().clone(), review)
}

/// A copy of `record` whose game and review are replaced by ones of other types.
fn with_game_and_review<OldGame, OldReview, NewGame, NewReview>(
    record: &GameRecord<OldGame, OldReview>,
    game: NewGame,
    review: Option<NewReview>,
) -> GameRecord<NewGame, NewReview> {
    GameRecord {
        entrants: record.entrants,
        game,
        opening_moves: record.opening_moves,
        outcome: record.outcome,
        forfeit: record.forfeit.clone(),
        forfeit_details: record.forfeit_details.clone(),
        thinking: record.thinking,
        is_earlier: record.is_earlier,
        review,
    }
}
