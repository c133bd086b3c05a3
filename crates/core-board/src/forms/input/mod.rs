//! The entry points of the reader, which turn many lines into a sequence of positions.
//!
//! - `text` reads a text that is in memory as a whole, by way of a `document`.
//! - `document` may look ahead (`lookahead`) to gather the lines of one position (`blocks`).
//! - `pipe` never looks ahead, and so refuses a position of several lines.
//! - `line_reader` is shared by both. It skips blank lines, and remembers the layout: that of a
//!   header (`table`), or else that of lines of numbers (`number_layout`).
//! - `line_shape` guesses whether a line is a comment, a header or a title.

mod blocks;
mod document;
mod line_reader;
mod line_shape;
mod lookahead;
mod number_layout;
mod pipe;
mod table;
mod text;

pub use blocks::MAX_DOCUMENT_BYTES;
pub use document::{Document, Entry};
pub use pipe::Pipe;
pub use text::{read, read_all};
