//! `link4 arena`: its verdicts, and going on from a games file.

use std::fs;
use std::path::PathBuf;

use rstest::rstest;
use serde_json::{Value, json};

use crate::program::{Run, json, run};

const MATCH: &str = "new=careful old=win-block random --games 8";

struct GamesFile(tempfile::TempDir);

impl GamesFile {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("games.jsonl")
    }

    fn arena(&self, arguments: &str) -> Run {
        run(&format!("link4 arena {arguments} --json --games-file '{}'", self.path().display()), "")
    }

    /// The report without its times, and the file.
    fn outcome(&self, arguments: &str) -> (Value, String) {
        let run = self.arena(arguments);
        assert_eq!(run.code, Some(0), "{run:?}");
        let mut report: Value = serde_json::from_str(&run.stdout).unwrap();
        for entrant in report["entrants"].as_array_mut().unwrap() {
            entrant["ms_per_move"].take();
        }
        (report, fs::read_to_string(self.path()).unwrap())
    }
}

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
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
})]
fn a_resumed_match_ends_as_an_unbroken_one(
    #[case] left: fn(&str) -> Vec<u8>,
    #[values("--accuracy --size 5x4", "--openings balanced --gauntlet")] flags: &str,
) {
    let (file, arguments) =
        (GamesFile::new(), format!("{MATCH} {flags} --seed 5 --move-time 60000"));
    let whole = file.outcome(&arguments);
    fs::write(file.path(), left(&whole.1)).unwrap();
    assert_eq!(file.outcome(&format!("{arguments} --resume")), whole);
    assert_eq!(fs::read_dir(&file.0).unwrap().count(), 1);
}

#[test]
fn earlier_games_are_not_played_again_and_give_their_seed_to_a_longer_match() {
    let file = GamesFile::new();
    let (short, _) = file.outcome("random careful --games 4 --resume");
    let again: Value =
        serde_json::from_str(&file.arena("random careful --games 4 --resume").stdout).unwrap();
    assert_eq!((&again["games"], &again["entrants"][0]["ms_per_move"]), (&4.into(), &Value::Null));
    assert_eq!(
        file.outcome("random careful --games 10 --resume"),
        GamesFile::new().outcome(&format!("random careful --games 10 --seed {}", short["seed"]))
    );
}

#[test]
fn a_games_file_of_the_first_release_is_resumed() {
    let file = GamesFile::new();
    let line = r#"{"first":"random","second":"win-block","moves":"3671653374277221134534","opening_moves":3,"result":"p2win","forfeit":null}"#;
    fs::write(file.path(), line).unwrap();
    assert!(file.arena("random win-block --seed 2 --resume").stderr.contains("another opening"));
    let arguments = "random win-block --games 6 --seed 1";
    assert_eq!(
        file.outcome(&format!("{arguments} --resume")).0,
        GamesFile::new().outcome(arguments).0
    );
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
    let (_, text) = file.outcome(&format!("{MATCH} --seed 5"));
    let run = file.arena(&format!("{arguments} --resume"));
    assert!(run.code == Some(1) && run.stderr.contains(cause), "{run:?}");
    assert_eq!(fs::read_to_string(file.path()).unwrap(), text);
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
    let text = damage(&file.outcome(&format!("{MATCH} --seed 5")).1);
    fs::write(file.path(), &text).unwrap();
    let run = file.arena(&format!("{MATCH} --resume"));
    assert!(run.code == Some(1) && run.stderr.contains(cause), "{run:?}");
    assert_eq!(fs::read_to_string(file.path()).unwrap(), text);
}

#[rstest]
#[case("level:5 level:3", "H1")]
#[case("level:3 level:5", "H0")]
fn a_test_ends_at_the_same_game_on_any_threads_and_when_resumed(
    #[case] entrants: &str,
    #[case] result: &str,
) {
    let (file, arguments) = (GamesFile::new(), format!("{entrants} --sprt -10,10 --seed 1"));
    let (report, text) = file.outcome(&format!("{arguments} --threads 1"));
    assert_eq!((&report["sprt"]["result"], &report["complete"]), (&result.into(), &true.into()));
    assert_eq!(report["games"], text.lines().count());
    fs::write(file.path(), &text[..text.len() / 2]).unwrap();
    assert_eq!(file.outcome(&format!("{arguments} --threads 4 --resume")), (report, text));
}

#[test]
fn a_games_file_is_read_without_a_note() {
    let file = GamesFile::new();
    file.outcome(&format!("{MATCH} --seed 5"));
    let run = run(&format!("link4 convert --file '{}'", file.path().display()), "");
    assert_eq!((run.stdout.lines().count(), &*run.stderr), (24, ""));
}

#[test]
fn a_test_that_runs_out_of_games_has_no_result() {
    let report = json("link4 arena a=careful b=careful --sprt 0,5 --games 10 --seed 1 --json");
    assert_eq!((&report["games"], &report["sprt"]["result"]), (&10.into(), &Value::Null));
    assert_eq!(
        json!([report["pairs"][0]["first"], report["pairs"][0]["second"]]),
        json!(["a", "b"])
    );
}

#[test]
fn each_opening_of_a_file_is_played_twice() {
    let file = GamesFile::new();
    let arguments = format!(
        "link4 arena random careful --openings - --zero-based --games-file '{}'",
        file.path().display()
    );
    assert!(run(&arguments, "moves,name\n33,a\n012,b\n").stdout.starts_with("4 games"));
    let openings = fs::read_to_string(file.path()).unwrap();
    let openings = openings.lines().map(|line| {
        let game: Value = serde_json::from_str(line).unwrap();
        game["moves"].as_str().unwrap()[..game["opening_moves"].as_u64().unwrap() as usize]
            .to_owned()
    });
    assert!(openings.eq(["44", "44", "123", "123"]));
}
