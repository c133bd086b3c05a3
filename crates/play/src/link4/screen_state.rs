//! What the screen of a game of Link 4 shows beyond the game, so that it can be shown again.
//!
//! The names of the fields here are part of the stored format.

use core_board::Column;
use serde::{Deserialize, Serialize};

use super::moves::are_legal_moves;
use super::players::Tally;
use super::review_cursor::ReviewPlace;
use super::session::{Link4Session, Turn};
use crate::jobs::request::Request;

/// The state of a [`Link4Session`], apart from its game.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ScreenState {
    /// The results of the earlier games of the series.
    wins: [usize; 2],
    draws: usize,
    is_out_of_tally: bool,
    keeps_hints: bool,
    shows_hint: bool,
    shows_threats: bool,
    /// The moves of the game and then those to redo, or none if there is nothing to redo.
    line_to_redo: Vec<Column>,
    shows_review: bool,
    review_place: Option<ReviewPlace>,
}

impl Link4Session {
    pub(crate) fn screen_state(&self) -> ScreenState {
        let mut line_to_redo = Vec::new();
        if !self.redo_stack.is_empty() {
            line_to_redo.extend(self.game().moves());
            line_to_redo.extend(self.redo_stack.iter().rev());
        }
        let review_place = match self.review {
            Request::Off => None,
            Request::Waiting => self.place_to_show,
            Request::Ready(_) => Some(self.review_cursor.place()),
        };
        ScreenState {
            wins: self.earlier_results.wins,
            draws: self.earlier_results.draws,
            is_out_of_tally: self.is_out_of_tally,
            keeps_hints: self.keeps_hints,
            // An automatic hint follows from `keeps_hints`.
            shows_hint: self.hint.is_on() && !self.keeps_hints,
            shows_threats: self.shows_threats,
            line_to_redo,
            shows_review: self.review.is_on(),
            review_place,
        }
    }

    /// Takes over as much of `state` as fits the game, which may have gone on since.
    pub(crate) fn restore(&mut self, state: ScreenState) {
        self.earlier_results = Tally { wins: state.wins, draws: state.draws };
        self.is_out_of_tally = state.is_out_of_tally;
        self.keeps_hints = state.keeps_hints;
        self.shows_threats = state.shows_threats;

        if (state.keeps_hints || state.shows_hint) && self.turn() == Turn::Human {
            self.hint = Request::Waiting;
        }
        if let Some(undone) = state.line_to_redo.strip_prefix(self.game().moves())
            && are_legal_moves(self.game().clone(), undone)
        {
            self.redo_stack = undone.iter().rev().copied().collect();
        }
        // The computer would not move while the review is open.
        if state.shows_review && self.turn() != Turn::Computer && !self.game().moves().is_empty() {
            self.review = Request::Waiting;
            self.place_to_show = state.review_place;
        }
    }
}
