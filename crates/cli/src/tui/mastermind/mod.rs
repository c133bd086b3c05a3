//! The screens of Mastermind, whoever breaks the code.

mod coach;
mod crack;
mod rows;
mod screen;

pub use self::crack::CrackScreen;
pub use self::screen::MastermindScreen;
