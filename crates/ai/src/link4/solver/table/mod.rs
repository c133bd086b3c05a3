//! The transposition table, which remembers proved bounds on the scores of positions.
//!
//! `hash.rs` turns a position's key into a hash, and `entry.rs` packs that with a bound.
//! `transposition.rs` finds and replaces entries. `growing.rs` owns a table and enlarges it as it
//! fills, and `memory/` gets its memory from the system. `saving.rs` serves checkpoints.

mod entry;
mod growing;
mod hash;
mod memory;
mod saving;
mod transposition;

pub(super) use self::growing::{GrowingTable, SMALLEST_TABLE_BYTES};
pub(super) use self::hash::PositionHash;
pub(super) use self::saving::SavedEntry;
pub(super) use self::transposition::TranspositionTable;
