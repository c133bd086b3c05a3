//! Tests of the reader of positions and games. This file has the helpers that they share.

mod documents;
mod layouts;
mod lines;
mod noise;
mod pipe;
mod round_trip;
mod writers;

use core_board::forms::{Claim, Options, ReadError, Reading};
use core_board::{Variant, VariantGame};
use proptest::prelude::*;

/// Sums up a reading for a table of test cases: its name, then `=SCORE` if it claims one, then a
/// `!` for each note. So `7=2!` is the move 7 with the score 2 and one note. Any error is `error`.
fn summary(reading: Result<Reading, ReadError>) -> String {
    let Ok(reading) = reading else { return "error".into() };
    let claim = match reading.claim {
        Some(Claim::Score(score)) => format!("={score}"),
        _ => String::new(),
    };
    format!("{}{claim}{}", reading.name(), "!".repeat(reading.notes.len()))
}

/// Builds options from `flags` such as `8x7 zero-based`. A size is both expected and fixed.
fn options(flags: &str) -> Options {
    let mut options = Options::default();
    for flag in flags.split_whitespace() {
        match flag {
            "zero-based" => options.zero_based = true,
            "joins" => options.joins_numbers = true,
            "fixes-connect" => options.fixes_connect = true,
            size => {
                options.variant = size.parse().unwrap();
                options.fixes_size = true;
            }
        }
    }
    options
}

/// Draws a random game of at least one move. Half of the games are on the standard board.
fn any_game() -> impl Strategy<Value = VariantGame> {
    let any_variant = prop::sample::select(Variant::all().collect::<Vec<_>>());
    let variant = prop_oneof![Just(Variant::STANDARD), any_variant];
    let picks = prop::collection::vec(any::<prop::sample::Index>(), 1..100);
    (variant, picks).prop_map(|(variant, picks)| {
        let mut game = VariantGame::new(variant);
        for pick in picks {
            let legal: Vec<_> = game.position().legal_moves().collect();
            if !legal.is_empty() {
                game.play(*pick.get(&legal)).unwrap();
            }
        }
        game
    })
}
