//! Strategy trees: made against the clock, read back, evaluated and played.

use std::fs;

use rstest::rstest;
use serde_json::Value;

use crate::program::{Home, json, run};
use crate::pty::Terminal;

const RELEASED: &str = "tests/promises/b87bf9b/stored/tree.json";

/// A home, and in it the quoted path of the tree that `optimize` writes under `flags`.
fn optimized(flags: &str) -> (Home, String, Value) {
    let home = Home::empty();
    let file = format!("'{}'", home.path("tree.json").display());
    let result = json(&format!("mastermind optimize {flags} --json --tree {file}"));
    (home, file, result)
}

#[test]
fn a_tree_of_the_first_release_is_read() {
    let stored: Value =
        serde_json::from_str(&fs::read_to_string(crate::program::path(RELEASED)).unwrap()).unwrap();
    assert_eq!(
        json(&format!("mastermind evaluate --json --tree {RELEASED}"))["total"],
        stored["total"]
    );
}

#[rstest]
#[case("--symbols red,blue,black,white", true)]
#[case("--preset super --time-limit 0.2", false)]
fn a_written_tree_evaluates_to_what_was_reported(#[case] flags: &str, #[case] proved: bool) {
    let (_home, file, result) = optimized(flags);
    let evaluated = json(&format!("mastermind evaluate --json --tree {file}"));
    assert_eq!(
        (&evaluated["distribution"], &result["proved"]),
        (&result["distribution"], &proved.into())
    );
    assert_eq!(result["lower_bound"].as_u64() < result["total"].as_u64(), !proved);
}

#[test]
fn ctrl_c_ends_a_timed_search_with_its_best_tree() {
    let (_home, file, _) = optimized("--pegs 1");
    let mut terminal = Terminal::start(
        &format!("mastermind optimize --preset super --time-limit 900 --tree {file}"),
        &[],
    );
    terminal
        .see("guesses in all so far")
        .press("\x03")
        .see("but none has a total under")
        .assert_ends_restored(130);
    assert_eq!(json(&format!("mastermind evaluate --json --tree {file}"))["secrets"], 32_768);
}

#[test]
fn a_game_follows_its_tree_in_any_symbols_and_outlives_the_file() {
    let (home, file, _) = optimized("--preset classic --max-guesses 5");
    let crack = format!("mastermind crack --symbols 123456 --tree {file}");
    let last_guess =
        |output: &str| output.lines().rfind(|line| line.starts_with("Guess")).unwrap().to_owned();
    let whole = last_guess(&run(&crack, "0 1\n1 1\n").stdout);
    let left = home.run(&crack, "0 1\n").stdout;
    assert!(left.contains("Guess 1: 1 1 2 3"), "{left}");
    assert_eq!(
        last_guess(&run(left.split_once("Resume with: pegdrop ").unwrap().1, "1 1\n").stdout),
        whole
    );
    fs::remove_file(home.path("tree.json")).unwrap();
    assert_eq!(last_guess(&home.run("continue", "1 1\n").stdout), whole);
    // A guess of the player's own leaves the tree.
    assert!(home.run("continue", "6666 0 0\n").stdout.contains("Guess 4: "));
    assert!(home.run("continue", "bbbb\n").stdout.contains("Cracked in 4"));
    assert!(home.run("history --json", "").stdout.contains(r#""opponent":"tree""#));
    let stored = fs::read_dir(home.path("games"))
        .unwrap()
        .map(|file| file.unwrap().metadata().unwrap().len());
    assert!(matches!(stored.collect::<Vec<_>>()[..], [..1000]));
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
    let (home, file, _) = optimized("");
    let text = fs::read_to_string(home.path("tree.json")).unwrap();
    fs::write(home.path("tree.json"), change(text)).unwrap();
    for command in ["evaluate", "crack"] {
        let refused = run(&format!("mastermind {command} {flags} --tree {file}"), "");
        assert!(refused.stderr.contains(cause) && refused.code == Some(1), "{}", refused.stderr);
    }
}
