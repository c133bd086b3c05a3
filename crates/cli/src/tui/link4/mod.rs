//! The screens of Link 4.

mod board;
mod panel;
mod review;
mod screen;

pub use self::screen::Link4Screen;
