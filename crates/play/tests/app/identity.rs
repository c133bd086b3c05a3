//! Every game counts exactly once: through undos, retries, second tries and second windows.

use ai::link4::{Level, Opponent};
use ai::mastermind::Codebreaker;
use core_scoring::Rules;
use play::app::{Action, DynSession, MenuItem};
use play::crack::CrackRecord;
use play::link4::Command;
use play::mastermind::MastermindRecord;
use play::{Record, crack, mastermind};
use rstest::rstest;

use crate::disk::Disk;
use crate::front_end::{TODAY, TestApp, command, drops, game_against, game_for_two, guess, link4};
use crate::front_end::{mastermind, run_jobs, stored_moves, to_crack, to_link4, to_mastermind};

const WIN: &str = "Link 4 against level 1, won after 7 moves (given start)";

/// Returns an application in which the player has just won against the first level.
fn after_a_win(disk: &Disk) -> TestApp {
    let mut app = disk.start_with(game_against("level:1", "112233"));
    command(&mut app, drops("4"));
    app
}

fn daily(guesses: usize) -> Record {
    let rules = Rules::default().change().guesses(guesses).build().unwrap();
    Record::Mastermind(MastermindRecord::daily(rules, TODAY))
}

/// The secret of the daily code of `TODAY`.
const DAILY_SECRET: &str = "YOOR";

#[test]
fn a_result_stays_after_an_undo_which_starts_a_practice_game() {
    let disk = Disk::default();
    let mut app = after_a_win(&disk);
    to_link4(&mut app, Command::Undo);
    assert!(link4(&app).is_practice());
    assert_eq!(link4(&app).tally().wins, [1, 0]);

    let memory = disk.memory();
    let [won, practice] = memory.items()[..] else { panic!("{:?}", disk.titles()) };
    assert_eq!(won.title(), WIN);
    assert_eq!(practice.practice_of, Some(won.id));
    assert_eq!(disk.results(), ["win"]);
}

#[test]
fn looking_back_through_a_finished_game_changes_nothing() {
    let disk = Disk::default();
    after_a_win(&disk);
    let export = disk.export();

    let mut app = disk.start_with_newest();
    for step in [Command::Undo, Command::Undo, Command::Redo, Command::Redo] {
        to_link4(&mut app, step);
    }
    assert_eq!(disk.export(), export);
    assert!(!link4(&app).is_practice());
    assert_eq!(link4(&app).tally().wins, [1, 0]);
}

#[rstest]
#[case(crack::Command::Correct(0, None), crack::Command::Undo)]
#[case(crack::Command::Undo, crack::Command::Redo)]
fn looking_back_through_a_cracked_code_changes_nothing(
    #[case] step_back: crack::Command,
    #[case] step_on: crack::Command,
) {
    let disk = Disk::default();
    let record = CrackRecord::new(Rules::default(), Codebreaker::Knuth, 1);
    run_jobs(&mut disk.start_with(Record::Crack(record.with_clues("RRYY=00,BBBB=40").unwrap())));
    let export = disk.export();

    let mut app = disk.start_with_newest();
    run_jobs(&mut app);
    to_crack(&mut app, step_back);
    to_crack(&mut app, step_on);
    assert_eq!(disk.export(), export);
}

#[test]
fn a_retry_counts_for_nothing_and_earns_no_level() {
    let disk = Disk::default();
    let mut app = after_a_win(&disk);
    app.perform(Action::ChangeSettings(Default::default()));
    for _ in 0..3 {
        to_link4(&mut app, Command::PlayOnFrom(6));
        command(&mut app, drops("4"));
    }
    assert_eq!(disk.results(), ["win"]);
    assert_eq!(link4(&app).tally().wins, [1, 0]);
    assert_eq!(app.memory().settings().opponent, Some(Opponent::Level(Level::FIRST)));

    // A rematch is a real game again.
    to_link4(&mut app, Command::Rematch);
    assert!(!link4(&app).is_practice());
}

#[test]
fn an_outdated_resume_command_opens_a_practice_game() {
    let disk = Disk::default();
    after_a_win(&disk);
    assert!(link4(&after_a_win(&disk)).is_practice());
    assert_eq!(disk.results(), ["win"]);
}

#[rstest]
#[case::before_the_undo("4453")]
#[case::after_it("446")]
fn a_resume_command_is_practice_even_if_its_moves_were_taken_back(#[case] moves: &str) {
    let disk = Disk::default();
    let mut app = disk.start_with(game_for_two("4453"));
    let undos = || [Command::Undo, Command::Undo];
    command(&mut app, undos().into_iter().chain(drops("66")).chain(undos()).chain(drops("1")));

    assert!(link4(&disk.start_with(game_for_two(moves))).is_practice());
    assert!(!link4(&disk.start_with(game_for_two("447"))).is_practice());
}

#[test]
fn a_daily_code_that_is_given_in_full_or_hinted_at_has_been_tried() {
    let disk = Disk::default();
    let Record::Mastermind(game) = daily(1) else { panic!() };
    disk.start_with(Record::Mastermind(game.with_guesses("RRRR").unwrap()));
    assert!(mastermind(&disk.start_with(daily(10))).is_over());

    let disk = Disk::default();
    let hint = mastermind::Command::Coach(mastermind::Ask::Hint);
    to_mastermind(&mut disk.start_with(daily(10)), hint);
    guess(&mut disk.start_with(daily(10)), DAILY_SECRET);
    assert!(disk.memory().items()[0].assistance.hints);
    assert!(mastermind(&disk.start_with(daily(10))).share()[1].ends_with(" 1/10 with hints"));
}

