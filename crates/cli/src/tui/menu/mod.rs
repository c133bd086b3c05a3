//! The menu: a game to go on with, or something new and how to play it.

mod entry;
mod rules;
mod screen;
mod setting;

pub use self::screen::{Choice, Menu};
