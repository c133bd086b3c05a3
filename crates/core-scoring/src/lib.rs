//! The rules of Mastermind: codes, feedback, clues and a game.
//!
//! [`Rules`] check every [`Code`] that enters a game. Nothing in this crate does I/O or has any
//! side effect beyond its arguments, except that a list of [`Symbols`] stays in memory.
//!
//! With the feature `serde`, the value types are `Serialize` and `Deserialize`: a colour as its
//! index, and a code as its text, with any symbols of its own after a `/`. A [`Game`] is not, so that its secret is not written by accident.
//!
//! ```
//! use core_scoring::{Game, Rules, Status};
//!
//! let rules = Rules::default();
//! let mut game = Game::new(rules, rules.parse_code("Y O B R")?)?;
//! let feedback = game.guess(rules.parse_code("bogb")?)?;
//! assert_eq!((feedback.exact(), feedback.non_exact()), (1, 1));
//! game.guess(rules.parse_code("yellow orange blue red")?)?;
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod code;
mod color;
mod feedback;
mod feedback_notation;
mod game;
mod history;
mod notation;
mod preset;
mod rule_changes;
mod rules;
#[cfg(feature = "serde")]
mod serde;
mod spelling;
mod symbols;

pub use code::{Code, CodeError};
pub use color::{Alphabet, Color};
pub use feedback::{Feedback, FeedbackError};
pub use game::{Game, GuessError, Status};
pub use history::{Clue, ClueError, History};
pub use preset::{ParsePresetError, Preset};
pub use rule_changes::RuleChanges;
pub use rules::{Rules, RulesBuilder, RulesError};
pub use symbols::{Symbols, SymbolsError};
