//! The commands under `pegdrop mastermind`.

mod evaluate;
mod explain;
mod optimize;
mod play;
mod review;
mod score;
mod search;
mod summary;
mod tree_file;

use super::interface::Interface;
use crate::args::mastermind::{MastermindArgs, MastermindCommand};
use crate::system::console::Console;
use crate::system::failure::Result;

/// Runs the subcommand in `args`, or plays a game if there is none.
pub fn run(console: &mut Console, interface: Interface, args: MastermindArgs) -> Result {
    match args.command {
        None => play::game(console, interface, &args.play),
        Some(MastermindCommand::Crack(args)) => play::crack(console, interface, &args),
        Some(MastermindCommand::Score(args)) => score::run(console, &args),
        Some(MastermindCommand::Review(args)) => review::run(console, &args),
        Some(MastermindCommand::Explain(args)) => explain::run(console, &args),
        Some(MastermindCommand::Evaluate(args)) => evaluate::run(console, &args),
        Some(MastermindCommand::Optimize(args)) => optimize::run(console, &args),
    }
}
