//! The program on a real pseudo-terminal.

use rstest::rstest;
use rustix::process::Signal;

use crate::program::{BINARY, eventually, send_signal};
use crate::pty::Terminal;

const CTRL_C: &str = "\x03";

#[test]
fn link4_is_played_from_the_menu_to_a_rematch_by_keys_and_mouse() {
    let mut terminal = Terminal::start("", &[]);
    terminal.see("p e g d r o p").press("kk").see("Two people share").press("\r").see("X  to move");
    // A digit, the mouse on column 2, an arrow and Enter, then `l` and space.
    terminal.press("1\x1b[<0;12;10M\x1b[D\rl 121").see("X wins!").see("1 2 1 2 1 2 1").see("*X*");
    terminal
        .press("n")
        .see("X  to move")
        .see("X 1, O 0, drawn 0")
        .press("q")
        .see("X wins! Moves: 1212121")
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
    terminal
        .press("v")
        .see("Kept the result")
        .press("q")
        .see("Computer wins. Moves: 4451")
        .assert_ends_restored(0);
}

#[test]
fn mastermind_is_played_to_a_win() {
    let mut terminal = Terminal::start("mastermind --code-file examples/secret.txt", &[]);
    terminal
        .see("10 guesses left")
        .press("bogb\r")
        .see("● ● · ·  1 1")
        .press("yobg\x7fr\r")
        .see("You win, in 2 guesses");
    terminal.press("q").see("Guesses: BOGB,YOBR").assert_ends_restored(0);
}

#[rstest]
#[case::quit(|terminal: &mut Terminal| { terminal.press("q"); }, 0)]
#[case::ctrl_c(|terminal: &mut Terminal| { terminal.press(CTRL_C); }, 130)]
#[case::interrupt(|terminal: &mut Terminal| send_signal(terminal.process_id(), Signal::INT), 130)]
#[case::terminate(|terminal: &mut Terminal| send_signal(terminal.process_id(), Signal::TERM), 143)]
#[case::sigquit(|terminal: &mut Terminal| send_signal(terminal.process_id(), Signal::QUIT), 131)]
#[case::after_a_burst(|terminal: &mut Terminal| { terminal.press(&("hl".repeat(1100) + CTRL_C)); }, 130)]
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
        .see("Which one?")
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
#[case("link4 analyze start --no-book --threads 1 --hash 1", "column 1 scores -")]
#[case("link4 solve start --size 9x5 --threads 1", "score -")]
#[case("link4 solve start --size 9x5", "M a second")]
#[case("mastermind optimize --pegs 4 --colors 8 --threads 1", "sets of codes examined")]
#[case("mastermind evaluate --pegs 8 --colors 4 --threads 1", "%, ")]
fn long_work_shows_progress_and_ends_on_ctrl_c(#[case] arguments: &str, #[case] progress: &str) {
    Terminal::start(arguments, &[]).see(progress).press(CTRL_C).assert_ends_restored(130);
}

#[rstest]
#[case("--plain", "review\r", "%, ")]
#[case("", "v", "Working it out... ")]
fn a_long_review_shows_how_far_it_is(
    #[case] flag: &str,
    #[case] keys: &str,
    #[case] progress: &str,
) {
    // A repeated guess rules nothing out, so each of its hints has millions of codes to look at.
    let played = ["RRRRRRRR"; 19].join(",");
    let rules = "--pegs 8 --colors 10 --guesses 20";
    let mut terminal =
        Terminal::start(&format!("mastermind {rules} --played {played} {flag}"), &[]);
    terminal.see("19").press(keys).see(progress).see("%").press(CTRL_C).assert_ends_restored(130);
}

#[test]
fn a_paste_reaches_neither_the_keys_nor_the_shell() {
    let mut terminal = Terminal::shell();
    terminal.press("$PEGDROP link4 --two-player\r").see("to move");
    assert!(terminal.screen().bracketed_paste());
    terminal.press("\x1b[200~4\rq\recho ran$((1 + 1))\r\x1b[201~").see("Line 2: move 1");
    terminal.press("q").see("Resume with").press("echo end$((1 + 1))\r").see("end2");
    assert!(!terminal.screen().contents().contains("ran2"));
}

