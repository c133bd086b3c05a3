//! The commands that describe the program: its help, its strategies, shell completions and man
//! pages.

use std::io::{self, Write};
use std::path::Path;

use ai::link4::{Level, Opponent, Playouts};
use ai::mastermind::Codebreaker;
use clap::CommandFactory;
use indicatif::HumanCount;
use play::text::{Styled, Tone};

use crate::args::ProgramArgs;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result};

pub fn print_help(console: &mut Console) -> Result {
    let help = ProgramArgs::command().render_help().to_string();
    console.print_lines(help.lines())
}

/// Lists the strategies of both games, each with a summary.
pub fn print_strategies(console: &mut Console) -> Result {
    print_link4_strategies(console)?;
    console.print_line("")?;
    print_mastermind_strategies(console)
}

fn print_link4_strategies(console: &mut Console) -> Result {
    console.print_line(Styled::new(Tone::Strong, "Link 4 (pegdrop link4 --strategy S)"))?;
    for level in Level::all() {
        let alias = match Level::NAMES.iter().find(|(_, named)| *named == level) {
            Some((name, _)) => format!(" (also called {name})"),
            None => String::new(),
        };
        let opponent = Opponent::Level(level);
        console.print_line(format_args!("  {opponent:<16}{}{alias}", opponent.summary()))?;
    }
    for &opponent in Opponent::LADDER {
        let is_default = opponent == Opponent::default();
        let remark = if is_default { " (default; minimax:DEPTH for 1 to 12)" } else { "" };
        console.print_line(format_args!("  {opponent:<16}{}{remark}", opponent.summary()))?;
    }
    let mcts = Opponent::Mcts(Playouts::default());
    console.print_line(format_args!("  {mcts:<16}{} (or mcts:PLAYOUTS)", mcts.summary()))?;
    console.print_line(
        "  engine:COMMAND  an outside program that speaks the Universal Game Interface",
    )?;
    console.print_line("  kaggle:FILE     a Kaggle ConnectX agent, as a Python file or a .tar.gz")
}

fn print_mastermind_strategies(console: &mut Console) -> Result {
    console.print_line(Styled::new(
        Tone::Strong,
        "Mastermind (pegdrop mastermind crack --strategy S)",
    ))?;
    for codebreaker in Codebreaker::ALL {
        let summary = codebreaker.summary();
        let max_codes = HumanCount(codebreaker.max_codes() as u64);
        console
            .print_line(format_args!("  {codebreaker:<16}{summary} (up to {max_codes} codes)"))?;
    }
    Ok(())
}

/// Prints the script that makes `shell` complete the program's commands and flags.
pub fn print_completions(shell: clap_complete::Shell) -> Result {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut ProgramArgs::command(), "pegdrop", &mut script);
    io::stdout().write_all(&script)?;
    Ok(())
}

/// Writes a man page for each command into `folder`.
pub fn write_man_pages(folder: &Path) -> Result {
    clap_mangen::generate_to(ProgramArgs::command(), folder)
        .map_err(|error| Failure::unwritable(folder, &error))
}
