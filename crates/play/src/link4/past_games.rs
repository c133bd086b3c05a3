//! Picks the player's past games that blunder puzzles and the accuracy trend are made from.

use core_board::{Player, Variant, VariantGame};
use serde::{Deserialize, Serialize};

use super::players::Seats;
use crate::record::Record;

/// A finished game against the computer on the standard board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PastGame {
    pub game: VariantGame,
    /// The side that the human played.
    pub human: Player,
}

impl PastGame {
    /// Returns the latest `count` such games in `records`. Both lists have the oldest game first.
    pub fn latest<'a>(
        records: impl DoubleEndedIterator<Item = &'a Record>,
        count: usize,
    ) -> Vec<Self> {
        let mut games: Vec<_> = records.rev().filter_map(Self::from_record).take(count).collect();
        games.reverse();
        games
    }

    fn from_record(record: &Record) -> Option<Self> {
        let Record::Link4(record) = record else { return None };
        let Seats::HumanIs(human) = record.seats() else { return None };
        if record.outcome().is_none() || record.game().variant() != Variant::STANDARD {
            return None;
        }
        Some(Self { game: record.game().clone(), human })
    }
}
