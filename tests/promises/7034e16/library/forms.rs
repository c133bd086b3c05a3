//! Tests of `core_board::forms`, the reader of positions.

use core_board::forms::{self, Claim, Document, Entry, Form, Options, Pipe, Reading, Remedy};
use core_board::{Outcome, Player, Variant};

use crate::support::{assert_has_words, board, game, variant};

/// The board after `4453`, drawn as a grid.
const GRID: &str = "\
. . . . . . .
. . . . . . .
. . . . . . .
. . . . . . .
. . . O . . .
. . O X X . .";

/// Reads `text` with the default options.
fn read(text: &str) -> Reading {
    forms::read(text, Options::default()).unwrap()
}

/// Returns what the reader offers as a remedy when it refuses `text`.
fn remedies_for(text: &str, options: Options) -> Vec<Remedy> {
    forms::read(text, options).unwrap_err().remark.remedies().to_vec()
}

/// Writes the cells of the board after `moves` as a ConnectX list, with the top row first.
fn cell_list(moves: &str) -> String {
    let position = board(moves);
    let mark = |cell| match position.owner(cell) {
        None => 0,
        Some(Player::First) => 1,
        Some(Player::Second) => 2,
    };
    format!("{:?}", Variant::STANDARD.cells().map(mark).collect::<Vec<u8>>())
}

#[test]
fn every_form_of_a_position_is_read() {
    let cells = cell_list("4453");
    for (text, form, name) in [
        ("4453", Form::Moves, "4453"),
        ("ddec", Form::Moves, "4453"),
        ("d1 d2 e1 c1", Form::Squares, "4453"),
        ("1. d1 d2 2. e1 c1", Form::NumberedMoves, "4453"),
        ("https://example.org/?pos=4453", Form::Link, "4453"),
        ("7/7/7/7/3y3/2yrr2 r 3", Form::Fen, "board"),
        (cells.as_str(), Form::Cells, "board"),
        (GRID, Form::Grid, "board"),
    ] {
        let reading = read(text);
        assert_eq!(reading.game.position(), board("4453"), "{text}");
        assert_eq!(reading.form, form, "{text}");
        assert_eq!(reading.name(), name, "{text}");
        assert_has_words(form.to_string());
    }
    assert_eq!(read("start").name(), "start");
}

