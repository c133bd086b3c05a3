//! The player's place in the review of a game.
//!
//! A review shows one move at a time. From that move, the player can step along the *best line*:
//! the moves of perfect play that would have followed it.

use ai::link4::{JudgedMove, VariantReview};
use core_board::{Cell, Column, VariantGame};
use serde::{Deserialize, Serialize};

use super::moves::after_legal_moves;
use crate::jobs::request::Request;
use crate::refusal::Refusal;

/// The move of a review that is on the screen, and the best play after it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ShownMove<'a> {
    /// The review of the whole game.
    pub review: &'a VariantReview,
    /// The index of the move in the game, from 0.
    pub index: usize,
    /// The best play after the move. It is empty until its job has finished, if the move ends the
    /// game, and if the move's value is not proved.
    pub line: &'a [Column],
    /// How many moves of `line` the player has stepped through.
    pub steps: usize,
    /// The game to draw: the moves up to and including this one, and then the `steps`.
    pub game: VariantGame,
}

impl<'a> ShownMove<'a> {
    /// Shows the move with `index` in the `review` of `game`, before any step along its best
    /// `line`.
    ///
    /// Returns `None` if there is no such move.
    pub fn new(
        game: &VariantGame,
        review: &'a VariantReview,
        index: usize,
        line: &'a [Column],
    ) -> Option<Self> {
        if index >= review.moves.len() {
            return None;
        }
        Some(Self { review, index, line, steps: 0, game: game.truncated(index + 1) })
    }

    /// Returns the review's judgement of the move.
    pub fn judged(&self) -> &'a JudgedMove {
        &self.review.moves[self.index]
    }

    /// Returns the cells to highlight: a winning line if the board has one, and otherwise the cells
    /// that show why the move is a mistake.
    pub fn marked(&self) -> Vec<Cell> {
        let winning: Vec<Cell> = self.game.position().winning_cells().collect();
        match self.judged().lesson() {
            // These cells explain the move and its reply, so they do not fit later positions.
            Some(lesson) if winning.is_empty() && self.steps <= 1 => lesson.cells,
            _ => winning,
        }
    }
}

/// A place in a review. It is part of the stored format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct ReviewPlace {
    /// The index of the shown move.
    pub index: usize,
    /// How many moves of the best line after it the player has stepped through.
    steps: usize,
}

impl ReviewPlace {
    pub fn at_move(index: usize) -> Self {
        Self { index, steps: 0 }
    }
}

/// The state from which a session makes its [`ShownMove`].
#[derive(Clone, Debug, Default)]
pub(super) struct ReviewCursor {
    /// Its steps are shown only once `best_line` is ready.
    place: ReviewPlace,
    best_line: Request<Vec<Column>>,
}

impl ReviewCursor {
    /// Makes a cursor at `place` in `review`.
    pub fn new(review: &VariantReview, place: ReviewPlace) -> Result<Self, Refusal> {
        let judged =
            review.moves.get(place.index).ok_or(Refusal::NoSuchMove(review.moves.len()))?;

        // If the review found no exact score in time, a search for the best line would not either.
        let mut cursor = Self { place, best_line: Request::Waiting };
        if judged.value.score().is_none() {
            cursor.set_best_line(Vec::new());
        }
        Ok(cursor)
    }

    pub fn place(&self) -> ReviewPlace {
        self.place
    }

    pub fn awaits_best_line(&self) -> bool {
        self.best_line.is_waiting()
    }

    pub fn set_best_line(&mut self, line: Vec<Column>) {
        self.place.steps = self.place.steps.min(line.len());
        self.best_line = Request::Ready(line);
    }

    /// Steps `distance` moves along the best line, or back if it is negative.
    pub fn step(&mut self, distance: isize) -> Result<(), Refusal> {
        let line = self.best_line.ready().ok_or(Refusal::Thinking)?;
        match self.place.steps.checked_add_signed(distance) {
            Some(steps) if steps <= line.len() => self.place.steps = steps,
            _ => return Err(Refusal::EndOfLine),
        }
        Ok(())
    }

    /// Returns what this cursor points at in the `review` of `game`.
    pub fn shown<'a>(&'a self, game: &VariantGame, review: &'a VariantReview) -> ShownMove<'a> {
        let line: &[Column] = match self.best_line.ready() {
            Some(line) => line,
            None => &[],
        };
        let index = self.place.index;
        let steps = self.place.steps.min(line.len());
        let game = after_legal_moves(game.truncated(index + 1), &line[..steps]);
        ShownMove { review, index, line, steps, game }
    }
}
