//! Stepping through the review of a Link 4 game.

use ai::Limits;
use ai::link4::{Review, SolveError, Solver};
use ratatui::crossterm::event::KeyCode;

use super::job::{Task, Workshop};
use super::paint::{BODY_ROWS, Canvas};
use super::screen::Input;
use crate::session::link4::{Link4Session, Seats};
use crate::styled::{Styled, Tone};
use crate::view::link4::board;
use crate::view::link4_review::{
    GRAPH_INDENT, GRAPH_LEGEND, accuracy, comment, graph, move_mark, turning_point,
};

const LIST_LEFT: u16 = 56;
const LIST_ROWS: usize = BODY_ROWS - 2;
const GRAPH_TOP: u16 = 12;
const MARKS: [&str; 3] =
    ["best     nothing is better", "slower   keeps the result", "blunder  changes the result"];

pub enum Exit {
    Back,
    /// Go on from the position after this many moves.
    PlayOnFrom(usize),
    Quit,
}

pub struct ReviewScreen {
    review: Task<Result<Review, SolveError>>,
    seats: Seats,
    /// Until a key picks a move, the turning point is shown.
    picked: Option<usize>,
}

impl ReviewScreen {
    /// The session's game must have a move.
    pub fn new(session: &Link4Session, solver: &Solver, workshop: &Workshop) -> Self {
        let (solver, game) = (solver.clone(), session.game().clone());
        let review = workshop.start(move |stop| solver.review(&game, &Limits::until(stop)));
        Self { review, seats: session.seats(), picked: None }
    }

    pub fn update(&mut self) {
        self.review.poll();
    }

    fn shown(&self) -> Option<(&Review, usize)> {
        let Task::Done(Ok(review)) = &self.review else { return None };
        Some((
            review,
            self.picked.or(turning_point(review, self.seats)).unwrap_or(review.moves.len() - 1),
        ))
    }

    pub fn handle(&mut self, input: Input) -> Option<Exit> {
        use KeyCode::{Char, Down, End, Enter, Esc, Home, Left, Right, Up};
        let Input::Key(key) = input else { return None };
        self.picked = match (key, self.shown()) {
            (Char('q'), _) => return Some(Exit::Quit),
            (Esc | Char('v'), _) => return Some(Exit::Back),
            (Enter, Some((_, index))) => return Some(Exit::PlayOnFrom(index)),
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

    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        canvas.keys([
            &[("← →", "step"), ("t", "turning point"), ("Enter", "play on from before this move")],
            &[("Esc", "back to the game"), ("q", "quit")],
        ]);
        let Some((review, index)) = self.shown() else {
            canvas.title("Review", "");
            return canvas.status("Working out every move...");
        };
        let (reviewed, seats) = (&review.moves[index], self.seats);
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
