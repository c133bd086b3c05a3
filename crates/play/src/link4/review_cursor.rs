//! The player's place in the review of a game.
//!
//! A review shows one move at a time. From that move, the player can step along the *best line*:
//! the moves of perfect play that would have followed it.

use ai::link4::{JudgedMove, VariantReview};
use core_board::{Cell, Column, VariantGame};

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

/// The state from which a session makes its [`ShownMove`].
#[derive(Clone, Debug, Default)]
pub(super) struct ReviewCursor {
    move_index: usize,
    best_line: Request<Vec<Column>>,
    /// How many moves of `best_line` the player has stepped through.
    steps: usize,
}

impl ReviewCursor {
    /// Makes a cursor on the move of `review` with `move_index`.
    pub fn new(review: &VariantReview, move_index: usize) -> Result<Self, Refusal> {
        let judged = review.moves.get(move_index).ok_or(Refusal::NoSuchMove(review.moves.len()))?;

        // If the review found no exact score in time, a search for the best line would not either.
        let best_line = match judged.value.score() {
            Some(_) => Request::Waiting,
            None => Request::Ready(Vec::new()),
        };
        Ok(Self { move_index, best_line, steps: 0 })
    }

    pub fn awaits_best_line(&self) -> bool {
        self.best_line.is_waiting()
    }

    pub fn set_best_line(&mut self, line: Vec<Column>) {
        self.best_line = Request::Ready(line);
    }

    /// Steps `distance` moves along the best line, or back if it is negative.
    pub fn step(&mut self, distance: isize) -> Result<(), Refusal> {
        let line = self.best_line.ready().ok_or(Refusal::Thinking)?;
        match self.steps.checked_add_signed(distance) {
            Some(steps) if steps <= line.len() => self.steps = steps,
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
        let game = after_legal_moves(game.truncated(self.move_index + 1), &line[..self.steps]);
        ShownMove { review, index: self.move_index, line, steps: self.steps, game }
    }
}
