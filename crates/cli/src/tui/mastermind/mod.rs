//! The views of Mastermind: one in which a person breaks the code, and one in which the computer
//! does.

mod board;
mod coach;
mod crack;
mod game;
mod panel;
mod panel_writer;
mod peg;
mod shortcut;

pub use self::crack::CrackView;
pub use self::game::MastermindView;
