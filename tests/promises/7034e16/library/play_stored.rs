//! Tests of `play::stored`: stored games and settings, and the memory that keeps them in a store.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use ai::link4::{Difficulty, Level, Opponent};
use ai::mastermind::Codebreaker;
use core_board::{Player, Variant};
use core_scoring::{Preset, Rules};
use play::crack::Breaker;
use play::link4::{Command, Link4Record, Link4Session, Seats};
use play::mastermind::{MastermindRecord, Origin};
use play::stored::{ImportError, Memory, Settings, Slot, Store, StoredError, StoredGame};
use play::{Record, Session};

use crate::support::{DAY, assert_has_words, assert_serde_form, code, column, computer, game};
use crate::support::{mastermind_record, variant};

/// A game of Link 4 as the release stored it.
const LINK4_JSON: &str = r#"{"format": "pegdrop-game", "version": 1, "updated": 1798227667698,
    "game": "link4", "board": "7x6", "moves": "4445",
    "computer": {"strategy": "level:1", "side": "second", "starts": false},
    "seed": 3, "move_time": 1500}"#;

/// A game of Mastermind as the release stored it.
const MASTERMIND_JSON: &str = r#"{"format": "pegdrop-game", "version": 1, "updated": 1798227667699,
    "game": "mastermind",
    "rules": {"pegs": 4, "colors": 5, "guesses": 10, "repeats": true, "alphabet": "letters"},
    "code": {"secret": "YOBR", "file": "secret.txt"}, "guesses": "RRYY", "given_up": true}"#;

/// A game in which the computer breaks the code, as the release stored it.
const CRACK_JSON: &str = r#"{"format": "pegdrop-game", "version": 1, "updated": 1798227667700,
    "game": "crack",
    "rules": {"pegs": 4, "colors": 5, "guesses": 10, "repeats": true, "alphabet": "letters"},
    "strategy": "knuth", "seed": 3, "clues": "RRYY=10", "over": false}"#;

/// Settings as the release stored them. The fields that they lack have their defaults.
const SETTINGS_JSON: &str = r#"{"format": "pegdrop-settings", "version": 1,
    "opponent": "level:4", "computer_starts": true, "board": "8x7", "difficulty": 3}"#;

/// The time of the tests' clock, which stands still. It is later than the games above.
const NOW: u64 = 1_800_000_000_000;

/// A user's store that keeps its entries as text. Clones share them. It is not `Send`, so the
/// trait cannot come to require that.
#[derive(Clone, Default)]
struct TextStore {
    games: Rc<RefCell<BTreeMap<PathBuf, String>>>,
    settings: Rc<RefCell<Option<String>>>,
    /// The number of games that were written, which gives each entry a new name.
    writes: Rc<Cell<usize>>,
    /// Whether it refuses to write.
    is_full: bool,
}

impl Store for TextStore {
    fn games(&self) -> Vec<Result<(PathBuf, StoredGame), String>> {
        let read = |(name, json): (&PathBuf, &String)| match StoredGame::from_json(json) {
            Ok(game) => Ok((name.clone(), game)),
            Err(error) => Err(error.to_string()),
        };
        self.games.borrow().iter().map(read).collect()
    }

    fn save_game(&self, game: &StoredGame, older: Option<&Path>) -> Result<PathBuf, String> {
        if self.is_full {
            return Err("in a full store".to_owned());
        }

        self.writes.set(self.writes.get() + 1);
        let name = PathBuf::from(self.writes.get().to_string());
        let mut games = self.games.borrow_mut();
        games.insert(name.clone(), game.to_json());
        if let Some(older) = older {
            games.remove(older);
        }
        Ok(name)
    }

    fn settings(&self) -> Result<Option<Settings>, String> {
        match self.settings.borrow().as_deref() {
            Some(json) => Settings::from_json(json).map(Some).map_err(|error| error.to_string()),
            None => Ok(None),
        }
    }

    fn save_settings(&self, settings: &Settings) -> Result<(), String> {
        if self.is_full {
            return Err("in a full store".to_owned());
        }
        self.settings.replace(Some(settings.to_json()));
        Ok(())
    }
}

fn now() -> u64 {
    NOW
}

fn load(store: &TextStore) -> Memory {
    Memory::load(Ok(Box::new(store.clone())), now)
}

/// Reads `json`, writes it in the current format, and returns the game that is read from that.
fn read_and_rewrite(json: &str) -> StoredGame {
    let read = StoredGame::from_json(json).unwrap();
    StoredGame::from_json(&read.to_json()).unwrap()
}

