//! Reads positions and games as people keep them. It needs the feature `forms`.
//!
//! [`read`] takes a text with one position or game, and [`read_all`] one with any number. [`Document`]
//! does that for lines as they come, and [`Pipe`] answers each line before it sees the next. Each
//! [`Form`] is a notation of its own.
//!
//! Nothing is guessed in silence: a text with two readings has a note in [`Reading::notes`].
//!
//! ```
//! use core_board::forms::{self, Form, Options};
//!
//! let reading = forms::read("1. d1 d2 2. e1 c1", Options::default())?;
//! assert_eq!((reading.form, reading.name()), (Form::NumberedMoves, "4453".into()));
//!
//! let board = reading.game.position();
//! assert_eq!(forms::read(&board.to_grid(), Options::default())?.game.position(), board);
//! # Ok::<(), forms::ReadError>(())
//! ```

mod blocks;
mod brackets;
mod document;
mod fields;
mod grid;
mod line;
mod lookahead;
mod notations;
mod options;
mod picture;
mod pipe;
mod reading;
mod record;
mod remark;
mod rows;
mod table;
mod text;

pub use blocks::MAX_DOCUMENT_BYTES;
pub use document::{Document, Entry};
pub use options::Options;
pub use pipe::Pipe;
pub use reading::{Claim, Form, Reading};
pub use remark::{ReadError, Remark, Remedy};
pub use text::{read, read_all};
