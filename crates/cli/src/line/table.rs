//! A session at a prompt, whose jobs run on this thread while the player waits.

use ai::link4::Solver;
use play::stored::{Memory, Slot};
use play::{Session, Watch, Worker};

use crate::formats::resume;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result};
use crate::system::memory;
use crate::system::progress::{self, Reading};
use crate::system::signals;

/// A worker, and its solver, whose count of positions is the progress of a search.
pub struct Searcher {
    pub worker: Worker,
    pub solver: Solver,
}

impl Searcher {
    /// Runs the job that `session` waits for, if any, and gives what has happened.
    fn run_job<S: Session>(&mut self, session: &mut S) -> Result<Option<Vec<S::Event>>> {
        let (Self { worker, solver }, Some(job)) = (self, session.job()) else { return Ok(None) };
        let (mut watch, before) = (Watch::default(), solver.nodes());
        watch.stop = signals::flag();
        let read =
            || Reading { share: watch.progress.share(), ..Reading::positions(solver, before) };
        let finished = progress::during(read, || worker.run(job, &watch));
        session.accept(finished.ok_or(Failure::Interrupted)?).map(Some).map_err(Failure::data)
    }

    /// `session` once it waits for no job.
    pub fn settle<S: Session>(&mut self, mut session: S) -> Result<S> {
        while self.run_job(&mut session)?.is_some() {}
        Ok(session)
    }
}

pub struct Table<'a, S> {
    pub console: &'a mut Console,
    pub session: S,
    searcher: &'a mut Searcher,
    memory: &'a mut Memory,
    /// Where the session's game is kept, if it has one.
    slot: Option<Slot>,
}

impl<'a, S: Session> Table<'a, S> {
    pub fn new(
        console: &'a mut Console,
        searcher: &'a mut Searcher,
        memory: &'a mut Memory,
        session: S,
    ) -> Self {
        let slot = session.record().map(|record| memory.open(record));
        memory::print_troubles(memory);
        Self { console, session, searcher, memory, slot }
    }

    /// A table for another `session`, while this one waits.
    pub fn beside<T: Session>(&mut self, session: T) -> Table<'_, T> {
        Table::new(self.console, self.searcher, self.memory, session)
    }

    /// Runs `game`. However that ends, tells how to resume the game if it is unfinished.
    pub fn play(mut self, game: fn(&mut Self) -> Result) -> Result {
        let outcome = game(&mut self);
        self.console.discard_typing();
        match self.session.record().filter(|record| !record.is_over()) {
            Some(record) if !matches!(outcome, Err(Failure::OutputClosed)) => {
                outcome.and(self.console.say_verbatim(&resume::advice(&record)))
            }
            _ => outcome,
        }
    }

    /// Stores the game as it stands after `events`.
    fn keep(&mut self, events: &[S::Event]) {
        let (Some(slot), Some(record)) = (&mut self.slot, self.session.record()) else { return };
        if events.iter().any(S::is_set_aside) {
            *slot = self.memory.add(record);
        } else {
            self.memory.keep(*slot, record);
        }
        memory::print_troubles(self.memory);
    }

    /// Carries out `command` and the jobs that follow from it, or says why not.
    pub fn order(&mut self, command: S::Command) -> Result<Vec<S::Event>> {
        match self.session.handle(command) {
            Ok(mut events) => {
                self.keep(&events);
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
        let mut events = Vec::new();
        while let Some(more) = self.searcher.run_job(&mut self.session)? {
            self.keep(&more);
            events.extend(more);
        }
        Ok(events)
    }
}
