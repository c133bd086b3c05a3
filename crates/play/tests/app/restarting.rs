//! All that is on a screen is there again after a restart, or from a bookmark.

use ai::link4::Opponent;
use ai::mastermind::Codebreaker;
use core_board::{Column, Player, VariantGame};
use core_scoring::Rules;
use play::app::{Action, MenuItem};
use play::course::{self, CourseSession};
use play::crack::{CrackRecord, Phase};
use play::explore::{Edit, ExploreSession, Go};
use play::link4::Command;
use play::mastermind::{Ask, MastermindRecord, Step};
use play::puzzle::{PuzzleSession, Source, State};
use play::{Record, crack, explore, mastermind, puzzle};
use rstest::rstest;
use serde_json::Value;

use crate::disk::Disk;
use crate::front_end::{TODAY, TestApp, command, crack, drops, explore, game_against};
use crate::front_end::{game_for_two, guess, link4, mastermind, puzzles, run_jobs};
use crate::front_end::{to_course, to_crack, to_explore, to_link4, to_mastermind, to_puzzles};

/// A way to come back to the screen of an application.
type Return = fn(&Disk, &TestApp) -> TestApp;

fn by_history(disk: &Disk, _: &TestApp) -> TestApp {
    let mut app = disk.start_with_newest();
    run_jobs(&mut app);
    app
}

fn by_bookmark(disk: &Disk, left: &TestApp) -> TestApp {
    let mut app = disk.start();
    assert!(app.open_bookmark(&left.bookmark().unwrap()));
    run_jobs(&mut app);
    app
}

/// A browser keeps the bookmark even if its storage is switched off.
fn by_bookmark_alone(_: &Disk, left: &TestApp) -> TestApp {
    by_bookmark(&Disk::default(), left)
}

fn column(number: &str) -> Column {
    number.parse().unwrap()
}

#[rstest]
fn a_series_keeps_its_score_hints_and_redo(
    #[values(by_history, by_bookmark, by_bookmark_alone)] come_back: Return,
) {
    let disk = Disk::default();
    let mut app = disk.start_with(game_for_two("121212"));
    command(&mut app, drops("1").chain([Command::Rematch]).chain(drops("445")));
    to_link4(&mut app, Command::KeepHints(true));
    to_link4(&mut app, Command::Undo);

    let mut app = come_back(&disk, &app);
    assert_eq!(link4(&app).tally().wins, [1, 0]);
    assert!(link4(&app).keeps_hints() && link4(&app).hint().ready().is_some());
    to_link4(&mut app, Command::Redo);
    assert_eq!(link4(&app).game().to_string(), "445");
}

#[test]
fn a_bookmark_keeps_the_score_before_the_first_move_of_a_rematch() {
    let disk = Disk::default();
    let mut app = disk.start_with(game_for_two("121212"));
    command(&mut app, drops("1").chain([Command::Rematch]));
    assert_eq!(link4(&by_bookmark(&disk, &app)).tally().wins, [1, 0]);
}

#[rstest]
fn a_review_stays_open_at_its_place(
    #[values(by_history, by_bookmark, by_bookmark_alone)] come_back: Return,
) {
    let disk = Disk::default();
    let mut app = disk.start_with(game_against("random", "112233"));
    command(&mut app, drops("4"));
    for step in [Command::Review, Command::ShowMove(1), Command::StepLine(2)] {
        to_link4(&mut app, step);
    }

    let app = come_back(&disk, &app);
    let shown = link4(&app).shown().unwrap();
    assert_eq!([shown.index, shown.steps], [1, 2]);
}

