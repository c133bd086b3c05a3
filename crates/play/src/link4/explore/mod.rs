//! The analysis board: scores for every column, variations, and an editor.

mod editor;
mod session;
mod variations;
pub mod words;

pub use self::editor::{Edit, Editor};
pub use self::session::{Command, ExploreSession};
pub use self::variations::{Go, Variations};
