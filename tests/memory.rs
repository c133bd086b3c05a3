//! Stored games and settings, through kills, bad disks, bad files and other copies of the program.

use std::fs;

use rstest::rstest;
use rustix::process::Signal;

use crate::program::{Home, command, finish, send_signal, shell};
use crate::pty::Terminal;

impl Home {
    /// Starts the program on a terminal, with this folder for its games.
    fn terminal(&self, arguments: &str) -> Terminal {
        Terminal::start(arguments, &[("PEGDROP_HOME", self.0.path().to_str().unwrap())])
    }
}

#[rstest]
#[case("continue", "")]
#[case("", "\r")]
#[case("--plain", "c\r")]
fn a_killed_game_is_finished_after_a_new_start(#[case] again: &str, #[case] keys: &str) {
    let home = Home::empty();
    let mut terminal = home.terminal("link4 --two-player");
    terminal.see("to move").press("121212").see("1 2 1 2 1 2");
    send_signal(terminal.process_id(), Signal::KILL);
    let mut terminal = home.terminal(again);
    terminal
        .see(if keys.is_empty() { "to move" } else { "Continue" })
        .press(keys)
        .see("to move")
        .press("1\r")
        .see("X wins!");
    assert_eq!(home.moves(), ["1212121"]);
}

#[test]
fn the_menu_keeps_its_settings_and_moves_up_after_a_win_and_flags_do_not_read_them() {
    let home = Home::empty();
    home.terminal("").see("level 1").press("ll").see("level 3").press("q").assert_ends_restored(0);
    home.terminal("").see("level 3").press("q").assert_ends_restored(0);
    assert!(
        home.run("link4 --strategy level:3 --moves 112233", "4\n")
            .stdout
            .contains("Type up to play level 4")
    );
    home.terminal("").see("level 4 is next").press("\r").see("against level 4");
    assert!(home.run("link4", "").stdout.starts_with("Link 4 against minimax"));
}

#[test]
fn a_pipe_stores_nothing_unless_a_folder_is_named() {
    let user = Home::empty();
    let mut piped = command("link4");
    piped.env("HOME", user.0.path()).env_remove("XDG_DATA_HOME");
    assert!(finish(piped, "4\n").stdout.contains("Computer plays"));
    assert_eq!(fs::read_dir(user.0.path()).unwrap().count(), 0);

    let folder = user.0.path().to_str().unwrap();
    let variables = [("PEGDROP_HOME", ""), ("HOME", folder), ("XDG_DATA_HOME", "")];
    Terminal::start("link4 --two-player", &variables)
        .see("to move")
        .press("4q")
        .assert_ends_restored(0);
    assert_eq!(fs::read_dir(user.0.path()).unwrap().count(), 1);
}

#[rstest]
#[case("link4 --strategy level:5 --seed 1 --first computer", "4\n", "3\n")]
#[case("link4 --size 10x4 --connect 3 --two-player --position '10/10/10/r9 y'", "10\n", "3\n")]
#[case("mastermind --preset super --seed 1", "RRYYB\n", "GGPPW\n")]
#[case("mastermind --code-file examples/secret.txt", "RRYY\n", "BOGB\n")]
#[case("mastermind crack --preset bulls-and-cows", "1 1\n", "0 2\n")]
fn a_continued_game_goes_on_as_if_never_left(
    #[case] arguments: &str,
    #[case] before: &str,
    #[case] after: &str,
) {
    let home = Home::empty();
    let last_line = |stdout: String| stdout.lines().last().unwrap().to_owned();
    let whole = last_line(Home::empty().run(arguments, format!("{before}{after}")).stdout);
    let resume = last_line(home.run(arguments, before).stdout);
    // The resume command opens the stored game, and adds none.
    home.run(resume.strip_prefix("Resume with: pegdrop").unwrap(), "");
    assert_eq!(last_line(home.run("continue", after).stdout), whole);
    assert_eq!(home.moves().len(), 1);
}

#[test]
fn a_second_full_screen_follows_a_game_without_a_key() {
    let home = Home::empty();
    let mut terminal = home.terminal("link4 --two-player");
    terminal.see("to move").press("44").see("4 4");
    home.run("continue", "5\n");
    terminal.see("has gone on in another window").see("4 4 5").press("3").see("4 4 5 3");
    assert_eq!(home.moves(), ["4453"]);
}

