//! Tests of single positions that are ambiguous or wrong: their notes, errors and remedies.

use core_board::forms::{self, Form, Remedy};
use core_board::{Cell, Column, Player, Row, Variant};
use rstest::rstest;

use crate::{options, summary};

/// The cells of a standard board with one disc, at the bottom of the middle column.
const ONE_DISC: &str =
    "0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0";

/// Each case is a text, flags for [`options`], and the expected [`summary`].
#[rstest]
#[case("4 4 5 3", "", "4453")]
#[case("4,4,5,3,", "", "4453")]
#[case("4453 2", "", "4453=2")]
#[case("4453 −2.0 # typeset", "", "4453=-2")]
#[case("\"4453\",\"+2\"", "", "4453=2")]
#[case("4 4 5 3 -2", "", "4453=-2")]
#[case("4 4 -2", "", "44=-2")]
#[case("4453.0,-2.0", "", "4453=-2")]
#[case("1.234E+03", "", "1234")]
#[case("start 1", "", "start=1")]
#[case("3,0", "", "3=0")]
#[case("7 2", "", "7=2!")]
#[case("7,2", "", "72!")]
#[case("445,5", "", "445=5!")]
#[case("4453 2 1537 214", "", "4453=2!")]
#[case("4453 -2 1537 214", "", "4453=-2")]
#[case("44 53 62 3", "", "4453623!")]
#[case("4453,4455", "", "44534455!")]
#[case("4,4,5,3;2", "", "44532!")]
#[case("7 2", "joins", "72")]
#[case("445,5", "joins", "4455!")]
#[case("4453 4455", "joins", "44534455!")]
#[case("44\n53", "joins", "4453!")]
#[case("4453,-2", "joins", "4453=-2")]
#[case("", "joins", "start")]
#[case("10 -2", "zero-based", "21=-2")]
#[case("9,9,0", "10x6 zero-based", "jja")]
#[case("4,10,3", "10x6", "djc")]
#[case("d1 d2", "zero-based", "44")]
#[case("1. 4 2. 4 3. 5 1-0", "", "445")]
#[case("https://example.org/?pos=", "", "start")]
#[case(r#"{"position": "4453", "moves": 4}"#, "", "4!")]
#[case(r#"{"game": "44", "moves": [{}], "score": "n/a"}"#, "", "44!")]
fn a_second_reading_gets_a_note(#[case] text: &str, #[case] flags: &str, #[case] expected: &str) {
    assert_eq!(summary(forms::read(text, options(flags))), expected);
}

#[rstest]
#[case("4,4,5,9", Form::Moves, "move 4: '9'")]
#[case("4,4 5,9", Form::Moves, "move 4: '9'")]
#[case("4 4 4 4 4 4 4", Form::Moves, "move 7: column 4 is full")]
#[case("44 44 44 4", Form::Moves, "move 7: column 4 is full")]
#[case("4444444,-2", Form::Moves, "move 7: column 4 is full")]
#[case("4.45362E+15", Form::Moves, "spreadsheet")]
#[case("4.000", Form::Moves, "spreadsheet")]
#[case("4453 55", Form::Row, "\"55\", not a score from -18 to 18")]
#[case("3,4453,-2", Form::Row, "\"4453\", not a score")]
#[case("4453,Alice", Form::Row, "\"Alice\", not a score")]
#[case("d1 d3", Form::Squares, "move 2: the disc lands on d2")]
#[case("d1 h1", Form::Squares, "move 2: \"h1\" is not on a board of 7x6")]
#[case("1. d1 d2 3. e1", Form::NumberedMoves, "move 3: the number 3 is out of step")]
#[case("1. 4 4 2. 9", Form::NumberedMoves, "move 3: \"9\"")]
#[case("1. ddec", Form::NumberedMoves, "more than two moves")]
#[case("https://example.org/?moves=44", Form::Link, "?pos=")]
#[case("7/7/7/7/7/rry3 y 2", Form::Fen, "row 6 from the top")]
#[case("7/7/7/7/7/rry4 y 2 moves 9", Form::Fen, "move 1: '9'")]
#[case(&ONE_DISC.replace('0', "b").replace('1', "z"), Form::Uci, "cell 39 is \"z\"")]
#[case(&format!("{ONE_DISC},0"), Form::Cells, "42 cells, not 43")]
#[case(&format!("[{}]", ONE_DISC.replace('1', "NaN")), Form::Cells, "cell 39 is \"NaN\"")]
#[case("[[0,0,0,0],[0,0,0],[0,0,0,0],[0,0,0,0]]", Form::Cells, "row 2 from the top has 3 cells")]
#[case("[[0,0,0,0],1,[0,0,0,0],[0,0,0,0],[0,0,0,0]]", Form::Cells, "between its rows")]
#[case(&format!("{{\"board\":[{ONE_DISC}],\"mark\":1}}"), Form::Json, "whose mark is always 1")]
#[case(&format!("{{\"board\":[{}]}}", ONE_DISC.replace('1', "2")), Form::Json, "wrong disc counts")]
#[case(&format!("{{\"board\":[{ONE_DISC}],\"rows\":7}}"), Form::Json, "49 cells, not 42")]
#[case(r#"{"moves": "4"} {"moves": "5"}"#, Form::Json, "text follows")]
#[case(r#"{"moves": [3, 3]}"#, Form::Json, "\"moves\" as text")]
#[case(&"{\"a\":".repeat(100_000), Form::Json, "nested more than 128 deep")]
#[case(r#"{"steps": [[{"action": 3}]]}"#, Form::Episode, "step 0: no agent")]
fn an_error_names_the_nearest_form_and_the_place(
    #[case] text: &str,
    #[case] form: Form,
    #[case] cause: &str,
) {
    let error = forms::read(text, options("")).unwrap_err();
    assert!(error.form == Some(form) && error.to_string().contains(cause), "{error}");
}