#[rstest]
#[case(10)]
#[case(12)]
fn the_daily_code_opens_as_the_first_try_left_it(#[case] guesses_allowed: usize) {
    let disk = Disk::default();
    let mut second_window = disk.start_with(daily(guesses_allowed));
    let mut app = disk.start_with(daily(10));
    guess(&mut app, "RRRR");
    guess(&mut app, DAILY_SECRET);

    // This guess is made on the empty board, which is out of date.
    guess(&mut second_window, DAILY_SECRET);
    assert!(mastermind(&second_window).has_followed());

    for app in [second_window, disk.start_with(daily(guesses_allowed))] {
        assert!(mastermind(&app).share()[1].ends_with(" 2/10"));
    }
    assert_eq!(disk.results(), ["win"]);
}

#[test]
fn of_two_devices_the_first_to_finish_the_daily_code_counts_and_is_shared() {
    let phone = Disk::default();
    to_mastermind(&mut phone.start_with(daily(10)), mastermind::Command::GiveUp);
    let laptop = Disk::default();
    guess(&mut laptop.start_with(daily(10)), DAILY_SECRET);

    laptop.importing(&[&phone.export()]);
    assert_eq!(laptop.results(), ["loss"]);
    assert!(mastermind(&laptop.start_with_newest()).share().is_empty());
    assert!(mastermind(&laptop.start_with(daily(10))).share()[1].ends_with(" X/10"));
}

#[rstest]
#[case(&[], "")]
#[case(&[Command::Hint], " (hints)")]
#[case(&[Command::KeepHints(true)], " (hints)")]
#[case(&[Command::Review, Command::CloseReview], " (hints)")]
#[case(&[Command::Undo, Command::Redo], " (undos)")]
fn a_record_says_what_help_was_used(#[case] help: &[Command], #[case] remark: &str) {
    let disk = Disk::default();
    let mut app = disk.start_with(game_for_two(""));
    command(&mut app, drops("121212"));
    for step in help {
        to_link4(&mut app, step.clone());
    }
    // The record must not depend on the same run finishing the game.
    let mut app = disk.start_with_newest();
    command(&mut app, drops("1"));

    // A review after the end is no help.
    to_link4(&mut app, Command::Review);
    assert_eq!(disk.titles(), [format!("Link 4 for two players, over after 7 moves{remark}")]);
}

#[test]
fn the_analysis_board_counts_as_a_hint_in_an_unfinished_game() {
    let disk = Disk::default();
    let mut app = disk.start_with(game_for_two(""));
    command(&mut app, drops("4"));
    app.perform(Action::open(link4(&app).analysis()));
    assert_eq!(disk.titles(), ["Link 4 for two players, left after 1 move (hints)"]);
}

#[test]
fn a_second_window_follows_a_game() {
    let disk = Disk::default();
    let mut first = disk.start_with(game_for_two("4"));
    let mut second = disk.start_with_newest();

    command(&mut first, drops("12"));
    second.catch_up();
    assert_eq!(link4(&second).game().to_string(), "412");
    let status = link4(&second).status().line();
    assert!(status.spans()[0].1.contains("another window"), "{status:?}");

    command(&mut second, drops("7"));
    command(&mut first, drops("1"));
    assert_eq!(link4(&first).game().to_string(), "4127");
    assert_eq!(stored_moves(&disk.start()), ["4127"]);
}

#[test]
fn looking_at_a_link_changes_nothing() {
    let disk = Disk::default();
    let mut app = disk.start();
    app.perform(Action::Choose(MenuItem::Link4ForTwo));
    command(&mut app, drops("4453"));
    let export = disk.export();

    app.follow_link(game_for_two("4453").into());
    to_link4(&mut app, Command::Review);
    app.import(&export).unwrap();
    assert_eq!(disk.export(), export);
}

#[test]
fn the_computers_opening_move_is_no_game_to_continue() {
    let disk = Disk::default();
    let mut app = disk.start_with(game_for_two("44"));
    let mut settings = app.memory().settings().clone();
    settings.computer_starts = true;
    app.perform(Action::ChangeSettings(settings));
    app.perform(Action::Choose(MenuItem::Link4));
    run_jobs(&mut app);
    assert_eq!(link4(&app).game().moves().len(), 1);

    let mut app = disk.start();
    app.perform(Action::Choose(MenuItem::Continue));
    assert_eq!(link4(&app).game().to_string(), "44");
}

#[test]
fn a_deleted_game_leaves_nothing_behind() {
    let disk = Disk::default();
    let mut app = disk.start_with(game_for_two("44"));
    to_link4(&mut app, Command::KeepHints(true));
    app.perform(Action::Back);

    app.perform(Action::Forget(app.memory().items()[0].slot));
    assert!(disk.texts.borrow().is_empty());
    assert_eq!(app.views().count(), 1);
}

#[test]
fn a_game_that_cannot_be_deleted_stays_listed() {
    let disk = Disk::default();
    let mut app = disk.start_with(game_for_two("44"));
    disk.changes_left.set(Some(0));
    app.perform(Action::Forget(app.memory().items()[0].slot));
    assert_eq!(app.new_warnings(), ["the game cannot be deleted: on a broken disk"]);
    assert_eq!(stored_moves(&app), ["44"]);
}

#[test]
fn a_memory_without_an_application_keeps_a_finished_game_too() {
    let disk = Disk::default();
    let mut memory = disk.memory();
    let slot = memory.open(game_for_two("121212"));
    for moves in ["1212121", "121212", "1212125"] {
        memory.keep(slot, game_for_two(moves));
        assert_eq!(memory.record(slot), &game_for_two(moves));
    }
    assert_eq!(stored_moves(&disk.start()), ["1212121", "1212125"]);
}
