//! The state machine of each game. They do no I/O and no searching; both interfaces drive them.

pub mod crack;
pub mod link4;
pub mod mastermind;
mod resume;

/// A command that cannot be carried out, with the reason. It changes nothing.
pub type Refusal = String;

/// A game that is ready to be played.
pub enum Session {
    Link4(link4::Link4Session),
    Mastermind(mastermind::MastermindSession),
    Crack(crack::CrackSession),
}
