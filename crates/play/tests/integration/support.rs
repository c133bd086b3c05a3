//! Drives a session as a front end would, but on the test's own thread.

use ai::link4::{Solver, SolverOptions};
use core_board::{Variant, VariantGame};
use core_scoring::{Code, Rules};
use play::{Finished, JobHandle, Session, Worker};
use rstest::fixture;

pub fn solver() -> Solver {
    Solver::new(&SolverOptions::default()).unwrap()
}

#[fixture]
pub fn worker() -> Worker {
    Worker::new(solver())
}

/// Parses a game of Link 4 on the standard board.
pub fn game(moves: &str) -> VariantGame {
    VariantGame::parse(Variant::STANDARD, moves).unwrap()
}

/// Parses a code under the default rules of Mastermind.
pub fn code(text: &str) -> Code {
    Rules::default().parse_code(text).unwrap()
}

/// Runs the session's job and returns the result, so that the test can deliver it late.
pub fn run_job(session: &impl Session, worker: &mut Worker) -> Finished {
    worker.run(session.job().unwrap(), &JobHandle::default()).unwrap()
}

/// Runs and delivers jobs until the session waits for none, and returns their events.
pub fn finish_jobs<S: Session>(session: &mut S, worker: &mut Worker) -> Vec<S::Event> {
    let mut events = Vec::new();
    while session.job().is_some() {
        let finished = run_job(session, worker);
        events.extend(session.accept(finished).unwrap());
    }
    events
}

/// Carries out `command` and every job that follows from it, and returns all their events.
pub fn handle_fully<S: Session>(
    session: &mut S,
    worker: &mut Worker,
    command: S::Command,
) -> Vec<S::Event> {
    let mut events = session.handle(command).unwrap();
    events.extend(finish_jobs(session, worker));
    events
}
