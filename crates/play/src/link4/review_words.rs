//! The review of a Link 4 game as text, and the choice of the moves that matter most in it.
//!
//! A review compares each move with the best one. A *blunder* changes the result that perfect play
//! would give. A move has a *simple reason* for being bad if a person could have seen it: the move
//! misses a win or a block, or lets the opponent win on top of it or make two threats.
//!
//! A front end that prints text shows the [`lesson`] of one move and then the whole [`report`]. One
//! with a screen of its own lays out the smaller parts, such as [`move_mark`] and [`verdict`].

use ai::link4::{Direction, JudgedMove, Lesson, Quality, Reason, VariantReview, Verdict};
use core_board::{Board, Outcome, Player};

use super::graph::{self, Graph};
use super::players::Seats;
use super::review_cursor::ShownMove;
pub use super::teaching_words::{has_estimate, turning_point};
use super::teaching_words::{kept_results, summary, what_was_better, why_it_loses};
use super::threat_words;
use super::words::{disc, last_cell, letter, line_of_play, name, prospect};
use crate::text::{Styled, Tone};

/// The footnote for a review of which [`has_estimate`] is true.
pub const ESTIMATES: &str = "A ~ marks an estimate: no proof came in time.";

const BETTER_LINE: &str = "The better line: ";
/// The most moves in one graph of a [`report`]. A longer game gets several graphs.
const MOVES_PER_GRAPH: usize = 70;
/// The rows on each side of the axis in a graph of a [`report`].
const GRAPH_HEIGHT: usize = 3;

fn has_simple_reason(judged: &JudgedMove) -> bool {
    judged.lesson().is_some_and(|lesson| lesson.reason != Reason::Deep)
}

/// Returns the word for the quality of a move, padded to one width, and after a `~` if it is only
/// an estimate.
fn quality_label(judged: &JudgedMove) -> Styled {
    let (word, tone) = match judged.quality() {
        Quality::Best => ("best", Tone::Good),
        Quality::Blunder => ("blunder", Tone::Bad),
        Quality::Slower if has_simple_reason(judged) => ("mistake", Tone::Bad),
        Quality::Slower if judged.value.leaning() == Verdict::Win => ("slower", Tone::Fair),
        Quality::Slower => ("weaker", Tone::Fair),
    };
    if judged.is_proved() {
        Styled::new(tone, format_args!(" {word:<7}"))
    } else {
        format!("~{word:<7}").into()
    }
}

/// Returns the number, the disc, the column and the quality of the `judged` move, which has `index`
/// in its game.
///
/// The quality is `best`, `blunder`, or one of three words for a worse move that keeps the result:
/// `mistake` if it has a simple reason, else `slower` if it still wins, and else `weaker`. An
/// estimated quality has a `~`.
pub fn move_mark(index: usize, judged: &JudgedMove, seats: Seats) -> Styled {
    let column_digits = judged.position.variant().width().to_string().len();
    Styled::from(format_args!("{:>3}. ", index + 1))
        .then(disc(judged.position.mover(), seats))
        .plain(format_args!(" {:>column_digits$} ", judged.column))
        .then(quality_label(judged))
}

