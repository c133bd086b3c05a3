//! Fuzz tests of the reader, with random fragments of the notations and with damaged valid texts.

use core_board::VariantGame;
use core_board::forms::{self, Pipe, ReadError, Reading};
use proptest::prelude::*;

use crate::{any_game, options, writers};

/// Fragments that mean something to the reader, separated by `|`.
const FRAGMENTS: &str = "{|}|[|]|(|)|array([|\"board\":|'moves':|\"steps\":|\"|'|\\|None|https://a/?pos=|&|#|7/7/7/7/7/|rry4 y|moves|score|b,b,x,o,b,b,|1.|2.|d1|d|0|1|2|10|-1|4|0000000|.......|X|⚪|│|+-+| | |\n|\n|\r|,|;|\t|é|\x1b";

/// Draws a text of mostly [`FRAGMENTS`], with a few arbitrary bytes among them.
fn noise() -> impl Strategy<Value = String> {
    // The separator is a fragment too, but cannot be written in the list.
    let fragments: Vec<Vec<u8>> = FRAGMENTS.split('|').chain(["|"]).map(Vec::from).collect();
    let piece = prop_oneof![
        1 => prop::collection::vec(any::<u8>(), 0..4),
        12 => prop::sample::select(fragments),
    ];
    prop::collection::vec(piece, 0..30)
        .prop_map(|pieces| String::from_utf8_lossy(&pieces.concat()).into())
}

/// Writes `game` or its board in many forms.
fn valid_texts(game: &VariantGame) -> Vec<String> {
    let board = game.position();
    let mut texts = writers::grids(board);
    texts.extend([
        board.to_fen(),
        board.to_connectx(),
        writers::uci(board),
        writers::episode(game),
        writers::python_observation(game),
        writers::numbered_moves(&writers::squares(game), " "),
        format!("name,moves,score\n\"a\",{game},0"),
    ]);
    texts
}

/// Draws a valid text of any form, in which up to three characters are replaced with noise.
fn damaged_text() -> impl Strategy<Value = String> {
    let choices = (any_game(), any::<[prop::sample::Index; 2]>(), 0..4_usize, noise());
    choices.prop_map(|(game, [form, place], removed, noise)| {
        let mut text: Vec<char> = form.get(&valid_texts(&game)).chars().collect();
        let start = place.index(text.len());
        let end = text.len().min(start + removed);
        text.splice(start..end, noise.chars().take(3));
        text.into_iter().collect()
    })
}

/// Checks the notes or the error message of `reading`, either of which may quote the input.
fn assert_no_control_characters(reading: Result<Reading, ReadError>) {
    let remarks = match reading {
        Ok(reading) => reading.notes.iter().map(ToString::to_string).collect(),
        Err(error) => error.to_string(),
    };
    assert!(!remarks.contains(char::is_control), "{remarks:?}");
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(5000))]

    #[test]
    fn no_text_makes_a_reader_panic_or_echo_controls(
        text in prop_oneof![noise(), damaged_text()],
        flags in prop::sample::select(vec!["", "zero-based", "joins", "10x4"]),
    ) {
        let entries: Vec<_> = forms::read_all(&text, options(flags)).collect();
        prop_assert!(!entries.is_empty());
        for entry in entries {
            assert_no_control_characters(entry.reading);
        }

        let mut pipe = Pipe::new(options(flags));
        for line in text.lines() {
            if let Some(reading) = pipe.read(line) {
                assert_no_control_characters(reading);
            }
        }
    }
}