#[rstest]
#[case::full_screen("", "6dn", "dy", "Game 1 of 1")]
#[case::prompt("--plain", "6\rforget 1\rn\r", "forget 1\ry\r", "   1  ")]
fn a_game_is_deleted_from_the_list_only_after_a_yes(
    #[case] arguments: &str,
    #[case] keys_for_no: &str,
    #[case] keys_for_yes: &str,
    #[case] list: &str,
) {
    let home = Home::empty();
    home.run("link4 --two-player", "1\n");
    home.run("link4 --two-player", "2\n");
    let mut terminal = home.terminal(arguments);
    terminal.see("Past games").press(keys_for_no).press(keys_for_yes).see(list);
    terminal.press("q\r").assert_ends_restored(0);
    assert_eq!(home.moves(), ["1"]);
}

#[test]
fn playing_on_from_a_past_game_keeps_it() {
    let home = Home::empty();
    home.run("link4 --two-player", "1\n2\n1\n2\n1\n2\n1\n");
    home.run("continue 1", "review\n");
    assert_eq!(home.moves(), ["1212121"]);
    home.run("continue 1", "undo\n5\n");
    assert_eq!(home.moves(), ["1212125", "1212121"]);
}

#[rstest]
#[case::full_disk("trap '' XFSZ; ulimit -f 0")]
#[case::no_folder("PEGDROP_HOME=/dev/null/home")]
fn a_store_that_fails_stops_no_play_and_loses_no_game(#[case] sabotage: &str) {
    let home = Home::empty();
    home.run("link4 --two-player", "4\n");
    let mut script = shell(&format!("{sabotage}; $PEGDROP link4 --two-player --moves 4"));
    script.env("PEGDROP_HOME", home.0.path());
    let run = finish(script, "5\n6\n");
    assert!(run.stdout.ends_with("--moves 456\n") && run.code == Some(0), "{run:?}");
    assert_eq!(run.stderr.matches("cannot be stored").count(), 1, "{run:?}");
    assert_eq!(home.moves(), ["4"]);
}

#[rstest]
#[case("", "damaged")]
#[case("{\"format\":\"pegdrop-FORMAT\",\"vers", "damaged")]
#[case("\x1b[2J\u{0}", "damaged")]
#[case(
    r#"{"format":"pegdrop-FORMAT","version":1,"updated":1,"game":"link4","board":"7x9 connect 9"}"#,
    "damaged"
)]
#[case(r#"{"format":"pegdrop-FORMAT","version":99,"game":[]}"#, "newer pegdrop")]
fn a_bad_file_is_left_alone_with_a_message(
    #[case] text: &str,
    #[case] message: &str,
    #[values(("games/1.json", "game"), ("settings.json", "settings"))] (file, format): (&str, &str),
) {
    let home = Home::of_version_1();
    let text = text.replace("FORMAT", format);
    fs::write(home.path(file), &text).unwrap();
    // This win would change the settings.
    let run = home.run("link4 --strategy level:1 --moves 112233", "4\n");
    assert!(
        run.stderr.contains(message) && run.stderr.contains(file) && !run.stderr.contains('\x1b'),
        "{run:?}"
    );
    home.terminal("")
        .see("is left alone")
        .press("1")
        .see("against level")
        .press("q")
        .assert_ends_restored(0);
    assert_eq!(fs::read_to_string(home.path(file)).unwrap(), text);
    assert!(home.moves().len() > 8);
}

#[rstest]
#[case("", false)]
#[case("n\n", false)]
#[case("4\n", false)]
#[case("y\n", true)]
fn a_stored_game_runs_no_program_without_a_yes(#[case] answer: &str, #[case] runs: bool) {
    let home = Home::empty();
    // The engine only makes a file, which shows whether it has been run.
    let mark = home.path("ran");
    let engine = format!("engine:touch {}", mark.display());
    home.run(&format!("link4 --strategy '{engine}'"), "4\n");
    fs::remove_file(&mark).unwrap();
    for command in ["history", "stats", "link4 puzzle --mine"] {
        home.run(command, "");
    }
    assert!(home.run("continue", answer).stdout.contains("outside program: touch"));
    assert_eq!(mark.exists(), runs);
}

#[test]
fn the_settings_of_version_1_open_whole() {
    let home = Home::of_version_1();
    let mut terminal = home.terminal("");
    terminal
        .see("Continue")
        .press("j")
        .see("level 4")
        .see("computer")
        .see("<       8")
        .press("j")
        .see("classic");
    terminal.press("jj").see("3 of 5");
}
