//! Asks before a stored game starts an outside program, since anything may have written its file.

use play::Record;
use play::app::{Action, View};
use play::stored::Memory;

use super::keywords::{Keyword, yes_or_no};
use super::prompt::Prompt;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result};

/// Opens `game` after a yes, and goes back after anything else.
pub struct ConsentPrompt {
    pub game: Record,
}

impl View for ConsentPrompt {}

impl Prompt for ConsentPrompt {
    fn enter(&mut self, _: &mut Console, _: &Memory) -> Result {
        Ok(())
    }

    fn take_turn(&mut self, console: &mut Console, _: &Memory) -> Result<Option<Action>> {
        let is_allowed = ask_to_run_program(console, &self.game)?;
        Ok(Some(if is_allowed { Action::AllowProgram } else { Action::Back }))
    }
}

/// Whether `game` may be opened. The player is asked only if it is against an outside program.
pub fn ask_to_run_program(console: &mut Console, game: &Record) -> Result<bool> {
    let Some(program) = game.outside_program() else { return Ok(true) };
    console.print_line(format_args!("This game is against an outside program: {program}"))?;
    let answer = console.ask("Run it? (y or n)")?;
    if Keyword::parse(&answer) == Some(Keyword::Quit) {
        return Err(Failure::Quit);
    }
    Ok(yes_or_no(&answer) == Some(true))
}
