//! The JSON output that `docs/output.md` promises, as types. A release may add a field, but must
//! never rename or change one.
//!
//! Columns and players are numbered from 1.

mod arena;
mod link4;
mod mastermind;
mod stored;
mod write;

pub use self::arena::*;
pub use self::link4::*;
pub use self::mastermind::*;
pub use self::stored::*;
pub use self::write::{to_line, to_line_with_id, write_line};
