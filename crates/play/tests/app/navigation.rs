//! Opening screens, and returning to them.

use core_board::VariantGame;
use play::Record;
use play::app::{Action, Menu, MenuItem, Screen};
use play::link4::{Command, Computer, Link4Record};
use play::stored::Memory;
use rstest::rstest;

use crate::front_end::{
    app_with, command, drops, game_for_two, link4, menu, new_app, stored_moves,
};

fn game_against_an_engine() -> Record {
    let mut computer = Computer::default();
    computer.opponent = "engine:my-bot".parse().unwrap();
    Record::Link4(Link4Record::new(Some(computer), VariantGame::default(), 0))
}

#[test]
fn back_leads_from_the_analysis_to_its_game_then_to_the_menu_and_from_there_to_the_game() {
    let mut app = new_app();
    assert!(!menu(&app).can_go_back);
    app.perform(Action::Choose(MenuItem::Link4ForTwo));
    command(&mut app, [Command::KeepHints(true)]);
    app.perform(Action::open(link4(&app).analysis()));
    assert!(matches!(app.view().0, Screen::Explore(_)));

    app.perform(Action::Back);
    assert!(link4(&app).keeps_hints());
    app.perform(Action::Back);
    assert!(menu(&app).can_go_back);
    app.perform(Action::Back);
    assert!(link4(&app).keeps_hints());
}

#[rstest]
#[case(MenuItem::History)]
#[case(MenuItem::Statistics)]
fn a_look_at_the_stored_games_leaves_the_paused_game_as_it_was(#[case] item: MenuItem) {
    let mut app = new_app();
    app.perform(Action::open(game_for_two("44")));
    command(&mut app, [Command::KeepHints(true)]);
    for action in [Action::Back, Action::Choose(item), Action::Back] {
        app.perform(action);
    }
    assert!(matches!(app.view().0, Screen::Menu(_)));

    app.perform(Action::Choose(MenuItem::Continue));
    assert!(link4(&app).keeps_hints());
    assert_eq!(app.views().count(), 1);
}

#[test]
fn a_game_from_the_history_goes_back_to_the_menu() {
    let mut app = new_app();
    app.perform(Action::Choose(MenuItem::History));
    app.perform(Action::open(game_for_two("44")));
    app.perform(Action::Back);
    assert!(matches!(app.view().0, Screen::Menu(_)));
}

#[test]
fn an_outside_program_waits_for_a_yes() {
    let mut app = new_app();
    app.perform(Action::open(game_against_an_engine()));
    assert!(matches!(app.view().0, Screen::Consent(_)));
    app.perform(Action::Back);
    app.perform(Action::AllowProgram);
    assert!(matches!(app.view().0, Screen::Menu(_)));

    app.perform(Action::open(game_against_an_engine()));
    app.perform(Action::AllowProgram);
    assert_eq!(link4(&app).current().pairing(), "against engine:my-bot");
}

#[test]
fn the_first_screen_needs_no_yes() {
    let app = app_with(Memory::unstored(|| 0), Some(game_against_an_engine().into()));
    assert!(matches!(app.view().0, Screen::Link4(_)));
}

#[test]
fn a_screen_that_is_returned_to_shows_the_moves_made_on_another() {
    let mut app = new_app();
    app.perform(Action::open(game_for_two("44")));
    let first_screen = app.screen_id();
    app.follow_link(Screen::Menu(Menu::new(app.memory())));
    app.perform(Action::Choose(MenuItem::Continue));
    command(&mut app, drops("5"));

    app.return_to(first_screen, |_| panic!("the screen is kept"));
    command(&mut app, drops("3"));
    assert_eq!(app.screen_id(), first_screen);
    assert_eq!(stored_moves(&app), ["4453"]);
}

#[rstest]
#[case::just_kept("44", 29, false)]
#[case::too_long_ago("44", 31, true)]
#[case::not_begun("", 1, true)]
fn a_screen_that_is_not_kept_is_reopened_under_its_number(
    #[case] moves: &str,
    #[case] later_screens: usize,
    #[case] is_reopened: bool,
) {
    let mut app = new_app();
    app.follow_link(game_for_two(moves).into());
    let id = app.screen_id();
    for _ in 0..later_screens {
        app.perform(Action::Choose(MenuItem::Explore));
    }

    app.return_to(id, |app| app.follow_link(Screen::History));
    assert_eq!(matches!(app.view().0, Screen::History), is_reopened);
    assert_eq!(app.screen_id(), id);
}