#[rstest]
#[case("3306", "", Remedy::CountFromZero)]
#[case("3,3,0,6", "", Remedy::CountFromZero)]
#[case("1. 3 0", "", Remedy::CountFromZero)]
#[case("4417", "zero-based", Remedy::CountFromOne)]
#[case("4418", "", Remedy::GiveSize)]
#[case("[0, 0, 1]", "", Remedy::GiveSize)]
#[case("8/8/8/8 r", "7x6", Remedy::FreeSize)]
#[case(r#"{"moves": "44", "inarow": 5}"#, "fixes-connect", Remedy::FreeConnect)]
fn an_error_says_what_would_read_the_text(
    #[case] text: &str,
    #[case] flags: &str,
    #[case] remedy: Remedy,
) {
    assert_eq!(forms::read(text, options(flags)).unwrap_err().remark.remedies()[0], remedy);
}

/// Each case is the discs in the bottom row, a `!` if a note is due, and the index of a column that
/// holds a disc of the first player.
#[rstest]
#[case("X O", "", 0)]
#[case("O X", "", 1)]
#[case("🔵 🔴", "", 1)]
#[case("-1 1", "", 1)]
#[case("O X O", "", 0)]
#[case("B A", "!", 1)]
#[case("R X", "!", 0)]
fn the_marks_tell_who_moved_first(#[case] discs: &str, #[case] note: &str, #[case] first: usize) {
    let blanks = ". ".repeat(7 - discs.split(' ').count());
    let text = format!("{}{discs} {blanks}", ". . . . . . .\n".repeat(5));
    let reading = forms::read(&text, options("")).unwrap();
    let bottom = Cell { column: Column::ALL[first], row: Row::ALL[0] };
    assert_eq!(reading.game.position().owner(bottom), Some(Player::First));
    assert_eq!(summary(Ok(reading)), format!("board{note}"));
}

#[rstest]
#[case("?pos=4453&size=8x7", "8x7", "4453")]
#[case("?game=ddjc&size=10x6&connect=5", "10x6 connect 5", "ddjc")]
#[case("?game=77&pos=44&size=large", "7x6", "44")]
#[case("?pos=5%2F5%2F5%2Fry3+r+2+moves+5&size=5x4", "5x4", "5/5/5/ry3 r 2 moves 5")]
fn a_link_of_our_site_tells_its_board(
    #[case] query: &str,
    #[case] variant: Variant,
    #[case] game: &str,
) {
    let reading = forms::read(&format!("https://example.org/{query}"), options("")).unwrap();
    assert_eq!(reading.game.variant(), variant);
    assert_eq!(format!("{:#}", reading.game), game);
    assert_eq!(reading.notes, []);
}
