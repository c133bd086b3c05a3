//! A player's try at one lesson: the plain data that is stored, and that a session goes on from.
//!
//! The names of the fields here are part of the stored format.

use core_board::{Column, VariantGame};
use serde::{Deserialize, Serialize};

use crate::day::Day;

/// Which lesson a player has worked on, and how far they have come.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LessonTry {
    /// The lesson's name. It is empty while the list of lessons is shown.
    pub(super) lesson: String,
    /// The day on which the try began.
    pub(super) day: Day,
    /// The number of exercises that are done.
    pub(super) done: usize,
    pub(super) is_finished: bool,
    /// The moves of both sides in the next exercise.
    pub(super) played: Vec<Column>,
    /// The games at whose end the player has slipped in the trainer.
    pub(super) missed: Vec<VariantGame>,
    /// The games that were missed on an earlier day, and at whose end the player was now right.
    pub(super) recalled: Vec<VariantGame>,
}

impl LessonTry {
    pub(super) fn new(lesson: &str, day: Day) -> Self {
        Self {
            lesson: lesson.into(),
            day,
            done: 0,
            is_finished: false,
            played: Vec::new(),
            missed: Vec::new(),
            recalled: Vec::new(),
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.is_finished
    }

    /// Returns a text that changes with every step of the player, and is empty before the first.
    pub(crate) fn state(&self) -> String {
        let counts = [self.done, self.missed.len(), self.recalled.len()];
        if counts == [0; 3] && self.played.is_empty() {
            return String::new();
        }
        let moves: String = self.played.iter().map(Column::to_string).collect();
        format!("{counts:?}{moves}")
    }
}
