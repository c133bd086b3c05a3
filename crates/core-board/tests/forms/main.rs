//! The reader of positions and games.

mod documents;
mod lines;
mod noise;
mod pipe;
mod round_trip;
mod writers;

use core_board::forms::{Options, ReadError, Reading};

/// A reading as `NAME`, with `=SCORE` for a claim and `!` for each note, or else `error`.
fn brief(reading: Result<Reading, ReadError>) -> String {
    let Ok(reading) = reading else { return "error".into() };
    let claim = match reading.claim {
        Some(core_board::forms::Claim::Score(score)) => format!("={score}"),
        _ => String::new(),
    };
    format!("{}{claim}{}", reading.name(), "!".repeat(reading.notes.len()))
}

/// Options from words such as `8x7 zero-based`.
fn options(words: &str) -> Options {
    let mut options = Options::default();
    for word in words.split_whitespace() {
        match word {
            "zero-based" => options.zero_based = true,
            "joins" => options.joins_numbers = true,
            "four" => options.fixes_connect = true,
            size => (options.variant, options.fixes_size) = (size.parse().unwrap(), true),
        }
    }
    options
}
