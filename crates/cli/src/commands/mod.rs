//! From arguments to the code that does each command.

mod arena;
mod codebreaking;
mod oracle;
mod play;
mod reference;
mod review;
mod tree_file;

use self::oracle::Subject;
use self::play::Interface;
use crate::args::link4::{Link4Args, Link4Command};
use crate::args::mastermind::{MastermindArgs, MastermindCommand};
use crate::args::{Args, Command};
use crate::console::Console;
use crate::failure::Result;

pub fn run(args: Args) -> Result {
    let mut console = Console::new(&args.display);
    let interface = Interface::choose(&args.display, &console);
    let console = &mut console;
    match args.command {
        None if console.is_interactive() => play::menu(console, interface),
        None => reference::help(console),
        Some(Command::Strategies) => reference::strategies(console),
        Some(Command::Completions { shell }) => reference::completions(shell),
        Some(Command::ManPages { folder }) => reference::man_pages(&folder),
        Some(Command::Mastermind(MastermindArgs { command, play })) => match command {
            None => play::mastermind(console, interface, &play),
            Some(MastermindCommand::Crack(args)) => play::crack(console, interface, &args),
            Some(MastermindCommand::Score(args)) => codebreaking::score(console, &args),
            Some(MastermindCommand::Evaluate(args)) => codebreaking::evaluate(console, &args),
            Some(MastermindCommand::Optimize(args)) => codebreaking::optimize(console, &args),
        },
        Some(Command::Link4(Link4Args { command, play })) => match command {
            None => play::link4(console, interface, play),
            Some(Link4Command::Solve(args)) => oracle::run(console, Subject::Position, &args),
            Some(Link4Command::Analyze(args)) => oracle::run(console, Subject::Columns, &args),
            Some(Link4Command::Review { moves, json }) => {
                review::run(console, &moves.join(" "), json)
            }
            Some(Link4Command::Arena(args)) => arena::run(console, &args),
            Some(Link4Command::Engine { strategy, seed }) => {
                crate::ugi::serve(strategy, seed.get())
            }
        },
    }
}

/// The failure for a file that cannot be written.
fn unwritable(path: &std::path::Path, error: &std::io::Error) -> crate::failure::Failure {
    crate::failure::Failure::data(format_args!("cannot write {path:?}: {error}"))
}
