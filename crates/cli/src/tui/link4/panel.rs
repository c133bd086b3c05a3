//! What stands beside the Link 4 board: the players, the tally, the moves and the hint.

use core_board::{Column, Player};
use play::Request;
use play::link4::{Link4Session, Seats, words};
use play::text::{Styled, Tone};

use crate::tui::paint::Canvas;

const LEFT: u16 = 52;
const MOVES_PER_LINE: usize = 14;
/// Enough for a full board.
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
    let numbers =
        |moves: &[Column]| moves.iter().map(Column::to_string).collect::<Vec<_>>().join(" ").into();
    let mut moves: Vec<Styled> = game.moves().chunks(MOVES_PER_LINE).map(numbers).collect();
    moves.resize(MOVE_LINES, Styled::default());
    lines.extend(moves);
    match session.hint() {
        Request::Off => {}
        Request::Waiting => lines.push(canvas.waiting("Working out a hint")),
        Request::Ready(scores) => {
            lines.push(heading("With perfect play"));
            lines.extend(words::hint(game.position(), scores));
        }
    }
    canvas.put_all(LEFT, 3, lines);
}
