//! What the screen of a game in which the computer breaks the code shows beyond the game, so that
//! it can be shown again.
//!
//! The names of the fields here are part of the stored format.

use core_scoring::Clue;
use serde::{Deserialize, Serialize};

use super::notation;
use super::session::{CrackSession, Phase};
use crate::mastermind::coach::{Coach, OpenAdvice};

/// The state of a [`CrackSession`], apart from its game.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ScreenState {
    /// The clues that the other fields go with. It is empty if those have nothing to show.
    clues: String,
    /// The guess that waits for its feedback. It may be the player's own.
    guess: Option<String>,
    /// The clues that were taken back. The last one is the next to redo.
    redo: Vec<String>,
    advice: OpenAdvice,
}

impl CrackSession {
    pub(crate) fn screen_state(&self) -> ScreenState {
        let guess = match self.phase {
            Phase::Asking(guess) | Phase::Checking(Some(guess)) => Some(format!("{guess:#}")),
            _ => None,
        };
        let mut state = ScreenState {
            clues: String::new(),
            guess,
            redo: self.redo_stack.iter().map(notation::write_clue).collect(),
            advice: self.coach.open_advice(),
        };
        if state != ScreenState::default() {
            state.clues = self.record.clue_list();
        }
        state
    }

    /// Takes over `state`, unless the game has gone on since.
    pub(crate) fn restore(&mut self, state: ScreenState) {
        if state.clues != self.record.clue_list() {
            return;
        }
        let rules = self.history().rules();
        let parse_clue = |text: &String| match notation::parse_guess(rules, text) {
            Ok((guess, Some(feedback))) => Some(Clue { guess, feedback }),
            _ => None,
        };
        let clues = state.redo.iter().map(parse_clue);
        self.redo_stack = clues.collect::<Option<_>>().unwrap_or_default();

        let guess = state.guess.and_then(|guess| rules.parse_code(&guess).ok());
        self.phase = Phase::Checking(guess);
        self.coach = Coach::reopened(state.advice, self.history(), self.is_over());
    }
}
