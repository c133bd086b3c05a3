//! Serde for the types that are valid by construction. Each is read through its own check.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Column, Game, Position, Row};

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

serde_through!(Column, u8, |column: &Column| column.number(), |number| {
    Column::from_number(number).ok_or("columns are numbered 1 to 7")
});
serde_through!(Row, u8, |row: &Row| row.number(), |number| {
    Row::from_number(number).ok_or("rows are numbered 1 to 6")
});
serde_through!(Position, String, Position::to_string, |fen: String| fen.parse::<Position>());
serde_through!(Game, String, |game| format!("{game:#}"), |moves: String| moves.parse::<Game>());