#[rstest]
fn an_analysis_keeps_its_variations_its_place_and_its_editor(
    #[values(by_history, by_bookmark, by_bookmark_alone)] come_back: Return,
) {
    let disk = Disk::default();
    let game = VariantGame::parse(Default::default(), "4453").unwrap();
    let mut app = disk.start_with(ExploreSession::at_end(&game, 0));
    to_explore(&mut app, explore::Command::Go(Go::By(-2)));
    assert!(disk.titles().is_empty(), "looking is no work");
    for step in [
        explore::Command::Play(column("1")),
        explore::Command::Play(column("2")),
        explore::Command::Go(Go::By(-1)),
        explore::Command::Explain(Some(Opponent::Careful)),
        explore::Command::BeginEditing,
        explore::Command::Edit(Edit::Add(column("7"), Player::Second)),
    ] {
        to_explore(&mut app, step);
    }
    assert_eq!(disk.titles(), ["Analysis of 4 moves, with 1 variation"]);

    let again = come_back(&disk, &app);
    let [before, after] = [&app, &again].map(explore);
    assert_eq!(after.variations().lines(), before.variations().lines());
    assert_eq!(after.variations().shown_place(), (1, 3));
    assert_eq!(after.explained(), Some(Opponent::Careful));
    assert_eq!(after.editor().unwrap().board(), before.editor().unwrap().board());
}

#[test]
fn a_pasted_position_leaves_the_analysis_before_it_whole() {
    let disk = Disk::default();
    let mut app = disk.start();
    app.perform(Action::Choose(MenuItem::Explore));
    to_explore(&mut app, explore::Command::Play(column("4")));
    let pasted = VariantGame::parse(Default::default(), "123").unwrap();
    to_explore(&mut app, explore::Command::Open(pasted));
    assert_eq!(disk.titles(), ["Analysis of 1 move", "Analysis of 3 moves"]);
}

#[rstest]
fn mastermind_keeps_its_hint_review_and_redo(
    #[values(by_history, by_bookmark, by_bookmark_alone)] come_back: Return,
) {
    let disk = Disk::default();
    let mut app =
        disk.start_with(Record::Mastermind(MastermindRecord::from_seed(Rules::default(), 7)));
    guess(&mut app, "RRYY");
    guess(&mut app, "BBOO");
    to_mastermind(&mut app, mastermind::Command::Undo);
    to_mastermind(&mut app, mastermind::Command::Coach(Ask::Hint));
    to_mastermind(&mut app, mastermind::Command::Coach(Ask::Review));

    let mut app = come_back(&disk, &app);
    let coach = mastermind(&app).coach();
    assert!(coach.hint().ready().is_some() && coach.review().ready().is_some());
    assert_eq!(coach.step(), Step::Guess);
    to_mastermind(&mut app, mastermind::Command::Redo);
    assert_eq!(mastermind(&app).game().guess_list(), "RRYY,BBOO");
}

#[rstest]
fn the_codebreaker_keeps_the_players_own_guess(
    #[values(by_history, by_bookmark, by_bookmark_alone)] come_back: Return,
) {
    let disk = Disk::default();
    let rules = Rules::default();
    let record = CrackRecord::new(rules, Codebreaker::Knuth, 1).with_clues("RRYY=10").unwrap();
    let mut app = disk.start_with(Record::Crack(record));
    run_jobs(&mut app);
    let own_guess = rules.parse_code("GGGG").unwrap();
    to_crack(&mut app, crack::Command::Played(own_guess, None));

    assert_eq!(crack(&come_back(&disk, &app)).phase(), &Phase::Asking(own_guess));
}

#[test]
fn a_match_for_two_is_continued_between_rounds() {
    let disk = Disk::default();
    let mut app = disk.start();
    app.perform(Action::Choose(MenuItem::MastermindForTwo));
    let secret = Rules::default().parse_code("YOBR").unwrap();
    to_mastermind(&mut app, mastermind::Command::SetSecret(secret));
    guess(&mut app, "RRYY");
    guess(&mut app, "YOBR");

    for _ in 0..2 {
        let mut app = disk.start();
        app.perform(Action::Choose(MenuItem::Continue));
        let game = mastermind(&app).game();
        assert!(game.awaits_secret());
        assert_eq!(game.score().unwrap().points(), [2, 0]);
        assert_eq!(disk.titles().len(), 2);
    }
}

