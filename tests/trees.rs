//! Tests the files of Mastermind strategy trees, which `optimize` writes, and which `evaluate` and
//! `crack` read.

use std::fs;
use std::path::PathBuf;

use rstest::rstest;
use serde_json::Value;

use crate::program::{Home, Run, files_in, json, path, run};
use crate::pty::Terminal;

/// The place of a tree file, in a home of its own.
struct TreeFile {
    home: Home,
}

impl TreeFile {
    fn new() -> Self {
        Self { home: Home::empty() }
    }

    fn path(&self) -> PathBuf {
        self.home.path("tree.json")
    }

    /// Returns the flag that names this file in a command.
    fn flag(&self) -> String {
        format!("--tree '{}'", self.path().display())
    }

    /// Has `optimize` write this file under `flags`, and returns its report.
    fn optimize(&self, flags: &str) -> Value {
        json(&format!("mastermind optimize {flags} --json {}", self.flag()))
    }

    /// Returns the report of `evaluate` on this file.
    fn evaluate(&self) -> Value {
        json(&format!("mastermind evaluate --json {}", self.flag()))
    }
}

#[test]
fn a_tree_of_the_first_release_is_read() {
    let file = "tests/promises/b87bf9b/stored/tree.json";
    let stored: Value = serde_json::from_str(&fs::read_to_string(path(file)).unwrap()).unwrap();
    let evaluated = json(&format!("mastermind evaluate --json --tree {file}"));
    assert_eq!(evaluated["total"], stored["total"]);
}

#[rstest]
#[case("--symbols red,blue,black,white", true)]
#[case("--preset super --time-limit 0.2", false)]
#[case("--preset super --time-limit 0.2 --hard --opening RRRRY", false)]
#[case("--hard --opening RYBO", true)]
fn a_written_tree_evaluates_to_what_was_reported(#[case] flags: &str, #[case] proved: bool) {
    let tree = TreeFile::new();
    let report = tree.optimize(flags);
    assert_eq!(tree.evaluate()["distribution"], report["distribution"]);
    assert_eq!(report["proved"], proved);

    let may_be_improved = report["lower_bound"].as_u64() < report["total"].as_u64();
    assert_eq!(may_be_improved, !proved);
}

#[test]
fn ctrl_c_ends_a_timed_search_with_its_best_tree() {
    // The file starts with a tree for other rules, which the search must replace.
    let tree = TreeFile::new();
    tree.optimize("--pegs 1");

    let arguments = format!("mastermind optimize --preset super --time-limit 900 {}", tree.flag());
    let mut terminal = Terminal::start(&arguments, &[]);
    terminal
        .see("guesses in all so far")
        .press("\x03")
        .see("but none has a total under")
        .assert_ends_restored(130);
    assert_eq!(tree.evaluate()["secrets"], 32_768);
}

/// Returns the line with the computer's last guess in a run of `crack`.
fn last_guess(run: &Run) -> &str {
    run.stdout.lines().rfind(|line| line.starts_with("Guess")).unwrap()
}

#[test]
fn a_game_follows_its_tree_in_any_symbols_and_outlives_the_file() {
    let tree = TreeFile::new();
    tree.optimize("--preset classic --max-guesses 5");
    let home = &tree.home;
    let crack = format!("mastermind crack --symbols 123456 {}", tree.flag());
    let unbroken = run(&crack, "0 1\n1 1\n");

    // The resume command reads the file again.
    let first_part = home.run(&crack, "0 1\n");
    assert!(first_part.stdout.contains("Guess 1: 1 1 2 3"), "{first_part:?}");
    let resumed = run(first_part.resume_arguments(), "1 1\n");
    assert_eq!(last_guess(&resumed), last_guess(&unbroken));

    // The stored game has its own copy of the tree.
    fs::remove_file(tree.path()).unwrap();
    let continued = home.run("continue", "1 1\n");
    assert_eq!(last_guess(&continued), last_guess(&unbroken));

    // A guess of the player's own leaves the tree.
    assert!(home.run("continue", "6666 0 0\n").stdout.contains("Guess 4: "));
    assert!(home.run("continue", "bbbb\n").stdout.contains("Cracked in 4"));
    assert!(home.run("history --json", "").stdout.contains(r#""opponent":"tree""#));

    // The finished game is stored without the tree, so its file is small.
    let stored_games = files_in(&home.path("games"));
    assert_eq!(stored_games.len(), 1);
    assert!(fs::metadata(&stored_games[0]).unwrap().len() < 1000);
}

#[rstest]
#[case(|text: String| text.replace(r#""3,0":"#, r#""4,0":"#), "", "it misses the secret")]
#[case(|text: String| text[..text.len() / 2].to_owned(), "", "it is no JSON")]
#[case(|_| "[1]".to_owned(), "", "expected")]
#[case(|_| r#"{"guess":"R","next":{"0,0":"#.repeat(9999), "", "tree file")]
#[case(|text| text, "--colors 6", "it is for 4 pegs from R Y B O G, and the flags ask for")]
fn a_bad_tree_is_refused_with_its_cause(
    #[case] change: fn(String) -> String,
    #[case] flags: &str,
    #[case] cause: &str,
) {
    let tree = TreeFile::new();
    tree.optimize("");
    let text = fs::read_to_string(tree.path()).unwrap();
    fs::write(tree.path(), change(text)).unwrap();

    for command in ["evaluate", "crack"] {
        run(&format!("mastermind {command} {flags} {}", tree.flag()), "").assert_fails_with(cause);
    }
}
