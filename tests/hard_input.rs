//! Tests input and output that could make the program panic, hang or use too much memory.

use std::io::Write;

use proptest::prelude::*;
use rstest::rstest;

use crate::program::{Conversation, command, run};

/// A command for each kind of input that the program reads line by line.
const READING_COMMANDS: [&str; 5] = [
    "mastermind --seed 1",
    "mastermind crack",
    "link4 --seed 1",
    "link4 solve --threads 2",
    "link4 engine --strategy careful",
];

#[rstest]
fn the_end_of_input_ends_the_program(#[values(0, 1, 2, 3, 4)] index: usize) {
    assert_eq!(run(READING_COMMANDS[index], "").code, Some(0));
}

#[rstest]
#[case("mastermind --code-file examples/secret.txt", "BOGB", "Exact: 1")]
#[case("link4", "4", "Computer plays")]
#[case("link4 solve", "4453", "4453 -2")]
#[case("link4 engine --strategy careful", "isready", "readyok")]
fn play_goes_on_in_little_memory_after_invalid_text_and_a_100_mb_line(
    #[case] arguments: &str,
    #[case] line: &str,
    #[case] answer: &str,
) {
    let mut program = Conversation::start(arguments);
    let invalid_utf8 = b"4\xc3\x28\n";
    program.stdin.write_all(invalid_utf8).unwrap();

    let megabyte = vec![b'4'; 1_000_000];
    for _ in 0..100 {
        program.stdin.write_all(&megabyte).unwrap();
    }
    program.stdin.write_all(b"\n").unwrap();

    assert!(program.say(line).hear(answer).starts_with(answer));
    #[cfg(target_os = "linux")]
    assert!(program.peak_megabytes() < 20);
}

#[rstest]
fn a_closed_pipe_ends_the_program_quietly(
    #[values(
        "--help",
        "strategies",
        "completions bash",
        "mastermind",
        "mastermind evaluate",
        "link4",
        "link4 solve 4",
        "link4 engine",
        "link4 arena random random"
    )]
    arguments: &str,
) {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut child = command(arguments).stdout(writer).spawn().unwrap();

    // The engine writes nothing until it is spoken to. Any other command may have ended already.
    let _ = child.stdin.take().unwrap().write_all(b"ugi\n");

    let output = child.wait_with_output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert_eq!(output.status.code(), Some(0));
}

#[cfg(unix)]
#[test]
fn an_endless_code_file_is_refused() {
    run("mastermind --code-file /dev/zero", "").assert_fails_with("larger than 64 KiB");
}

#[cfg(unix)]
#[rstest]
#[case("link4 --seed 3", "4", "Computer plays", "--seed 3 --moves 4")]
#[case("mastermind --seed 3", "RRRR", "Exact:", "--seed 3 --played RRRR")]
#[case("mastermind crack", "1 1", "Guess 2", "--clues RRYB=11")]
fn ctrl_c_prints_the_resume_command(
    #[case] arguments: &str,
    #[case] line: &str,
    #[case] answer: &str,
    #[case] resume: &str,
) {
    let mut program = Conversation::start(arguments);
    program.say(line).hear(answer);
    crate::program::send_signal(program.child.id(), rustix::process::Signal::INT);
    assert!(program.hear("Resume with").contains(resume));
    assert_eq!(program.exit_code(), Some(130));
}

#[test]
fn logs_never_show_the_secret() {
    let run = run("-vv mastermind --code-file examples/secret.txt", "BOGB\nhint\n");
    assert!(run.stderr.contains("DEBUG"), "{run:?}");
    for secret in ["YOBR", "Y O B R"] {
        assert!(!run.stderr.contains(secret), "{run:?}");
    }
}

#[rstest]
fn control_characters_in_arguments_are_never_echoed(
    #[values(
        "link4 --strategy {}",
        "link4 --moves {}",
        "link4 solve {}",
        "link4 --strategy engine:{}",
        "mastermind --code-file {}",
        "mastermind score {} RRRR",
        "{}"
    )]
    template: &str,
) {
    let run = run(&template.replace("{}", "'R\x1b[2J\x07\r'"), "");
    assert!(!run.stderr.is_empty());
    let output = run.stdout + &run.stderr;
    assert!(!output.contains(['\x1b', '\x07', '\r']), "{output:?}");
}

/// Generates random bytes, mixed with words that get past the first checks of some parser.
fn noise() -> impl Strategy<Value = Vec<u8>> {
    // A `|` divides the words. A word that is listed several times is drawn more often.
    const WORDS: &str = "\n|\n|\n|\r| | |,|=|4|7|0|12|3 1|RRYB|undo|redo|fix|guess|y|retry|position |startpos |fen 7/7/7/7/7/|rry4 y|moves |go |depth |movetime |99999999999999999999|-1|stop|query |setoption name Hash value |{\"board\":|[0,1,2]|}|é";
    let words: Vec<Vec<u8>> = WORDS.split('|').map(Vec::from).collect();
    let random_bytes = prop::collection::vec(any::<u8>(), 0..4);
    let piece = prop_oneof![1 => random_bytes, 6 => prop::sample::select(words)];
    prop::collection::vec(piece, 0..150).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_bytes_make_a_reader_panic_or_echo_controls(bytes in noise()) {
        for arguments in READING_COMMANDS {
            let run = run(arguments, bytes.clone());
            prop_assert!(matches!(run.code, Some(0 | 1)), "{arguments}: {run:?}");
            prop_assert!(!run.stderr.contains("panicked"), "{arguments}: {run:?}");

            let output = run.stdout + &run.stderr;
            let has_control = output.contains(|symbol: char| symbol.is_control() && symbol != '\n');
            prop_assert!(!has_control, "{arguments}");
        }
    }
}
