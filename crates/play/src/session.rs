//! What every game offers to a front end.

use crate::jobs::job::{Finished, Job};
use crate::record::Record;
use crate::refusal::{Breakdown, Refusal};

/// One game, or a series of them, as a state machine.
pub trait Session {
    /// What a player can ask for.
    type Command;
    /// What a front end may want to tell or animate.
    type Event;

    /// Carries out `command`, and returns what happened.
    ///
    /// # Errors
    /// If the command cannot be carried out now; nothing has then changed.
    fn handle(&mut self, command: Self::Command) -> Result<Vec<Self::Event>, Refusal>;

    /// The search that this session waits for, if any. Ask after every change: a job that is no
    /// longer named can be stopped.
    fn job(&self) -> Option<Job>;

    /// Takes in a `finished` job, and returns what happened. One that is not what
    /// [`Session::job`] names by now is outdated, and changes nothing.
    ///
    /// # Errors
    /// If the job failed, and the game cannot go on without it.
    fn accept(&mut self, finished: Finished) -> Result<Vec<Self::Event>, Breakdown>;

    /// All that it takes to open the current game again as it stands, if this is a game.
    fn record(&self) -> Option<Record> {
        None
    }

    /// Whether `event` tells that a new game has taken the place of the one before.
    fn is_set_aside(_event: &Self::Event) -> bool {
        false
    }

    /// Whether `command` would be carried out now, so that a front end offers only what works.
    fn allows(&self, command: Self::Command) -> bool
    where
        Self: Clone,
    {
        self.clone().handle(command).is_ok()
    }
}
