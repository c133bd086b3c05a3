//! The transposition table, which remembers proved bounds on the scores of positions.
//!
//! `hash.rs` turns a position's key into a hash, `transposition.rs` is the table itself, and
//! `memory/` gets its memory from the system.

mod hash;
mod memory;
mod transposition;

pub(super) use self::hash::PositionHash;
pub(super) use self::memory::TableMemory;
pub(super) use self::transposition::TranspositionTable;
