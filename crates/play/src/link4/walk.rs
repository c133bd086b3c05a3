//! Going through a review move by move, and along the best play after a move.

use ai::link4::{JudgedMove, VariantReview};
use core_board::{Cell, Column, VariantGame};

use crate::jobs::request::Request;
use crate::refusal::Refusal;

#[derive(Clone, Debug, Default)]
pub(super) struct Walk {
    index: usize,
    line: Request<Vec<Column>>,
    steps: usize,
}

/// One move of a review, and the best play after it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ShownMove<'a> {
    /// The review.
    pub review: &'a VariantReview,
    /// The move's index.
    pub index: usize,
    /// The best play after it. It is empty until it has come, and if the game is over or unproved.
    pub line: &'a [Column],
    /// How many moves of that are shown.
    pub steps: usize,
    /// The game up to this move, and those steps.
    pub game: VariantGame,
}

impl<'a> ShownMove<'a> {
    /// The move with this `index` in the `review` of `game`, before any step along its `line`.
    ///
    /// Returns `None` if there is no such move.
    pub fn new(
        game: &VariantGame,
        review: &'a VariantReview,
        index: usize,
        line: &'a [Column],
    ) -> Option<Self> {
        review.moves.get(index)?;
        Some(Self { review, index, line, steps: 0, game: game.truncated(index + 1) })
    }

    /// The move and its worth.
    pub fn judged(&self) -> &'a JudgedMove {
        &self.review.moves[self.index]
    }

    /// The cells to look at: a winning line, or those of the move's lesson.
    pub fn marked(&self) -> Vec<Cell> {
        let winning: Vec<Cell> = self.game.position().winning_cells().collect();
        let lesson = self.judged().lesson().filter(|_| winning.is_empty() && self.steps <= 1);
        lesson.map_or(winning, |lesson| lesson.cells)
    }
}

impl Walk {
    pub fn at(review: &VariantReview, index: usize) -> Result<Self, Refusal> {
        let judged = review.moves.get(index).ok_or(Refusal::NoSuchMove(review.moves.len()))?;
        // A proof that the review has not found in time will not come now.
        let line = if judged.value.score().is_some() {
            Request::Waiting
        } else {
            Request::Ready(Vec::new())
        };
        Ok(Self { index, line, steps: 0 })
    }

    pub fn is_waiting(&self) -> bool {
        self.line.is_waiting()
    }

    pub fn take(&mut self, line: Vec<Column>) {
        self.line = Request::Ready(line);
    }

    pub fn step(&mut self, steps: isize) -> Result<(), Refusal> {
        let length = self.line.ready().ok_or(Refusal::Thinking)?.len();
        let steps = self.steps.checked_add_signed(steps).filter(|&steps| steps <= length);
        self.steps = steps.ok_or(Refusal::EndOfLine)?;
        Ok(())
    }

    pub fn shown<'a>(&'a self, game: &VariantGame, review: &'a VariantReview) -> ShownMove<'a> {
        let line = self.line.ready().map_or(&[][..], Vec::as_slice);
        let game = followed(game.truncated(self.index + 1), &line[..self.steps]);
        ShownMove { review, index: self.index, line, steps: self.steps, game }
    }
}

/// `game` after `moves` that are known to be legal.
pub(crate) fn followed(mut game: VariantGame, moves: &[Column]) -> VariantGame {
    let played = moves.iter().try_for_each(|&column| game.play(column));
    debug_assert_eq!(played, Ok(()));
    game
}
