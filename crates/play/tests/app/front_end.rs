//! A front end that draws nothing. Its view of a screen is the screen itself.

use std::sync::atomic::{AtomicU64, Ordering};

use ai::link4::{Solver, SolverOptions};
use core_board::{Variant, VariantGame};
use play::app::{App, DynSession, Host, Menu, OpenSession, Screen, View};
use play::link4::{Command, Link4Record, Link4Session};
use play::stored::Memory;
use play::{Day, JobHandle, Record, Worker};

pub const TODAY: Day = Day { year: 2026, month: 12, day: 25 };

pub struct PlainView(pub Screen);

pub type TestApp = App<PlainView>;

/// The session of `$screen`, borrowed as `$screen` is.
macro_rules! session_of {
    ($screen:expr) => {
        match $screen {
            Screen::Link4(session) => Some(session),
            Screen::Mastermind(session) => Some(session),
            Screen::Crack(session) => Some(session),
            Screen::Explore(session) => Some(session),
            Screen::Puzzles(session) => Some(session),
            Screen::Statistics(session) => Some(session),
            _ => None,
        }
    };
}

impl View for PlainView {
    fn session(&self) -> Option<&dyn DynSession> {
        session_of!(&self.0)
    }

    fn session_mut(&mut self) -> Option<&mut dyn DynSession> {
        session_of!(&mut self.0)
    }
}

/// A host whose seeds count up, so that no two screens get the same number.
pub fn host() -> Host {
    static NEXT_SEED: AtomicU64 = AtomicU64::new(1);
    Host::new(|| TODAY, || NEXT_SEED.fetch_add(1, Ordering::Relaxed))
}

pub fn app_with(memory: Memory, first: Option<Screen>) -> TestApp {
    App::new(memory, host(), first, |screen, _| PlainView(screen))
}

/// An application for a new player, which shows the menu.
pub fn new_app() -> TestApp {
    app_with(Memory::unstored(|| 0), None)
}

/// A game of Link 4 between two people, after these `moves`.
pub fn game_for_two(moves: &str) -> Record {
    let game = VariantGame::parse(Variant::STANDARD, moves).unwrap();
    Record::Link4(Link4Record::new(None, game, 0))
}

pub fn menu(app: &TestApp) -> &Menu {
    match &app.view().0 {
        Screen::Menu(menu) => menu,
        other => panic!("the screen is {other:?}"),
    }
}

pub fn link4(app: &TestApp) -> &OpenSession<Link4Session> {
    match &app.view().0 {
        Screen::Link4(session) => session,
        other => panic!("the screen is {other:?}"),
    }
}

/// Gives `commands` to the game of Link 4 that is shown, all in one update.
pub fn command(app: &mut TestApp, commands: impl IntoIterator<Item = Command>) {
    app.update(|view, _| {
        let Screen::Link4(session) = &mut view.0 else { panic!("no game of Link 4 is shown") };
        for command in commands {
            session.handle(command).unwrap();
        }
    });
}

/// The commands that drop a disc in each of these `columns`.
pub fn drops(columns: &str) -> impl Iterator<Item = Command> {
    columns.chars().map(|column| Command::Drop(column.to_string().parse().unwrap()))
}

pub fn run_jobs(app: &mut TestApp) {
    let mut worker = Worker::new(Solver::new(&SolverOptions::default()).unwrap());
    while let Some(job) = app.job() {
        app.accept(worker.run(job, &JobHandle::default()).unwrap()).unwrap();
    }
}

/// The moves of each stored game of Link 4, oldest first.
pub fn stored_moves(app: &TestApp) -> Vec<String> {
    let moves = |record: &Record| match record {
        Record::Link4(game) => format!("{:#}", game.game()),
        other => panic!("the stored game is {other:?}"),
    };
    app.memory().records().map(moves).collect()
}