/// Plays the columns with these `numbers` in a new game for two, and keeps it after each move as
/// a front end does.
fn play_and_keep(memory: &mut Memory, numbers: &[usize]) -> Slot {
    let mut session = Link4Session::new(Link4Record::new(None, game(""), 7));
    let slot = memory.add(session.record().unwrap());
    for &number in numbers {
        session.handle(Command::Drop(column(number))).unwrap();
        memory.keep(slot, session.record().unwrap());
    }
    slot
}

/// Returns the number of turns in each game of the history, oldest first.
fn turns(memory: &Memory) -> Vec<usize> {
    memory.records().map(Record::turns).collect()
}

#[test]
fn a_stored_game_of_link4_is_read() {
    let StoredGame { record, updated } = read_and_rewrite(LINK4_JSON);
    assert_eq!(updated, 1_798_227_667_698);

    let Record::Link4(record) = record else { panic!("{record:?}") };
    assert_eq!(record.game(), &game("4445"));
    assert_eq!(record.computer(), Some(&computer("level:1")));
    assert_eq!(record.seats(), Seats::HumanIs(Player::First));
    assert_eq!(record.seed(), 3);
    assert_eq!(record.move_time(), Duration::from_millis(1500));
}

#[test]
fn a_stored_game_of_mastermind_is_read() {
    let Record::Mastermind(record) = read_and_rewrite(MASTERMIND_JSON).record else { panic!() };
    assert_eq!(record.origin(), &Origin::File(PathBuf::from("secret.txt")));
    assert_eq!(record.guess_list(), "RRYY");
    assert_eq!(record.revealed(), Some(code("YOBR")));
    assert!(record.is_given_up());
}

#[test]
fn a_stored_game_of_the_codebreaker_is_read() {
    let Record::Crack(record) = read_and_rewrite(CRACK_JSON).record else { panic!() };
    assert_eq!(record.breaker(), &Breaker::BuiltIn(Codebreaker::Knuth));
    assert_eq!(record.clue_list(), "RRYY=10");
}

#[test]
fn a_game_that_a_user_puts_together_is_written() {
    let stored = StoredGame { record: mastermind_record(7, "RRYY"), updated: NOW };
    let read = StoredGame::from_json(&stored.to_json()).unwrap();
    assert_eq!(read.updated, NOW);
    assert_eq!(read.record.turns(), 1);
}

#[test]
fn a_damaged_or_newer_text_is_refused() {
    let illegal = LINK4_JSON.replace("4445", "4444444");
    assert!(matches!(StoredGame::from_json(&illegal), Err(StoredError::Damaged(_))));
    assert!(matches!(Settings::from_json(LINK4_JSON), Err(StoredError::Damaged(_))));

    let newer = LINK4_JSON.replace(r#""version": 1"#, r#""version": 1000000"#);
    assert_eq!(StoredGame::from_json(&newer), Err(StoredError::Newer(1_000_000)));
}

#[test]
fn the_default_settings_suit_a_newcomer() {
    assert_serde_form(
        &Settings::default(),
        r#"{"opponent": "level:1", "computer_starts": false, "board": "7x6", "difficulty": 1,
            "rules":
                {"pegs": 4, "colors": 5, "guesses": 10, "repeats": true, "alphabet": "letters"}}"#,
    );
    assert_eq!(Settings::default().board, Variant::STANDARD);

    let offered: Vec<Opponent> = Settings::opponents().collect();
    assert_eq!(offered[0], Opponent::Level(Level::FIRST));
    assert!(offered.contains(&Opponent::Perfect));
}

#[test]
fn stored_settings_are_read() {
    let settings = Settings::from_json(SETTINGS_JSON).unwrap();
    assert_eq!(settings.opponent, Level::new(4).map(Opponent::Level));
    assert!(settings.computer_starts);
    assert_eq!(settings.board, variant("8x7"));
    assert_eq!(settings.rules, Rules::default());
    assert_eq!(settings.difficulty, Difficulty::ALL[2]);
    assert_eq!(Settings::from_json(&settings.to_json()), Ok(settings));
}

#[test]
fn the_settings_start_each_kind_of_game() {
    let mut settings = Settings::from_json(SETTINGS_JSON).unwrap();
    settings.rules = Preset::Classic.rules();

    let Record::Link4(link4) = settings.link4(7) else { panic!() };
    assert_eq!(link4.game().variant(), variant("8x7"));
    assert_eq!(link4.seats(), Seats::HumanIs(Player::Second));

    let Record::Mastermind(seeded) = settings.mastermind(7) else { panic!() };
    assert_eq!(seeded.origin(), &Origin::Seed(7));
    assert_eq!(seeded.history().rules(), settings.rules);

    assert!(matches!(settings.for_two(), Record::Mastermind(record) if record.awaits_secret()));
    assert!(matches!(settings.crack(7), Record::Crack(record) if record.seed() == 7));
}

