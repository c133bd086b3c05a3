//! What every screen of the line interface does.

use play::app::{Action, View};
use play::stored::Memory;

use crate::system::console::Console;
use crate::system::failure::Result;

/// The line interface's view of one screen.
pub trait Prompt: View {
    /// Prints what opens the screen. It is called again each time that the player returns to it.
    fn enter(&mut self, console: &mut Console, memory: &Memory) -> Result;

    /// Prints what has happened, asks for one line and carries it out. It returns an action if the
    /// line is for the application, such as one that leaves this screen.
    fn take_turn(&mut self, console: &mut Console, memory: &Memory) -> Result<Option<Action>>;

    /// The line that says how to return to this screen. A game needs none, since its record gives
    /// the command that resumes it.
    fn resume_advice(&self) -> Option<String> {
        None
    }
}
