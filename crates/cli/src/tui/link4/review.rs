//! Stepping through the review of a Link 4 game.

use play::Session;
use play::link4::graph::{self, Graph};
use play::link4::review_words::{
    accuracy, has_estimate, key_mistake, move_mark, refutation, turning_point, verdict,
};
use play::link4::{Command, Link4Session, Seats, ShownMove};
use play::text::{Styled, Tone};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::board::{Grid, View};
use crate::tui::paint::Canvas;
use crate::tui::screen::{Input, first_shown};
use crate::tui::spot::Spot;

/// The graph's axis, and its numbers.
const GRAPH_FRAME: u16 = 2;
const WIDEST_BAR: usize = 4;

pub fn command(input: Input<'_>, session: &Link4Session) -> Option<Command> {
    use KeyCode::{Char, Down, End, Enter, Esc, Home, Left, Right, Up};
    if let Input::Key(Esc | Char('v')) = input {
        return Some(Command::CloseReview);
    }
    let ShownMove { review, index, .. } = session.shown()?;
    Some(Command::ShowMove(match input {
        Input::Key(Enter) => return Some(Command::PlayOnFrom(index)),
        Input::Key(Down | Char('j' | ' ')) => return Some(Command::StepLine(1)),
        Input::Key(Up | Char('k')) => return Some(Command::StepLine(-1)),
        Input::Key(Left | Char('h')) | Input::Scroll(..0) => index.checked_sub(1)?,
        Input::Key(Right | Char('l')) | Input::Scroll(_) => index + 1,
        Input::Key(Home) => 0,
        Input::Key(End) => review.moves.len() - 1,
        Input::Key(Char('m')) => key_mistake(review, session.seats())?,
        Input::Key(Char('t')) => turning_point(review, session.seats())?,
        Input::Click(Spot::Item(index)) => index,
        _ => return None,
    }))
}

pub fn draw(canvas: &mut Canvas<'_>, session: &Link4Session) {
    let Some(shown) = session.shown() else {
        canvas.title("Review", "");
        canvas.status("Working out every move...");
        return canvas.keys([], Some("back to the game"));
    };
    let (review, seats) = (shown.review, session.seats());
    canvas.title("Review", accuracy(review, seats));
    let graph_height = (canvas.size().height / 12).clamp(2, 4);
    let graph_rows = 2 * graph_height + GRAPH_FRAME;
    let grid = Grid::fitting(shown.game.variant(), canvas.size(), graph_rows);
    grid.draw_numbers(canvas, None);
    grid.draw(canvas, &View { marked: shown.marked(), ..View::of(&shown.game, seats) });

    let (left, graph_top) =
        (grid.beside(canvas), grid.bottom().max(canvas.status_row() - graph_rows));
    let panel = Rect::new(left, 2, canvas.size().width - left, graph_top - 2);
    let words = [verdict(&shown, seats)].into_iter().chain(refutation(&shown));
    let list_top = canvas.put_within(panel, words.flat_map(|text| [text, "".into()]));
    draw_list(canvas, &shown, seats, Rect { y: list_top, height: graph_top - list_top, ..panel });
    draw_graph(canvas, &shown, seats, graph_top, graph_height.into());

    let legend = if has_estimate(review) {
        "Who can force a win after each move; ? is a blunder, and ~ an estimate."
    } else {
        graph::LEGEND.trim_end_matches(':')
    };
    canvas.status(Styled::new(Tone::Faint, legend));
    let elsewhere = |index: Option<usize>| index.filter(|&index| index != shown.index);
    let keys = [
        Some(("← →", "move")),
        [1, -1]
            .into_iter()
            .any(|step| session.allows(Command::StepLine(step)))
            .then_some(("↑ ↓", "best play")),
        elsewhere(key_mistake(review, seats)).map(|_| ("m", "key mistake")),
        elsewhere(turning_point(review, seats)).map(|_| ("t", "turning point")),
        Some(("Enter", "play on from before it")),
        Some(("e", "analyse")),
    ];
    canvas.keys(keys, Some("back to the game"));
}

fn draw_list(canvas: &mut Canvas<'_>, shown: &ShownMove<'_>, seats: Seats, place: Rect) {
    let (moves, room) = (&shown.review.moves, usize::from(place.height));
    let rows =
        moves.iter().enumerate().skip(first_shown(shown.index, room, moves.len())).take(room);
    for ((index, judged), y) in rows.zip(place.y..) {
        let pointer = Styled::new(Tone::Strong, if index == shown.index { '▶' } else { ' ' });
        canvas.button(place.x, y, pointer.then(move_mark(index, judged, seats)), Spot::Item(index));
    }
}

/// It follows the shown move through a game that is too long for it.
fn draw_graph(
    canvas: &mut Canvas<'_>,
    shown: &ShownMove<'_>,
    seats: Seats,
    top: u16,
    height: usize,
) {
    let (count, room) =
        (shown.review.moves.len(), usize::from(canvas.size().width) - graph::INDENT - 2);
    let step = (room / count).clamp(1, WIDEST_BAR);
    let first = first_shown(shown.index, room / step, count);
    let graph = Graph { moves: first..count.min(first + room / step), height, step };
    let bottom = canvas.put_all(1, top, graph.lines(shown.review, seats));
    canvas.put(
        1 + graph.left_of(shown.index) as u16,
        top + height as u16,
        Styled::new(Tone::Strong, '▲'),
    );
    for index in graph.moves.clone() {
        canvas.spot(
            Rect::new(1 + graph.left_of(index) as u16, top, step as u16, bottom - top),
            Spot::Item(index),
        );
    }
}
