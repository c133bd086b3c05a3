//! Tests how `link4 arena` resumes a match from its games file, and how a sequential probability
//! ratio test (`--sprt`) ends a match.

use std::fs;
use std::path::PathBuf;

use rstest::rstest;
use serde_json::Value;

use crate::program::{Run, files_in, json, json_lines, run, utf16};

/// A match of three entrants, in which each of the three pairs plays eight games.
const MATCH: &str = "new=careful old=win-block random --games 8";

/// The place of a games file, in a folder of its own.
struct GamesFile(tempfile::TempDir);

/// All that a match leaves behind, apart from its timings.
#[derive(Debug, PartialEq)]
struct MatchOutput {
    report: Value,
    /// The text of the games file.
    games: String,
}

impl GamesFile {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("games.jsonl")
    }

    fn read(&self) -> String {
        fs::read_to_string(self.path()).unwrap()
    }

    fn write(&self, contents: impl AsRef<[u8]>) {
        fs::write(self.path(), contents).unwrap();
    }

    /// Runs `link4 arena` with `arguments` and this file.
    fn run_arena(&self, arguments: &str) -> Run {
        run(&format!("link4 arena {arguments} --json --games-file '{}'", self.path().display()), "")
    }

    /// Plays a match that must succeed, and returns its output.
    fn play_match(&self, arguments: &str) -> MatchOutput {
        let run = self.run_arena(arguments);
        assert_eq!(run.code, Some(0), "{run:?}");

        let mut report: Value = serde_json::from_str(&run.stdout).unwrap();
        for entrant in report["entrants"].as_array_mut().unwrap() {
            entrant["ms_per_move"] = Value::Null;
        }
        MatchOutput { report, games: self.read() }
    }
}

/// Each case turns the games file of a whole match into what an interruption or an editor left of
/// it.
#[rstest]
#[case::whole(|text: &str| text.into())]
#[case::empty(|_: &str| Vec::new())]
#[case::cut_in_a_line(|text: &str| text[..1000].into())]
#[case::cut_in_the_first_word(|text: &str| text[..4].into())]
#[case::cut_before_a_line_end(|text: &str| text.lines().next().unwrap().into())]
#[case::zeros_at_the_end(|text: &str| [&text.as_bytes()[..1000], &[0; 99]].concat())]
#[case::gaps_and_disorder(|text: &str| text.lines().rev().step_by(3).collect::<Vec<_>>().join("\n").into())]
#[case::saved_on_windows(|text: &str| {
    let text = format!("\u{feff}{}", text[..1000].replace('\n', "\r\n\r\n"));
    utf16(&text)
})]
fn a_resumed_match_ends_as_an_unbroken_one(
    #[case] what_is_left: fn(&str) -> Vec<u8>,
    #[values("--accuracy --size 5x4", "--openings balanced --gauntlet")] flags: &str,
) {
    let file = GamesFile::new();
    let arguments = format!("{MATCH} {flags} --seed 5 --move-time 60000");
    let unbroken = file.play_match(&arguments);

    file.write(what_is_left(&unbroken.games));
    assert_eq!(file.play_match(&format!("{arguments} --resume")), unbroken);
    assert_eq!(files_in(file.0.path()), [file.path()]);
}

#[test]
fn earlier_games_are_not_played_again_and_give_their_seed_to_a_longer_match() {
    let file = GamesFile::new();
    let short = file.play_match("random careful --games 4 --resume");

    // The report has no time for each move, because no move was made.
    let again = file.run_arena("random careful --games 4 --resume");
    let report: Value = serde_json::from_str(&again.stdout).unwrap();
    assert_eq!(report["games"], 4);
    assert_eq!(report["entrants"][0]["ms_per_move"], Value::Null);

    let seed = &short.report["seed"];
    let unbroken = GamesFile::new().play_match(&format!("random careful --games 10 --seed {seed}"));
    assert_eq!(file.play_match("random careful --games 10 --resume"), unbroken);
}

#[test]
fn a_games_file_of_the_first_release_is_resumed() {
    let file = GamesFile::new();
    let line = r#"{"first":"random","second":"win-block","moves":"3671653374277221134534","opening_moves":3,"result":"p2win","forfeit":null}"#;
    file.write(line);

    // The line does not name its seed, so only its opening shows that a seed is wrong.
    file.run_arena("random win-block --seed 2 --resume").assert_fails_with("another opening");

    let arguments = "random win-block --games 6 --seed 1";
    let resumed = file.play_match(&format!("{arguments} --resume"));
    assert_eq!(resumed.report, GamesFile::new().play_match(arguments).report);
}

