//! A bar chart, in text, of who can force a win after each move of a review.
//!
//! The first player's bars rise above the axis, and the second player's hang below it. A taller bar
//! is a sooner win. On the axis, `?` marks a blunder and `~` a move whose result is not proved.
//!
//! ```text
//! X wins │█▄   ▄█
//!   draw ┼──?─?──
//! O wins │  ▀▀
//!   move  1   5
//! ```
//!
//! A front end that shows text prints [`Graph::lines`]. One that draws its own chart takes the
//! heights from [`bar`].

use std::ops::Range;

use ai::link4::{JudgedMove, Quality, Score, Value, VariantReview, Verdict};
use core_board::Player;

use super::players::Seats;
use super::words::letter;
use crate::text::{Styled, Tone};

/// The heading of a graph.
pub const LEGEND: &str =
    "Who can force a win after each move; taller is sooner, and ? is a blunder:";

/// The number of characters to the left of the first bar, which the labels take.
pub const INDENT: usize = 8;

/// A row of text shows two units of a bar's height, because there are half-block characters.
const UNITS_PER_ROW: usize = 2;

/// The part of a review that is drawn, and its size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    /// The indices of the moves to draw. The range may reach past the end of the game.
    pub moves: Range<usize>,
    /// The number of rows on each side of the axis.
    pub height: usize,
    /// The width of each move in characters. It must be at least 1.
    pub step: usize,
}

impl Graph {
    /// Returns the lines of the graph of `review` from the top down: the first player's bars, the
    /// axis, the second player's bars, and the numbers of the moves.
    pub fn lines(&self, review: &VariantReview, seats: Seats) -> Vec<Styled> {
        let end = self.moves.end.min(review.moves.len());
        let moves = review.moves.get(self.moves.start..end).unwrap_or_default();

        let mut lines = Vec::new();
        for row in (0..self.height).rev() {
            lines.push(self.bar_row(moves, Player::First, row, seats));
        }
        lines.push(self.axis(moves));
        for row in 0..self.height {
            lines.push(self.bar_row(moves, Player::Second, row, seats));
        }
        lines.push(self.move_numbers(moves.len()));
        lines
    }

    /// Returns how many characters of a line come before the bar of the move with `index`.
    pub fn left_of(&self, index: usize) -> usize {
        INDENT + index.saturating_sub(self.moves.start) * self.step
    }

    /// Draws one `row` of `leader`'s bars. Row 0 is next to the axis.
    fn bar_row(&self, moves: &[JudgedMove], leader: Player, row: usize, seats: Seats) -> Styled {
        let is_middle_row = row == self.height / 2;
        let label =
            if is_middle_row { format!("{} wins", letter(leader, seats)) } else { String::new() };

        let mut bars = String::new();
        for judged in moves {
            let units = bar(judged, leader, UNITS_PER_ROW * self.height);
            let units_from_this_row = units.saturating_sub(UNITS_PER_ROW * row);
            let glyph = match (leader, units_from_this_row) {
                (_, 0) => " ",
                (Player::First, 1) => "▄",
                (Player::Second, 1) => "▀",
                _ => "█",
            };
            // If a move is wider than one character, its last one is a gap.
            let bar_width = (self.step - 1).max(1);
            bars += &format!("{:<width$}", glyph.repeat(bar_width), width = self.step);
        }

        Styled::from(format_args!("{label:>6} "))
            .with(Tone::Faint, "│")
            .with(Tone::Lead(leader), bars.trim_end())
    }

    fn axis(&self, moves: &[JudgedMove]) -> Styled {
        let mut axis = Styled::from("  draw ").with(Tone::Faint, "┼");
        for judged in moves {
            let (tone, mark) = match judged.proved_quality() {
                Some(Quality::Blunder) => (Tone::Bad, '?'),
                _ if judged.value.verdict().is_none() => (Tone::Faint, '~'),
                _ => (Tone::Faint, '─'),
            };
            axis = axis.with(tone, mark).with(Tone::Faint, "─".repeat(self.step - 1));
        }
        axis
    }

    /// Draws the numbers under `move_count` bars: all of them if two digits and a gap fit under a
    /// bar, and otherwise 1 and every fifth.
    fn move_numbers(&self, move_count: usize) -> Styled {
        let interval = if self.step > 2 { 1 } else { 5 };
        let mut text = String::from("  move");
        for index in self.moves.start..self.moves.start + move_count {
            let number = index + 1;
            if number == 1 || number % interval == 0 {
                text = format!("{text:<width$}{number}", width = self.left_of(index));
            }
        }
        Styled::new(Tone::Faint, text)
    }
}

/// Returns the height of `leader`'s bar after the `judged` move, from 0 to `max_height`.
///
/// It is 0 unless `leader` has a proved win, and 1 if the length of that win is unknown.
pub fn bar(judged: &JudgedMove, leader: Player, max_height: usize) -> usize {
    let value = if judged.position.mover() == leader { judged.value } else { -judged.value };
    match value {
        Value::Exact(score) => {
            let lead = score.value().max(0) as usize;
            let greatest_lead = Score::quickest_win(judged.position.variant()).value() as usize;
            (max_height * lead).div_ceil(greatest_lead)
        }
        Value::Weak(Verdict::Win) => 1,
        _ => 0,
    }
}
