//! Text that programs and shells read or write. Nothing here does I/O of its own.

pub mod board;
pub mod command_line;
pub mod json;
pub mod position;
pub mod resume;
