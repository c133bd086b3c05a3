//! What users keep. The scripts open these files too, and `scripts/resume_commands.txt` holds the
//! resume commands.

use core_board::{Game, Outcome, Player};
use core_scoring::{Code, Rules};
use serde_json::Value;
use tempfile::TempDir;

use crate::command::pegdrop;

macro_rules! files {
    ($($name:literal)*) => { &[$(($name, include_bytes!(concat!("stored/", $name)))),*] };
}

/// Each holds the code YOBR.
const CODE_FILES: &[(&str, &[u8])] = files! {
    "code-plain.txt" "code-no-line-end.txt" "code-comments.txt" "code-cr.txt" "code-dos.txt"
    "code-utf8-bom.txt" "code-utf16le-bom.txt" "code-utf16be-bom.txt" "code-utf16le.txt"
    "code-utf16be.txt" "code-latin1.txt" "code-word-processor.txt" "code-names.txt"
    "code-commas.csv" "code-semicolons.csv" "code-quoted.csv" "code-tabs.tsv" "code-hyphens.txt"
};
const OTHER_FILES: &[(&str, &[u8])] = files! {
    "digits.txt" "ten-colours.txt" "positions-utf16.txt" "move-lists.txt" "games.jsonl" "tree.json"
    "bot.sh"
};

pub fn bytes(name: &str) -> &'static [u8] {
    CODE_FILES.iter().chain(OTHER_FILES).find(|file| file.0 == name).expect(name).1
}

/// A temporary folder with every stored file.
pub fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in CODE_FILES.iter().chain(OTHER_FILES) {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    folder
}

fn lines(name: &str) -> std::str::Lines<'static> {
    std::str::from_utf8(bytes(name)).unwrap().lines()
}

/// The game with these `moves`, once both the library and `review` have read all of them.
fn opened(moves: &str) -> Game {
    let game: Game = moves.parse().unwrap();
    assert_eq!(game.to_string(), moves);
    let run = pegdrop(&format!("link4 review --json {moves}"), &std::env::temp_dir()).output();
    let review: Value = serde_json::from_slice(&run.unwrap().stdout).expect(moves);
    let columns = review["moves"].as_array().unwrap().iter().map(|turn| turn["column"].to_string());
    assert_eq!(String::from_iter(columns), moves);
    game
}

#[test]
fn code_files_hold_their_code() {
    let folder = folder();
    for (name, _) in CODE_FILES {
        let code = io_codefile::read_code(&folder.path().join(name), Rules::default()).unwrap();
        assert_eq!(format!("{code:#}"), "YOBR", "{name}");
    }
}

#[test]
fn move_lists_are_finished_games() {
    let finished = lines("move-lists.txt").filter_map(|moves| opened(moves).position().outcome());
    assert_eq!(finished.count(), 3);
}

#[test]
fn the_games_of_a_match_reach_their_results() {
    assert_eq!(lines("games.jsonl").count(), 6);
    for line in lines("games.jsonl") {
        let record: Value = serde_json::from_str(line).unwrap();
        let result = match opened(record["moves"].as_str().unwrap()).position().outcome().unwrap() {
            Outcome::Win(Player::First) => "p1win",
            Outcome::Win(Player::Second) => "p2win",
            Outcome::Draw => "draw",
        };
        assert_eq!(record["result"], result);
    }
}

#[test]
fn a_tree_of_version_1_breaks_every_code_in_its_total() {
    let (file, rules) =
        (serde_json::from_slice::<Value>(bytes("tree.json")).unwrap(), Rules::default());
    let guesses = |secret: Code| {
        let path = std::iter::successors(Some(&file["tree"]), |node| {
            let feedback =
                secret.score(&rules.parse_code(node["guess"].as_str().unwrap()).unwrap());
            let key = format!("{},{}", feedback.exact(), feedback.non_exact());
            (feedback.exact() < rules.pegs()).then(|| &node["next"][key])
        });
        path.count()
    };
    assert_eq!(file["total"], rules.codes().map(guesses).sum::<usize>());
}
