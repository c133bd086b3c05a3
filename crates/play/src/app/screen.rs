//! The screens of the application.

use super::host::Host;
use super::menu::Menu;
use super::open_session::{DynSession, OpenSession};
use crate::Record;
use crate::course::CourseSession;
use crate::crack::CrackSession;
use crate::explore::ExploreSession;
use crate::link4::Link4Session;
use crate::mastermind::{MastermindRecord, MastermindSession};
use crate::puzzle::PuzzleSession;
use crate::statistics::StatisticsSession;
use crate::stored::{Contents, HistoryItem, Memory, Slot};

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
    /// The course.
    Course(OpenSession<CourseSession>),
    /// The player's results.
    Statistics(OpenSession<StatisticsSession>),
    /// The stored game or analysis in this slot, as it was left. The application opens it as one of
    /// the screens above, so it needs no view.
    Stored(Slot),
}

impl Screen {
    /// The screen that goes on with `item`. After a round of a match for two, that is the next
    /// round.
    pub fn continuing(item: &HistoryItem<'_>) -> Self {
        if let Contents::Game(Record::Mastermind(game)) = item.contents
            && let Some(score) = game.score()
            && game.is_over()
        {
            let next_round = MastermindRecord::for_two(game.history().rules(), score);
            return Record::Mastermind(next_round).into();
        }
        Self::Stored(item.slot)
    }

    pub(super) fn from_contents(contents: Contents, memory: &Memory, host: Host) -> Self {
        match contents {
            Contents::Game(record) => record.into(),
            Contents::Analysis(variations) => {
                ExploreSession::with_variations(variations, (host.random_seed)()).into()
            }
            Contents::Puzzle(puzzle_try) => PuzzleSession::resumed(puzzle_try, memory).into(),
            Contents::Lesson(lesson_try) => {
                CourseSession::resumed(lesson_try, memory, (host.today)(), (host.random_seed)())
                    .into()
            }
        }
    }

    pub(super) fn session_mut(&mut self) -> Option<&mut dyn DynSession> {
        match self {
            Self::Link4(session) => Some(session),
            Self::Mastermind(session) => Some(session),
            Self::Crack(session) => Some(session),
            Self::Explore(session) => Some(session),
            Self::Puzzles(session) => Some(session),
            Self::Course(session) => Some(session),
            Self::Statistics(session) => Some(session),
            Self::Menu(_) | Self::History | Self::Consent(_) | Self::Stored(_) => None,
        }
    }
}

impl From<Slot> for Screen {
    fn from(slot: Slot) -> Self {
        Self::Stored(slot)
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

impl From<CourseSession> for Screen {
    fn from(session: CourseSession) -> Self {
        Self::Course(OpenSession::new(session))
    }
}

impl From<StatisticsSession> for Screen {
    fn from(session: StatisticsSession) -> Self {
        Self::Statistics(OpenSession::new(session))
    }
}
