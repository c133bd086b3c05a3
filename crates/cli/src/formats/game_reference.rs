//! Names a stored game by its number in the history, or by its id.

use std::num::NonZeroUsize;
use std::str::FromStr;

use play::stored::{GameId, HistoryItem, Memory};
use play::text::count;

/// What a player types to name a stored game or analysis.
#[derive(Clone, Copy)]
pub enum GameReference {
    /// Its place in the history, where 1 is the newest. That changes as the player plays.
    Number(NonZeroUsize),
    Id(GameId),
}

impl FromStr for GameReference {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // An id may consist of decimal digits, but no history has so long a number.
        if let Ok(id) = text.parse() {
            return Ok(Self::Id(id));
        }
        text.parse().map(Self::Number).map_err(|_| "give a game's number in the history, or its id")
    }
}

impl GameReference {
    /// Finds the game in the history of `memory`. The error says why there is none.
    pub fn find(self, memory: &Memory) -> Result<HistoryItem<'_>, String> {
        let mut items = memory.items().into_iter();
        let total = count(items.len(), "game");
        match self {
            Self::Number(number) => items
                .nth_back(number.get() - 1)
                .ok_or_else(|| format!("there is no game {number}; the history has {total}")),
            Self::Id(id) => items
                .find(|item| item.id == id)
                .ok_or_else(|| format!("there is no game with the id {id}")),
        }
    }
}
