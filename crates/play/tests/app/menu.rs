//! What the menu offers, and what its items open.

use std::collections::BTreeSet;

use ai::link4::{Difficulty, Level, Opponent};
use play::app::{Action, MenuItem, Screen, Setting, View};
use play::puzzle::{PuzzleSession, Source};
use play::stored::Settings;
use rstest::rstest;
use serde_json::{Value, json};

use crate::front_end::{TODAY, command, drops, game_for_two, link4, menu, new_app};

/// The tests of the full screen, the prompt and the site compare what they show with this file too.
const NEW_PLAYERS_MENU: &str = include_str!("../../../../tests/data/menu.json");

#[test]
fn a_new_player_gets_the_menu_that_every_front_end_must_show() {
    let app = new_app();
    let settings = app.memory().settings();
    let items: Vec<_> = MenuItem::offered(app.memory()).into_iter().map(MenuItem::name).collect();
    let describe = |setting: &Setting| {
        let choices = setting.choices(settings).into_iter();
        let labels: Vec<_> = choices.map(|choice| choice.label).collect();
        json!({ "label": setting.label(), "value": setting.value(settings), "choices": labels })
    };
    let settings: Vec<_> = Setting::ALL.iter().map(describe).collect();

    let expected: Value = serde_json::from_str(NEW_PLAYERS_MENU).unwrap();
    assert_eq!(json!({ "items": items, "settings": settings }), expected);
}

#[test]
fn each_item_has_a_key_of_its_own() {
    let keys: BTreeSet<char> = MenuItem::ALL.iter().map(|item| item.key()).collect();
    assert_eq!(keys.len(), MenuItem::ALL.len());
}

#[test]
fn each_setting_belongs_to_an_item() {
    for setting in Setting::ALL {
        assert!(MenuItem::ALL.iter().any(|item| item.settings().contains(setting)), "{setting:?}");
    }
}

#[test]
fn a_stored_game_adds_continue_and_blunders() {
    let mut app = new_app();
    app.perform(Action::Choose(MenuItem::Continue));
    assert!(matches!(app.view().0, Screen::Menu(_)));

    app.perform(Action::open(game_for_two("44")));
    assert_eq!(MenuItem::offered(app.memory()), MenuItem::ALL);
}

#[rstest]
#[case(MenuItem::Link4, "Link 4 against level 1, left after 0 moves")]
#[case(MenuItem::Link4ForTwo, "Link 4 for two players, left after 0 moves")]
#[case(MenuItem::Mastermind, "Mastermind, left after 0 guesses")]
#[case(MenuItem::DailyCode, "Mastermind of 2026-12-25, left after 0 guesses")]
#[case(MenuItem::MastermindForTwo, "Mastermind for two at 0-0, left after 0 guesses")]
#[case(MenuItem::Crack, "Crack my code, left after 0 guesses")]
fn an_item_starts_its_game(#[case] item: MenuItem, #[case] title: &str) {
    let mut app = new_app();
    app.perform(Action::Choose(item));
    assert_eq!(app.view().session().unwrap().record().unwrap().title(), title);
}

#[test]
fn only_new_puzzles_have_the_chosen_difficulty() {
    let opened = |item| {
        let mut app = new_app();
        let mut settings = Settings::default();
        settings.difficulty = Difficulty::ALL[4];
        app.perform(Action::ChangeSettings(settings));
        app.perform(Action::Choose(item));
        let Screen::Puzzles(session) = &app.view().0 else { panic!("{item:?} opens no puzzles") };
        (session.source(), session.difficulty())
    };
    assert_eq!(opened(MenuItem::Puzzles).1, Difficulty::ALL[4]);
    assert_eq!(opened(MenuItem::DailyPuzzle), (Source::Daily(TODAY), PuzzleSession::DAILY));
    assert_eq!(opened(MenuItem::Blunders), (Source::Blunders, PuzzleSession::USUAL));
}

#[test]
fn settings_without_an_opponent_play_the_first_level_and_move_up_from_it() {
    let mut app = new_app();
    let mut settings = Settings::default();
    settings.opponent = None;
    app.perform(Action::ChangeSettings(settings));
    app.perform(Action::Choose(MenuItem::Link4));
    assert_eq!(link4(&app).current().pairing(), "against level 1");
    assert_eq!(MenuItem::Link4.news(app.memory()), None);

    let almost_won = core_board::VariantGame::parse(core_board::Variant::STANDARD, "112233");
    command(&mut app, [play::link4::Command::Open(almost_won.unwrap())]);
    command(&mut app, drops("4"));
    assert_eq!(app.memory().settings().opponent, Level::FIRST.next().map(Opponent::Level));
    assert!(MenuItem::Link4.news(app.memory()).is_some());
}

#[rstest]
#[case::not_begun("", MenuItem::Link4ForTwo)]
#[case::under_way("44", MenuItem::Continue)]
#[case::finished("1212121", MenuItem::Link4ForTwo)]
fn the_menu_suggests_what_follows_the_game_that_was_left(
    #[case] moves: &str,
    #[case] suggestion: MenuItem,
) {
    let mut app = new_app();
    assert_eq!(menu(&app).suggested, MenuItem::Link4);
    app.perform(Action::open(game_for_two(moves)));
    app.perform(Action::Back);
    assert_eq!(menu(&app).suggested, suggestion);
}
