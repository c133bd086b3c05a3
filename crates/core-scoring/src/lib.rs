//! The rules of Mastermind: codes, feedback, clues and a game.
//!
//! A secret [`Code`] is a row of coloured pegs. Each guess at it gets [`Feedback`]: how many pegs
//! are *exact* (the right colour in the right place), and how many are *non-exact* (the right
//! colour in another place). A guess with its feedback is a [`Clue`], and a [`History`] lists the
//! clues so far. A [`Game`] is a history together with the secret.
//!
//! [`Rules`] set the size of a game and check every code that enters it. Start from a [`Preset`],
//! and adjust it with [`Rules::change`] or [`RuleChanges`].
//!
//! ```
//! use core_scoring::{Game, Rules, Status};
//!
//! let rules = Rules::default();
//! let mut game = Game::new(rules, rules.parse_code("Y O B R")?)?;
//!
//! let feedback = game.guess(rules.parse_code("bogb")?)?;
//! assert_eq!(feedback.to_string(), "1 exact, 1 non-exact");
//!
//! game.guess(rules.parse_code("yellow orange blue red")?)?;
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Nothing in this crate does I/O or has any side effect beyond its arguments, except that a parsed
//! list of [`Symbols`] stays in memory.
//!
//! # Features
//!
//! With `serde`, the value types are `Serialize` and `Deserialize`. A colour is written as its
//! index, and a code as its text, with any custom symbols after a `/`. A [`Game`] cannot be
//! serialised, so that its secret is not written by accident.

mod code;
mod code_notation;
mod color;
mod feedback;
mod feedback_notation;
mod game;
mod history;
mod preset;
mod rule_changes;
mod rules;
#[cfg(feature = "serde")]
mod serde;
mod spelling;
mod symbol_keys;
mod symbols;
mod text;

pub use code::{Code, CodeError};
pub use color::{Alphabet, Color};
pub use feedback::{Feedback, FeedbackError};
pub use game::{Game, GuessError, Status};
pub use history::{Clue, ClueError, HardModeError, History};
pub use preset::{ParsePresetError, Preset};
pub use rule_changes::RuleChanges;
pub use rules::{Rules, RulesBuilder, RulesError};
pub use symbols::{Symbols, SymbolsError};
