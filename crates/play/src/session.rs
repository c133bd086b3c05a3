//! The trait through which a front end drives every activity.

use crate::jobs::error::JobError;
use crate::jobs::job::{Finished, Job};
use crate::record::Record;
use crate::refusal::Refusal;

/// The state machine of one activity, such as a series of games or the analysis board.
///
/// A front end repeats three steps:
///
/// 1. It passes the player's input to [`Session::handle`] as a command.
/// 2. While [`Session::job`] names a job, it has a [`Worker`](crate::Worker) run that job, and
///    passes the result to [`Session::accept`].
/// 3. It reports the events that those calls return, and draws the new state of the session.
///
/// A session also takes commands while its job is running. The [crate's documentation](crate) has
/// an example.
pub trait Session {
    /// An action that a player can ask for.
    type Command;
    /// A change that a front end may want to announce or animate.
    type Event;

    /// Carries out `command`, and returns what happened.
    ///
    /// # Errors
    /// If the command cannot be carried out in this state. Nothing has then changed.
    fn handle(&mut self, command: Self::Command) -> Result<Vec<Self::Event>, Refusal>;

    /// Returns the search that this session waits for, if any.
    ///
    /// Call this after every change. If it names another job or none, the running job can be
    /// stopped.
    fn job(&self) -> Option<Job>;

    /// Applies the result of a `finished` job, and returns what happened.
    ///
    /// If [`Session::job`] does not name that job any more, the result is ignored.
    ///
    /// # Errors
    /// If the job that the session waits for has failed.
    fn accept(&mut self, finished: Finished) -> Result<Vec<Self::Event>, JobError>;

    /// Returns the record from which the current game can be opened again, or `None` if this
    /// activity is not a game.
    fn record(&self) -> Option<Record> {
        None
    }

    /// Returns whether `event` says that a new game has replaced the previous one. The front end
    /// must then store the two as separate games.
    fn is_set_aside(_event: &Self::Event) -> bool {
        false
    }

    /// Returns whether `command` would be carried out, so that a front end offers only what works.
    fn allows(&self, command: Self::Command) -> bool
    where
        Self: Clone,
    {
        self.clone().handle(command).is_ok()
    }
}
