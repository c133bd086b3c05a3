//! The status line.

use play::app::{Action, MenuItem, View};
use rstest::rstest;

use crate::front_end::{TestApp, command, drops, game_for_two, new_app, run_jobs};

fn status_line(app: &TestApp) -> String {
    let line = app.view().session().unwrap().status().line();
    line.spans().iter().map(|(_, text)| text.as_str()).collect()
}

#[rstest]
#[case(MenuItem::Link4, "Your move.")]
#[case(MenuItem::Link4ForTwo, " X  to move.")]
#[case(MenuItem::Explore, " X  to move.")]
#[case(MenuItem::Mastermind, "Choose your pegs. You have 10 guesses.")]
#[case(MenuItem::MastermindForTwo, "Player 1, set a code. Player 2, look away.")]
#[case(MenuItem::Crack, "The computer is thinking...")]
#[case(MenuItem::Puzzles, "Finding a puzzle...")]
fn a_new_screen_says_what_comes_first(#[case] item: MenuItem, #[case] line: &str) {
    let mut app = new_app();
    app.perform(Action::Choose(item));
    assert_eq!(status_line(&app), line);
}

#[test]
fn link4_tells_the_last_move_and_then_the_turn_or_the_result() {
    let mut app = new_app();
    app.perform(Action::Choose(MenuItem::Link4));
    command(&mut app, drops("4"));
    assert_eq!(status_line(&app), "You play 4. The computer is thinking...");

    run_jobs(&mut app);
    let line = status_line(&app);
    assert!(line.starts_with("Computer plays ") && line.ends_with(". Your move."), "{line}");

    app.perform(Action::open(game_for_two("1212121")));
    assert_eq!(status_line(&app), "X plays 1. X wins!");
}