#[test]
fn a_daily_game_that_has_begun_is_opened_again() {
    let settings = Settings::default();
    let other = mastermind_record(7, "RRYY,RRBB");
    let new = settings.daily(DAY, [&other].into_iter());
    assert!(matches!(new, Record::Mastermind(record) if record.origin() == &Origin::Daily(DAY)));

    let begun = MastermindRecord::daily(settings.rules, DAY).with_guesses("RRYY").unwrap();
    assert_eq!(settings.daily(DAY, [Record::Mastermind(begun), other].iter()).turns(), 1);
}

#[test]
fn a_kept_game_is_there_in_the_next_run() {
    let store = TextStore::default();
    let mut memory = load(&store);
    let slot = play_and_keep(&mut memory, &[4, 4, 5]);
    assert_eq!(memory.record(slot).turns(), 3);
    assert_eq!(memory.records_of_this_run().len(), 1);
    assert!(memory.take_troubles().is_empty());
    assert_eq!(memory.export_refused(), None);

    let mut next_run = load(&store);
    assert!(next_run.history()[0].updated >= NOW);
    assert!(next_run.records_of_this_run().is_empty());

    let unfinished = next_run.latest_unfinished().unwrap().clone();
    assert_eq!(next_run.latest_of(unfinished.clone()).turns(), 3);
    let slot = next_run.open(unfinished);
    assert_eq!(next_run.record(slot).turns(), 3);
    assert_eq!(turns(&next_run), [3]);
}

#[test]
fn a_visit_stores_nothing() {
    let store = TextStore::default();
    let mut memory = load(&store);
    let slot = memory.visit(mastermind_record(7, "RRYY"));
    assert_eq!(memory.record(slot).turns(), 1);
    assert!(load(&store).history().is_empty());
}

#[test]
fn a_reload_takes_in_what_another_memory_has_stored() {
    let store = TextStore::default();
    let mut first = load(&store);
    let mut second = load(&store);
    play_and_keep(&mut second, &[4, 4]);
    second.set_settings(Settings::from_json(SETTINGS_JSON).unwrap());

    assert!(first.reload().is_empty());
    assert_eq!(turns(&first), [2]);
    assert_eq!(first.settings().board, variant("8x7"));
}

#[test]
fn play_goes_on_when_the_store_is_full() {
    let mut memory = load(&TextStore { is_full: true, ..TextStore::default() });
    play_and_keep(&mut memory, &[4, 4]);
    assert_eq!(turns(&memory), [2]);
    assert!(!memory.take_troubles().is_empty());
    assert!(memory.take_troubles().is_empty());

    let mut rescued = Memory::unstored(now);
    rescued.import(&memory.export_refused().unwrap()).unwrap();
    assert_eq!(turns(&rescued), [2]);
}

#[test]
fn a_missing_store_is_reported() {
    let mut memory = Memory::load(Err("there is no folder".to_owned()), now);
    assert!(memory.take_troubles().concat().contains("there is no folder"));
}

#[test]
fn released_records_are_imported_and_exported() {
    let records = [SETTINGS_JSON, LINK4_JSON, MASTERMIND_JSON, CRACK_JSON].join("\n");
    let mut memory = Memory::unstored(now);
    let imported = memory.import(&records).unwrap();
    assert_eq!([imported.added, imported.known], [3, 0]);
    assert!(imported.has_settings);
    assert_has_words(imported.to_string());

    let mut copy = Memory::unstored(now);
    copy.import(&memory.export()).unwrap();
    assert_eq!(turns(&copy), [4, 1, 1]);
    assert_eq!(copy.settings().board, variant("8x7"));
    const { assert!(Memory::MAX_IMPORT_BYTES >= 64 << 20) };
}

#[test]
fn one_bad_record_refuses_an_import() {
    let mut memory = Memory::unstored(now);
    assert_eq!(memory.import(""), Err(ImportError::Empty));

    let records = format!("{}\n{{}}", LINK4_JSON.replace('\n', " "));
    let error = memory.import(&records).unwrap_err();
    assert!(matches!(error, ImportError::Record(2, StoredError::Damaged(_))));
    assert!(memory.history().is_empty());
}
