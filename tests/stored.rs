//! What users keep: resume commands and exported trees.

use std::fs;

use core_scoring::{Preset, Rules};
use rstest::rstest;
use serde_json::Value;

use crate::program::{json, run};

/// The lines that tell what happened in a game.
fn events(transcript: &str) -> Vec<&str> {
    let starts = ["Computer plays", "Exact", "Non-exact", "Moves", "Resume with"];
    transcript.lines().filter(|line| starts.iter().any(|start| line.starts_with(start))).collect()
}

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
    let (whole, left) =
        (run(&arguments, format!("{before}{after}")), run(&arguments, format!("{before}quit\n")));
    let (played, resume) = left.stdout.split_once("Resume with: pegdrop ").unwrap();
    let resumed = run(resume, after);
    assert_eq!([events(played), events(&resumed.stdout)].concat(), events(&whole.stdout));
}

#[rstest]
#[case("link4 --strategy careful --seed 2", "4\n4\n3\n5\n2\n")]
#[case("mastermind --seed 2", "RRYY\nBBOO\nGGRY\n")]
fn hints_and_undos_never_change_a_seeded_game(#[case] arguments: &str, #[case] moves: &str) {
    let (plain, coached) = (run(arguments, moves), run(arguments, moves.replace('\n', "\nhint\n")));
    assert_eq!(events(&plain.stdout), events(&coached.stdout));
    let hesitant: String = moves.lines().map(|line| format!("{line}\nundo\n{line}\n")).collect();
    assert_eq!(events(&plain.stdout).last(), events(&run(arguments, hesitant).stdout).last());
}

/// The guesses that the tree in `document` takes for each secret.
fn replay_tree(document: &Value, rules: Rules) -> Vec<usize> {
    let guesses_for = |secret: core_scoring::Code| {
        let nodes = std::iter::successors(Some(&document["tree"]), |node| {
            let feedback =
                secret.score(&rules.parse_code(node["guess"].as_str().unwrap()).unwrap());
            (feedback.exact() < rules.pegs())
                .then(|| &node["next"][format!("{},{}", feedback.exact(), feedback.non_exact())])
        });
        nodes.count()
    };
    rules.codes().map(guesses_for).collect()
}

#[test]
fn an_exported_tree_breaks_every_secret_in_the_proved_total() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let summary = json(&format!(
        "mastermind optimize --preset classic --max-guesses 5 --json --tree '{}'",
        file.path().display()
    ));
    let document: Value = serde_json::from_str(&fs::read_to_string(file.path()).unwrap()).unwrap();
    let guesses = replay_tree(&document, Preset::Classic.rules());
    assert_eq!((guesses.iter().sum::<usize>(), guesses.iter().max()), (5626, Some(&5)));
    assert_eq!([&document["version"], &document["total"], &summary["total"]], [1, 5626, 5626]);
}

#[test]
fn a_search_without_a_result_leaves_the_tree_file_alone() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(file.path(), "kept").unwrap();
    assert_eq!(
        json(&format!(
            "mastermind optimize --max-guesses 4 --json --tree '{}'",
            file.path().display()
        ))["feasible"],
        false
    );
    assert_eq!(fs::read_to_string(file.path()).unwrap(), "kept");
}

#[cfg(target_os = "linux")]
#[rstest]
#[case::latin_1(b"g\xe9heim.txt")]
#[case::controls(b"it's a\n$(file).txt")]
#[case::dash(b"-f")]
fn a_code_file_of_any_name_is_resumed_by_a_shell(#[case] name: &[u8]) {
    use std::os::unix::ffi::OsStrExt;

    use crate::program::{command, finish, shell};
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(std::ffi::OsStr::from_bytes(name)), "YOBR").unwrap();
    let mut first = command("mastermind");
    first.arg(std::ffi::OsStr::from_bytes(&[b"--code-file=", name].concat())).current_dir(&folder);
    let left = finish(first, "BOGB\n").stdout;
    let mut second =
        shell(&format!("$PEGDROP {}", left.split_once("Resume with: pegdrop ").unwrap().1));
    second.current_dir(&folder);
    assert!(finish(second, "YOBR\n").stdout.contains("You win, in 2 guesses"));
}

#[cfg(unix)]
#[rstest]
#[case("<(echo YOBR)")]
#[case("/dev/fd/3 3<examples/secret.txt")]
fn a_code_from_a_stream_says_why_it_cannot_simply_be_resumed(#[case] source: &str) {
    let script = crate::program::shell(&format!("$PEGDROP mastermind --code-file {source}"));
    let left = crate::program::finish(script, "BOGB\n").stdout;
    assert!(
        left.contains("cannot be read again") && left.ends_with("--code-file FILE --played BOGB\n"),
        "{left}"
    );
}
