//! Arbitrary bytes, behind the start of each notation and inside each form.

use core_board::forms::{self, Pipe, ReadError, Reading};
use proptest::prelude::*;

use crate::round_trip::games;
use crate::{options, writers};

const PIECES: &str = "{|}|[|]|(|)|array([|\"board\":|'moves':|\"steps\":|\"|'|\\|None|https://a/?pos=|&|#|7/7/7/7/7/|rry4 y|moves|score|b,b,x,o,b,b,|1.|2.|d1|d|0|1|2|10|-1|4|0000000|.......|X|⚪|│|+-+| | |\n|\n|\r|,|;|\t|é|\x1b";

fn noise() -> impl Strategy<Value = String> {
    let pieces: Vec<Vec<u8>> = PIECES.split('|').chain(["|"]).map(Vec::from).collect();
    let piece = prop_oneof![1 => prop::collection::vec(any::<u8>(), 0..4), 12 => prop::sample::select(pieces)];
    prop::collection::vec(piece, 0..30)
        .prop_map(|pieces| String::from_utf8_lossy(&pieces.concat()).into())
}

/// A good text of any form, with noise in place of a part of it.
fn damaged() -> impl Strategy<Value = String> {
    (games(), any::<[prop::sample::Index; 2]>(), 0..4_usize, noise()).prop_map(
        |(game, [form, place], cut, noise)| {
            let board = game.position();
            let mut texts = writers::grids(board);
            texts.extend([
                board.to_fen(),
                board.to_connectx(),
                writers::uci(board),
                writers::episode(&game),
            ]);
            texts.extend([
                writers::python_observation(&game),
                writers::numbered(&writers::squares(&game), " "),
            ]);
            texts.push(format!("name,moves,score\n\"a\",{game},0"));
            let text: Vec<char> = form.get(&texts).chars().collect();
            let (start, rest) = text.split_at(place.index(text.len()));
            start
                .iter()
                .copied()
                .chain(noise.chars().take(3))
                .chain(rest.iter().copied().skip(cut))
                .collect()
        },
    )
}

fn check(reading: Result<Reading, ReadError>) {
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
        text in prop_oneof![noise(), damaged()],
        flags in prop::sample::select(vec!["", "zero-based", "joins", "10x4"]),
    ) {
        let entries: Vec<_> = forms::read_all(&text, options(flags)).collect();
        prop_assert!(!entries.is_empty());
        entries.into_iter().for_each(|entry| check(entry.reading));
        let mut pipe = Pipe::new(options(flags));
        text.lines().filter_map(|line| pipe.read(line)).for_each(check);
    }
}
