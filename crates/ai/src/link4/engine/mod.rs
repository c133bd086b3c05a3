//! Makes an engine of any strategy, so that other programs can play against it.
//!
//! An engine speaks the Universal Game Interface (UGI), a protocol of text lines like UCI in chess.
//! A program whose `main` calls [`serve`] on its standard input and output can be given to the
//! `pegdrop` command as `--strategy engine:PROGRAM`.
//!
//! ```
//! use ai::link4::engine::{self, Engine};
//!
//! let requests = "position startpos moves d d\nquery p1turn\ngo movetime 100\n";
//! let mut answers = Vec::new();
//! engine::serve(Engine::new("my bot", ai::Random), requests.as_bytes(), &mut answers)?;
//!
//! let answers = String::from_utf8_lossy(&answers);
//! assert!(answers.starts_with("response true\n") && answers.contains("\nbestmove "));
//! # Ok::<(), std::io::Error>(())
//! ```

mod lines;
// The command's client of other engines shares these words. They are no part of the stable
// interface.
#[doc(hidden)]
pub mod notation;
mod player;
mod request;
mod search;
mod server;

pub use self::player::{Engine, EnginePlayer};
pub use self::server::serve;
