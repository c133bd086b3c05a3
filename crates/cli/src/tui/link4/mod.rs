//! Link 4 in full screen.

mod board;
mod cursor;
mod explore;
mod panel;
mod puzzle;
mod review;
mod screen;

pub use self::explore::ExploreScreen;
pub use self::puzzle::PuzzleScreen;
pub use self::screen::Link4Screen;
