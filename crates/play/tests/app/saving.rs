//! When games and settings are saved.

use ai::link4::Difficulty;
use play::app::{Action, MenuItem, Screen};
use play::link4::Command;
use play::puzzle;
use play::stored::Memory;

use crate::front_end::{app_with, command, drops, game_for_two, new_app, run_jobs, stored_moves};

#[test]
fn a_game_is_saved_after_each_move_of_either_side() {
    let mut app = new_app();
    app.perform(Action::Choose(MenuItem::Link4));
    assert!(stored_moves(&app).is_empty());

    command(&mut app, drops("4"));
    assert_eq!(stored_moves(&app), ["4"]);
    run_jobs(&mut app);
    assert_eq!(stored_moves(&app)[0].len(), 2);
}

#[test]
fn a_rematch_is_a_game_of_its_own() {
    let mut app = new_app();
    app.perform(Action::open(game_for_two("121212")));
    command(&mut app, drops("1"));
    command(&mut app, [Command::Rematch]);
    command(&mut app, drops("7"));
    assert_eq!(stored_moves(&app), ["1212121", "7"]);
}

#[test]
fn no_game_is_lost_when_one_update_goes_through_several() {
    let mut app = new_app();
    app.perform(Action::open(game_for_two("121212")));
    let rematch = || [Command::Rematch];
    let commands = drops("1").chain(rematch()).chain(drops("3434343")).chain(rematch());
    command(&mut app, commands.chain(drops("7")));
    assert_eq!(stored_moves(&app), ["1212121", "3434343", "7"]);
}

#[test]
fn the_game_of_a_link_is_saved_only_once_it_changes() {
    let mut app = new_app();
    app.follow_link(game_for_two("44").into());
    command(&mut app, [Command::KeepHints(true)]);
    assert!(stored_moves(&app).is_empty() && !app.has_game_changed());

    command(&mut app, drops("5"));
    assert_eq!(stored_moves(&app), ["445"]);
    assert!(app.has_game_changed());
}

#[test]
fn a_difficulty_that_is_chosen_in_a_puzzle_becomes_the_setting() {
    let mut app = new_app();
    app.perform(Action::Choose(MenuItem::Puzzles));
    app.update(|view, _| {
        let Screen::Puzzles(session) = &mut view.0 else { panic!("no puzzle is shown") };
        session.handle(puzzle::Command::NextOf(Difficulty::ALL[3])).unwrap();
    });
    assert_eq!(app.memory().settings().difficulty, Difficulty::ALL[3]);
}

#[test]
fn a_dismissed_warning_is_no_longer_new_but_stays_in_the_list() {
    let mut app = app_with(Memory::load(Err("there is no folder".into()), || 0), None);
    assert_eq!(app.new_warnings(), ["there is no folder"]);

    app.perform(Action::DismissWarnings);
    assert!(app.new_warnings().is_empty());
    assert_eq!(app.warnings(), ["there is no folder"]);
}