#[test]
fn an_object_has_a_board_or_moves() {
    let with_board = format!(r#"{{"board": {}, "mark": 1}}"#, cell_list("4453"));
    assert_eq!(read(&with_board).game.position(), board("4453"));
    assert_eq!(read("{'moves': '4453'}").game, game("4453"));
}

#[test]
fn a_row_of_the_uci_data_set_claims_an_outcome() {
    let row =
        "b,b,b,b,b,b,b,b,b,b,b,b,x,o,b,b,b,b,x,o,x,o,x,o,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,win";
    let reading = read(row);
    assert_eq!(reading.form, Form::Uci);
    assert_eq!(reading.game.position(), board("44444433"));
    assert_eq!(reading.claim, Some(Claim::Outcome(Outcome::Win(Player::First))));
}

#[test]
fn a_score_and_an_id_are_kept() {
    assert_eq!(read("4453").claim, None);
    assert_eq!(read("4453,-2").claim, Some(Claim::Score(-2)));
    assert_eq!(read(r#"{"moves": "4453", "id": "a"}"#).id.as_deref(), Some(r#""a""#));
}

#[test]
fn an_episode_is_a_game_and_each_of_its_positions() {
    let step = |moves| format!(r#"[{{"observation": {{"board": {}}}}}]"#, cell_list(moves));
    let episode = read(&format!(r#"{{"steps": [{}]}}"#, ["", "4", "45"].map(step).join(",")));
    assert_eq!(episode.form, Form::Episode);
    assert_eq!(episode.game, game("45"));

    let names: Vec<String> = episode.into_positions().iter().map(Reading::name).collect();
    assert_eq!(names, ["start", "4", "45"]);
    assert_eq!(read("45").into_positions().len(), 1);
}

#[test]
fn columns_may_count_from_zero() {
    assert_eq!(read("3342").counted_otherwise(), Some((Remedy::CountFromZero, board("4453"))));
    assert_eq!(read("ddec").counted_otherwise(), None);
    assert!(remedies_for("3302", Options::default()).contains(&Remedy::CountFromZero));

    let mut options = Options::default();
    options.zero_based = true;
    let reading = forms::read("3342", options).unwrap();
    assert_eq!(reading.game, game("4453"));
    assert_eq!(reading.counted_otherwise(), Some((Remedy::CountFromOne, board("3342"))));
}

#[test]
fn separated_numbers_may_be_one_list_of_moves() {
    assert_eq!(read("445 5").game, game("445"));

    let mut options = Options::default();
    options.joins_numbers = true;
    assert_eq!(forms::read("445 5", options).unwrap().game, game("4455"));
}

#[test]
fn the_size_comes_from_the_text_or_else_from_the_options() {
    let by_shape = read("4/4/1y2/1rr1 y");
    assert_eq!(by_shape.game.variant(), variant("4x4"));
    assert_has_words(by_shape.notes[0].to_string());

    let options = Options::expecting(variant("8x7"));
    assert_eq!(options.variant, variant("8x7"));
    assert_eq!(forms::read("48", options).unwrap().game.variant(), variant("8x7"));
    assert!(remedies_for("48", Options::default()).contains(&Remedy::GiveSize));
}

#[test]
fn the_options_may_fix_the_variant() {
    let mut options = Options::default();
    options.fixes_size = true;
    options.fixes_connect = true;
    assert!(remedies_for("4/4/1y2/1rr1 y", options).contains(&Remedy::FreeSize));

    let five_in_a_row = r#"{"moves": "4453", "inarow": 5}"#;
    assert!(remedies_for(five_in_a_row, options).contains(&Remedy::FreeConnect));
}

#[test]
fn an_error_has_the_nearest_form_and_the_id() {
    let error = forms::read(r#"{"board": [1], "id": 7}"#, Options::default()).unwrap_err();
    assert_eq!(error.form, Some(Form::Json));
    assert_eq!(error.id.as_deref(), Some("7"));
    assert!(!error.is_repeat);
    assert_has_words(error.to_string());
}

#[test]
fn a_document_has_an_entry_for_each_row() {
    let table = "id,moves,score\n1,4453,-2\n2,4444444,0\n3,44,1\n";
    let entries: Vec<Entry> = forms::read_all(table, Options::default()).collect();
    let lines: Vec<usize> = entries.iter().map(|entry| entry.line).collect();
    assert_eq!(lines, [2, 3, 4]);
    assert!(entries[1].reading.is_err());

    let last = entries[2].reading.as_ref().unwrap();
    assert_eq!(last.game, game("44"));
    assert_eq!(last.claim, Some(Claim::Score(1)));

    let document = Document::new(table.lines().map(String::from), Options::default());
    assert_eq!(document.of_size(table.len()).collect::<Vec<Entry>>(), entries);
    const { assert!(forms::MAX_DOCUMENT_BYTES >= 64 << 20) };
}

#[test]
fn a_pipe_reads_each_line_as_it_comes() {
    let mut pipe = Pipe::new(Options::default());
    assert_eq!(pipe.read("# a comment"), None);
    assert_eq!(pipe.read("4453").unwrap().unwrap().game, game("4453"));
}

#[test]
fn a_pipe_refuses_a_form_of_several_lines_once() {
    let mut pipe = Pipe::new(Options::default());
    let mut errors = Vec::new();
    for line in GRID.lines() {
        errors.push(pipe.read(line).unwrap().unwrap_err());
    }
    assert!(errors[0].remark.remedies().contains(&Remedy::ReadAsDocument));
    assert!(errors[1..].iter().all(|error| error.is_repeat));
}
