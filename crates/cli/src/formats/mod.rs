//! Text that other programs and shells read or write. Nothing here opens a file or a stream.

pub mod board;
mod command_builder;
pub mod command_line;
pub mod game_reference;
pub mod json;
pub mod position;
pub mod resume;
