//! The text beside the board in a game of Link 4: the players, the tally, the moves, and any
//! hint and threats.

use ai::link4::Value;
use core_board::{Board, Player, VariantGame};
use play::link4::{Link4Session, threat_words, words};
use play::text::{Styled, Tone};
use play::{Request, friend};

use super::board::PANEL_TOP;
use crate::tui::canvas::Canvas;

/// The columns that a row of moves may take.
const WIDTH: usize = 28;
/// The rows for the moves, which are enough for a full standard board. Of a longer game, the latest
/// moves are shown.
const MOVE_ROWS: usize = 3;

/// Draws the panel from the column `left` on.
pub fn draw(canvas: &mut Canvas<'_>, left: u16, session: &Link4Session) {
    let game = session.game();
    let mut lines = vec![
        player_line(session, Player::First),
        player_line(session, Player::Second),
        Styled::default(),
        Styled::new(Tone::Strong, "Tally"),
        words::tally(session.tally(), session.seats()).into(),
        Styled::default(),
        Styled::new(Tone::Strong, "Moves"),
    ];

    // A hint has a heading and a row for each column. A wide board's hint is long, so the panel
    // then starts in row 1 instead of row 3, and may show fewer moves.
    let hint_rows = 1 + game.variant().columns().len();
    let body_rows = usize::from(canvas.status_row()) - 1;
    let free_rows = body_rows - lines.len() - hint_rows;
    let top = if free_rows >= MOVE_ROWS + 2 { PANEL_TOP } else { 1 };

    lines.extend(move_lines(game, MOVE_ROWS.min(free_rows)));
    lines.extend(hint_lines(canvas, game.position(), session.hint()));
    if session.shows_threats() && game.position().outcome().is_none() {
        lines.extend(threat_words::list(&session.threats(), session.seats()));
    }
    canvas.paragraphs(left, top, lines);
}

/// What each column of `board` leads to, under a heading, if those `values` have been asked for.
pub fn hint_lines(
    canvas: &Canvas<'_>,
    board: Board,
    values: &Request<Vec<Option<Value>>>,
) -> Vec<Styled> {
    match values {
        Request::Off => Vec::new(),
        Request::Waiting => vec![canvas.waiting_line("Scoring the columns")],
        Request::Ready(values) => {
            let mut lines = vec![Styled::new(Tone::Strong, words::hint_heading(values))];
            lines.extend(words::hint(board, values));
            lines
        }
    }
}

fn player_line(session: &Link4Session, player: Player) -> Styled {
    let board = session.game().position();
    let is_to_move = board.outcome().is_none() && board.mover() == player;
    let mark = if is_to_move { "  ◀ to move" } else { "" };
    let name = match session.current().friend() {
        Some(_) => friend::words::name(session.current(), player),
        None => words::long_name(player, session.seats()).into(),
    };
    words::disc(player, session.seats()).plain(format_args!(" {name}{mark}"))
}

/// Exactly `count` lines: the last ones of the moves, and blank ones if there are fewer.
fn move_lines(game: &VariantGame, count: usize) -> Vec<Styled> {
    let digits = game.variant().width().to_string().len();
    let rows = game.moves().chunks(WIDTH / (digits + 1));
    let skipped = rows.len().saturating_sub(count);

    let mut lines = Vec::new();
    for row in rows.skip(skipped) {
        let numbers: Vec<String> = row.iter().map(|column| format!("{column:>digits$}")).collect();
        lines.push(numbers.join(" ").into());
    }
    lines.resize(count, Styled::default());
    lines
}
