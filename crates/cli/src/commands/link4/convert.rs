//! `pegdrop link4 convert` writes positions in another notation.

use core_board::MoveOrderError;
use core_board::forms::Reading;

use super::input;
use crate::args::positions::{ConvertArgs, PositionFormat};
use crate::system::console::Console;
use crate::system::failure::Result;

/// Prints each position, or `error` in place of a bad one. The command then goes on, and fails at
/// its end.
pub fn run(console: &mut Console, args: &ConvertArgs) -> Result {
    let mut outcome = Ok(());
    for item in input::read_positions(&args.positions, console)? {
        let item = item?;
        item.print_notes();

        let converted = item.reading.and_then(|reading| {
            convert(&reading, args.to).map_err(|error| item.place.reject(error, None))
        });
        let text = match converted {
            Ok(text) => text,
            Err(rejection) => {
                outcome = Err(rejection.report());
                "error".into()
            }
        };
        console.write_with(|output| writeln!(output, "{text}"))?;
    }
    outcome
}

/// Fails if moves are wanted for a position that was given as a board, and no order of moves is
/// found that leads to it.
fn convert(
    reading: &Reading,
    format: PositionFormat,
) -> std::result::Result<String, MoveOrderError> {
    let game = &reading.game;
    let board = game.position();
    Ok(match format {
        PositionFormat::Moves if board.disc_count() == 0 => "start".into(),
        PositionFormat::Moves => format!("{}{game}", game.start().move_order()?),
        PositionFormat::Fen => board.to_fen(),
        // A blank line separates a grid from the next one.
        PositionFormat::Grid => board.to_grid() + "\n",
        PositionFormat::Connectx => board.to_connectx(),
    })
}
