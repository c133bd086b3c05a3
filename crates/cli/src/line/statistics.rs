//! The statistics at a prompt.

use play::statistics::{StatisticsSession, words};

use super::dialogue::{Dialogue, Reply};
use crate::system::console::Console;
use crate::system::failure::Result;

/// Prints the report once it is complete, and goes back without asking anything.
pub struct StatisticsDialogue;

impl Dialogue for StatisticsDialogue {
    type Session = StatisticsSession;

    fn introduce(&mut self, _: &mut Console, _: &StatisticsSession) -> Result {
        Ok(())
    }

    fn tell(&mut self, console: &mut Console, session: &StatisticsSession, _: Vec<()>) -> Result {
        console.print_lines(words::report(session))
    }

    fn ask(&mut self, _: &mut Console, _: &StatisticsSession) -> Result<Reply<()>> {
        Ok(Reply::BACK)
    }
}
