//! Tests what users keep from one run for another: the command that resumes a game, and the file of
//! a Mastermind strategy tree.

use std::fs;

use core_scoring::{Code, Preset, Rules};
use rstest::rstest;
use serde_json::Value;

use crate::program::{json, run};

/// Returns the lines of `transcript` that tell what happened in the game, without boards and
/// prompts.
fn events(transcript: &str) -> Vec<&str> {
    let starts = ["Computer plays", "Exact", "Non-exact", "Moves", "Resume with"];
    transcript.lines().filter(|line| starts.iter().any(|start| line.starts_with(start))).collect()
}

/// Each case gives a command, the input before the player quits, and the input after they resume.
#[rstest]
#[case("link4 --strategy random", "1\n2\n", "3\n4\n")]
#[case("link4 --strategy perfect --first computer", "1\n2\n", "3\n4\n")]
#[case("link4 --two-player", "1\n", "3\n4\n")]
#[case("mastermind --pegs 5 --colors 7 --guesses 6 --no-repeats", "RYBOG\n", "WPGOB\n")]
#[case("mastermind --preset bulls-and-cows --pegs 3", "012\n345\n", "678\n")]
#[case("mastermind --code-file examples/secret.txt", "RRYY\n", "BOGB\n")]
#[case(
    "mastermind --symbols 'red,light blue,black,blue,grün'",
    "light blue red red black\n",
    "GGBK\n"
)]
#[case("mastermind --preset bulls-and-cows --symbols ABCDEFG", "ABCD\n", "GFED\n")]
#[case("mastermind crack --symbols 123456 --strategy knuth", "b\n6666 0A0B\n", "ww\n")]
#[case("mastermind crack --preset classic --strategy knuth", "1 0\nRRRR 0 0\n", "0 2\n")]
fn a_resumed_game_goes_on_as_if_never_left(
    #[case] arguments: &str,
    #[case] before: &str,
    #[case] after: &str,
) {
    let arguments = format!("{arguments} --seed 5");
    let unbroken = run(&arguments, format!("{before}{after}"));

    let first_part = run(&arguments, format!("{before}quit\n"));
    let second_part = run(first_part.resume_arguments(), after);

    let (before_quitting, _) = first_part.stdout.split_once("Resume with").unwrap();
    let both_parts = [events(before_quitting), events(&second_part.stdout)].concat();
    assert_eq!(both_parts, events(&unbroken.stdout));
}

#[rstest]
#[case("link4 --strategy careful --seed 2", "4\n4\n3\n5\n2\n")]
#[case("mastermind --seed 2", "RRYY\nBBOO\nGGRY\n")]
fn hints_and_undos_never_change_a_seeded_game(#[case] arguments: &str, #[case] moves: &str) {
    let plain = run(arguments, moves);
    let with_hints = run(arguments, moves.replace('\n', "\nhint\n"));
    assert_eq!(events(&plain.stdout), events(&with_hints.stdout));

    // Each move is made twice, so only the last event can be compared. It lists the whole game.
    let input: String = moves.lines().map(|line| format!("{line}\nundo\n{line}\n")).collect();
    let with_undos = run(arguments, input);
    assert_eq!(events(&plain.stdout).last(), events(&with_undos.stdout).last());
}

/// Follows the JSON of a strategy `tree` as a user's own program would, and returns the number of
/// guesses that it takes to find `secret`.
fn guesses_to_find(secret: Code, tree: &Value, rules: Rules) -> usize {
    let guess = rules.parse_code(tree["guess"].as_str().unwrap()).unwrap();
    let feedback = secret.score(&guess);
    if feedback.exact() == rules.pegs() {
        return 1;
    }
    let branch = format!("{},{}", feedback.exact(), feedback.non_exact());
    1 + guesses_to_find(secret, &tree["next"][branch], rules)
}

#[test]
fn an_exported_tree_breaks_every_secret_in_the_proved_total() {
    // This is the known optimum of the classic game when no secret may take more than five guesses.
    const OPTIMAL_TOTAL: usize = 5626;

    let file = tempfile::NamedTempFile::new().unwrap();
    let flags = format!("--preset classic --max-guesses 5 --tree '{}'", file.path().display());
    let summary = json(&format!("mastermind optimize --json {flags}"));
    assert_eq!(summary["total"], OPTIMAL_TOTAL);

    let document: Value = serde_json::from_str(&fs::read_to_string(file.path()).unwrap()).unwrap();
    assert_eq!(document["version"], 1);
    assert_eq!(document["total"], OPTIMAL_TOTAL);

    let rules = Preset::Classic.rules();
    let guesses: Vec<_> =
        rules.codes().map(|secret| guesses_to_find(secret, &document["tree"], rules)).collect();
    assert_eq!(guesses.iter().sum::<usize>(), OPTIMAL_TOTAL);
    assert_eq!(guesses.iter().max(), Some(&5));
}

#[test]
fn a_search_without_a_result_leaves_the_tree_file_alone() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(file.path(), "kept").unwrap();

    let flags = format!("--max-guesses 4 --tree '{}'", file.path().display());
    let summary = json(&format!("mastermind optimize --json {flags}"));
    assert_eq!(summary["feasible"], false);
    assert_eq!(fs::read_to_string(file.path()).unwrap(), "kept");
}

#[cfg(target_os = "linux")]
#[rstest]
#[case::latin_1(b"g\xe9heim.txt")]
#[case::controls(b"it's a\n$(file).txt")]
#[case::dash(b"-f")]
fn a_code_file_of_any_name_is_resumed_by_a_shell(#[case] name: &[u8]) {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    use crate::program::{command, finish, shell};

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(OsStr::from_bytes(name)), "YOBR").unwrap();

    let mut start = command("mastermind");
    start.arg(OsStr::from_bytes(&[b"--code-file=", name].concat())).current_dir(&folder);
    let first_part = finish(start, "BOGB\n");

    let mut resume = shell(&format!("$PEGDROP {}", first_part.resume_arguments()));
    resume.current_dir(&folder);
    assert!(finish(resume, "YOBR\n").stdout.contains("You win, in 2 guesses"));
}

#[cfg(unix)]
#[rstest]
#[case("<(echo YOBR)")]
#[case("/dev/fd/3 3<examples/secret.txt")]
fn a_code_from_a_stream_says_why_it_cannot_simply_be_resumed(#[case] source: &str) {
    use crate::program::{finish, shell};

    let output =
        finish(shell(&format!("$PEGDROP mastermind --code-file {source}")), "BOGB\n").stdout;
    assert!(output.contains("cannot be read again"), "{output}");
    assert!(output.ends_with("--code-file FILE --played BOGB\n"), "{output}");
}
