//! The review of a Link 4 game as text.

use std::ops::Range;

use ai::link4::{JudgedMove, Quality, Score, Value, VariantReview};
use core_board::Player;

use super::players::Seats;
use super::words::{disc, name, prospect};
use crate::text::{Styled, Tone};

/// Rows on each side of the graph's axis. A row is two steps.
const GRAPH_HEIGHT: i32 = 3;
/// The width of the labels at the left of the graph.
pub const GRAPH_INDENT: usize = 6;

/// The most moves in one graph of a [`report`].
const GRAPH_MOVES: usize = 72;

/// The number, disc, column and mark of the move with `index`. An estimated mark has a `~`.
pub fn move_mark(index: usize, reviewed: &JudgedMove, seats: Seats) -> Styled {
    let (gap, tone) = match reviewed.proved_quality() {
        Some(Quality::Best) => (' ', Tone::Good),
        Some(Quality::Slower) => (' ', Tone::Fair),
        Some(Quality::Blunder) => (' ', Tone::Bad),
        None => ('~', Tone::Plain),
    };
    let width = reviewed.position.variant().width().to_string().len();
    Styled::from(format_args!("{:>3}. ", index + 1))
        .then(disc(reviewed.position.mover(), seats))
        .plain(format_args!(" {:>width$} {gap}", reviewed.column))
        .with(tone, format_args!("{:<7}", reviewed.quality()))
}

/// What the move does, and what a better one would have done.
pub fn comment(reviewed: &JudgedMove) -> String {
    let played = prospect(reviewed.value, reviewed.position);
    match (reviewed.quality(), prospect(reviewed.best_value, reviewed.position)) {
        (Quality::Best, _) => played,
        (_, better) if better == played => {
            format!("{played}; column {} looks better", reviewed.best)
        }
        (_, better) => format!("{played}; column {} {better}", reviewed.best),
    }
}

/// Whether any mark of `review` is an estimate.
pub fn has_estimate(review: &VariantReview) -> bool {
    !review.moves.iter().all(JudgedMove::is_proved)
}

/// Each side's share of best moves, among those that `review` has a proof for.
pub fn accuracy(review: &VariantReview, seats: Seats) -> String {
    let side =
        |player| Some(format!("{} {:.0}%", name(player, seats), 100.0 * review.accuracy(player)?));
    let shares = Player::ALL.into_iter().filter_map(side).collect::<Vec<_>>().join(", ");
    match (review.moves.iter().filter(|reviewed| reviewed.is_proved()).count(), review.moves.len())
    {
        (0, _) => "Accuracy: unknown, since no move is proved".into(),
        (proved, all) if proved < all => {
            format!("Accuracy: {shares} ({proved} of {all} moves proved)")
        }
        _ => format!("Accuracy: {shares}"),
    }
}

/// What is said in place of a turning point.
pub fn no_turning_point(review: &VariantReview) -> &'static str {
    if has_estimate(review) { "No blunder is proved." } else { "No move changed the result." }
}

/// The turning point that matters to the players: against the computer, the human's last proved blunder.
pub fn turning_point(review: &VariantReview, seats: Seats) -> Option<usize> {
    let is_human_blunder = |reviewed: &JudgedMove| {
        reviewed.proved_quality() == Some(Quality::Blunder)
            && seats == Seats::HumanIs(reviewed.position.mover())
    };
    review.moves.iter().rposition(is_human_blunder).or(review.turning_point())
}

/// Who is winning after each of the `moves`, a column to a move. Taller bars are nearer wins.
pub fn graph(review: &VariantReview, moves: Range<usize>, seats: Seats) -> Vec<Styled> {
    let row = |row: i32| {
        let leader = if row > 0 { Player::First } else { Player::Second };
        let label = if row.abs() == 2 { disc(leader, seats) } else { Styled::from("   ") };
        let start =
            Styled::from(" ").then(label).with(Tone::Faint, if row == 0 { " ┼" } else { " │" });
        let bars = review.moves.iter().take(moves.end).skip(moves.start).map(|reviewed| {
            let sign = if reviewed.position.mover() == leader { 1 } else { -1 };
            let steps = sign * bar_steps(reviewed) - 2 * (row.abs() - 1);
            match (row, steps) {
                (0, _) if reviewed.proved_quality() == Some(Quality::Blunder) => '?',
                (0, _) if reviewed.value.verdict().is_none() => '~',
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

/// The height of a move's bar, below zero if its player loses.
fn bar_steps(reviewed: &JudgedMove) -> i32 {
    let Value::Exact(score) = reviewed.value else {
        return reviewed.value.verdict().map_or(0, |verdict| verdict as i32);
    };
    let tallest = Score::quickest_win(reviewed.position.variant()).value();
    score.value().signum() * ((2 * GRAPH_HEIGHT * score.value().abs() + tallest - 1) / tallest)
}

/// The heading of the [`graph`].
pub const GRAPH_LEGEND: &str = "Who can force a win after each move (? is a blunder):";

/// The whole `review` as lines.
pub fn report(review: &VariantReview, seats: Seats) -> Vec<Styled> {
    if review.moves.is_empty() {
        return vec!["There is no move to review.".into()];
    }
    let line = |(index, reviewed)| {
        move_mark(index, reviewed, seats).plain(format_args!("  {}", comment(reviewed)))
    };
    let mut lines: Vec<Styled> = review.moves.iter().enumerate().map(line).collect();
    if has_estimate(review) {
        lines.push("A ~ marks an estimate: no proof came in time.".into());
    }
    lines.extend(["", GRAPH_LEGEND].map(Styled::from));
    for first in (0..review.moves.len()).step_by(GRAPH_MOVES) {
        lines.extend(graph(review, first..first + GRAPH_MOVES, seats));
    }
    lines.extend([String::new(), accuracy(review, seats)].map(Styled::from));
    lines.push(match turning_point(review, seats) {
        Some(index) => format!(
            "Turning point: move {}, where column {} was better.",
            index + 1,
            review.moves[index].best
        )
        .into(),
        None => no_turning_point(review).into(),
    });
    lines
}
