//! The review of a game of Link 4, in which the player steps through the moves.
//!
//! It shows the board after one move, the verdict on that move, its explanation and the list of
//! all moves beside it, and under both a graph of who was winning.

use play::Session;
use play::app::ScreenSession;
use play::link4::graph::{self, Graph};
use play::link4::review_words::{
    has_estimate, key_mistake, move_mark, refutation, turning_point, verdict,
};
use play::link4::teaching_words::{explanation, kept_results, opening_move, summary};
use play::link4::{Command, Link4Session, Seats, ShownMove};
use play::text::{Styled, Tone};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::board::{BoardLayout, Picture, threats_effect};
use crate::tui::canvas::Canvas;
use crate::tui::footer::Footer;
use crate::tui::input::Input;
use crate::tui::list::visible_range;
use crate::tui::target::Target;

const PANEL_TOP: u16 = 2;
const GRAPH_LEFT: u16 = 1;
/// The rows that the graph takes besides its bars: its axis, and the move numbers.
const GRAPH_FRAME_ROWS: u16 = 2;
const MAX_BAR_WIDTH: usize = 4;

/// The command that `input` stands for while the review is open, if any.
pub fn command_for(input: Input<'_>, session: &Link4Session) -> Option<Command> {
    use KeyCode::{Char, Down, End, Enter, Esc, Home, Left, Right, Up};
    if let Input::Key(Esc | Char('v')) = input {
        return Some(Command::CloseReview);
    }
    let ShownMove { review, index, is_better_line, .. } = session.shown()?;
    Some(match input {
        Input::Key(Enter) => Command::PlayOnFrom(index),
        Input::Key(Down | Char('j' | ' ')) => Command::StepLine(1),
        Input::Key(Up | Char('k')) => Command::StepLine(-1),
        Input::Key(Left | Char('h')) | Input::Scroll(..0) => {
            Command::ShowMove(index.checked_sub(1)?)
        }
        Input::Key(Right | Char('l')) | Input::Scroll(_) => Command::ShowMove(index + 1),
        Input::Key(Home) => Command::ShowMove(0),
        Input::Key(End) => Command::ShowMove(review.moves.len() - 1),
        Input::Key(Char('m')) => Command::ShowMove(key_mistake(review, session.seats())?),
        Input::Key(Char('b')) => Command::ShowBetter(!is_better_line),
        Input::Key(Char('d')) => Command::ShowMove(turning_point(review, session.seats())?),
        Input::Click(Target::Item(index)) => Command::ShowMove(index),
        _ => return None,
    })
}

pub fn draw(canvas: &mut Canvas<'_>, session: &Link4Session) {
    let mut footer = Footer::default();
    if let Some(shown) = session.shown() {
        draw_shown_move(canvas, &shown, session.seats());
        add_keys(&mut footer, session, &shown);
    } else {
        canvas.title("Review", "");
        canvas.status(session.status().line());
    }
    footer.add_exits("back");
    footer.draw(canvas);
}

fn draw_shown_move(canvas: &mut Canvas<'_>, shown: &ShownMove<'_>, seats: Seats) {
    canvas.title("Review", kept_results(shown.review, seats));

    // The graph has bars above its axis and below it, each about a twelfth of the canvas high.
    let bar_height = (canvas.size().height / 12).clamp(2, 4);
    let graph_rows = 2 * bar_height + GRAPH_FRAME_ROWS;
    let layout = BoardLayout::fitting(shown.game.variant(), canvas.size(), graph_rows);
    layout.draw_numbers(canvas, None);
    layout.draw(
        canvas,
        &Picture {
            marked: shown.marked(),
            threats: shown.threats.clone(),
            ..Picture::of(&shown.game, seats)
        },
    );

    let graph_top = layout.bottom().max(canvas.status_row() - graph_rows);
    let left = layout.panel_left(canvas);
    let panel = Rect::new(left, PANEL_TOP, canvas.size().width - left, graph_top - PANEL_TOP);
    let mut paragraphs = vec![verdict(shown, seats)];
    paragraphs.extend(explanation(shown, seats).map(Styled::from));
    paragraphs.extend(refutation(shown));
    paragraphs.push(Styled::default());
    let list_top = canvas.paragraphs_in(panel, paragraphs);
    draw_moves(canvas, shown, seats, Rect { y: list_top, height: graph_top - list_top, ..panel });
    draw_graph(canvas, shown, seats, graph_top, bar_height);

    if shown.index == opening_move(shown.review, seats) {
        return canvas.status(summary(shown.review, seats));
    }
    let legend = if has_estimate(shown.review) {
        "Who can force a win after each move; ? is a blunder, and ~ an estimate."
    } else {
        // Elsewhere this legend stands above the graph, and so ends in a colon.
        graph::LEGEND.trim_end_matches(':')
    };
    canvas.status(Styled::new(Tone::Faint, legend));
}

fn add_keys(footer: &mut Footer, session: &Link4Session, shown: &ShownMove<'_>) {
    let seats = session.seats();
    let can_step = session.allows(Command::StepLine(1)) || session.allows(Command::StepLine(-1));
    let is_another_move = |index: Option<usize>| index.is_some_and(|index| index != shown.index);
    footer.add("← →", "move");
    footer.add_if(can_step, "↑ ↓", "step");
    let other_line = if shown.is_better_line { "played move" } else { "better move" };
    footer.add_if(!shown.better_line().is_empty(), "b", other_line);
    footer.add_if(is_another_move(key_mistake(shown.review, seats)), "m", "plainest mistake");
    footer.add_if(is_another_move(turning_point(shown.review, seats)), "d", "deciding move");
    footer.add("t", threats_effect(session.shows_threats()));
    footer.add("Enter", "try again");
    footer.add("e", "analyse");
}

/// Draws the moves around the shown one within `area`, each with its mark.
fn draw_moves(canvas: &mut Canvas<'_>, shown: &ShownMove<'_>, seats: Seats, area: Rect) {
    let moves = &shown.review.moves;
    let indices = visible_range(shown.index, area.height.into(), moves.len());
    for (y, index) in (area.y..).zip(indices) {
        let pointer = Styled::new(Tone::Strong, if index == shown.index { '▶' } else { ' ' });
        let row = pointer.then(move_mark(index, &moves[index], seats));
        canvas.button(area.x, y, row, Target::Item(index));
    }
}

/// Draws the graph from row `top` on. Of a game that is too long for it, it shows the part around
/// the shown move.
fn draw_graph(
    canvas: &mut Canvas<'_>,
    shown: &ShownMove<'_>,
    seats: Seats,
    top: u16,
    bar_height: u16,
) {
    let move_count = shown.review.moves.len();
    let free_columns = usize::from(canvas.size().width) - graph::INDENT - 2;
    let bar_width = (free_columns / move_count).clamp(1, MAX_BAR_WIDTH);
    let moves = visible_range(shown.index, free_columns / bar_width, move_count);
    let graph = Graph { moves: moves.clone(), height: bar_height.into(), step: bar_width };
    let left_of = |index: usize| GRAPH_LEFT + graph.left_of(index) as u16;

    let bottom = canvas.paragraphs(GRAPH_LEFT, top, graph.lines(shown.review, seats));
    canvas.text(left_of(shown.index), top + bar_height, Styled::new(Tone::Strong, '▲'));
    for index in moves {
        let bar = Rect::new(left_of(index), top, bar_width as u16, bottom - top);
        canvas.add_target(bar, Target::Item(index));
    }
}