#[rstest]
#[case("new=careful old=win-block random --seed 6", "its seed is 5")]
#[case("new=careful older=win-block random", "it has the entrant \"old\"")]
#[case("new=minimax old=win-block random", "its strategies")]
#[case("old=win-block new=careful random", "their order")]
#[case("new=careful old=win-block random --tc 9+1", "--tc")]
#[case("new=careful old=win-block random --size 6x6", "its board is not 6x6")]
#[case("new=careful old=win-block random --openings start", "game 1 has another opening")]
#[case("new=careful old=win-block random --games 2", "raise --games")]
fn the_file_of_another_match_is_refused_and_left_alone(
    #[case] arguments: &str,
    #[case] cause: &str,
) {
    let file = GamesFile::new();
    let games = file.play_match(&format!("{MATCH} --seed 5")).games;

    file.run_arena(&format!("{arguments} --resume")).assert_fails_with(cause);
    assert_eq!(file.read(), games);
}

#[rstest]
#[case(|_: &str| "my notes".into(), "line 1 is not a game")]
#[case(|text: &str| format!("{}\n{text}", &text[..50]), "line 1 is not a game")]
#[case(|text: &str| text.repeat(2), "game 1 twice")]
#[case(|text: &str| text.replace("p1win", "draw"), "do not lead to its result")]
fn a_damaged_file_is_refused_and_left_alone(
    #[case] damage: fn(&str) -> String,
    #[case] cause: &str,
) {
    let file = GamesFile::new();
    let damaged = damage(&file.play_match(&format!("{MATCH} --seed 5")).games);
    file.write(&damaged);

    file.run_arena(&format!("{MATCH} --resume")).assert_fails_with(cause);
    assert_eq!(file.read(), damaged);
}

/// The result is the hypothesis that the test accepts: `H1` if the first entrant is the stronger.
#[rstest]
#[case("level:5 level:3", "H1")]
#[case("level:3 level:5", "H0")]
fn an_sprt_ends_at_the_same_game_on_any_threads_and_when_resumed(
    #[case] entrants: &str,
    #[case] result: &str,
) {
    let file = GamesFile::new();
    let arguments = format!("{entrants} --sprt -10,10 --seed 1");
    let unbroken = file.play_match(&format!("{arguments} --threads 1"));
    assert_eq!(unbroken.report["sprt"]["result"], result);
    assert_eq!(unbroken.report["complete"], true);
    assert_eq!(unbroken.report["games"], unbroken.games.lines().count());

    file.write(&unbroken.games[..unbroken.games.len() / 2]);
    assert_eq!(file.play_match(&format!("{arguments} --threads 4 --resume")), unbroken);
}

#[test]
fn an_sprt_that_runs_out_of_games_has_no_result() {
    let report = json("link4 arena a=careful b=careful --sprt 0,5 --games 10 --seed 1 --json");
    assert_eq!(report["games"], 10);
    assert_eq!(report["sprt"]["result"], Value::Null);
    assert_eq!(report["pairs"][0]["first"], "a");
    assert_eq!(report["pairs"][0]["second"], "b");
}

#[test]
fn a_games_file_is_read_without_a_note() {
    let file = GamesFile::new();
    file.play_match(&format!("{MATCH} --seed 5"));

    let run = run(&format!("link4 convert --file '{}'", file.path().display()), "");
    assert_eq!(run.stdout.lines().count(), 24);
    assert_eq!(run.stderr, "");
}

#[test]
fn each_opening_of_a_file_is_played_twice() {
    let file = GamesFile::new();
    let flags = format!("--openings - --zero-based --games-file '{}'", file.path().display());
    let run = run(&format!("link4 arena random careful {flags}"), "moves,name\n33,a\n012,b\n");
    assert!(run.stdout.starts_with("4 games"), "{run:?}");

    let mut openings = Vec::new();
    for game in json_lines(&file.read()) {
        let length = game["opening_moves"].as_u64().unwrap() as usize;
        openings.push(game["moves"].as_str().unwrap()[..length].to_owned());
    }
    assert_eq!(openings, ["44", "44", "123", "123"]);
}
