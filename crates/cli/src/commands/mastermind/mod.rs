//! The commands under `pegdrop mastermind`.

mod evaluate;
mod optimize;
mod score;
mod search;
mod summary;
pub(super) mod tree_file;

use super::play::{self, Interface};
use crate::args::mastermind::{MastermindArgs, MastermindCommand};
use crate::system::console::Console;
use crate::system::failure::Result;

pub(super) use tree_file as tree; // TEMP-ALIAS

/// Runs the subcommand in `args`, or plays a game if there is none.
pub fn run(console: &mut Console, interface: Interface, args: MastermindArgs) -> Result {
    match args.command {
        None => play::mastermind(console, interface, &args.play),
        Some(MastermindCommand::Crack(args)) => play::crack(console, interface, &args),
        Some(MastermindCommand::Score(args)) => score::run(console, &args),
        Some(MastermindCommand::Evaluate(args)) => evaluate::run(console, &args),
        Some(MastermindCommand::Optimize(args)) => optimize::run(console, &args),
    }
}
