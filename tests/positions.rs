//! Tests how commands read Link 4 positions from arguments, files and pipes.

use std::fs;
use std::io::Write;

use rstest::rstest;
use tempfile::NamedTempFile;

use crate::program::{Run, json_lines, path, run, utf16, with_native_quotes};

/// The position after the moves 4453, as a picture.
const GRID: &str = "
. . . . . . .
. . . . . . .
. . . . . . .
. . . . . . .
. . . O . . .
. . O X X . .
1 2 3 4 5 6 7
";

/// Runs a `link4` command on a file that holds `bytes`.
fn run_on_file(command: &str, bytes: impl AsRef<[u8]>) -> Run {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(bytes.as_ref()).unwrap();
    run(&format!("link4 {command} --file '{}'", file.path().display()), "")
}

/// Returns what `link4 convert` writes in `form` for the position in `arguments`.
fn convert(arguments: &str, form: &str) -> String {
    run(&format!("link4 convert --to {form} {arguments}"), "").stdout
}

/// Returns a Kaggle episode, which is the JSON log of a game, with these `moves`. A field of no
/// meaning makes it about `padding` bytes longer.
fn kaggle_episode(moves: &str, padding: usize) -> String {
    let positions: String =
        (0..=moves.len()).map(|count| format!("?pos={}\n", &moves[..count])).collect();
    let boards = run("link4 convert --to connectx", positions).stdout;
    let steps: Vec<_> =
        boards.lines().map(|board| format!(r#"[{{"observation":{board}}}]"#)).collect();
    format!(r#"{{"id":7,"log":[{}0],"steps":[{}]}}"#, "0,".repeat(padding / 2), steps.join(","))
}

/// Returns the output of `analyze` without its first word, which repeats the position as it was
/// given.
fn without_position(mut run: Run) -> Run {
    let (_, scores) = run.stdout.split_once(' ').unwrap();
    run.stdout = scores.to_owned();
    run
}

#[rstest]
fn what_convert_writes_is_read_from_an_argument_and_a_file(
    #[values("moves", "fen", "grid", "connectx")] form: &str,
    #[values(("4453", ""), ("1523", "--size 5x4 --connect 3"), ("jjab", "--size 10x4 --connect 3"))]
    (moves, board_flags): (&str, &str),
) {
    let text = convert(&format!("{board_flags} {moves}"), form);
    let analyze = format!("analyze {board_flags}");
    let expected = without_position(run(&format!("link4 {analyze} {moves}"), ""));

    let from_argument = run(&format!("link4 {analyze} '{text}'"), "");
    assert_eq!(without_position(from_argument), expected);

    let from_file = run_on_file(&analyze, utf16(&format!("\u{feff}{text}")));
    assert_eq!(without_position(from_file), expected);
}

#[test]
fn a_board_is_given_moves_that_lead_to_it() {
    let moves = convert(&format!("'{GRID}'"), "moves");
    assert_eq!(convert(&moves, "grid"), format!("{}\n", &GRID[1..]));

    // The second player's disc lies under the first player's, so no game reaches this board.
    let unreachable = run("link4 convert '7/7/7/7/3r3/3y3 r'", "");
    assert!(unreachable.stderr.contains("no order of moves"), "{unreachable:?}");
}

/// Each case gives a command, the start of its answer, and a part of its note, if it has one.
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
fn input_that_may_mean_another_position_gets_a_note(
    #[case] command: &str,
    #[case] answer: &str,
    #[case] note: &str,
) {
    let run = run(&format!("link4 {command}"), "");
    assert!(run.stdout.starts_with(answer), "{run:?}");
    assert!(run.stderr.contains(note), "{run:?}");
    assert_eq!(run.stderr.is_empty(), note.is_empty(), "{run:?}");
}

#[rstest]
#[case("win", true)]
#[case("draw", false)]
#[case("loss", false)]
fn the_result_of_a_uci_row_is_for_the_first_player(#[case] result: &str, #[case] fits: bool) {
    // A row of the UCI Connect-4 data set lists 42 cells, `b` for blank, and then the result. Here
    // the first player has one disc in the centre, and wins. A result that does not fit gets a
    // note.
    let row = format!("{}x,{}{result}", "b,".repeat(18), "b,".repeat(23));
    let run = run("link4 solve", row);
    assert_eq!(run.stdout, "board -1\n");
    assert_eq!(run.stderr.is_empty(), fits, "{run:?}");
}

#[rstest]
fn the_id_of_a_json_line_is_repeated_in_its_answer_or_its_error(
    #[values("solve", "analyze", "review")] command: &str,
    #[values("123456789012345678901234567890", r#""\u009b""#, "[1,null]")] id: &str,
) {
    let lines = format!("{{\"id\":{id},\"moves\":\"44\"}}\n{{\"id\":{id},\"moves\":\"9\"}}");
    let run = run_on_file(&format!("{command} --json"), lines);

    let ending = format!(",\"id\":{id}}}");
    let lines_with_id = run.stdout.lines().filter(|line| line.ends_with(&ending));
    assert_eq!(lines_with_id.count(), 2, "{run:?}");
    assert_eq!(run.code, Some(1));
}

#[test]
fn an_episode_is_a_game_to_review_and_positions_to_solve() {
    let episode = kaggle_episode("1212121", 5000);
    assert_eq!(run_on_file("review", &episode), run("link4 review 1212121", ""));
    assert_eq!(
        run_on_file("solve", &episode),
        run("link4 solve start 1 12 121 1212 12121 121212", "")
    );

    // A pipe is read line by line, and this line is too long for that.
    assert!(run("link4 solve", episode).stderr.contains("--file"));
}

#[test]
fn the_games_file_of_the_first_release_is_reviewed() {
    let file = "tests/promises/b87bf9b/stored/games.jsonl";
    let games = json_lines(&fs::read_to_string(path(file)).unwrap());
    let reviews = json_lines(&run(&format!("link4 review --json --file {file}"), "").stdout);

    assert_eq!(reviews.len(), games.len());
    for (review, game) in reviews.iter().zip(&games) {
        assert_eq!(review["game"], game["moves"]);
    }
}

#[test]
fn a_grid_in_a_pipe_gets_one_note_that_names_the_file_flag() {
    let piped = run("link4 solve", GRID);
    assert_eq!(piped.stdout, "error\n".repeat(7));
    assert_eq!(piped.stderr.lines().count(), 1);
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
    run.assert_fails_with(cause);
    assert_eq!(run.stderr.lines().count(), 1, "{run:?}");
}

#[cfg(target_os = "linux")]
#[rstest]
#[case("", "4453,-2\n".repeat(1000), 100, 20)]
#[case("--file -", "4453,-2\n".repeat(1000), 100, 20)]
#[case("--file -", kaggle_episode("4453", 10 << 20) + "\n", 1, 80)]
fn memory_does_not_grow_past_one_position(
    #[case] flags: &str,
    #[case] text: String,
    #[case] times: usize,
    #[case] megabytes: u64,
) {
    let mut oracle = crate::program::Conversation::start(&format!("link4 solve {flags}"));
    for _ in 0..times {
        oracle.stdin.write_all(text.as_bytes()).unwrap();
    }

    // The answer to one more position shows that all the input has been read.
    oracle.say("3").hear("3 0");
    assert!(oracle.peak_megabytes() < megabytes);
}

#[rstest]
#[case(&format!("--position '{GRID}'"), "")]
#[case("", &format!("position{GRID}\n"))]
#[case("", "position 7/7/7/7/3y3/2yrr2 r\n")]
fn a_game_from_a_board_is_resumed(#[case] flags: &str, #[case] typed: &str) {
    let first = run(&format!("link4 --two-player {flags}"), format!("{typed}6\n"));
    let resume = first.resume_arguments();
    assert_eq!(
        resume,
        with_native_quotes("link4 --two-player --moves '7/7/7/7/3y3/2yrr2 r 3 moves 6'\n")
    );

    let second = run(resume, "2\n");
    assert!(
        second.resume_arguments().ends_with(&with_native_quotes("r 3 moves 62'\n")),
        "{second:?}"
    );
}
