//! What the application needs to know about a front end's view of a screen.

use super::open_session::DynSession;
use crate::{Finished, Job, JobError};

/// A front end's view of one [`Screen`](super::Screen).
///
/// A view owns the screen's session, if there is one, and whatever only drawing needs, such as a
/// cursor. The view of a screen without a session needs none of these methods.
pub trait View {
    /// The session that this view shows, if any.
    fn session(&self) -> Option<&dyn DynSession> {
        None
    }

    /// The same session, so that the application can save it and give it results.
    fn session_mut(&mut self) -> Option<&mut dyn DynSession> {
        None
    }

    /// The search that this view waits for. By default, that is its session's.
    fn job(&self) -> Option<Job> {
        self.session()?.job()
    }

    /// Passes the `finished` job to the session. A view replaces this method if it wants to see the
    /// session's events, or to hold the result back until an animation has ended.
    ///
    /// # Errors
    /// If the job failed, and the game cannot go on without it.
    fn accept(&mut self, finished: Finished) -> Result<(), JobError> {
        match self.session_mut() {
            Some(session) => session.accept(finished),
            None => Ok(()),
        }
    }
}

impl<V: View + ?Sized> View for Box<V> {
    fn session(&self) -> Option<&dyn DynSession> {
        V::session(self)
    }

    fn session_mut(&mut self) -> Option<&mut dyn DynSession> {
        V::session_mut(self)
    }

    fn job(&self) -> Option<Job> {
        V::job(self)
    }

    fn accept(&mut self, finished: Finished) -> Result<(), JobError> {
        V::accept(self, finished)
    }
}
