//! Two front ends over one storage do random things, and a plain model says what must be stored.

use std::collections::{BTreeMap, BTreeSet};

use ai::link4::Opponent;
use core_board::Variant;
use core_scoring::Rules;
use play::app::{Action, MenuItem, Screen, View};
use play::link4::Command;
use play::stored::{Memory, Settings};
use play::{Record, mastermind};
use proptest::prelude::*;
use serde_json::Value;

use crate::disk::Disk;
use crate::front_end::{TestApp, run_job};

/// One thing that a player does in a window.
#[derive(Clone, Debug)]
enum Step {
    Choose(MenuItem),
    /// Opens the item of the history with this index, modulo its length.
    OpenPast(usize),
    /// Plays the column or the code with this index, or lets the computer move if it is its turn.
    Move(usize),
    Undo,
    Redo,
    /// Plays on from this many moves, or gives up a code.
    RetryOrGiveUp(usize),
    NextGame,
    /// Takes in what the other window has stored.
    CatchUp,
    /// Starts the program again, and opens the bookmark of its screen.
    Reload,
    /// Makes a move, and kills the program after this many changes to the storage.
    KillDuringMove(usize, usize),
    Export,
    /// Imports the earlier export with this index, modulo their number.
    Import(usize),
    /// Takes the latest export to another device, finishes a game there, and imports the result.
    FinishElsewhere(usize),
}

fn step() -> impl Strategy<Value = Step> {
    use MenuItem::{Continue, DailyCode, Link4, Mastermind};
    let index = 0..12_usize;
    prop_oneof![
        3 => prop::sample::select(&[Link4, Link4, Mastermind, DailyCode, Continue, Continue][..])
            .prop_map(Step::Choose),
        2 => index.clone().prop_map(Step::OpenPast),
        24 => index.clone().prop_map(Step::Move),
        3 => Just(Step::Undo),
        2 => Just(Step::Redo),
        1 => index.clone().prop_map(Step::RetryOrGiveUp),
        2 => Just(Step::NextGame),
        1 => Just(Step::CatchUp),
        1 => Just(Step::Reload),
        3 => (index.clone(), 0..3_usize)
            .prop_map(|(index, changes)| Step::KillDuringMove(index, changes)),
        2 => Just(Step::Export),
        1 => index.clone().prop_map(Step::FinishElsewhere),
        1 => index.prop_map(Step::Import),
    ]
}

/// A game as a window shows it: its id, and a line with its result and its moves.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Shown {
    id: String,
    summary: String,
    is_over: bool,
}

fn summary_of(record: &Record) -> String {
    record.summary().spans().iter().map(|(_, text)| text.as_str()).collect()
}

fn id_in(entry_json: &str) -> String {
    entry_json.parse::<Value>().unwrap()["id"].as_str().unwrap().to_owned()
}

fn shown_id(app: &TestApp) -> Option<String> {
    app.bookmark()?.lines().next().map(id_in)
}

/// Returns the game of `app`, unless it shows none that has begun.
fn shown_game(app: &TestApp) -> Option<Shown> {
    let record = app.view().session()?.record().filter(|record| !record.is_blank())?;
    Some(Shown { id: shown_id(app)?, summary: summary_of(&record), is_over: record.is_over() })
}

/// Returns each game in `memory`, by the id that its export gives it.
fn stored_games(memory: &Memory) -> BTreeSet<Shown> {
    let mut games = BTreeSet::new();
    for line in memory.export().lines().skip(1) {
        let record = play::stored::StoredGame::from_json(line).unwrap().record;
        games.insert(Shown {
            id: id_in(line),
            summary: summary_of(&record),
            is_over: record.is_over(),
        });
    }
    games
}

/// What the player has achieved, by the rules as the manual states them.
#[derive(Default)]
struct Model {
    /// The games that an undo after the end, or a retry, has started.
    practice_ids: BTreeSet<String>,
    /// Every finished game, practice or not.
    finished: BTreeSet<Shown>,
    /// The first ending of each game that is no practice.
    results: BTreeMap<String, String>,
}

impl Model {
    fn note_stored(&mut self, game: Shown) {
        if !game.is_over {
            return;
        }
        if !self.practice_ids.contains(&game.id) {
            self.results.entry(game.id.clone()).or_insert(game.summary.clone());
        }
        self.finished.insert(game);
    }

    fn check(&self, memory: &Memory) {
        let mut finished = stored_games(memory);
        finished.retain(|game| game.is_over);
        assert_eq!(finished, self.finished, "no finished game may be lost or changed");

        let counted = memory.counted_records().filter(|record| record.is_over());
        let mut counted: Vec<String> = counted.map(summary_of).collect();
        let mut expected: Vec<String> = self.results.values().cloned().collect();
        counted.sort();
        expected.sort();
        assert_eq!(counted, expected, "each result must count once");
    }
}

/// A running program, with a handle on the storage through which it can be killed.
struct Window {
    disk: Disk,
    app: TestApp,
}

impl Window {
    fn open(disk: &Disk) -> Self {
        let disk = disk.for_another_program();
        Self { app: disk.start(), disk }
    }

    /// Gives one of the two commands to the shown game, and returns whether it was carried out.
    fn send(&mut self, link4: Option<Command>, mastermind: Option<mastermind::Command>) -> bool {
        self.app.update(|view, _| match (&mut view.0, link4, mastermind) {
            (Screen::Link4(session), Some(command), _) => session.handle(command).is_ok(),
            (Screen::Mastermind(session), _, Some(command)) => session.handle(command).is_ok(),
            _ => false,
        })
    }

