//! Mastermind with the roles swapped: the player thinks of a code, and the computer cracks it.
//!
//! The computer guesses, and the player gives the feedback. The program never learns the secret, so
//! it notices wrong feedback only once no code fits all the clues. It then reports that *conflict*,
//! and the player corrects a clue. The player can also enter another guess than the computer's, to
//! follow a game that is played elsewhere.
//!
//! A front end makes a [`CrackRecord`] and opens a [`CrackSession`] on it. The session's [`Phase`]
//! says what to ask the player for, and [`CrackSession::read`] turns a typed answer into a
//! [`Command`].

pub(crate) mod breaker;
mod notation;
pub(crate) mod record;
mod screen_state;
mod session;
pub mod words;

pub use self::breaker::Breaker;
pub use self::record::CrackRecord;
pub use self::session::{Command, CrackSession, Event, Phase};
