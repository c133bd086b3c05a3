//! What stands beside the Link 4 board: the players, the tally, the moves and the hint.

use core_board::{Column, Player, VariantGame};
use play::Request;
use play::link4::{Link4Session, Seats, words};
use play::text::{Styled, Tone};

use crate::tui::paint::{BODY_ROWS, Canvas};

const LEFT: u16 = 52;
const WIDTH: usize = 28;
/// Enough for a full standard board. Of a longer game, the latest moves are shown.
const MOVE_LINES: usize = 3;

pub fn draw(canvas: &mut Canvas<'_>, session: &Link4Session) {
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
    let hint = match session.hint() {
        Request::Off => Vec::new(),
        Request::Waiting => vec![canvas.waiting("Working out a hint")],
        Request::Ready(values) => {
            let title = if words::has_estimate(values) {
                "Proved, or as it looks"
            } else {
                "With perfect play"
            };
            [heading(title)].into_iter().chain(words::hint(game.position(), values)).collect()
        }
    };
    // A wide board has a long hint, for which the panel starts higher and shows fewer moves.
    let columns = game.variant().columns().len();
    let top = if lines.len() + MOVE_LINES + 1 + columns <= BODY_ROWS - 2 { 3 } else { 1 };
    let room = MOVE_LINES.min(BODY_ROWS - lines.len() - 1 - columns);
    lines.extend(move_lines(game, room));
    lines.extend(hint);
    canvas.put_all(LEFT, top, lines);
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
