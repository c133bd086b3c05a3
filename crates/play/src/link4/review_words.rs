//! The review of a Link 4 game as text.

use ai::link4::{Quality, Review, ReviewedMove};
use core_board::Player;

use super::players::Seats;
use super::words::{disc, name, prospect};
use crate::text::{Styled, Tone};

/// Rows on each side of the graph's axis. A row is two steps of three points.
const GRAPH_HEIGHT: i32 = 3;
/// The width of the labels at the left of the graph.
pub const GRAPH_INDENT: usize = 6;

/// The number, disc, column and mark of the move with `index`.
pub fn move_mark(index: usize, reviewed: &ReviewedMove, seats: Seats) -> Styled {
    let tone = match reviewed.quality() {
        Quality::Best => Tone::Good,
        Quality::Slower => Tone::Fair,
        Quality::Blunder => Tone::Bad,
    };
    Styled::from(format_args!("{:>3}. ", index + 1))
        .then(disc(reviewed.position.mover(), seats))
        .plain(format_args!(" {}  ", reviewed.column))
        .with(tone, format_args!("{:<7}", reviewed.quality()))
}

/// What the move does, and what a better one would have done.
pub fn comment(reviewed: &ReviewedMove) -> String {
    let played = prospect(reviewed.score, reviewed.position);
    match reviewed.quality() {
        Quality::Best => played,
        _ => format!(
            "{played}; column {} {}",
            reviewed.best,
            prospect(reviewed.best_score, reviewed.position)
        ),
    }
}

/// Each side's share of best moves in `review`.
pub fn accuracy(review: &Review, seats: Seats) -> String {
    let side =
        |player| Some(format!("{} {:.0}%", name(player, seats), 100.0 * review.accuracy(player)?));
    format!("Accuracy: {}", Player::ALL.into_iter().filter_map(side).collect::<Vec<_>>().join(", "))
}

/// The turning point that matters to the players: against the computer, the human's last blunder.
pub fn turning_point(review: &Review, seats: Seats) -> Option<usize> {
    let is_human_blunder = |reviewed: &ReviewedMove| {
        reviewed.quality() == Quality::Blunder && seats == Seats::HumanIs(reviewed.position.mover())
    };
    review.moves.iter().rposition(is_human_blunder).or(review.turning_point())
}

/// Who is winning after each move, a column to a move. Taller bars are nearer wins.
pub fn graph(review: &Review, seats: Seats) -> Vec<Styled> {
    let row = |row: i32| {
        let leader = if row > 0 { Player::First } else { Player::Second };
        let label = if row.abs() == 2 { disc(leader, seats) } else { Styled::from("   ") };
        let start =
            Styled::from(" ").then(label).with(Tone::Faint, if row == 0 { " ┼" } else { " │" });
        let bars = review.moves.iter().map(|reviewed| {
            let sign = if reviewed.position.mover() == leader { 1 } else { -1 };
            let steps = (sign * reviewed.score.value() + 2).div_euclid(3) - 2 * (row.abs() - 1);
            match (row, steps) {
                (0, _) if reviewed.quality() == Quality::Blunder => '?',
                (0, _) => '─',
                (_, ..=0) => ' ',
                (1.., 1) => '▄',
                (_, 1) => '▀',
                _ => '█',
            }
        });
        start.plain(bars.collect::<String>().trim_end())
    };
    (-GRAPH_HEIGHT..=GRAPH_HEIGHT).rev().map(row).collect()
}

/// The heading of the [`graph`].
pub const GRAPH_LEGEND: &str = "Who can force a win after each move (? is a blunder):";

/// The whole `review` as lines.
pub fn report(review: &Review, seats: Seats) -> Vec<Styled> {
    if review.moves.is_empty() {
        return vec!["There is no move to review.".into()];
    }
    let line = |(index, reviewed)| {
        move_mark(index, reviewed, seats).plain(format_args!("  {}", comment(reviewed)))
    };
    let mut lines: Vec<Styled> = review.moves.iter().enumerate().map(line).collect();
    lines.extend(["", GRAPH_LEGEND].map(Styled::from));
    lines.extend(graph(review, seats));
    lines.extend([String::new(), accuracy(review, seats)].map(Styled::from));
    lines.push(match turning_point(review, seats) {
        Some(index) => format!(
            "Turning point: move {}, where column {} was better.",
            index + 1,
            review.moves[index].best
        )
        .into(),
        None => "No move changed the result.".into(),
    });
    lines
}
