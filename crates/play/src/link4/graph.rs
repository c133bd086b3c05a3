//! Who can force a win after each move of a review, as bars.

use std::ops::Range;

use ai::link4::{JudgedMove, Quality, Score, Value, VariantReview};
use core_board::Player;

use super::players::Seats;
use super::words::letter;
use crate::text::{Styled, Tone};

/// The heading of a graph.
pub const LEGEND: &str =
    "Who can force a win after each move; taller is sooner, and ? is a blunder:";

/// The width of the labels at the left.
pub const INDENT: usize = 8;

/// The part of a review that is drawn, and how large.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    /// The indices of the moves.
    pub moves: Range<usize>,
    /// The rows on each side of the axis. A row is two steps of a bar.
    pub height: usize,
    /// The characters for each move, from 1.
    pub step: usize,
}

impl Graph {
    /// The first player's bars, the axis, the second player's bars and the numbers of the moves.
    pub fn lines(&self, review: &VariantReview, seats: Seats) -> Vec<Styled> {
        let moves = || review.moves.iter().take(self.moves.end).skip(self.moves.start);
        let bars = |leader: Player, row: usize| {
            let label = if row == self.height / 2 {
                format!("{} wins", letter(leader, seats))
            } else {
                String::new()
            };
            let bars = moves().map(|reviewed| {
                let glyph = match (
                    leader,
                    bar(reviewed, leader, 2 * self.height).saturating_sub(2 * row),
                ) {
                    (_, 0) => " ",
                    (Player::First, 1) => "▄",
                    (Player::Second, 1) => "▀",
                    _ => "█",
                };
                // Wide bars have a gap between them.
                format!("{:<1$}", glyph.repeat((self.step - 1).max(1)), self.step)
            });
            Styled::from(format_args!("{label:>6} "))
                .with(Tone::Faint, "│")
                .with(Tone::Lead(leader), bars.collect::<String>().trim_end())
        };
        let tick = |axis: Styled, reviewed: &JudgedMove| {
            let (tone, mark) = match reviewed.proved_quality() {
                Some(Quality::Blunder) => (Tone::Bad, '?'),
                _ if reviewed.value.verdict().is_none() => (Tone::Faint, '~'),
                _ => (Tone::Faint, '─'),
            };
            axis.with(tone, mark).with(Tone::Faint, "─".repeat(self.step - 1))
        };
        let above = (0..self.height).rev().map(|row| bars(Player::First, row));
        let axis = moves().fold(Styled::from("  draw ").with(Tone::Faint, "┼"), tick);
        let below = (0..self.height).map(|row| bars(Player::Second, row));
        above.chain([axis]).chain(below).chain([self.numbers(moves().count())]).collect()
    }

    /// Where the bar of the move with `index` starts, counted from the left of the labels.
    pub fn left_of(&self, index: usize) -> usize {
        INDENT + index.saturating_sub(self.moves.start) * self.step
    }

    fn numbers(&self, count: usize) -> Styled {
        let every = if self.step > 2 { 1 } else { 5 };
        let numbers = (self.moves.start + 1..)
            .take(count)
            .filter(|number| *number == 1 || number % every == 0);
        let add =
            |text: String, number: usize| format!("{text:<0$}{number}", self.left_of(number - 1));
        Styled::new(Tone::Faint, numbers.fold("  move".into(), add))
    }
}

/// How many of at most `steps` the bar of `leader` has after the `reviewed` move.
pub fn bar(reviewed: &JudgedMove, leader: Player, steps: usize) -> usize {
    let value = if reviewed.position.mover() == leader { reviewed.value } else { -reviewed.value };
    let tallest = Score::quickest_win(reviewed.position.variant()).value() as usize;
    match value {
        Value::Exact(score) => (steps * score.value().max(0) as usize).div_ceil(tallest),
        _ => value.verdict().map_or(0, |verdict| (verdict as i32).max(0) as usize),
    }
}
