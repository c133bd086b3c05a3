//! The flow of each game and the words that it says, for any front end.
//!
//! A [`Session`] takes commands and gives events. It never searches: it names the [`Job`] that it
//! waits for, the front end has a [`Worker`] run that wherever it likes, and hands back the
//! result. Nothing else here does I/O, starts a thread or reads a clock, but for
//! [`stored::Memory`] through what a front end gives it. No function has any other side effect
//! beyond its arguments.
//!
//! ```
//! use ai::link4::{Solver, SolverOptions};
//! use core_board::{Variant, VariantGame};
//! use play::link4::{Command, Computer, Event, Link4Record, Link4Session};
//! use play::{Session, Watch, Worker};
//!
//! let game = VariantGame::parse(Variant::STANDARD, "11223")?;
//! let record = Link4Record::new(Some(Computer::default()), game, 7);
//! let mut session = Link4Session::new(record);
//! let mut worker = Worker::new(Solver::new(&SolverOptions::default())?);
//!
//! session.handle(Command::Drop("7".parse()?))?;
//! let job = session.job().expect("the computer is to move");
//! let finished = worker.run(job, &Watch::default()).expect("nobody stopped it");
//! assert_eq!(session.accept(finished)?, [Event::Replied("4".parse()?)]);
//! assert!(session.record().is_some_and(|record| record.is_over()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod activity;
mod day;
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
#[path = "mastermind/crack/mod.rs"]
pub mod crack;
#[path = "link4/explore/mod.rs"]
pub mod explore;
#[path = "link4/puzzle/mod.rs"]
pub mod puzzle;
#[path = "stored/statistics/mod.rs"]
pub mod statistics;

pub use activity::Activity;
pub use day::Day;
pub use jobs::job::{Finished, Job};
pub use jobs::request::Request;
pub use jobs::worker::{Watch, Worker};
pub use record::Record;
pub use refusal::{Breakdown, Refusal};
pub use session::Session;
