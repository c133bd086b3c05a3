//! Chooses the games of Mastermind from which the trend of a player's skill is measured.

use core_scoring::{History, Preset};

use crate::record::Record;
use crate::stored::{HistoryItem, Memory};

/// How many games the trend covers. Each takes a review, so more would keep the player waiting.
const TREND_GAMES: usize = 20;
/// A game that is larger than every preset takes longer to review, and counts as this many.
const LARGE_GAME_WEIGHT: usize = 4;

/// Returns the clues of the latest games that the player has finished without help, oldest first.
pub(super) fn games_for_skill(memory: &Memory) -> Vec<History> {
    let mut games = Vec::new();
    let mut weight = 0;
    for history in memory.items().iter().rev().filter_map(unaided_game) {
        let is_large = history.rules().code_count() > Preset::Super.rules().code_count();
        weight += if is_large { LARGE_GAME_WEIGHT } else { 1 };
        if weight > TREND_GAMES {
            break;
        }
        games.push(history.clone());
    }
    games.reverse();
    games
}

fn unaided_game<'a>(item: &HistoryItem<'a>) -> Option<&'a History> {
    let Record::Mastermind(game) = item.contents.record()? else { return None };
    let is_aided = item.assistance.hints || item.assistance.undos;
    let counts = item.result().is_some() && !is_aided && !game.history().clues().is_empty();
    counts.then(|| game.history())
}
