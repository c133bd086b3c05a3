//! The course: short lessons on Link 4 with exercises on the board, and last the trainer, in which
//! the player learns to beat the perfect opponent.
//!
//! A front end opens a [`CourseSession`] and sends it [`Command`]s. While no lesson is open, it
//! shows the [list](words::list) of them. Otherwise it draws [`CourseSession::game`] with the
//! [task](words::task) and the [news](words::news).

pub(crate) mod judging;
mod lessons;
mod progress;
mod session;
pub(crate) mod tries;
pub mod words;

pub use self::lessons::Lesson;
pub use self::progress::CourseProgress;
pub use self::session::{Command, CourseSession};
pub use self::tries::LessonTry;
