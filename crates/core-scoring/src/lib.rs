//! The rules of Mastermind: codes, feedback, clues and a game.
//!
//! Text becomes a [`Code`] only through [`Rules`], so a code is always valid. Nothing in this
//! crate does I/O or has any side effect beyond its arguments.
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
mod game;
mod history;
mod notation;
mod rules;

pub use code::{Code, CodeError};
pub use color::{Alphabet, Color};
pub use feedback::{Feedback, FeedbackError};
pub use game::{Game, GuessError, Status};
pub use history::{Clue, ClueError, History};
pub use rules::{Preset, Rules, RulesBuilder, RulesError};