#[rstest]
#[case::key(|terminal: &mut Terminal, _| { terminal.press("\x1a"); })]
#[case::signal(|_: &mut Terminal, process| send_signal(process, Signal::TSTP))]
fn a_suspended_game_gives_the_terminal_back_and_takes_it_again(
    #[case] suspend: fn(&mut Terminal, u32),
) {
    let mut terminal = Terminal::shell();
    // The program runs under a shell, so it writes its process id to a file.
    let id = tempfile::NamedTempFile::new().unwrap();
    let start =
        format!("sh -c 'echo $$ >{}; exec $PEGDROP link4 --two-player'\r", id.path().display());
    terminal.press(&start).see("to move").press("45").see("4 5");
    suspend(&mut terminal, std::fs::read_to_string(&id).unwrap().trim().parse().unwrap());
    assert!(!terminal.see("Stopped").screen().alternate_screen());
    terminal.press("fg\r").see("4 5").press("6").see("4 5 6").press("q").see("--moves 456");
}

#[test]
fn ctrl_l_draws_the_screen_again_and_ctrl_z_without_a_shell_does_nothing() {
    let mut terminal = Terminal::start("link4 --two-player", &[]);
    terminal.see("q quit").wipe().press("\x0c").see("Link 4").see("q quit");
    terminal.wipe().press("\x1a").see("Link 4").press("q").assert_ends_restored(0);
}

#[test]
fn a_terminal_without_a_size_gets_the_line_interface() {
    Terminal::shell().press("stty rows 0 cols 0; $PEGDROP link4\r").see("Your move (1-7):");
}

#[test]
fn a_terminal_that_closes_without_sighup_ends_the_program() {
    let pair = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
    let mut command = portable_pty::CommandBuilder::new("sh");
    command.args(["-c", "trap '' HUP; exec \"$0\" link4", BINARY]);
    command.env("TERM", "xterm");
    let mut child = pair.slave.spawn_command(command).unwrap();
    let mut output = pair.master.try_clone_reader().unwrap();
    let mut seen = Vec::new();
    while !String::from_utf8_lossy(&seen).contains("quit") {
        let mut bytes = [0; 4096];
        let count = output.read(&mut bytes).unwrap();
        seen.extend(&bytes[..count]);
    }
    drop((output, pair));
    let status = eventually(|| child.try_wait().unwrap());
    let _ = child.kill();
    assert!(status.is_some_and(|status| status.signal().is_none()), "it did not end by itself");
}

#[rstest]
#[case("", "", "p e g")]
#[case("link4 --moves 44", "?", "With perfect play")]
#[case("link4 --two-player --moves 4344441411131373", "vt", "from there")]
#[case("link4 learn parity", "?", "Answer on top")]
#[case("mastermind --code-file examples/secret.txt --played BOGB", "", "guesses left")]
#[case("link4 review 4344441", "", "Kept the result")]
#[case("link4 arena random careful", "", "random")]
fn a_terminal_without_utf8_gets_only_ascii(
    #[case] arguments: &str,
    #[case] keys: &str,
    #[case] text: &str,
    #[values(("LANG", "C"), ("LC_ALL", "de_DE.ISO-8859-1"), ("TERM", "vt100"))] variable: (
        &str,
        &str,
    ),
) {
    let mut terminal = Terminal::start(arguments, &[variable]);
    if !keys.is_empty() {
        terminal.see("quit").press(keys);
    }
    let screen = terminal.see(text).screen().contents();
    assert!(screen.is_ascii(), "{screen}");
}

#[rstest]
fn a_players_code_is_never_on_the_terminal(#[values("", "--plain")] flag: &str) {
    let mut terminal = Terminal::start(&format!("mastermind --two-player {flag}"), &[]);
    terminal.see("code").press("gogo\r").see("Player 2").press("rryy\r").see("0");
    assert!(!terminal.screen().contents().to_lowercase().replace(' ', "").contains("gogo"));
    terminal.press("gogo\r").see("Player 1 has 2 points");
    terminal.press(if flag.is_empty() { "n" } else { "y\r" }).see("Player 2");
    // Leaving in the middle of a hidden line gives the echo back.
    terminal.press("ry").press(CTRL_C).assert_ends_restored(130);
}

#[test]
fn a_person_at_a_prompt_gets_hints_in_steps_and_a_warning_before_a_repeat() {
    let mut terminal = Terminal::start("mastermind --plain --code-file examples/secret.txt", &[]);
    terminal
        .see("Guess 1")
        .press("gggg\r")
        .see("Guess 2")
        .press("hint\r")
        .see("256 codes still fit.");
    terminal.press("hint\r").see("No peg is G (green).").press("hint\r").see("Best guess");
    terminal.press("gggg\r").see("That was guess 1 already").press("gggg\r").see("Guess 3");
}
