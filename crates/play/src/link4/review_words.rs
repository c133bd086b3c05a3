//! The review of a Link 4 game as text.

use ai::link4::{Direction, JudgedMove, Lesson, Quality, Reason, VariantReview, Verdict};
use core_board::{Board, Outcome, Player};

use super::graph::{self, Graph};
use super::players::Seats;
use super::walk::ShownMove;
use super::words::{disc, last_cell, letter, line_of_play, marked_board, name, prospect};
use crate::text::{Styled, Tone};

/// What explains the marks of a review that [`has_estimate`].
pub const ESTIMATES: &str = "A ~ marks an estimate: no proof came in time.";

/// The most moves in one graph of a [`report`].
const GRAPH_MOVES: usize = 70;

fn is_plain(reviewed: &JudgedMove) -> bool {
    reviewed.lesson().is_some_and(|lesson| lesson.reason != Reason::Deep)
}

/// The word for a move's quality: `best`, `slower`, `weaker`, `mistake` or `blunder`.
fn mark(reviewed: &JudgedMove) -> Styled {
    let (word, tone) = match reviewed.quality() {
        Quality::Best => ("best", Tone::Good),
        Quality::Blunder => ("blunder", Tone::Bad),
        Quality::Slower if is_plain(reviewed) => ("mistake", Tone::Bad),
        Quality::Slower if reviewed.value.leaning() == Verdict::Win => ("slower", Tone::Fair),
        Quality::Slower => ("weaker", Tone::Fair),
    };
    match reviewed.is_proved() {
        true => Styled::new(tone, format_args!(" {word:<7}")),
        false => format!("~{word:<7}").into(),
    }
}

/// The number, disc, column and quality of the move with `index`. An estimated mark has a `~`.
pub fn move_mark(index: usize, reviewed: &JudgedMove, seats: Seats) -> Styled {
    let width = reviewed.position.variant().width().to_string().len();
    Styled::from(format_args!("{:>3}. ", index + 1))
        .then(disc(reviewed.position.mover(), seats))
        .plain(format_args!(" {:>width$} ", reviewed.column))
        .then(mark(reviewed))
}

/// What a move does: `lets C win on top in column 5`, or without a plain reason, `loses in 9 moves`.
pub fn effect(reviewed: &JudgedMove, seats: Seats) -> String {
    let opponent = letter(reviewed.position.mover().opponent(), seats);
    let Some(Lesson { reason, column: Some(column), direction, .. }) = reviewed.lesson() else {
        let after = reviewed.position.play(reviewed.column).ok().and_then(Board::outcome);
        return match after {
            Some(Outcome::Win(_)) => "wins the game".into(),
            _ => prospect(reviewed.value, reviewed.position),
        };
    };
    let line = match direction {
        Some(Direction::Across) => "row",
        Some(Direction::Upright) => "stack",
        _ => "diagonal",
    };
    match reason {
        Reason::MissedWin => format!("misses a winning {line} in column {column}"),
        Reason::MissedBlock => format!("does not block {opponent}'s {line} in column {column}"),
        Reason::EnablesWin => {
            format!("lets {opponent} win on top in column {column}, with a {line}")
        }
        _ => format!("lets {opponent} make two threats with column {column}"),
    }
}

/// The [`effect`] of a move, and what a better one would have done.
fn comment(reviewed: &JudgedMove, seats: Seats) -> String {
    let (played, best) = (effect(reviewed, seats), reviewed.best);
    match (
        reviewed.lesson().map(|lesson| lesson.reason),
        prospect(reviewed.best_value, reviewed.position),
    ) {
        (None | Some(Reason::MissedWin), _) => played,
        (_, better) if better == played => format!("{played}; column {best} looks better"),
        (_, _) if reviewed.best_value.leaning() == Verdict::Loss && is_plain(reviewed) => {
            format!("{played}; column {best} fights on")
        }
        (_, better) => format!("{played}; column {best} {better}"),
    }
}

/// What the shown move does, and what a better one would have done, as a sentence.
pub fn verdict(shown: &ShownMove<'_>, seats: Seats) -> Styled {
    let (number, judged) = (shown.index + 1, shown.judged());
    Styled::new(Tone::Strong, format_args!("Move {number}, column {}: ", judged.column))
        .plain(format_args!("this {}.", comment(judged, seats)))
}

/// The best play after the shown move, as far as it has been stepped through, if any is known.
pub fn refutation(shown: &ShownMove<'_>) -> Option<Styled> {
    let line = Some(shown.line).filter(|line| !line.is_empty())?;
    Some(Styled::from("Best play from there: ").then(line_of_play(line, shown.steps)))
}

/// The shown move's [`verdict`], its board with the cells to look at, and its [`refutation`].
pub fn lesson(shown: &ShownMove<'_>, seats: Seats) -> Vec<Styled> {
    let (board, last) = (shown.game.position(), last_cell(&shown.game));
    let picture = marked_board(board, seats, last, &shown.marked());
    let lines = [verdict(shown, seats), "".into()].into_iter().chain(picture);
    lines.chain(refutation(shown).into_iter().flat_map(|line| ["".into(), line])).collect()
}

/// The move to learn from: the gravest of the mistakes that a person could have seen, and else the
/// [`turning_point`]. Against the computer, only the human's count.
pub fn key_mistake(review: &VariantReview, seats: Seats) -> Option<usize> {
    let could_be_seen = |(_, reviewed): &(usize, &JudgedMove)| {
        seats.is_human(reviewed.position.mover()) && reviewed.is_proved() && is_plain(reviewed)
    };
    let gravity = |(_, reviewed): &(usize, &JudgedMove)| {
        (reviewed.quality() == Quality::Blunder, reviewed.value.leaning() != Verdict::Win)
    };
    let gravest = review.moves.iter().enumerate().filter(could_be_seen).max_by_key(gravity);
    gravest.map(|(index, _)| index).or(turning_point(review, seats))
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
fn no_turning_point(review: &VariantReview) -> &'static str {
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

/// The whole `review` as lines, to follow its [`lesson`].
pub fn report(review: &VariantReview, seats: Seats) -> Vec<Styled> {
    if review.moves.is_empty() {
        return vec!["There is no move to review.".into()];
    }
    let line = |(index, reviewed)| {
        move_mark(index, reviewed, seats).plain(format_args!("  {}", comment(reviewed, seats)))
    };
    let mut lines: Vec<Styled> = review.moves.iter().enumerate().map(line).collect();
    if has_estimate(review) {
        lines.push(ESTIMATES.into());
    }
    lines.extend(["", graph::LEGEND].map(Styled::from));
    for first in (0..review.moves.len()).step_by(GRAPH_MOVES) {
        let graph = Graph { moves: first..first + GRAPH_MOVES, height: 3, step: 1 };
        lines.extend(graph.lines(review, seats));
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
