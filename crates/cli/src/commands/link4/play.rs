//! `pegdrop link4` opens a game, and `pegdrop link4 explore` opens the analysis board.

use play::Record;
use play::explore::ExploreSession;

use super::input;
use crate::args::explore::ExploreArgs;
use crate::args::link4::Link4PlayArgs;
use crate::commands::interface::Interface;
use crate::engines;
use crate::system::console::Console;
use crate::system::failure::Result;

pub fn game(console: &mut Console, interface: Interface, args: Link4PlayArgs) -> Result {
    let record = args.record()?;
    if let Some(computer) = record.computer() {
        engines::check(&computer.opponent)?;
    }
    interface.play(console, Record::Link4(record))
}

pub fn explore(console: &mut Console, interface: Interface, args: &ExploreArgs) -> Result {
    let game = match &args.file {
        Some(path) => input::read_first_game(path, args.notation.options()?)?,
        None => args.notation.read_game(args.position.as_deref().unwrap_or_default())?.game,
    };
    let seed = args.seed.given_or_random();
    let session = ExploreSession::new(&game, game.moves().len(), seed, args.move_time.duration());
    interface.play(console, session)
}
