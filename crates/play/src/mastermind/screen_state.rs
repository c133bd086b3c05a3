//! What the screen of a game of Mastermind shows beyond the game, so that it can be shown again.
//!
//! The names of the fields here are part of the stored format.

use core_scoring::Color;
use serde::{Deserialize, Serialize};

use super::coach::{Coach, OpenAdvice};
use super::session::MastermindSession;

/// The state of a [`MastermindSession`], apart from its game.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ScreenState {
    /// The guesses that the other fields go with. It is empty if those have nothing to show.
    guesses: String,
    /// The guesses that were taken back. The last one is the next to redo.
    redo: Vec<String>,
    advice: OpenAdvice,
    /// The colours that the player has crossed out. They hold however the game has gone on.
    crossed_out: Vec<Color>,
}

impl MastermindSession {
    pub(crate) fn screen_state(&self) -> ScreenState {
        let mut state = ScreenState {
            guesses: String::new(),
            redo: self.redo_stack.iter().map(|guess| format!("{guess:#}")).collect(),
            advice: self.coach.open_advice(),
            crossed_out: self.crossed_out.clone(),
        };
        if state != ScreenState::default() {
            state.guesses = self.game().guess_list();
        }
        state
    }

    /// Takes over `state`, unless the game has gone on since.
    pub(crate) fn restore(&mut self, state: ScreenState) {
        self.crossed_out = state.crossed_out;
        if state.guesses != self.game().guess_list() || self.game().awaits_secret() {
            return;
        }
        let rules = self.rules();
        let guesses = state.redo.iter().map(|guess| rules.parse_code(guess).ok());
        self.redo_stack = guesses.collect::<Option<_>>().unwrap_or_default();
        self.coach = Coach::reopened(state.advice, self.history(), self.is_over());
    }
}
