//! Reads positions and games as people keep them. This module needs the feature `forms`.
//!
//! A [`Form`] is a format for them: a list of moves, a FEN, a drawing of the board, JSON and so on.
//! The reader recognises the form by itself. Choose an entry point by the input that you have:
//!
//! | Input | Entry point |
//! |---|---|
//! | A text with one position or game | [`read`] |
//! | A text with any number of them | [`read_all`] |
//! | The lines of a file, which may be large | [`Document`] |
//! | Lines that must each be answered before the next comes | [`Pipe`] |
//!
//! Each position gives a [`Reading`] or a [`ReadError`]. The reader never guesses in silence: if a
//! text could mean two things, [`Reading::notes`] says which one was taken.
//!
//! ```
//! use core_board::forms::{self, Form, Options};
//!
//! let reading = forms::read("1. d1 d2 2. e1 c1", Options::default())?;
//! assert_eq!(reading.form, Form::NumberedMoves);
//! assert_eq!(reading.game.to_string(), "4453");
//!
//! let board = reading.game.position();
//! let drawing = board.to_grid();
//! assert_eq!(forms::read(&drawing, Options::default())?.game.position(), board);
//! # Ok::<(), forms::ReadError>(())
//! ```
//!
//! # A map of the source
//!
//! The reader is built in layers, and each uses only those below it.
//!
//! | Layer | Its job |
//! |---|---|
//! | `input/` | Has the entry points, groups lines into positions, and follows a table's header. |
//! | `line` | Splits one line into a position and its score. |
//! | `position` | Reads a text that is exactly one position, by passing it to its notation. |
//! | `notations/` | Recognises and reads each form, with a file for each. |
//! | `record` | Finds the rules, position, score and id in the named fields of JSON or a row. |
//! | `syntax/` | Finds words, quotes, brackets and the marks in cells, and builds no board. |
//! | `reading`, `error`, `options`, `remark`, `form` | Define what goes in and what comes out. |
//!
//! For example, a [`Document`] finds that the line `d1 d2,-1` is not part of a drawing, a JSON
//! value or a table. `line` takes `-1` as a possible score, and asks `position` whether the text
//! before it is a position. `notations/squares` recognises `d1 d2` and plays its moves.
//!
//! To add a notation that fits on one line, add a [`Form`], a file in `notations/` with the
//! functions `recognizes` and `read`, and an entry in the list `NOTATIONS`.

mod error;
mod form;
mod input;
mod line;
mod notations;
mod options;
mod position;
mod reading;
mod record;
mod remark;
mod syntax;

pub use error::ReadError;
pub use form::Form;
pub use input::{Document, Entry, MAX_DOCUMENT_BYTES, Pipe, read, read_all};
pub use options::Options;
pub use reading::{Claim, Reading};
pub use remark::{Remark, Remedy};
