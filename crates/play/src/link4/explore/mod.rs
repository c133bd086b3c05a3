//! The Link 4 analysis board, on which a player tries moves for both sides.
//!
//! It shows the value of every column, or how a built-in strategy would decide. It keeps a main
//! line and the [`Variations`] that leave it, and has an [`Editor`] to set up a position.
//!
//! A front end opens an [`ExploreSession`], sends it [`Command`]s, and draws it again after each
//! event. The [`words`] module has the status line and the list of variations as text.

mod editor;
mod screen_state;
pub(crate) mod session;
pub(crate) mod variations;
pub mod words;

pub use self::editor::{Edit, Editor};
pub use self::session::{Command, ExploreSession};
pub use self::variations::{Go, Variations};