    fn make_move(&mut self, index: usize) -> bool {
        if run_job(&mut self.app) {
            return true;
        }
        let column = (index % 4 + 1).to_string().parse().unwrap();
        let code = small_rules().codes().nth(index % 4).unwrap();
        self.send(Some(Command::Drop(column)), Some(mastermind::Command::Guess(code)))
    }

    /// Carries out `step`, and returns whether the player has played something by it.
    fn take(&mut self, step: &Step, exports: &mut Vec<String>) -> bool {
        use mastermind::Command::{GiveUp, NextGame, Redo, Undo};
        match *step {
            Step::Move(index) => return self.make_move(index),
            Step::KillDuringMove(index, changes) => {
                self.disk.changes_left.set(Some(changes));
                return self.make_move(index);
            }
            Step::Undo => return self.send(Some(Command::Undo), Some(Undo)),
            Step::Redo => return self.send(Some(Command::Redo), Some(Redo)),
            Step::RetryOrGiveUp(moves) => {
                return self.send(Some(Command::PlayOnFrom(moves % 5)), Some(GiveUp));
            }
            Step::NextGame => return self.send(Some(Command::Rematch), Some(NextGame(1))),
            Step::Choose(item) => self.app.perform(Action::Choose(item)),
            Step::OpenPast(index) => {
                let items = self.app.memory().items();
                if let Some(item) = items.get(index % items.len().max(1)) {
                    self.app.perform(Action::open(item.slot));
                }
            }
            Step::CatchUp => self.app.reload(),
            Step::Reload => {
                let bookmark = self.app.bookmark();
                *self = Self::open(&self.disk);
                assert!(bookmark.is_none_or(|bookmark| self.app.open_bookmark(&bookmark)));
            }
            Step::FinishElsewhere(_) => {}
            Step::Export => exports.push(self.app.memory().export()),
            Step::Import(index) => {
                if let Some(export) = exports.get(index % exports.len().max(1)) {
                    self.app.import(export).unwrap();
                }
            }
        }
        false
    }
}

/// Rules under which a game ends within two guesses.
fn small_rules() -> Rules {
    Rules::default().change().pegs(2).colors(2).guesses(2).build().unwrap()
}

fn disk_with_short_games() -> Disk {
    let mut settings = Settings::default();
    settings.opponent = Some(Opponent::Random);
    settings.board = Variant::new(4, 4, 3).unwrap();
    settings.rules = small_rules();
    let disk = Disk::default();
    disk.memory().set_settings(settings);
    disk
}

/// Plays the latest unfinished game of `export` to its end on a new device. Returns that game, if
/// there is one, and the device's export.
fn finish_elsewhere(export: &String, first_move: usize) -> (Option<Shown>, String) {
    let mut window = Window::open(Disk::default().importing(&[export]));
    window.app.perform(Action::Choose(MenuItem::Continue));
    let mut index = first_move;
    while shown_game(&window.app).is_some_and(|game| !game.is_over) {
        window.make_move(index);
        index += 1;
    }
    (shown_game(&window.app), window.disk.export())
}

fn play_and_check(steps: &[(usize, Step)]) {
    let disk = disk_with_short_games();
    let mut windows = [Window::open(&disk), Window::open(&disk)];
    let mut model = Model::default();
    let mut exports = Vec::new();

    for (window, step) in steps {
        let window = &mut windows[*window];
        let before = shown_game(&window.app);
        let is_link4 = matches!(window.app.view().0, Screen::Link4(_));
        if let (Step::FinishElsewhere(first_move), Some(export)) = (step, exports.last()) {
            let (game, export) = finish_elsewhere(export, *first_move);
            window.app.import(&export).unwrap();
            if let Some(game) = game {
                model.note_stored(game);
            }
        }
        let has_played = window.take(step, &mut exports);
        let has_followed =
            window.app.view().session().is_some_and(|session| session.has_followed());

        // Reading tidies the storage, so it is done on a copy, to leave the windows any mess.
        let memory = disk.copy().memory();
        if has_played {
            let was_over = before.as_ref().is_some_and(|game| game.is_over);
            let is_retry = is_link4 && matches!(step, Step::RetryOrGiveUp(_));
            let is_undo_after_end = was_over && matches!(step, Step::Undo);
            if (is_retry || is_undo_after_end) && !has_followed {
                let id = shown_id(&window.app).unwrap();
                assert!(before.is_none_or(|game| game.id != id), "practice is a game of its own");
                model.practice_ids.insert(id);
            }

            if let Some(game) = shown_game(&window.app) {
                let is_stored = stored_games(&memory).contains(&game);
                assert!(is_stored || matches!(step, Step::KillDuringMove(..)), "{game:?} is lost");
                if is_stored {
                    model.note_stored(game);
                }
            }
        }
        if matches!(step, Step::KillDuringMove(..)) {
            *window = Window::open(&disk);
        }
        model.check(&memory);
    }

    exports.push(disk.export());
    let mut order: Vec<&String> = exports.iter().collect();
    let merged = Disk::default();
    model.check(&merged.importing(&order).memory());
    order.reverse();
    assert_eq!(Disk::default().importing(&order).export(), merged.export());
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_result_is_lost_or_counted_twice(
        steps in prop::collection::vec((0..2_usize, step()), 1..120),
    ) {
        play_and_check(&steps);
    }
}
