//! Serde support for the types that are valid by construction.
//!
//! Each is written as a number or a string, and is read back through its usual checks.

use std::error;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Board, Column, Game, Position, Row, Variant, VariantGame};

/// Implements `Serialize` and `Deserialize` for `$type` by way of the type `$plain`. `write`
/// converts a reference to the plain value, and `read` converts back or fails with a message.
macro_rules! impl_serde {
    ($type:ty as $plain:ty, write: $write:expr, read: $read:expr $(,)?) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $write(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let plain = <$plain>::deserialize(deserializer)?;
                $read(plain).map_err(D::Error::custom)
            }
        }
    };
}

impl_serde!(
    Column as u8,
    write: |column: &Column| column.number(),
    read: |number| index_from_number(number).map(Column),
);
impl_serde!(
    Row as u8,
    write: |row: &Row| row.number(),
    read: |number| index_from_number(number).map(Row),
);
impl_serde!(
    Variant as String,
    write: Variant::to_string,
    read: |text: String| text.parse::<Variant>(),
);
impl_serde!(
    Board as String,
    write: |board: &Board| format!("{}: {board}", board.variant()),
    read: |text: String| parse_variant_game(&text).map(|game| game.position()),
);
impl_serde!(
    VariantGame as String,
    write: |game: &VariantGame| format!("{}: {game:#}", game.variant()),
    read: |text: String| parse_variant_game(&text),
);
impl_serde!(
    Position as String,
    write: Position::to_string,
    read: |fen: String| fen.parse::<Position>(),
);
impl_serde!(
    Game as String,
    write: |game| format!("{game:#}"),
    read: |moves: String| moves.parse::<Game>(),
);

/// Converts the number of a column or a row to its index, if the largest board has it.
fn index_from_number(number: u8) -> Result<u8, &'static str> {
    if (1..=Variant::MAX_SIDE).contains(&number.into()) {
        Ok(number - 1)
    } else {
        Err("columns and rows are numbered 1 to 10")
    }
}

/// Reads a game with its variant in front, such as `9x6 connect 5: 4453`.
fn parse_variant_game(text: &str) -> Result<VariantGame, Box<dyn error::Error>> {
    let (variant, game) = text.split_once(':').ok_or("the variant and a colon must come first")?;
    Ok(VariantGame::parse(variant.parse()?, game)?)
}
