//! The screens of Mastermind, whoever breaks the code.

mod board;
mod coach;
mod crack;
mod keys;
mod panel;
mod peg;
mod screen;
mod tray;

pub use self::crack::CrackScreen;
pub use self::screen::MastermindScreen;
