//! A front end that draws nothing. Its view of a screen is the screen itself.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};

use ai::link4::{Solver, SolverOptions};
use core_board::{Variant, VariantGame};
use play::app::{App, DynSession, Host, Menu, OpenSession, Screen, View};
use play::link4::{Command, Computer, Link4Record, Link4Session};
use play::stored::Memory;
use play::{Day, JobHandle, Record, Worker, course, crack, explore, mastermind, puzzle};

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
            Screen::Course(session) => Some(session),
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

/// A host whose seeds count up, so that no two screens get the same number. The steps leave room
/// for the seeds of rematches.
pub fn host() -> Host {
    static NEXT_SEED: AtomicU64 = AtomicU64::new(1);
    Host::new(|| TODAY, || NEXT_SEED.fetch_add(1000, Ordering::Relaxed))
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

/// A game of Link 4 against `strategy` after these `moves`, with the human to move.
pub fn game_against(strategy: &str, moves: &str) -> Record {
    let mut computer = Computer::default();
    computer.opponent = strategy.parse().unwrap();
    let game = VariantGame::parse(Variant::STANDARD, moves).unwrap();
    Record::Link4(Link4Record::new(Some(computer), game, 7))
}

pub fn menu(app: &TestApp) -> &Menu {
    match &app.view().0 {
        Screen::Menu(menu) => menu,
        other => panic!("the screen is {other:?}"),
    }
}

/// Declares a function that returns the shown session of one kind, and one that gives it a command
/// and runs the jobs that follow.
macro_rules! session_helpers {
    ($($variant:ident: $get:ident -> $session:ty, $send:ident($command:ty);)*) => {$(
        pub fn $get(app: &TestApp) -> &OpenSession<$session> {
            match &app.view().0 {
                Screen::$variant(session) => session,
                other => panic!("the screen is {other:?}"),
            }
        }

        pub fn $send(app: &mut TestApp, command: $command) {
            app.update(|view, _| match &mut view.0 {
                Screen::$variant(session) => drop(session.handle(command).unwrap()),
                other => panic!("the screen is {other:?}"),
            });
            run_jobs(app);
        }
    )*};
}

session_helpers! {
    Link4: link4 -> Link4Session, to_link4(Command);
    Mastermind: mastermind -> mastermind::MastermindSession, to_mastermind(mastermind::Command);
    Crack: crack -> crack::CrackSession, to_crack(crack::Command);
    Explore: explore -> explore::ExploreSession, to_explore(explore::Command);
    Course: course -> course::CourseSession, to_course(course::Command);
    Puzzles: puzzles -> puzzle::PuzzleSession, to_puzzles(puzzle::Command);
}

/// Makes the guess `text` in the game of Mastermind that is shown.
pub fn guess(app: &mut TestApp, text: &str) {
    let code = mastermind(app).rules().parse_code(text).unwrap();
    to_mastermind(app, mastermind::Command::Guess(code));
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
    while run_job(app) {}
}

/// Runs the job that the screen waits for, and returns whether there was one.
pub fn run_job(app: &mut TestApp) -> bool {
    static SOLVER: LazyLock<Solver> =
        LazyLock::new(|| Solver::new(&SolverOptions::default()).unwrap());
    let Some(job) = app.job() else { return false };
    let finished = Worker::new(SOLVER.clone()).run(job, &JobHandle::default()).unwrap();
    app.accept(finished).unwrap();
    true
}

/// The moves of each stored game of Link 4, oldest first.
pub fn stored_moves(app: &TestApp) -> Vec<String> {
    let moves = |record: &Record| match record {
        Record::Link4(game) => format!("{:#}", game.game()),
        other => panic!("the stored game is {other:?}"),
    };
    app.memory().records().map(moves).collect()
}
