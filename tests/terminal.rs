//! The program on a real pseudo-terminal.

use rstest::rstest;
use rustix::process::Signal;

use crate::program::send_signal;
use crate::pty::Terminal;

const CTRL_C: &str = "\x03";

#[test]
fn link4_is_played_from_the_menu_to_a_rematch_by_keys_and_mouse() {
    let mut terminal = Terminal::start("", &[]);
    terminal.see("p e g d r o p").press("lll").see("a friend").press("\r").see("X  to move");
    // A digit, the mouse on column 2, an arrow and Enter, then `l` and space.
    terminal.press("1\x1b[<0;12;10M\x1b[D\rl 121").see("X wins!").see("1 2 1 2 1 2 1").see("*X*");
    terminal
        .press("n")
        .see("X  to move")
        .see("X 1, O 0, drawn 0")
        .press("q")
        .assert_ends_restored(0);
}

#[test]
fn the_computer_wins_through_a_resize() {
    let mut terminal = Terminal::start("link4 --strategy perfect --seed 1 --moves 445", &[]);
    terminal
        .see("Your move")
        .resize(50, 10)
        .see("too small")
        .press("7")
        .resize(100, 30)
        .see("Your move");
    terminal.press("1").see("4 4 5 1 ").see("Your move").press("1").see("Computer wins");
    terminal.press("v").see("Turning point").press("q").assert_ends_restored(0);
}

#[test]
fn mastermind_is_played_to_a_win() {
    let mut terminal = Terminal::start("mastermind --code-file examples/secret.txt", &[]);
    terminal
        .see("10 guesses left")
        .press("bogb\r")
        .see("●○·· 1 1")
        .press("yobg\x7fr\r")
        .see("You win, in 2 guesses");
    terminal.press("q").assert_ends_restored(0);
}

#[rstest]
#[case::quit(|terminal: &mut Terminal| { terminal.press("q"); }, 0)]
#[case::ctrl_c(|terminal: &mut Terminal| { terminal.press(CTRL_C); }, 130)]
#[case::interrupt(|terminal: &mut Terminal| send_signal(terminal.process_id(), Signal::INT), 130)]
#[case::terminate(|terminal: &mut Terminal| send_signal(terminal.process_id(), Signal::TERM), 143)]
fn leaving_restores_the_terminal_and_prints_the_resume_command(
    #[case] leave: fn(&mut Terminal),
    #[case] exit_code: u32,
) {
    let mut terminal = Terminal::start("link4 --two-player", &[]);
    terminal.see("to move").press("45").see("4 5");
    assert!(terminal.screen().alternate_screen());
    leave(&mut terminal);
    terminal
        .see("Resume with: pegdrop link4 --two-player --moves 45")
        .assert_ends_restored(exit_code);
}

#[cfg(debug_assertions)]
#[test]
fn a_panic_restores_the_terminal_and_prints_the_resume_command() {
    let mut terminal = Terminal::start("link4 --two-player", &[("PEGDROP_TEST_PANIC", "1")]);
    terminal.see("to move").press("4").see("panicked").see("--moves 4").assert_ends_restored(101);
}

#[test]
fn the_screen_is_live_while_the_opponent_thinks_and_an_undo_drops_its_answer() {
    let engine = "engine:sh tests/data/faulty-engine.sh hangs /dev/null";
    let mut terminal =
        Terminal::start(&format!("link4 --strategy '{engine}' --move-time 600000"), &[]);
    terminal
        .see("Your move")
        .press("4")
        .see("thinking")
        .press("a")
        .see("a animate")
        .press("u")
        .see("Your move");
    terminal.press("q").assert_ends_restored(0);
}

#[rstest]
#[case("link4 --moves 44", &[("NO_COLOR", "1")], false)]
#[case("link4 --moves 44 --color always", &[("NO_COLOR", "1")], true)]
#[case("link4 --moves 44 --plain", &[], true)]
#[case("link4 --moves 44 --plain --color never", &[], false)]
fn colour_follows_the_flag_and_no_color(
    #[case] arguments: &str,
    #[case] variables: &[(&str, &str)],
    #[case] coloured: bool,
) {
    let screen = Terminal::start(arguments, variables).see("Your move").screen();
    let mut cells = (0..24)
        .flat_map(|row| (0..80).map(move |column| (row, column)))
        .filter_map(|(row, column)| screen.cell(row, column));
    assert_eq!(
        cells.any(|cell| [cell.fgcolor(), cell.bgcolor()] != [vt100::Color::Default; 2]),
        coloured
    );
}

#[test]
fn plain_asks_which_game_and_solve_answers_in_words() {
    Terminal::start("--plain", &[])
        .see("Which game?")
        .press("2\r")
        .see("Guess 1 of 10")
        .press("quit\r")
        .assert_ends_restored(0);
    Terminal::start("link4 solve 41414", &[])
        .see("O is to move and loses in 8 moves")
        .see("Best line: 4")
        .assert_ends_restored(0);
}

#[rstest]
#[case("link4 analyze start --no-book --threads 1 --hash 1", "positions searched")]
#[case("mastermind optimize --pegs 4 --colors 8 --threads 1", "sets of codes examined")]
fn long_work_shows_progress_and_ends_on_ctrl_c(#[case] arguments: &str, #[case] progress: &str) {
    Terminal::start(arguments, &[]).see(progress).press(CTRL_C).assert_ends_restored(130);
}
