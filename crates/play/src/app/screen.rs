//! The screens of the application.

use super::menu::Menu;
use super::open_session::{DynSession, OpenSession};
use crate::Record;
use crate::crack::CrackSession;
use crate::explore::ExploreSession;
use crate::link4::Link4Session;
use crate::mastermind::MastermindSession;
use crate::puzzle::PuzzleSession;
use crate::statistics::StatisticsSession;

/// What the application can show. A front end makes a [`View`](super::View) of each.
///
/// A screen with a session is made with `into`, from that session or from a game's [`Record`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Screen {
    /// The menu.
    Menu(Menu),
    /// The list of the stored games.
    History,
    /// The question whether to run the outside program that this game is played against. A stored
    /// game may come from anywhere, so none starts a program unless the player agrees.
    Consent(Record),
    /// A game of Link 4.
    Link4(OpenSession<Link4Session>),
    /// A game in which a player breaks the code.
    Mastermind(OpenSession<MastermindSession>),
    /// A game in which the computer breaks the code.
    Crack(OpenSession<CrackSession>),
    /// The analysis board.
    Explore(OpenSession<ExploreSession>),
    /// A series of puzzles.
    Puzzles(OpenSession<PuzzleSession>),
    /// The player's results.
    Statistics(OpenSession<StatisticsSession>),
}

impl Screen {
    /// The game that this screen plays, if any.
    pub(super) fn record(&self) -> Option<Record> {
        match self {
            Self::Link4(session) => session.record(),
            Self::Mastermind(session) => session.record(),
            Self::Crack(session) => session.record(),
            Self::Menu(_)
            | Self::History
            | Self::Consent(_)
            | Self::Explore(_)
            | Self::Puzzles(_)
            | Self::Statistics(_) => None,
        }
    }
}

impl From<Record> for Screen {
    fn from(record: Record) -> Self {
        match record {
            Record::Link4(record) => Link4Session::new(record).into(),
            Record::Mastermind(record) => MastermindSession::new(record).into(),
            Record::Crack(record) => CrackSession::new(record).into(),
        }
    }
}

impl From<Link4Session> for Screen {
    fn from(session: Link4Session) -> Self {
        Self::Link4(OpenSession::new(session))
    }
}

impl From<MastermindSession> for Screen {
    fn from(session: MastermindSession) -> Self {
        Self::Mastermind(OpenSession::new(session))
    }
}

impl From<CrackSession> for Screen {
    fn from(session: CrackSession) -> Self {
        Self::Crack(OpenSession::new(session))
    }
}

impl From<ExploreSession> for Screen {
    fn from(session: ExploreSession) -> Self {
        Self::Explore(OpenSession::new(session))
    }
}

impl From<PuzzleSession> for Screen {
    fn from(session: PuzzleSession) -> Self {
        Self::Puzzles(OpenSession::new(session))
    }
}

impl From<StatisticsSession> for Screen {
    fn from(session: StatisticsSession) -> Self {
        Self::Statistics(OpenSession::new(session))
    }
}
