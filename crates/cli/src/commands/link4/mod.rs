//! The commands under `pegdrop link4`.
//!
//! Most modules here are one subcommand each. The others are shared: `input` and `input_item` read
//! positions, `stated_score` checks a score that came with one, and `entrant` prepares
//! a strategy for `arena`, `grade` or `rate`.

mod arena;
mod check;
mod convert;
mod entrant;
mod explain;
mod grade;
mod input;
mod input_item;
mod learn;
mod play;
mod puzzle;
mod rate;
mod review;
mod sample;
mod solve;
mod stated_score;

use self::solve::Subject;
use super::interface::Interface;
use crate::args::link4::{Link4Args, Link4Command};
use crate::engines;
use crate::system::console::Console;
use crate::system::failure::Result;

/// Runs the subcommand in `args`, or plays a game if there is none.
pub fn run(console: &mut Console, interface: Interface, args: Link4Args) -> Result {
    let Some(command) = args.command else { return play::game(console, interface, args.play) };
    match command {
        Link4Command::Solve(args) => solve::run(console, Subject::Position, &args),
        Link4Command::Analyze(args) => solve::run(console, Subject::Columns, &args),
        Link4Command::Review(args) => review::run(console, &args),
        Link4Command::Explore(args) => play::explore(console, interface, &args),
        Link4Command::Explain(args) => explain::run(console, &args),
        Link4Command::Learn(args) => learn::run(console, interface, &args),
        Link4Command::Puzzle(args) => puzzle::run(console, interface, &args),
        Link4Command::Convert(args) => convert::run(console, &args),
        Link4Command::Arena(args) => arena::run(console, &args),
        Link4Command::Grade(args) => grade::run(console, &args),
        Link4Command::Rate(args) => rate::run(console, &args),
        Link4Command::Check(args) => check::run(console, &args),
        Link4Command::Sample(args) => sample::run(console, &args),
        Link4Command::Engine(args) => engines::serve(
            args.strategy,
            args.board.variant()?,
            args.move_time.duration(),
            args.seed.given_or_random(),
        ),
    }
}
