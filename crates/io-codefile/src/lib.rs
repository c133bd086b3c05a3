//! Reads a Mastermind code from a file, however the file was saved.
//!
//! [`read_code`] opens a path and [`code_from`] takes any reader. Both go through [`Lines`], a
//! tolerant reader of text lines with bounded memory, which also suits prompts and pipes.
//!
//! ```
//! use core_scoring::Rules;
//!
//! let file = "\u{feff}# Today's secret\r\n\r\nyellow, orange, blue, red\r\n";
//! let code = io_codefile::code_from(file.as_bytes(), Rules::default())?;
//! assert_eq!(code.to_string(), "Y O B R");
//! # Ok::<(), io_codefile::Problem>(())
//! ```

mod code_file;
mod code_units;
mod encoding;
mod lines;

pub use code_file::{CodeFileError, Problem, code_from, read_code};
pub use lines::{Line, LineError, Lines};
