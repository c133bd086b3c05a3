//! The threats on a board as text.

use ai::link4::Threat;
use core_board::{Board, Cell, Player};

use super::plan_words::cell_name;
use super::players::Seats;
use super::words::{cell_text, disc, grid, letter};
use crate::text::{Styled, Tone};

/// Returns the mark of at most three characters for `cell`, if any of `threats` is there.
///
/// It is the owner's letter in lower case, or both letters, and then the last digit of the row. A
/// useless threat has `-` in place of the digit.
pub fn mark(cell: Cell, threats: &[Threat], seats: Seats) -> Option<(Tone, String)> {
    let here: Vec<&Threat> = threats.iter().filter(|threat| threat.cell == cell).collect();
    let tone = match here[..] {
        [] => return None,
        [only] => Tone::Lead(only.owner),
        _ => Tone::Strong,
    };

    let mut text: String = here.iter().map(|threat| letter(threat.owner, seats)).collect();
    text.make_ascii_lowercase();
    if here.iter().all(|threat| threat.is_useless) {
        text.push('-');
    } else {
        text += &(cell.row.number() % 10).to_string();
    }
    Some((tone, text))
}

/// Returns a [marked board](super::words::marked_board) on which each of the `threats` has its
/// [`mark`], unless its cell is marked already.
pub fn board(
    position: Board,
    seats: Seats,
    last: Option<Cell>,
    marked: &[Cell],
    threats: &[Threat],
) -> Vec<Styled> {
    grid(position.variant(), |cell| match mark(cell, threats, seats) {
        Some((tone, text)) if !marked.contains(&cell) => (tone, format!("{text:>3}")),
        _ => cell_text(cell, |cell| position.owner(cell), seats, last, marked),
    })
}

/// Returns `odd` or `even` for the row of `threat`.
pub fn parity(threat: &Threat) -> &'static str {
    if threat.is_odd() { "odd" } else { "even" }
}

/// Returns the cell of `threat` and its kind, such as `e3 (odd)` or `c4 (even, useless)`.
pub fn describe(threat: &Threat) -> String {
    let remark = if threat.is_useless { ", useless" } else { "" };
    format!("{} ({}{remark})", cell_name(threat.cell), parity(threat))
}

/// Returns a line for each player, such as ` X  threatens e3 (odd), c4 (even, useless)`.
pub fn list(threats: &[Threat], seats: Seats) -> Vec<Styled> {
    let mut lines = Vec::new();
    for player in Player::ALL {
        let own: Vec<String> =
            threats.iter().filter(|threat| threat.owner == player).map(describe).collect();
        let text = if own.is_empty() {
            "has no threat".into()
        } else {
            format!("threatens {}", own.join(", "))
        };
        lines.push(disc(player, seats).plain(" ").plain(text));
    }
    lines
}
