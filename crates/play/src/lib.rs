//! The flow of Link 4 and Mastermind, and the text that they show, for any front end.
//!
//! A *front end* is the program that a player sees, such as a terminal interface or a web page. It
//! translates input into commands, and draws what this crate tells it.
//!
//! - [`app`] is the whole application: the menu, the settings, navigation and saving. A front end
//!   starts there. The parts below can also be used without it.
//! - A [`Session`] is the state machine of one activity. It takes commands and returns events.
//! - A session never searches. It names the [`Job`] that it waits for. The front end has a
//!   [`Worker`] run that job on any thread that it likes, and hands the result back to the session.
//! - A [`Record`] is the plain data of one game. A session starts from a record, and
//!   [`stored::Memory`] saves records.
//! - [`friend`] has the links by which two people play without a server.
//! - The modules called `words` describe games as [`text::Styled`] lines, so that all front ends
//!   say the same.
//!
//! | Activity | Module | Session |
//! |---|---|---|
//! | A game of Link 4 | [`link4`] | [`link4::Link4Session`] |
//! | The Link 4 analysis board | [`explore`] | [`explore::ExploreSession`] |
//! | Link 4 puzzles | [`puzzle`] | [`puzzle::PuzzleSession`] |
//! | The Link 4 course | [`course`] | [`course::CourseSession`] |
//! | The player breaks a code | [`mastermind`] | [`mastermind::MastermindSession`] |
//! | The computer breaks a code | [`crack`] | [`crack::CrackSession`] |
//! | The player's results | [`statistics`] | [`statistics::StatisticsSession`] |
//!
//! Only [`Worker`], [`stored::Memory`] and [`app`] have side effects, through the solver, the
//! store, the clock and the seeds that a front end gives them. No other function does I/O, starts a
//! thread, reads a clock or changes anything but its arguments.
//!
//! ```
//! use ai::link4::{Solver, SolverOptions};
//! use core_board::{Variant, VariantGame};
//! use play::link4::{Command, Computer, Event, Link4Record, Link4Session};
//! use play::{JobHandle, Session, Worker};
//!
//! let game = VariantGame::parse(Variant::STANDARD, "11223")?;
//! let record = Link4Record::new(Some(Computer::default()), game, 7);
//! let mut session = Link4Session::new(record);
//! let mut worker = Worker::new(Solver::new(&SolverOptions::default())?);
//!
//! session.handle(Command::Drop("7".parse()?))?;
//! let job = session.job().expect("the computer is to move");
//! let finished = worker.run(job, &JobHandle::default()).expect("nobody stopped it");
//! assert_eq!(session.accept(finished)?, [Event::Replied("4".parse()?)]);
//! assert!(session.record().is_some_and(|record| record.is_over()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod activity;
pub mod app;
mod day;
mod elo;
pub mod friend;
mod jobs;
pub mod link4;
pub mod mastermind;
mod record;
mod refusal;
mod session;
pub mod stored;
pub mod text;

// The files of these modules lie in the folder of the part that they belong to, while their public
// paths start at the root of the crate.
#[path = "link4/course/mod.rs"]
pub mod course;
#[path = "mastermind/crack/mod.rs"]
pub mod crack;
#[path = "link4/explore/mod.rs"]
pub mod explore;
#[path = "link4/puzzle/mod.rs"]
pub mod puzzle;
#[path = "stored/statistics/mod.rs"]
pub mod statistics;

#[allow(deprecated)]
pub use activity::Activity;
pub use day::Day;
pub use jobs::error::JobError;
pub use jobs::job::{Finished, Job};
pub use jobs::request::Request;
pub use jobs::worker::{JobHandle, Worker};
pub use record::Record;
pub use refusal::Refusal;
pub use session::Session;

/// Another name for [`JobError`].
#[deprecated(note = "use `JobError`")]
pub type Breakdown = JobError;

/// Another name for [`JobHandle`].
#[deprecated(note = "use `JobHandle`")]
pub type Watch = JobHandle;
