//! Serde for the types that are valid by construction. Each is read through its own check.

use std::error;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Board, Column, Game, Position, Row, Variant, VariantGame};

/// Implements both traits for `$type` by way of a `$plain` value.
macro_rules! serde_through {
    ($type:ty, $plain:ty, $write:expr, $read:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $write(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $read(<$plain>::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    };
}

/// The index of the column or row with this `number` on the largest board.
fn index(number: u8) -> Result<u8, &'static str> {
    let is_valid = (1..=*Variant::SIDES.end()).contains(&number.into());
    is_valid.then(|| number - 1).ok_or("columns and rows are numbered 1 to 10")
}

fn read_variant_game(text: &str) -> Result<VariantGame, Box<dyn error::Error>> {
    let (variant, game) = text.split_once(':').ok_or("the variant and a colon must come first")?;
    Ok(VariantGame::parse(variant.parse()?, game)?)
}

serde_through!(Column, u8, |column: &Column| column.number(), |number| index(number).map(Column));
serde_through!(Row, u8, |row: &Row| row.number(), |number| index(number).map(Row));
serde_through!(Variant, String, Variant::to_string, |text: String| text.parse::<Variant>());
serde_through!(
    Board,
    String,
    |board: &Board| format!("{}: {board}", board.variant()),
    |text: String| { read_variant_game(&text).map(|game| game.position()) }
);
serde_through!(
    VariantGame,
    String,
    |game: &VariantGame| format!("{}: {game:#}", game.variant()),
    |text: String| { read_variant_game(&text) }
);
serde_through!(Position, String, Position::to_string, |fen: String| fen.parse::<Position>());
serde_through!(Game, String, |game| format!("{game:#}"), |moves: String| moves.parse::<Game>());
