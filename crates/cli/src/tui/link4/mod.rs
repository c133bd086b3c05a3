//! The views of Link 4: a game with its review, puzzles, the course, and the analysis board.

mod board;
mod course;
mod cursor;
mod editor;
mod explore;
mod game;
mod panel;
mod paste;
mod puzzle;
mod review;
mod variations;

pub use self::course::CourseView;
pub use self::explore::ExploreView;
pub use self::game::Link4View;
pub use self::puzzle::PuzzleView;
