//! The JSON output that `docs/formats.md` promises. Fields may be added, and never changed.
//!
//! Columns and players are numbered from 1.

mod arena;
mod link4;
mod mastermind;
mod past;
mod write;

pub use self::arena::*;
pub use self::link4::*;
pub use self::mastermind::*;
pub use self::past::*;
pub use self::write::{line, line_with_id, write_line};
