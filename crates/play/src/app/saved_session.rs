//! What is saved of each kind of session.

use ai::link4::Difficulty;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Session;
use crate::crack::{self, CrackSession};
use crate::explore::{self, ExploreSession};
use crate::link4::{self, Link4Session};
use crate::mastermind::{self, MastermindSession};
use crate::puzzle::{self, PuzzleSession};
use crate::statistics::StatisticsSession;
use crate::stored::Contents;

/// What a command starts, if it does not just go on with the current game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// A game, an analysis or a puzzle of its own.
    New,
    /// A practice game, which goes back into the current one.
    Practice,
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

    /// The difficulty that `command` asks for, if any. It becomes the player's setting.
    fn chosen_difficulty(_command: &Self::Command) -> Option<Difficulty> {
        None
    }

    /// Tells the session whether its game is practice.
    fn set_practice(&mut self, _is_practice: bool) {}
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
        self.hint().is_on() || self.review().is_on()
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

    fn set_practice(&mut self, is_practice: bool) {
        self.is_practice = is_practice;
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

/// The only screen state of a puzzle, which says that it shows a hint.
const SHOWS_HINT: &str = r#""hint""#;

impl SavedSession for PuzzleSession {
    fn contents(&self) -> Option<Contents> {
        Some(Contents::Puzzle(self.current_try()))
    }

    fn saved_screen(&self) -> Option<String> {
        matches!(self.state(), puzzle::State::Hinted(_)).then(|| SHOWS_HINT.into())
    }

    fn restore_screen(&mut self, state: &str) {
        if state == SHOWS_HINT {
            self.show_hint_again();
        }
    }

    fn started_by(&self, command: &puzzle::Command) -> Option<Start> {
        matches!(command, puzzle::Command::Next | puzzle::Command::NextOf(_)).then_some(Start::New)
    }

    fn chosen_difficulty(command: &puzzle::Command) -> Option<Difficulty> {
        match *command {
            puzzle::Command::NextOf(difficulty) => Some(difficulty),
            _ => None,
        }
    }
}

impl SavedSession for StatisticsSession {}
