//! Mastermind, in which the computer breaks the code.

mod breaker;
mod notation;
pub(crate) mod record;
mod session;
pub mod words;

pub use self::breaker::Breaker;
pub use self::record::CrackRecord;
pub use self::session::{Command, CrackSession, Event, Phase};
