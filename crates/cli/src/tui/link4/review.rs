//! Stepping through the review of a Link 4 game.

use ai::link4::Review;
use play::link4::review_words::{
    GRAPH_INDENT, GRAPH_LEGEND, accuracy, comment, graph, move_mark, turning_point,
};
use play::link4::words::board;
use play::link4::{Command, Link4Session};
use play::text::{Styled, Tone};
use ratatui::crossterm::event::KeyCode;

use crate::tui::paint::{BODY_ROWS, Canvas};
use crate::tui::screen::Input;

const LIST_LEFT: u16 = 56;
const LIST_ROWS: usize = BODY_ROWS - 2;
const GRAPH_TOP: u16 = 12;
const MARKS: [&str; 3] =
    ["best     nothing is better", "slower   keeps the result", "blunder  changes the result"];

/// Which move of a session's review is shown.
#[derive(Default)]
pub struct ReviewView {
    /// Until a key picks a move, it is the turning point.
    picked: Option<usize>,
}

impl ReviewView {
    fn shown<'a>(&self, session: &'a Link4Session) -> Option<(&'a Review, usize)> {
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
        canvas.put_all(1, 2, board(after, seats, reviewed.position.landing(reviewed.column)));
        let turning = turning_point(review, seats)
            .map_or("No move changed the result.".into(), |index| {
                format!("Turning point: move {}", index + 1)
            });
        canvas.put(27, 2, Styled::new(Tone::Strong, turning));
        for (y, mark) in (4..).zip(MARKS) {
            canvas.put(27, y, Styled::new(Tone::Faint, mark));
        }
        canvas.put(1, GRAPH_TOP - 1, Styled::new(Tone::Faint, GRAPH_LEGEND));
        let pointer =
            Styled::new(Tone::Strong, format_args!("{}▲", " ".repeat(GRAPH_INDENT + index)));
        canvas.put_all(1, GRAPH_TOP, graph(review, seats).into_iter().chain([pointer]));

        let first =
            index.saturating_sub(LIST_ROWS / 2).min(review.moves.len().saturating_sub(LIST_ROWS));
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
