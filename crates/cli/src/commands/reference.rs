//! The commands that describe the program.

use std::io::{self, Write};
use std::path::Path;

use ai::link4::{Level, Opponent};
use ai::mastermind::Codebreaker;
use clap::CommandFactory;
use indicatif::HumanCount;
use play::text::{Styled, Tone};

use crate::args::Args;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result};

pub fn help(console: &mut Console) -> Result {
    console.say_all(Args::command().render_help().to_string().lines())
}

pub fn strategies(console: &mut Console) -> Result {
    console.say(Styled::new(Tone::Strong, "Link 4 (pegdrop link4 --strategy S)"))?;
    for level in Level::all() {
        let name = Level::NAMES.iter().find(|(_, named)| *named == level);
        let name = name.map(|(name, _)| format!(" (also called {name})")).unwrap_or_default();
        let opponent = Opponent::Level(level);
        console.say(format_args!("  {opponent:<16}{}{name}", opponent.summary()))?;
    }
    for &opponent in Opponent::LADDER {
        let default = if opponent == Opponent::default() {
            " (default; minimax:DEPTH for 1 to 12)"
        } else {
            ""
        };
        console.say(format_args!("  {opponent:<16}{}{default}", opponent.summary()))?;
    }
    console.say("  engine:COMMAND  an outside program that speaks the Universal Game Interface")?;
    console.say("  kaggle:FILE     a Python file with a Kaggle ConnectX agent")?;
    console.say("")?;
    console.say(Styled::new(Tone::Strong, "Mastermind (pegdrop mastermind crack --strategy S)"))?;
    console.say_all(Codebreaker::ALL.iter().map(|codebreaker| {
        format!(
            "  {codebreaker:<16}{} (up to {} codes)",
            codebreaker.summary(),
            HumanCount(codebreaker.max_codes() as u64)
        )
    }))
}

pub fn completions(shell: clap_complete::Shell) -> Result {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), "pegdrop", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

pub fn man_pages(folder: &Path) -> Result {
    clap_mangen::generate_to(Args::command(), folder)
        .map_err(|error| Failure::unwritable(folder, &error))
}
