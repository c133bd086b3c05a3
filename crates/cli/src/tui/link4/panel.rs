//! What stands beside the Link 4 board: the players, the tally, the moves and the hint.

use ai::link4::Value;
use core_board::{Board, Column, Player, VariantGame};
use play::Request;
use play::link4::{Link4Session, Seats, words};
use play::text::{Styled, Tone};

use crate::tui::paint::Canvas;

const WIDTH: usize = 28;
/// Enough for a full standard board. Of a longer game, the latest moves are shown.
const MOVE_LINES: usize = 3;

pub fn draw(canvas: &mut Canvas<'_>, left: u16, session: &Link4Session) {
    let (game, seats) = (session.game(), session.seats());
    let heading = |text| Styled::new(Tone::Strong, text);
    let player = |player: Player| {
        let to_move = game.position().outcome().is_none() && game.position().mover() == player;
        let name = match seats {
            Seats::Neutral => ["First player", "Second player"][player.index()],
            Seats::HumanIs(_) => words::name(player, seats),
        };
        words::disc(player, seats)
            .plain(format_args!(" {name}{}", if to_move { "  ◀ to move" } else { "" }))
    };
    let mut lines = vec![player(Player::First), player(Player::Second), "".into()];
    lines.extend([
        heading("Tally"),
        words::tally(session.tally(), seats).into(),
        "".into(),
        heading("Moves"),
    ]);
    // A wide board has a long hint, for which the panel starts higher and shows fewer moves.
    let (columns, body_rows) =
        (game.variant().columns().len(), usize::from(canvas.status_row()) - 1);
    let top = if lines.len() + MOVE_LINES + 1 + columns <= body_rows - 2 { 3 } else { 1 };
    let room = MOVE_LINES.min(body_rows - lines.len() - 1 - columns);
    lines.extend(move_lines(game, room));
    lines.extend(hint(canvas, game.position(), session.hint()));
    canvas.put_all(left, top, lines);
}

/// What each column of `board` leads to, under a heading.
pub fn hint(
    canvas: &Canvas<'_>,
    board: Board,
    values: &Request<Vec<Option<Value>>>,
) -> Vec<Styled> {
    match values {
        Request::Off => Vec::new(),
        Request::Waiting => vec![canvas.waiting("Scoring the columns")],
        Request::Ready(values) => [Styled::new(Tone::Strong, words::hint_heading(values))]
            .into_iter()
            .chain(words::hint(board, values))
            .collect(),
    }
}

/// The last `count` lines of the moves, or blank ones.
fn move_lines(game: &VariantGame, count: usize) -> Vec<Styled> {
    let width = game.variant().width().to_string().len();
    let line = |moves: &[Column]| {
        moves.iter().map(|column| format!("{column:>width$}")).collect::<Vec<_>>().join(" ").into()
    };
    let chunks = game.moves().chunks(WIDTH / (width + 1));
    let mut lines: Vec<Styled> =
        chunks.clone().skip(chunks.len().saturating_sub(count)).map(line).collect();
    lines.resize(count, Styled::default());
    lines
}
