//! Mastermind, in which the player breaks a secret code.
//!
//! A *code* is a row of coloured pegs. Each guess gets *feedback*: how many pegs are exact (the
//! right colour in the right place), and how many are non-exact (a right colour in another place).
//! A guess with its feedback is a *clue*.
//!
//! A front end makes a [`MastermindRecord`], opens a [`MastermindSession`] on it, and sends that
//! [`Command`]s. A [`Draft`] holds a guess while the player puts it together, the session's
//! [`Coach`] holds hints and reviews, and [`words`] has the text to show.
//!
//! The game in which the computer breaks the code is in [`crack`](crate::crack).

// The folder `crack` is declared as a module in `lib.rs`.
pub(crate) mod coach;
mod draft;
pub(crate) mod hue;
pub(crate) mod record;
pub(crate) mod score;
mod screen_state;
mod session;
pub mod words;

pub use self::coach::{Advice, Ask, Coach, Page, Step};
pub use self::draft::{Draft, Hole, parse_guess};
pub use self::hue::Hue;
pub use self::record::{MastermindRecord, Origin};
pub use self::score::Score;
pub use self::session::{Command, Event, MastermindSession};
