//! Link 4 positions from arguments, files and pipes, in every command that takes one.

use std::io::Write;

use rstest::rstest;
use tempfile::NamedTempFile;

use crate::program::{Run, run};

const GRID: &str = "\n. . . . . . .\n. . . . . . .\n. . . . . . .\n. . . . . . .\n. . . O . . .\n. . O X X . .\n1 2 3 4 5 6 7\n";

fn run_on_file(command: &str, bytes: impl AsRef<[u8]>) -> Run {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(bytes.as_ref()).unwrap();
    run(&format!("link4 {command} --file '{}'", file.path().display()), "")
}

fn converted(position: &str, form: &str) -> String {
    run(&format!("link4 convert --to {form} {position}"), "").stdout
}

/// An episode in which the players choose these `moves`.
fn episode(moves: &str, padding: usize) -> String {
    let positions = (0..=moves.len()).map(|count| format!("?pos={}\n", &moves[..count]));
    let boards = run("link4 convert --to connectx", String::from_iter(positions)).stdout;
    let steps: Vec<_> =
        boards.lines().map(|board| format!(r#"[{{"observation":{board}}}]"#)).collect();
    format!(r#"{{"id":7,"log":[{}0],"steps":[{}]}}"#, "0,".repeat(padding / 2), steps.join(","))
}

#[rstest]
fn what_convert_writes_is_read_from_an_argument_and_a_file(
    #[values("moves", "fen", "grid", "connectx")] form: &str,
    #[values(("4453", ""), ("1523", "--size 5x4 --connect 3"), ("jjab", "--size 10x4 --connect 3"))]
    (moves, board): (&str, &str),
) {
    let scores = |run: Run| (run.stdout.split_once(' ').unwrap().1.to_owned(), run.stderr);
    let (text, analyze) =
        (converted(&format!("{board} {moves}"), form), format!("analyze {board}"));
    let expected = scores(run(&format!("link4 {analyze} {moves}"), ""));
    assert_eq!(scores(run(&format!("link4 {analyze} '{text}'"), "")), expected);
    let utf16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(scores(run_on_file(&analyze, utf16)), expected);
}

#[test]
fn a_board_is_given_moves_that_lead_to_it() {
    let moves = converted(&format!("'{GRID}'"), "moves");
    assert_eq!(converted(&moves, "grid"), format!("{}\n", &GRID[1..]));
    assert!(run("link4 convert '7/7/7/7/3r3/3y3 r'", "").stderr.contains("no order of moves"));
}

#[rstest]
#[case("solve '6421344166434415 -10'", "6421344166434415 2", "try --zero-based")]
#[case("solve --zero-based '6421344166434415 -10'", "7532455277545526 -10", "")]
#[case("solve --zero-based '3342512 0'", "4453623 -2", "without --zero-based")]
#[case("solve --weak '4453 -2'", "4453 -1", "")]
#[case(
    "solve --weak '4453 0'",
    "4453 -1",
    "is a loss for the mover, but the input states the score 0"
)]
#[case("analyze 4453,-3", "4453 -5", "scores -2, but the input states the score -3\n")]
#[case("solve 3306", "error", "give --zero-based")]
#[case("solve 445,5", "445 2", "the first field was read as the moves")]
#[case("solve '4453 2 1537 214'", "4453 -2", "the first field was read as the moves")]
#[case("review --json 4453 4455", r#"{"game":"44534455""#, "was read as one game")]
#[case("review --json '3342512 -2'", r#"{"game":"3342512""#, "try --zero-based")]
#[case("review --json --zero-based 3 3", r#"{"game":"44""#, "")]
#[case("solve --size 8x7 '7/7/7/7/7/7 r'", "error", "the board is 7x6, not 8x7; change --size")]
fn no_other_position_is_answered_in_silence(
    #[case] command: &str,
    #[case] answer: &str,
    #[case] note: &str,
) {
    let run = run(&format!("link4 {command}"), "");
    assert!(run.stdout.starts_with(answer) && run.stderr.contains(note), "{run:?}");
    assert_eq!(run.stderr.is_empty(), note.is_empty(), "{run:?}");
}

#[rstest]
#[case("win", true)]
#[case("draw", false)]
#[case("loss", false)]
fn the_result_of_a_uci_row_is_for_the_first_player(#[case] result: &str, #[case] fits: bool) {
    let row = format!("{}x,{}{result}", "b,".repeat(18), "b,".repeat(23));
    let run = run("link4 solve", row);
    assert_eq!((&*run.stdout, run.stderr.is_empty()), ("board -1\n", fits), "{run:?}");
}

#[rstest]
fn an_id_comes_back(
    #[values("solve", "analyze", "review")] command: &str,
    #[values("123456789012345678901234567890", r#""\u009b""#, "[1,null]")] id: &str,
) {
    let lines = format!("{{\"id\":{id},\"moves\":\"44\"}}\n{{\"id\":{id},\"moves\":\"9\"}}");
    let run = run_on_file(&format!("{command} --json"), lines);
    let tails = run.stdout.lines().filter(|line| line.ends_with(&format!(",\"id\":{id}}}")));
    assert_eq!((tails.count(), run.code), (2, Some(1)), "{run:?}");
}

#[test]
fn an_episode_is_a_game_to_review_and_positions_to_solve() {
    let episode = episode("1212121", 5000);
    assert_eq!(run_on_file("review", &episode), run("link4 review 1212121", ""));
    assert_eq!(
        run_on_file("solve", &episode),
        run("link4 solve start 1 12 121 1212 12121 121212", "")
    );
    assert!(run("link4 solve", episode).stderr.contains("--file"));
}

#[test]
fn the_games_file_of_the_first_release_is_reviewed() {
    let path = "tests/promises/b87bf9b/stored/games.jsonl";
    let field = |lines: &str, name: &str| -> Vec<serde_json::Value> {
        lines
            .lines()
            .map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()[name].take())
            .collect()
    };
    let games = field(&std::fs::read_to_string(crate::program::path(path)).unwrap(), "moves");
    assert_eq!(
        field(&run(&format!("link4 review --json --file {path}"), "").stdout, "game"),
        games
    );
}