fn by_menu(disk: &Disk, _: &TestApp) -> TestApp {
    let mut app = disk.start();
    app.perform(Action::Choose(MenuItem::DailyPuzzle));
    run_jobs(&mut app);
    app
}

#[rstest]
fn the_daily_puzzle_stays_as_it_was_left(
    #[values(by_menu, by_bookmark, by_bookmark_alone)] come_back: Return,
) {
    let disk = Disk::default();
    let source = Source::Daily(TODAY);
    let mut app = disk.start_with(PuzzleSession::new(source, PuzzleSession::DAILY, [].iter()));
    run_jobs(&mut app);

    while puzzles(&app).wants_move() {
        to_puzzles(&mut app, puzzle::Command::Hint);
        assert_eq!(puzzles(&come_back(&disk, &app)).state(), State::Nudged);
        to_puzzles(&mut app, puzzle::Command::Hint);
        let State::Hinted(right) = puzzles(&app).state() else { panic!() };
        assert_eq!(puzzles(&come_back(&disk, &app)).state(), State::Hinted(right));
        to_puzzles(&mut app, puzzle::Command::Try(right));
    }

    let again = come_back(&disk, &app);
    assert_eq!(puzzles(&again).state(), State::Solved);
    assert_eq!(puzzles(&again).slips(), puzzles(&app).slips());
    assert_eq!(puzzles(&again).game(), puzzles(&app).game());
    assert!(disk.titles().is_empty(), "puzzles are not listed");
}

/// Every number and every list in a stored text is replaced in turn.
#[test]
fn no_damage_to_a_stored_screen_puzzle_or_lesson_causes_a_panic() {
    let disk = Disk::default();
    let mut link4_app = disk.start_with(game_for_two("121212"));
    command(&mut link4_app, drops("1").chain([Command::Rematch]).chain(drops("445")));
    to_link4(&mut link4_app, Command::Undo);
    to_link4(&mut link4_app, Command::Review);
    let mut puzzle_app = by_menu(&disk, &link4_app);
    to_puzzles(&mut puzzle_app, puzzle::Command::Hint);
    let trainer = "trainer".parse().ok();
    let mut course_app = disk.start_with(CourseSession::new(&disk.memory(), trainer, TODAY, 1));
    for column in ["3", "4"] {
        to_course(&mut course_app, course::Command::Try(column.parse().unwrap()));
    }

    let mut opened = 0;
    for bookmark in [link4_app, puzzle_app, course_app].map(|app| app.bookmark().unwrap()) {
        let lines: Vec<Value> = bookmark.lines().map(|line| line.parse().unwrap()).collect();
        for damaged in damaged_copies(&Value::Array(lines)) {
            let mut app = Disk::default().start();
            if app.open_bookmark(&format!("{}\n{}", damaged[0], damaged[1])) {
                run_jobs(&mut app);
                opened += 1;
            }
        }
    }
    assert!(opened > 20, "most damage leaves something to open");
}

/// Returns the copies of `value` in which one number or one list is another.
fn damaged_copies(value: &Value) -> Vec<Value> {
    let mut copies = Vec::new();
    match value {
        Value::Number(_) => copies.extend([0, 7, u64::MAX].map(Value::from)),
        Value::Array(items) => {
            copies.push(Value::Array(Vec::new()));
            for (index, item) in items.iter().enumerate() {
                for damaged in damaged_copies(item) {
                    copies.push(value.clone());
                    copies.last_mut().unwrap()[index] = damaged;
                }
            }
        }
        Value::Object(fields) => {
            for (name, field) in fields {
                for damaged in damaged_copies(field) {
                    copies.push(value.clone());
                    copies.last_mut().unwrap()[name] = damaged;
                }
            }
        }
        _ => {}
    }
    copies
}
