//! The Universal Game Interface, in both directions.

mod client;
mod process;
mod request;
mod server;

use core_board::{Column, Outcome, Player};

pub use self::client::OutsideEngine;
pub use self::process::EngineCommand;
pub use self::server::serve;

fn move_letter(column: Column) -> char {
    (b'a' + column.index() as u8).into()
}

/// A move is `a` to `g`, or `1` to `7`.
fn parse_move(word: &str) -> Option<Column> {
    let letter = word.parse::<char>().ok()?.to_ascii_lowercase();
    Column::ALL
        .into_iter()
        .find(|&column| move_letter(column) == letter)
        .or(Column::from_digit(letter))
}

pub fn result_word(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Win(Player::First)) => "p1win",
        Some(Outcome::Win(Player::Second)) => "p2win",
        Some(Outcome::Draw) => "draw",
        None => "none",
    }
}

/// The start of `word`, quoted, for a message.
fn excerpt(word: &str) -> String {
    format!("{:?}", word.chars().take(20).collect::<String>())
}