#[test]
fn a_grid_in_a_pipe_is_told_about_the_flag_once() {
    let piped = run("link4 solve", GRID);
    assert_eq!((piped.stdout, piped.stderr.lines().count()), ("error\n".repeat(7), 1));
    assert!(piped.stderr.contains("--file"));
    assert_eq!(run("link4 solve --file -", GRID).stdout, "board -2\n");
}

#[test]
fn a_name_in_another_encoding_spoils_no_row() {
    let table = b"name,moves\r\nRen\xe9,4453\r\n";
    assert_eq!(run_on_file("solve", table), run("link4 solve 4453", ""));
    assert_eq!(run("link4 solve", table), run("link4 solve 4453", ""));
}

#[rstest]
#[case("missing.txt", "no such file")]
#[cfg_attr(unix, case("docs", "folder"))]
#[cfg_attr(unix, case("/dev/zero", "longer than 64 MiB"))]
#[cfg_attr(unix, case("/dev/null", "no position"))]
#[case("Cargo.lock", "line")]
fn a_file_without_positions_has_one_error(#[case] path: &str, #[case] cause: &str) {
    let run = run(&format!("link4 solve --file {path}"), "");
    assert!(run.stderr.contains(cause) && run.stderr.lines().count() == 1, "{run:?}");
    assert_eq!(run.code, Some(1));
}

#[cfg(target_os = "linux")]
#[rstest]
#[case("", "4453,-2\n".repeat(1000), 100, 20)]
#[case("--file -", "4453,-2\n".repeat(1000), 100, 20)]
#[case("--file -", episode("4453", 10 << 20) + "\n", 1, 80)]
fn memory_does_not_grow_past_one_position(
    #[case] flags: &str,
    #[case] text: String,
    #[case] times: usize,
    #[case] megabytes: u64,
) {
    let mut oracle = crate::program::Conversation::start(&format!("link4 solve {flags}"));
    (0..times).for_each(|_| oracle.stdin.write_all(text.as_bytes()).unwrap());
    oracle.say("3").hear("3 0");
    assert!(oracle.peak_megabytes() < megabytes);
}

#[rstest]
#[case(&format!("--position '{GRID}'"), "")]
#[case("", &format!("position{GRID}\n"))]
#[case("", "position 7/7/7/7/3y3/2yrr2 r\n")]
fn a_game_from_a_board_is_resumed(#[case] flags: &str, #[case] typed: &str) {
    let resume = |run: Run| run.stdout.rsplit_once("Resume with: pegdrop ").unwrap().1.to_owned();
    let first = resume(run(&format!("link4 --two-player {flags}"), format!("{typed}6\n")));
    assert_eq!(first, "link4 --two-player --moves '7/7/7/7/3y3/2yrr2 r 3 moves 6'\n");
    assert!(resume(run(&first, "2\n")).ends_with("r 3 moves 62'\n"));
}
