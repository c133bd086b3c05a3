//! Turns a session and its dialogue into a prompt.
//!
//! A session holds the state of one screen, such as a game. It takes commands, answers with events,
//! and asks for its slow work as jobs. A dialogue prints the events and reads the commands.

use std::fmt::Display;

use play::app::{Action, DynSession, OpenSession, ScreenSession, Status, View};
use play::stored::Memory;
use play::{Finished, JobError, Session};

use super::prompt::Prompt;
use crate::system::console::Console;
use crate::system::failure::Result;

/// The words for one kind of session. A dialogue only reads its session.
pub trait Dialogue {
    type Session: ScreenSession;

    /// Prints what opens the screen.
    fn introduce(&mut self, console: &mut Console, session: &Self::Session) -> Result;

    /// Notes that the player has come back from another screen, and must see this one again.
    fn resume(&mut self) {}

    /// Prints the `events` since the last question. The session has no job left by then.
    fn tell(
        &mut self,
        console: &mut Console,
        session: &Self::Session,
        events: Vec<<Self::Session as Session>::Event>,
    ) -> Result;

    /// Asks for one line, and says what it means.
    fn ask(
        &mut self,
        console: &mut Console,
        session: &Self::Session,
    ) -> Result<Reply<<Self::Session as Session>::Command>>;

    /// The line that says how to return to this session. A game needs none, since its record gives
    /// the command that resumes it.
    fn resume_advice(&self, _session: &Self::Session) -> Option<String> {
        None
    }
}

/// What a typed line means, in a session whose commands have the type `C`.
pub enum Reply<C> {
    /// A command for the session.
    Command(C),
    /// An action for the application.
    Action(Action),
    /// The line cannot be used, for this reason.
    Refused(String),
    /// The dialogue has dealt with the line itself, as with a call for help.
    Handled,
}

impl<C> Reply<C> {
    /// Leaves the screen.
    pub const BACK: Self = Self::Action(Action::Back);

    /// The command that a line has been read as, or the reason why it is none.
    pub fn parsed(command: std::result::Result<C, impl Display>) -> Self {
        match command {
            Ok(command) => Self::Command(command),
            Err(cause) => Self::Refused(cause.to_string()),
        }
    }
}

/// A session at a prompt.
pub struct PromptSession<D: Dialogue> {
    session: OpenSession<D::Session>,
    dialogue: D,
    /// The events that the player has not been told yet.
    events: Vec<<D::Session as Session>::Event>,
    is_introduced: bool,
    /// Whether the player has been told that the current game is practice.
    knows_of_practice: bool,
}

impl<D: Dialogue + 'static> PromptSession<D> {
    pub fn boxed(session: OpenSession<D::Session>, dialogue: D) -> Box<dyn Prompt> {
        Box::new(Self {
            session,
            dialogue,
            events: Vec::new(),
            is_introduced: false,
            knows_of_practice: false,
        })
    }
}

impl<D: Dialogue> View for PromptSession<D> {
    fn session(&self) -> Option<&dyn DynSession> {
        Some(&self.session)
    }

    fn session_mut(&mut self) -> Option<&mut dyn DynSession> {
        Some(&mut self.session)
    }

    fn accept(&mut self, finished: Finished) -> std::result::Result<(), JobError> {
        self.events.extend(self.session.accept(finished)?);
        Ok(())
    }
}

impl<D: Dialogue> Prompt for PromptSession<D> {
    fn enter(&mut self, console: &mut Console, _: &Memory) -> Result {
        if self.is_introduced {
            self.dialogue.resume();
            return Ok(());
        }
        self.is_introduced = true;
        self.dialogue.introduce(console, &self.session)
    }

    fn take_turn(&mut self, console: &mut Console, memory: &Memory) -> Result<Option<Action>> {
        // The application replaces a prompt without leaving its screen if the game was out of date.
        if !self.is_introduced {
            console.print_line(format_args!("{} Here it is as it stands.", Status::FOLLOWED))?;
            self.enter(console, memory)?;
        }
        if self.session.is_practice() && !self.knows_of_practice {
            console.print_line("This is a practice game, which counts for nothing.")?;
        }
        self.knows_of_practice = self.session.is_practice();
        self.dialogue.tell(console, &self.session, std::mem::take(&mut self.events))?;
        match self.dialogue.ask(console, &self.session)? {
            Reply::Command(command) => match self.session.handle(command) {
                Ok(events) => self.events = events,
                Err(refusal) => console.print_warning(refusal)?,
            },
            Reply::Action(action) => return Ok(Some(action)),
            Reply::Refused(cause) => console.print_warning(cause)?,
            Reply::Handled => {}
        }
        Ok(None)
    }

    fn resume_advice(&self) -> Option<String> {
        self.dialogue.resume_advice(&self.session)
    }
}
