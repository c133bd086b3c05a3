//! A session at a prompt, whose jobs run on this thread while the player waits.

use ai::link4::Solver;
use play::{Session, Watch, Worker};

use crate::formats::resume;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result};
use crate::system::progress::{self, Reading};
use crate::system::signals;

/// A worker, and its solver, whose count of positions is the progress of a search.
pub struct Searcher {
    pub worker: Worker,
    pub solver: Solver,
}

pub struct Table<'a, S> {
    pub console: &'a mut Console,
    pub session: S,
    searcher: Searcher,
}

impl<'a, S: Session> Table<'a, S> {
    pub fn new(console: &'a mut Console, searcher: Searcher, session: S) -> Self {
        Self { console, session, searcher }
    }

    /// Runs `game`. However that ends, tells how to resume the game if it is unfinished.
    pub fn play(mut self, game: fn(&mut Self) -> Result) -> Result {
        let outcome = game(&mut self);
        self.console.discard_typing();
        let record = self.session.record();
        if record.is_over() || matches!(outcome, Err(Failure::OutputClosed)) {
            return outcome;
        }
        outcome.and(self.console.say_verbatim(&resume::advice(&record)))
    }

    /// Carries out `command` and the jobs that follow from it, or says why not.
    pub fn order(&mut self, command: S::Command) -> Result<Vec<S::Event>> {
        match self.session.handle(command) {
            Ok(mut events) => {
                events.extend(self.run_jobs()?);
                Ok(events)
            }
            Err(refusal) => self.refuse(refusal),
        }
    }

    /// Says why nothing has happened.
    pub fn refuse(&mut self, cause: impl std::fmt::Display) -> Result<Vec<S::Event>> {
        self.console.refuse(cause).map(|()| Vec::new())
    }

    pub fn run_jobs(&mut self) -> Result<Vec<S::Event>> {
        let (Searcher { worker, solver }, mut events) = (&mut self.searcher, Vec::new());
        while let Some(job) = self.session.job() {
            let (mut watch, before) = (Watch::default(), solver.nodes());
            watch.stop = signals::flag();
            let read =
                || Reading { share: watch.progress.share(), ..Reading::positions(solver, before) };
            let finished = progress::during(read, || worker.run(job, &watch));
            events.extend(
                self.session
                    .accept(finished.ok_or(Failure::Interrupted)?)
                    .map_err(Failure::data)?,
            );
        }
        Ok(events)
    }
}