/// Returns a phrase for what the `judged` move does.
///
/// With a simple reason it reads like `does not block C's row in column 5`, and without one like
/// `loses in 9 moves`.
pub fn effect(judged: &JudgedMove, seats: Seats) -> String {
    // Only a simple reason comes with a column.
    let Some(Lesson { reason, column: Some(column), direction, .. }) = judged.lesson() else {
        let outcome = judged.position.play(judged.column).ok().and_then(Board::outcome);
        return match outcome {
            Some(Outcome::Win(_)) => "wins the game".into(),
            _ => prospect(judged.value, judged.position),
        };
    };

    let opponent = letter(judged.position.mover().opponent(), seats);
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

/// Returns the [`effect`] of a move, followed by what the best move would have done.
fn effect_and_alternative(judged: &JudgedMove, seats: Seats) -> String {
    let played = effect(judged, seats);

    // A best move has no lesson, and the effect of a missed win names the better column already.
    let reason = judged.lesson().map(|lesson| lesson.reason);
    if matches!(reason, None | Some(Reason::MissedWin)) {
        return played;
    }

    let best_prospect = prospect(judged.best_value, judged.position);
    // The same phrase for both moves would not tell why one is better.
    let alternative = if best_prospect == played {
        "looks better"
    } else if judged.best_value.leaning() == Verdict::Loss && has_simple_reason(judged) {
        "fights on"
    } else {
        &best_prospect
    };
    format!("{played}; column {} {alternative}", judged.best)
}

/// Returns a sentence that says what the `shown` move does, and what a better one would have done.
pub fn verdict(shown: &ShownMove<'_>, seats: Seats) -> Styled {
    let judged = shown.judged();
    Styled::new(Tone::Strong, format_args!("Move {}, column {}: ", shown.index + 1, judged.column))
        .plain(format_args!("this {}.", effect_and_alternative(judged, seats)))
}

/// Returns the line of play that is `shown`, or `None` if none is known.
///
/// The move that the player has stepped to is in brackets.
pub fn refutation(shown: &ShownMove<'_>) -> Option<Styled> {
    if shown.line.is_empty() {
        return None;
    }
    let label = match shown.plan() {
        _ if shown.is_better_line => BETTER_LINE,
        Some(_) => "The line from there: ",
        None => "Best play from there: ",
    };
    Some(Styled::from(label).then(line_of_play(shown.line, shown.steps)))
}

/// Returns the `shown` move's [`verdict`], its board with the cells to look at, and its lines of
/// play. Until the player steps along a line, that comes with its explanation.
pub fn lesson(shown: &ShownMove<'_>, seats: Seats) -> Vec<Styled> {
    let mut lines = vec![verdict(shown, seats), "".into()];
    let position = shown.game.position();
    lines.extend(threat_words::board(
        position,
        seats,
        last_cell(&shown.game),
        &shown.marked(),
        &shown.threats,
    ));

    let mut text: Vec<Styled> = Vec::new();
    let is_at_start = shown.steps == 0 && !shown.is_better_line;
    if is_at_start {
        text.extend(why_it_loses(shown, seats).map(Styled::from));
    }
    text.extend(refutation(shown));
    if is_at_start && !shown.better_line().is_empty() {
        text.extend(what_was_better(shown, seats).map(Styled::from));
        text.push(Styled::from(BETTER_LINE).then(line_of_play(shown.better_line(), 0)));
    }
    if !text.is_empty() {
        lines.push("".into());
        lines.extend(text);
    }
    lines
}

/// Returns the index of the move in `review` that a player can learn most from, if there is one.
///
/// That is the most serious proved mistake of a human that has a simple reason, and the latest one
/// among equals. Without such a mistake, it is the [`turning_point`].
pub fn key_mistake(review: &VariantReview, seats: Seats) -> Option<usize> {
    let is_instructive = |judged: &JudgedMove| {
        seats.is_human(judged.position.mover()) && judged.is_proved() && has_simple_reason(judged)
    };
    // Blunders rank highest, and then moves that do not win.
    let severity = |judged: &JudgedMove| {
        (judged.quality() == Quality::Blunder, judged.value.leaning() != Verdict::Win)
    };

    let moves = &review.moves;
    let instructive = (0..moves.len()).filter(|&index| is_instructive(&moves[index]));
    let most_serious = instructive.max_by_key(|&index| severity(&moves[index]));
    most_serious.or(turning_point(review, seats))
}

/// Returns a line with each side's share of best moves, among those that `review` has a proof for.
pub fn accuracy(review: &VariantReview, seats: Seats) -> String {
    let total = review.moves.len();
    let proved = review.moves.iter().filter(|judged| judged.is_proved()).count();
    if proved == 0 {
        return "Accuracy: unknown, since no move is proved".into();
    }

    let mut shares = Vec::new();
    for player in Player::ALL {
        if let Some(share) = review.accuracy(player) {
            shares.push(format!("{} {:.0}%", name(player, seats), 100.0 * share));
        }
    }
    let shares = shares.join(", ");

    if proved < total {
        format!("Accuracy: {shares} ({proved} of {total} moves proved)")
    } else {
        format!("Accuracy: {shares}")
    }
}

/// Returns the whole `review`: a line for each move, the graph, the [`kept_results`] and the
/// [`summary`].
pub fn report(review: &VariantReview, seats: Seats) -> Vec<Styled> {
    if review.moves.is_empty() {
        return vec!["There is no move to review.".into()];
    }

    let mut lines = Vec::new();
    for (index, judged) in review.moves.iter().enumerate() {
        let comment = effect_and_alternative(judged, seats);
        lines.push(move_mark(index, judged, seats).plain(format_args!("  {comment}")));
    }
    if has_estimate(review) {
        lines.push(ESTIMATES.into());
    }

    lines.push("".into());
    lines.push(graph::LEGEND.into());
    for first in (0..review.moves.len()).step_by(MOVES_PER_GRAPH) {
        let graph = Graph { moves: first..first + MOVES_PER_GRAPH, height: GRAPH_HEIGHT, step: 1 };
        lines.extend(graph.lines(review, seats));
    }

    lines.push("".into());
    lines.push(kept_results(review, seats).into());
    lines.push(summary(review, seats).into());
    lines
}
