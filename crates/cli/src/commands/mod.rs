//! Runs the command that the arguments name. The commands of each game have a folder, as do those
//! that work on the stored games.

mod documentation;
mod interface;
mod link4;
mod mastermind;
mod solver;
mod stored;

use self::interface::Interface;
use crate::args::{ProgramArgs, ProgramCommand};
use crate::system::console::Console;
use crate::system::failure::Result;
use crate::system::memory;

/// Runs the command in `args`. Without one, a person gets the menu and a script gets the help.
pub fn run(args: ProgramArgs) -> Result {
    let console = &mut Console::new(args.display.color());
    let interface = Interface::choose(&args.display, console);

    let Some(command) = args.command else {
        if console.is_interactive() {
            return interface.open(console, memory::load(), None);
        }
        return documentation::print_help(console);
    };
    match command {
        ProgramCommand::Mastermind(args) => mastermind::run(console, interface, args),
        ProgramCommand::Link4(args) => link4::run(console, interface, args),
        ProgramCommand::Continue { number } => stored::continue_game(console, interface, number),
        ProgramCommand::Open { link, name } => stored::open_link(console, interface, &link, name),
        ProgramCommand::Forget { number } => stored::forget(console, number),
        ProgramCommand::History { json } => stored::print_history(console, json),
        ProgramCommand::Stats { json } => stored::print_stats(console, json),
        ProgramCommand::Export => stored::export(console),
        ProgramCommand::Import { file } => stored::import(console, &file),
        ProgramCommand::Strategies => documentation::print_strategies(console),
        ProgramCommand::Completions { shell } => documentation::print_completions(shell),
        ProgramCommand::ManPages { folder } => documentation::write_man_pages(&folder),
    }
}
