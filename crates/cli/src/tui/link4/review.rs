//! Stepping through the review of a Link 4 game.

use ai::link4::VariantReview;
use play::link4::review_words::{
    GRAPH_INDENT, GRAPH_LEGEND, accuracy, comment, graph, has_estimate, move_mark,
    no_turning_point, turning_point,
};
use play::link4::words::board;
use play::link4::{Command, Link4Session, Seats};
use play::text::{Styled, Tone};
use ratatui::crossterm::event::KeyCode;

use crate::tui::paint::{BODY_ROWS, Canvas};
use crate::tui::screen::Input;

const LIST_LEFT: u16 = 56;
const LIST_ROWS: usize = BODY_ROWS - 2;
/// The moves that fit into the graph. It follows the shown move through a longer game.
const GRAPH_MOVES: usize = LIST_LEFT as usize - GRAPH_INDENT - 2;
const MARKS: [(&str, &str); 3] = [
    ("best", "nothing is better"),
    ("slower", "keeps the result"),
    ("blunder", "changes the result"),
];
const ESTIMATE: (&str, &str) = ("~", "is an estimate");
/// Where the marks are explained, unless the board is wider.
const MARKS_LEFT: u16 = 27;

/// Which move of a session's review is shown.
#[derive(Default)]
pub struct ReviewView {
    /// Until a key picks a move, it is the turning point.
    picked: Option<usize>,
}

impl ReviewView {
    fn shown<'a>(&self, session: &'a Link4Session) -> Option<(&'a VariantReview, usize)> {
        let review = session.review().ready()?;
        let index = self.picked.or(turning_point(review, session.seats()));
        Some((review, index.unwrap_or(review.moves.len() - 1)))
    }

    /// The command for the session, if `input` ends the review.
    pub fn handle(&mut self, input: Input<'_>, session: &Link4Session) -> Option<Command> {
        use KeyCode::{Char, Down, End, Enter, Esc, Home, Left, Right, Up};
        let Input::Key(key) = input else { return None };
        self.picked = match (key, self.shown(session)) {
            (Esc | Char('v'), _) => return Some(Command::CloseReview),
            (Enter, Some((_, index))) => return Some(Command::PlayOnFrom(index)),
            (Left | Up | Char('h' | 'k'), Some((_, index))) => Some(index.saturating_sub(1)),
            (Right | Down | Char('l' | 'j'), Some((review, index))) => {
                Some((index + 1).min(review.moves.len() - 1))
            }
            (Home, Some(_)) => Some(0),
            (End, Some((review, _))) => Some(review.moves.len() - 1),
            (Char('t'), _) => None,
            _ => self.picked,
        };
        None
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, session: &Link4Session) {
        canvas.keys([
            &[("← →", "step"), ("t", "turning point"), ("Enter", "play on from before this move")],
            &[("Esc", "back to the game"), ("q", "quit")],
        ]);
        let Some((review, index)) = self.shown(session) else {
            canvas.title("Review", "");
            return canvas.status("Working out every move...");
        };
        let (reviewed, seats) = (&review.moves[index], session.seats());
        canvas.title("Review", accuracy(review, seats));
        let after = reviewed.position.play(reviewed.column).unwrap_or(reviewed.position);
        let picture = board(after, seats, reviewed.position.landing(reviewed.column));
        let legend_row = 11.max(1 + picture.len() as u16);
        canvas.put_all(1, 2.min(legend_row - picture.len() as u16), picture);
        draw_marks(canvas, review, seats, MARKS_LEFT.max(3 * after.variant().width() as u16 + 4));
        canvas.put(1, legend_row, Styled::new(Tone::Faint, GRAPH_LEGEND));
        let start = first_shown(review, index, GRAPH_MOVES);
        let pointer = Styled::new(
            Tone::Strong,
            format_args!("{}▲", " ".repeat(GRAPH_INDENT + index - start)),
        );
        let graph = graph(review, start..start + GRAPH_MOVES, seats);
        canvas.put_all(1, legend_row + 1, graph.into_iter().chain([pointer]));

        let first = first_shown(review, index, LIST_ROWS);
        let list =
            review.moves.iter().enumerate().skip(first).take(LIST_ROWS).map(|(row, reviewed)| {
                Styled::new(Tone::Strong, if row == index { '▶' } else { ' ' })
                    .then(move_mark(row, reviewed, seats))
            });
        canvas.put_all(LIST_LEFT, 2, list);
        canvas.status(format_args!(
            "Move {}: column {} {}.",
            index + 1,
            reviewed.column,
            comment(reviewed)
        ));
    }
}

/// The first of `room` moves around the one with `index`.
fn first_shown(review: &VariantReview, index: usize, room: usize) -> usize {
    index.saturating_sub(room / 2).min(review.moves.len().saturating_sub(room))
}

/// The turning point, and what the marks mean.
fn draw_marks(canvas: &mut Canvas<'_>, review: &VariantReview, seats: Seats, left: u16) {
    let is_narrow = left > MARKS_LEFT;
    let turning = match turning_point(review, seats) {
        Some(index) => format!("Turning point: move {}", index + 1),
        None if is_narrow && !has_estimate(review) => "No blunder.".into(),
        None => no_turning_point(review).into(),
    };
    canvas.put(left, 2, Styled::new(Tone::Strong, turning));
    let marks = MARKS.into_iter().chain(has_estimate(review).then_some(ESTIMATE));
    let lines = marks.flat_map(|(mark, meaning)| {
        if is_narrow && mark != ESTIMATE.0 {
            vec![mark.into(), format!("  {meaning}")]
        } else {
            vec![format!("{mark:<width$}{meaning}", width = if is_narrow { 2 } else { 9 })]
        }
    });
    for (y, line) in (4..).zip(lines) {
        canvas.put(left, y, Styled::new(Tone::Faint, line));
    }
}
