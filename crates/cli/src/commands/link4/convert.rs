//! `link4 convert`.

use core_board::forms::Reading;

use super::source;
use crate::args::link4::{ConvertArgs, Target};
use crate::system::console::Console;
use crate::system::failure::Result;

pub fn run(console: &mut Console, args: &ConvertArgs) -> Result {
    let mut outcome = Ok(());
    for item in source::positions(&args.positions, console)? {
        let item = item?;
        item.print_notes();
        let written = item.reading.and_then(|reading| {
            write(&reading, args.to).map_err(|error| item.place.refuse(error, None))
        });
        let text = written.unwrap_or_else(|refused| {
            outcome = Err(refused.report());
            "error".into()
        });
        console.stream(|output| writeln!(output, "{text}"))?;
    }
    outcome
}

fn write(
    reading: &Reading,
    target: Target,
) -> std::result::Result<String, core_board::MoveOrderError> {
    let board = reading.game.position();
    Ok(match target {
        Target::Moves if board.disc_count() == 0 => "start".into(),
        Target::Moves => format!("{}{}", reading.game.start().move_order()?, reading.game),
        Target::Fen => board.to_fen(),
        // A blank line sets it off from the next.
        Target::Grid => board.to_grid() + "\n",
        Target::Connectx => board.to_connectx(),
    })
}
