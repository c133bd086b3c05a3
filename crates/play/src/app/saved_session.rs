//! What is saved of each kind of session.

use ai::link4::Difficulty;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Session;
use crate::course::{self, CourseSession};
use crate::crack::{self, CrackSession};
use crate::explore::{self, ExploreSession};
use crate::link4::{self, Link4Session};
use crate::mastermind::{self, MastermindSession};
use crate::puzzle::{self, PuzzleSession};
use crate::statistics::StatisticsSession;
use crate::stored::{Contents, HistoryItem};

/// What a command starts, if it does not just go on with the current game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// A game, an analysis or a puzzle of its own.
    New,
    /// A practice game, which goes back into the current one.
    Practice,
}

/// Something that has happened in a session, and must be saved.
#[derive(Clone, Debug)]
pub enum Change {
    /// The session has gone on to these contents.
    Reached(Contents),
    /// These contents have taken the place of the earlier ones, as in a rematch.
    Started(Contents, Start),
    /// The player has asked for a hint or a review.
    Advised,
    /// The player has asked for puzzles of this difficulty, or else for those of their rating.
    DifficultyChosen(Option<Difficulty>),
}

/// A session as the application saves it. Only this crate can implement it.
///
/// A session has two parts. Its *contents* are the player's work, which is listed, counted and
/// exported. Its *screen state* is whatever else it shows, such as a hint or a series' score.
pub trait SavedSession: Session {
    /// The game, the analysis or the puzzle, if the session has one.
    fn contents(&self) -> Option<Contents> {
        self.record().map(Contents::Game)
    }

    /// The screen state as JSON, or `None` if a new session with these contents would show the
    /// same.
    fn saved_screen(&self) -> Option<String> {
        None
    }

    /// Takes over as much of a [`SavedSession::saved_screen`] as still fits.
    fn restore_screen(&mut self, _state: &str) {}

    /// Whether a hint or a review has been asked for.
    fn is_advising(&self) -> bool {
        false
    }

    /// What `command` would start.
    fn started_by(&self, _command: &Self::Command) -> Option<Start> {
        None
    }

    /// What `command` would change in the player's settings.
    fn change_of_settings(_command: &Self::Command) -> Option<Change> {
        None
    }

    /// Tells the session what the history knows about its game.
    fn set_standing(&mut self, _item: &HistoryItem<'_>) {}
}

fn unless_default<T: Default + PartialEq + Serialize>(state: T) -> Option<String> {
    if state == T::default() { None } else { serde_json::to_string(&state).ok() }
}

/// A damaged screen state holds nothing that would be missed, so it counts as the default.
fn or_default<T: Default + DeserializeOwned>(state: &str) -> T {
    serde_json::from_str(state).unwrap_or_default()
}

impl SavedSession for Link4Session {
    fn saved_screen(&self) -> Option<String> {
        unless_default(self.screen_state())
    }

    fn restore_screen(&mut self, state: &str) {
        self.restore(or_default(state));
    }

    fn is_advising(&self) -> bool {
        self.hint().is_on() || self.review().is_on() || self.shows_threats()
    }

    fn started_by(&self, command: &link4::Command) -> Option<Start> {
        use link4::Command::{NextLevel, Open, PlayOnFrom, Rematch, Retry};
        match command {
            Open(_) | Rematch | NextLevel => Some(Start::New),
            PlayOnFrom(_) | Retry => Some(Start::Practice),
            _ => None,
        }
    }
}

impl SavedSession for MastermindSession {
    fn saved_screen(&self) -> Option<String> {
        unless_default(self.screen_state())
    }

    fn restore_screen(&mut self, state: &str) {
        self.restore(or_default(state));
    }

    fn is_advising(&self) -> bool {
        self.coach().is_advising()
    }

    fn started_by(&self, command: &mastermind::Command) -> Option<Start> {
        matches!(command, mastermind::Command::NextGame(_)).then_some(Start::New)
    }

    fn set_standing(&mut self, item: &HistoryItem<'_>) {
        self.is_practice = item.practice_of.is_some();
        self.has_had_hints = item.assistance.hints;
    }
}

impl SavedSession for CrackSession {
    fn saved_screen(&self) -> Option<String> {
        unless_default(self.screen_state())
    }

    fn restore_screen(&mut self, state: &str) {
        self.restore(or_default(state));
    }

    fn is_advising(&self) -> bool {
        self.coach().is_advising()
    }

    fn started_by(&self, command: &crack::Command) -> Option<Start> {
        matches!(command, crack::Command::NextGame).then_some(Start::New)
    }
}

impl SavedSession for ExploreSession {
    fn contents(&self) -> Option<Contents> {
        Some(Contents::Analysis(self.variations().clone()))
    }

    fn saved_screen(&self) -> Option<String> {
        unless_default(self.screen_state())
    }

    fn restore_screen(&mut self, state: &str) {
        self.restore(or_default(state));
    }

    fn started_by(&self, command: &explore::Command) -> Option<Start> {
        self.starts_afresh(command).then_some(Start::New)
    }
}

// The screen state of a puzzle only says which kind of hint it shows.
const SHOWS_NUDGE: &str = r#""nudge""#;
const SHOWS_HINT: &str = r#""hint""#;

impl SavedSession for PuzzleSession {
    fn contents(&self) -> Option<Contents> {
        Some(Contents::Puzzle(self.current_try()))
    }

    fn saved_screen(&self) -> Option<String> {
        match self.state() {
            puzzle::State::Nudged => Some(SHOWS_NUDGE.into()),
            puzzle::State::Hinted(_) => Some(SHOWS_HINT.into()),
            _ => None,
        }
    }

    fn restore_screen(&mut self, state: &str) {
        self.restore_hint(state == SHOWS_HINT);
    }

    fn started_by(&self, command: &puzzle::Command) -> Option<Start> {
        use puzzle::Command::{Next, NextByRating, NextOf};
        matches!(command, Next | NextOf(_) | NextByRating).then_some(Start::New)
    }

    fn change_of_settings(command: &puzzle::Command) -> Option<Change> {
        match *command {
            puzzle::Command::NextOf(difficulty) => Some(Change::DifficultyChosen(Some(difficulty))),
            puzzle::Command::NextByRating => Some(Change::DifficultyChosen(None)),
            _ => None,
        }
    }
}

impl SavedSession for CourseSession {
    fn contents(&self) -> Option<Contents> {
        Some(Contents::Lesson(self.current_try().clone()))
    }

    fn started_by(&self, command: &course::Command) -> Option<Start> {
        self.starts_afresh(*command).then_some(Start::New)
    }
}

impl SavedSession for StatisticsSession {}
