//! The screens. Each turns a session of `play` into markup, and actions into its commands.

mod bad_link;
mod crack;
mod explore;
mod games;
mod home;
mod link4;
mod mastermind;
mod options;
mod puzzle;
mod review;
mod statistics;

use maud::Markup;
use play::stored::Memory;
use play::text::Styled;
use play::{Activity, Breakdown, Finished, Job, Record, Session};

pub use self::bad_link::BadLink;
pub use self::games::Games;
pub use self::home::Home;
pub use self::link4::Link4;
use crate::ui::{Action, Ui};

pub trait Screen {
    fn title(&self) -> String;

    fn view(&self, ui: &Ui<'_>) -> Markup;

    fn act(&mut self, _action: Action, _memory: &mut Memory) -> Reaction {
        Reaction::Done
    }

    fn job(&self) -> Option<Job> {
        None
    }

    fn accept(&mut self, _finished: Finished) -> Result<(), Breakdown> {
        Ok(())
    }

    fn record(&self) -> Option<Record> {
        None
    }

    /// What opens it as it now stands, if that changes and it has no record.
    fn query(&self) -> Option<String> {
        None
    }

    /// Whether its job is the computer's move.
    fn is_paced(&self) -> bool {
        false
    }

    /// Whether going back to it should find it as it was left.
    fn is_worth_keeping(&self) -> bool {
        true
    }
}

pub enum Reaction {
    Done,
    /// No game has changed, and this says why, or what else has.
    Say(Styled),
    /// Another game has taken the place of the one before.
    NewGame,
}

impl Reaction {
    fn warn(cause: impl std::fmt::Display) -> Self {
        Self::Say(Styled::warning(cause))
    }

    /// Has `session` carry out `command`.
    fn of<S: Session>(session: &mut S, command: S::Command) -> Self {
        match session.handle(command) {
            Ok(events) if events.iter().any(S::is_set_aside) => Self::NewGame,
            Ok(_) => Self::Done,
            Err(refusal) => Self::warn(refusal),
        }
    }
}

pub fn of(activity: Activity) -> Box<dyn Screen> {
    match activity {
        Activity::Game(Record::Link4(record)) => Box::new(Link4::new(record)),
        Activity::Game(Record::Mastermind(record)) => Box::new(mastermind::Mastermind::new(record)),
        Activity::Game(Record::Crack(record)) => Box::new(crack::Crack::new(record)),
        Activity::Explore(session) => Box::new(explore::Explore::new(session)),
        Activity::Puzzles(session) => Box::new(puzzle::Puzzles(session)),
        Activity::Statistics(session) => Box::new(statistics::Statistics(session)),
    }
}
