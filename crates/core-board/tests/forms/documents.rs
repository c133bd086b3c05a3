//! Tests of texts of several lines: tables, titles, grids, JSON and their limits.

use core_board::forms::{self, Document, MAX_DOCUMENT_BYTES};
use core_board::{Variant, VariantGame};
use rstest::rstest;

use crate::{options, summary, writers};

const GRID: &str = ".......\n.......\n.......\n.......\n...O...\n...X...\n";

/// Each expected entry is its line number, a colon and its [`summary`].
#[rstest]
#[case("4453\r\r\n# a comment\n44,-1\r,,,\n```", "1:4453 4:44=-1")]
#[case("4444444\n4453\nnonsense\n44", "1:error 2:4453 3:error 4:44")]
#[case("1234567\n1212\n1122\n2211\n1221", "1:1234567 2:1212 3:1122 4:2211 5:1221")]
#[case("NaN,-2\n#N/A,1\n#4,1\n44,-1", "1:error 2:error 4:44=-1")]
#[case("#,moves,score,note\n1,44,1\n,,,see above\n2,,1", "2:44=1 4:error")]
#[case("My openings\n\n4453", "3:4453!")]
#[case("445,2\n4453,2\n4455,1", "1:445=2! 2:4453=2 3:4455=1")]
#[case("Zugfolge;Wert\n4453;-2", "2:4453=-2!")]
#[case("moves score nodes\n4453 2 17\n7 2 1", "2:4453=2 3:7=2")]
#[case("2026 results\nGame;Link 4\n;;\nScore;MOVES ;x\n2;7;\n1;44\n;;", "5:7=2 6:44=1")]
#[case("name, moves\n \"a\nb\", \"4,4\"\n5\" nail, 45\nTotal, 89", "2:44 4:45")]
#[case("| id | moves |\n|---|---|\n| a | 44 |", "3:44")]
#[case("moves,score\n4,4,5,3,-2\n4453 2\n,1", "2:4453=-2 3:4453=2 4:error")]
#[case("name,moves\na,44\nb,4,4\ngame,9\nname,moves\nc,5", "2:44 3:error 4:error 6:5")]
#[case("moves,size,connect\n88,8x7,5\n44,,", "2:88 3:44")]
#[case("{\"moves\": \"4\n{\"moves\": \"44\"}", "1:error 2:44")]
#[case("[\n{\"moves\": \"4\"},\n{\"moves\": \"9\"}\n]\n5", "1:4 1:error 5:5")]
#[case("1. d1 d2\n2. e1\n1. a1", "1:445 3:1")]
#[case(&format!("{GRID}\n{GRID}4453"), "1:board 8:board 14:4453")]
#[case(&format!("Round two\n1 2 3 4 5 6 7\n{GRID}"), "2:board!")]
fn each_position_is_an_entry(#[case] text: &str, #[case] expected: &str) {
    let entries = forms::read_all(text, options(""));
    let entries: Vec<_> =
        entries.map(|entry| format!("{}:{}", entry.line, summary(entry.reading))).collect();
    assert_eq!(entries.join(" "), expected);
}

#[rstest]
#[case("", "there is no position")]
#[case("moves,score\n", "there is no position")]
#[case("Dear reader\nthis is a letter\nyours truly", "\"Dear reader\" is neither a position")]
#[case("A list\n3306\n0123\n660", "move 3: '0'")]
#[case(&GRID.replace("...O...", "...O.."), "row 5 from the top has 6 cells, not 7")]
#[case(&GRID.replace("...O...", "..ZO..."), "but two players")]
#[case(&GRID.replace("...O...", "..O...."), "column 3, row 2 from the bottom, floats")]
#[case("{\n  \"board\": [\n    1,\n    2,\n", "as JSON")]
#[case("{\n  \"moves\": \"44\",\n}", "trailing comma")]
#[case(&"[\n".repeat(100_000), "nested more than 128 deep")]
#[case(&"\u{fffd}\0PNG\n".repeat(5000), "not valid UTF-8")]
fn an_unreadable_document_has_one_error(#[case] text: &str, #[case] cause: &str) {
    let entries: Vec<_> = forms::read_all(text, options("")).collect();
    assert_eq!(entries.len(), 1);
    let error = entries[0].reading.as_ref().unwrap_err().to_string();
    assert!(error.contains(cause), "{error}");
}

#[test]
fn an_episode_is_a_game_and_its_unfinished_positions() {
    let game = VariantGame::parse(Variant::STANDARD, "1212121").unwrap();
    let reading = forms::read(&writers::episode(&game), options("zero-based")).unwrap();
    assert_eq!(reading.game, game);
    let names: Vec<_> = reading.into_positions().iter().map(|position| position.name()).collect();
    assert_eq!(names, ["start", "1", "12", "121", "1212", "12121", "121212"]);
}

#[test]
fn a_large_document_is_read_only_line_by_line() {
    // The lines never end, so only a reader that streams them can return.
    let first_entry = |first: &str, rest: &str| {
        let lines = std::iter::once(first.to_owned()).chain(std::iter::repeat(rest.to_owned()));
        Document::new(lines, options("")).of_size(MAX_DOCUMENT_BYTES + 1).next().unwrap().reading
    };
    assert_eq!(summary(first_entry("4453", "44")), "4453");
    assert!(first_entry("[", " 0,").unwrap_err().to_string().contains("64 MiB"));
}

#[test]
fn an_endless_value_is_refused() {
    let lines = std::iter::once("[".into()).chain(std::iter::repeat(" ".repeat(1 << 20)));
    let entries: Vec<_> =
        Document::new(lines, options("")).map(|entry| summary(entry.reading)).collect();
    assert_eq!(entries, ["error"]);
}
