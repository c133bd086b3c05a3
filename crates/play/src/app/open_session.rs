//! A session while it is on a screen, and the object-safe trait through which it is saved.

use std::ops::Deref;

use ai::link4::Difficulty;

use super::status::{self, Status};
use crate::crack::CrackSession;
use crate::explore::ExploreSession;
use crate::link4::Link4Session;
use crate::mastermind::MastermindSession;
use crate::puzzle::{self, PuzzleSession};
use crate::statistics::StatisticsSession;
use crate::{Finished, Job, JobError, Record, Refusal, Session};

/// A [`Session`] that a screen can show.
pub trait ScreenSession: Session {
    /// What the status line says about this session as it stands.
    fn status(&self) -> Status;

    /// The difficulty that `command` asks for, if any. It becomes the player's setting.
    fn chosen_difficulty(_command: &Self::Command) -> Option<Difficulty> {
        None
    }
}

/// A session on a screen. It dereferences to the session, for reading.
///
/// Every command goes through [`OpenSession::handle`], which notes what must be saved. So no front
/// end has to know when that is.
#[derive(Clone, Debug)]
pub struct OpenSession<S> {
    session: S,
    /// What the application has yet to save, oldest first.
    changes: Vec<Change>,
}

/// Something to save that cannot be seen in a session's current game.
#[derive(Clone, Debug)]
pub enum Change {
    /// The `new` game has taken the place of the `old` one, as in a rematch.
    GameReplaced { old: Box<Record>, new: Box<Record> },
    /// The player has asked for puzzles of this difficulty.
    DifficultyChosen(Difficulty),
}

impl<S: ScreenSession> OpenSession<S> {
    pub(super) fn new(session: S) -> Self {
        Self { session, changes: Vec::new() }
    }

    /// Carries out `command`, and returns what happened. Call it inside
    /// [`App::update`](super::App::update), which then saves the change.
    ///
    /// # Errors
    /// If the command cannot be carried out now. Nothing has then changed.
    pub fn handle(&mut self, command: S::Command) -> Result<Vec<S::Event>, Refusal> {
        let game_before = self.session.record();
        let difficulty = S::chosen_difficulty(&command);
        let events = self.session.handle(command)?;

        if events.iter().any(S::is_set_aside)
            && let (Some(old), Some(new)) = (game_before, self.session.record())
        {
            self.changes.push(Change::GameReplaced { old: Box::new(old), new: Box::new(new) });
        }
        if let Some(difficulty) = difficulty {
            self.changes.push(Change::DifficultyChosen(difficulty));
        }
        Ok(events)
    }

    /// Takes in a `finished` job, and returns what happened. An outdated job changes nothing.
    ///
    /// # Errors
    /// If the job failed, and the game cannot go on without it.
    pub fn accept(&mut self, finished: Finished) -> Result<Vec<S::Event>, JobError> {
        self.session.accept(finished)
    }
}

impl<S> Deref for OpenSession<S> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.session
    }
}

/// An [`OpenSession`] of any kind. It has all that does not depend on the types of the session's
/// commands and events. Only this crate can implement it.
pub trait DynSession {
    /// The search that the session waits for, if any.
    fn job(&self) -> Option<Job>;

    /// Takes in a `finished` job, and drops the events.
    ///
    /// # Errors
    /// If the job failed, and the game cannot go on without it.
    fn accept(&mut self, finished: Finished) -> Result<(), JobError>;

    /// The current game, unless the session is no game.
    fn record(&self) -> Option<Record>;

    /// What the status line says.
    fn status(&self) -> Status;

    /// Hands the application what it has yet to save.
    #[doc(hidden)]
    fn take_changes(&mut self) -> Vec<Change>;
}

impl<S: ScreenSession> DynSession for OpenSession<S> {
    fn job(&self) -> Option<Job> {
        self.session.job()
    }

    fn accept(&mut self, finished: Finished) -> Result<(), JobError> {
        self.session.accept(finished)?;
        Ok(())
    }

    fn record(&self) -> Option<Record> {
        self.session.record()
    }

    fn status(&self) -> Status {
        self.session.status()
    }

    fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }
}

impl ScreenSession for Link4Session {
    fn status(&self) -> Status {
        status::link4(self)
    }
}

impl ScreenSession for MastermindSession {
    fn status(&self) -> Status {
        status::mastermind(self)
    }
}

impl ScreenSession for CrackSession {
    fn status(&self) -> Status {
        status::crack(self)
    }
}

impl ScreenSession for ExploreSession {
    fn status(&self) -> Status {
        status::explore(self)
    }
}

impl ScreenSession for PuzzleSession {
    fn status(&self) -> Status {
        status::puzzle(self)
    }

    fn chosen_difficulty(command: &puzzle::Command) -> Option<Difficulty> {
        match *command {
            puzzle::Command::NextOf(difficulty) => Some(difficulty),
            _ => None,
        }
    }
}

impl ScreenSession for StatisticsSession {
    /// The report itself says that its last part is on its way, so the line stays empty.
    fn status(&self) -> Status {
        Status::default()
    }
}
