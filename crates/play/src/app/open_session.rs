//! A session while it is on a screen, and the object-safe trait through which it is saved.

use std::ops::Deref;

use super::saved_session::{Change, SavedSession, Start};
use super::status::{self, Status};
use crate::course::CourseSession;
use crate::crack::CrackSession;
use crate::explore::ExploreSession;
use crate::link4::Link4Session;
use crate::mastermind::MastermindSession;
use crate::puzzle::PuzzleSession;
use crate::statistics::StatisticsSession;
use crate::stored::{Contents, HistoryItem};
use crate::{Finished, Job, JobError, Record, Refusal};

/// A [`Session`](crate::Session) that a screen can show. Only this crate can implement it.
pub trait ScreenSession: SavedSession {
    /// What the status line says about this session as it stands.
    fn status(&self) -> Status;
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
    is_practice: bool,
    has_followed: bool,
}

impl<S: ScreenSession> OpenSession<S> {
    pub(super) fn new(session: S) -> Self {
        Self { session, changes: Vec::new(), is_practice: false, has_followed: false }
    }

    /// Carries out `command`, and returns what happened. Call it inside
    /// [`App::update`](super::App::update), which then saves the change.
    ///
    /// # Errors
    /// If the command cannot be carried out now. Nothing has then changed.
    pub fn handle(&mut self, command: S::Command) -> Result<Vec<S::Event>, Refusal> {
        let start = self.session.started_by(&command);
        let change_of_settings = S::change_of_settings(&command);
        let events = self.session.handle(command)?;

        self.has_followed = false;
        self.note_change(start);
        self.changes.extend(change_of_settings);
        Ok(events)
    }

    /// Takes in a `finished` job, and returns what happened. An outdated job changes nothing.
    ///
    /// # Errors
    /// If the job failed, and the game cannot go on without it.
    pub fn accept(&mut self, finished: Finished) -> Result<Vec<S::Event>, JobError> {
        let events = self.session.accept(finished)?;
        self.note_change(None);
        Ok(events)
    }

    fn note_change(&mut self, start: Option<Start>) {
        let Some(contents) = self.session.contents() else { return };
        self.changes.push(match start {
            Some(start) => Change::Started(contents, start),
            None => Change::Reached(contents),
        });
        if self.session.is_advising() {
            self.changes.push(Change::Advised);
        }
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
pub trait DynSession: DynSaving {
    /// The search that the session waits for, if any.
    fn job(&self) -> Option<Job>;

    /// Takes in a `finished` job, and drops the events.
    ///
    /// # Errors
    /// If the job failed, and the game cannot go on without it.
    fn accept(&mut self, finished: Finished) -> Result<(), JobError>;

    /// The current game, unless the session is no game.
    fn record(&self) -> Option<Record>;

    /// Whether the current game is practice, and so counts for nothing.
    fn is_practice(&self) -> bool;

    /// Whether the session has taken up play from another window, and has had no command since.
    fn has_followed(&self) -> bool;

    /// What the status line says.
    fn status(&self) -> Status;
}

/// The part of a [`DynSession`] that only the application uses. Most methods are those of
/// [`SavedSession`].
pub trait DynSaving {
    /// Hands the application what it has yet to save.
    fn take_changes(&mut self) -> Vec<Change>;
    fn contents(&self) -> Option<Contents>;
    fn saved_screen(&self) -> Option<String>;
    fn restore_screen(&mut self, state: &str);
    fn set_standing(&mut self, item: &HistoryItem<'_>);
    /// Makes [`DynSession::has_followed`] true.
    fn note_following(&mut self);
}

impl<S: ScreenSession> DynSession for OpenSession<S> {
    fn job(&self) -> Option<Job> {
        self.session.job()
    }

    fn accept(&mut self, finished: Finished) -> Result<(), JobError> {
        OpenSession::accept(self, finished)?;
        Ok(())
    }

    fn record(&self) -> Option<Record> {
        self.session.record()
    }

    fn is_practice(&self) -> bool {
        self.is_practice
    }

    fn has_followed(&self) -> bool {
        self.has_followed
    }

    fn status(&self) -> Status {
        let mut status = self.session.status();
        if self.is_practice {
            status = status.in_practice();
        }
        if self.has_followed {
            status = status.after_following();
        }
        status
    }
}

impl<S: ScreenSession> DynSaving for OpenSession<S> {
    fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }

    fn contents(&self) -> Option<Contents> {
        self.session.contents()
    }

    fn saved_screen(&self) -> Option<String> {
        self.session.saved_screen()
    }

    fn restore_screen(&mut self, state: &str) {
        self.session.restore_screen(state);
    }

    fn set_standing(&mut self, item: &HistoryItem<'_>) {
        self.is_practice = item.practice_of.is_some();
        self.session.set_standing(item);
    }

    fn note_following(&mut self) {
        self.has_followed = true;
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
}

impl ScreenSession for CourseSession {
    fn status(&self) -> Status {
        status::course(self)
    }
}

impl ScreenSession for StatisticsSession {
    /// The report itself says that its last part is on its way, so the line stays empty.
    fn status(&self) -> Status {
        Status::default()
    }
}
