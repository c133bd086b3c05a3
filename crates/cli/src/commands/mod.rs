//! From arguments to the code that does each command.

mod link4;
mod mastermind;
mod play;
mod reference;
mod stored;

use self::link4::oracle::Subject;
use self::link4::{arena, convert, explain, grade, oracle, puzzle, review, sample};
use self::mastermind::{evaluate, optimize, score};
use self::play::Interface;
use self::stored::{past, transfer};
use crate::args::link4::{Link4Args, Link4Command};
use crate::args::mastermind::{MastermindArgs, MastermindCommand};
use crate::args::{Args, Command};
use crate::engines;
use crate::system::console::Console;
use crate::system::failure::Result;

pub fn run(args: Args) -> Result {
    let console = &mut Console::new(args.display.color());
    let interface = Interface::choose(&args.display, console);
    match args.command {
        None if console.is_interactive() => play::menu(console, interface),
        None => reference::help(console),
        Some(Command::Continue { number }) => past::open(console, interface, number),
        Some(Command::History { json }) => past::history(console, json),
        Some(Command::Stats { json }) => past::stats(console, json),
        Some(Command::Export) => transfer::export(console),
        Some(Command::Import { file }) => transfer::import(console, &file),
        Some(Command::Strategies) => reference::strategies(console),
        Some(Command::Completions { shell }) => reference::completions(shell),
        Some(Command::ManPages { folder }) => reference::man_pages(&folder),
        Some(Command::Mastermind(MastermindArgs { command, play })) => match command {
            None => play::mastermind(console, interface, &play),
            Some(MastermindCommand::Crack(args)) => play::crack(console, interface, &args),
            Some(MastermindCommand::Score(args)) => score::run(console, &args),
            Some(MastermindCommand::Evaluate(args)) => evaluate::run(console, &args),
            Some(MastermindCommand::Optimize(args)) => optimize::run(console, &args),
        },
        Some(Command::Link4(Link4Args { command, play })) => match command {
            None => play::link4(console, interface, play),
            Some(Link4Command::Solve(args)) => oracle::run(console, Subject::Position, &args),
            Some(Link4Command::Analyze(args)) => oracle::run(console, Subject::Columns, &args),
            Some(Link4Command::Review(args)) => review::run(console, &args),
            Some(Link4Command::Explore(args)) => play::explore(console, interface, &args),
            Some(Link4Command::Explain(args)) => explain::run(console, &args),
            Some(Link4Command::Puzzle(args)) => puzzle::run(console, interface, &args),
            Some(Link4Command::Convert(args)) => convert::run(console, &args),
            Some(Link4Command::Arena(args)) => arena::run(console, &args),
            Some(Link4Command::Grade(args)) => grade::run(console, &args),
            Some(Link4Command::Sample(args)) => sample::run(console, &args),
            Some(Link4Command::Engine(args)) => engines::serve(
                args.strategy,
                args.board.get()?,
                args.move_time.get(),
                args.seed.get(),
            ),
        },
    }
}
