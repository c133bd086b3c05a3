//! The views of Mastermind: one in which a person breaks the code, and one in which the computer
//! does.

mod board;
mod coach;
mod crack;
mod game;
mod panel;
mod peg;
mod shortcut;
mod tray;

pub use self::crack::CrackView;
pub use self::game::MastermindView;
