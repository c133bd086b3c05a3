//! The player's place in the review of a game.
//!
//! A review shows one move at a time. From that move, the player can step along two *lines*: what
//! would follow the move that was played, and what a better move would have led to.

use ai::link4::{JudgedMove, MoveCoaching, Plan, Quality, Reason, Threat, VariantReview};
use core_board::{Cell, Column, VariantGame};
use serde::{Deserialize, Serialize};

use super::moves::after_legal_moves;
use crate::refusal::Refusal;

/// The move of a review that is on the screen, and a line of play from there.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ShownMove<'a> {
    /// The review of the whole game.
    pub review: &'a VariantReview,
    /// The index of the move in the game, from 0.
    pub index: usize,
    /// The line after the move, or the one in its place if `is_better_line`. It is empty until its
    /// job has finished, if the move ends the game, and if the move's value is not proved.
    pub line: &'a [Column],
    /// How many moves of `line` the player has stepped through.
    pub steps: usize,
    /// The game to draw: the moves up to the start of `line`, and then the `steps`.
    pub game: VariantGame,
    /// Whether `line` starts with a better move in place of the one that was played.
    pub is_better_line: bool,
    /// The lines and the plans of the move, once their job has finished.
    pub coaching: Option<&'a MoveCoaching>,
    /// The threats to mark on the board. There are none unless the player has asked for them.
    pub threats: Vec<Threat>,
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
        Some(Self::unstepped(game, review, index, line))
    }

    /// Shows a move as [`ShownMove::new`] does, with the lines and the plans of its `coaching`.
    pub fn coached(
        game: &VariantGame,
        review: &'a VariantReview,
        index: usize,
        coaching: &'a MoveCoaching,
    ) -> Option<Self> {
        let shown = Self::new(game, review, index, line_of(coaching, false))?;
        Some(Self { coaching: Some(coaching), ..shown })
    }

    fn unstepped(
        game: &VariantGame,
        review: &'a VariantReview,
        index: usize,
        line: &'a [Column],
    ) -> Self {
        let game = game.truncated(index + 1);
        Self {
            review,
            index,
            line,
            steps: 0,
            game,
            is_better_line: false,
            coaching: None,
            threats: Vec::new(),
        }
    }

    /// Returns the line that starts with a better move. It is empty if none is known.
    pub fn better_line(&self) -> &'a [Column] {
        match self.coaching {
            Some(coaching) if self.judged().quality() != Quality::Best => line_of(coaching, true),
            _ => &[],
        }
    }

    /// Returns the plan that `line` belongs to, if it has one.
    pub fn plan(&self) -> Option<&'a Plan> {
        plan_of(self.coaching?, self.is_better_line)
    }

    /// Returns the review's judgement of the move.
    pub fn judged(&self) -> &'a JudgedMove {
        &self.review.moves[self.index]
    }

    /// Returns the cells to highlight: a winning line if the board has one, and otherwise the cells
    /// that show why the move is a mistake.
    pub fn marked(&self) -> Vec<Cell> {
        let winning: Vec<Cell> = self.game.position().winning_cells().collect();
        if !winning.is_empty() {
            return winning;
        }
        // A simple reason's cells explain the move and its reply, so they do not fit later
        // positions.
        let fits_lesson = !self.is_better_line && self.steps <= 1;
        match self.judged().lesson() {
            Some(lesson) if lesson.reason != Reason::Deep && fits_lesson => lesson.cells,
            _ => self.plan().map(Plan::winning_cells).unwrap_or_default(),
        }
    }
}

fn plan_of(coaching: &MoveCoaching, is_better_line: bool) -> Option<&Plan> {
    if is_better_line { coaching.missed_plan.as_ref() } else { coaching.plan.as_ref() }
}

/// Returns one of the two lines. That of a plan is preferred, since the words are about it.
fn line_of(coaching: &MoveCoaching, is_better_line: bool) -> &[Column] {
    match plan_of(coaching, is_better_line) {
        Some(plan) => &plan.line,
        None if is_better_line => &coaching.best_line,
        None => &coaching.line,
    }
}

/// A place in a review. It is part of the stored format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct ReviewPlace {
    /// The index of the shown move.
    pub index: usize,
    /// How many moves of the line the player has stepped through.
    steps: usize,
    #[serde(default)]
    is_better_line: bool,
}

impl ReviewPlace {
    pub fn at_move(index: usize) -> Self {
        Self { index, ..Self::default() }
    }
}

/// The state from which a session makes its [`ShownMove`].
#[derive(Clone, Debug, Default)]
pub(super) struct ReviewCursor {
    /// Its line and its steps are shown only once there is a `coaching`.
    place: ReviewPlace,
    coaching: Option<MoveCoaching>,
}

impl ReviewCursor {
    /// Makes a cursor at `place` in `review`.
    pub fn new(review: &VariantReview, place: ReviewPlace) -> Result<Self, Refusal> {
        if place.index >= review.moves.len() {
            return Err(Refusal::NoSuchMove(review.moves.len()));
        }
        Ok(Self { place, coaching: None })
    }

    pub fn place(&self) -> ReviewPlace {
        self.place
    }

    pub fn awaits_coaching(&self) -> bool {
        self.coaching.is_none()
    }

    pub fn set_coaching(&mut self, coaching: MoveCoaching) {
        self.place.steps =
            self.place.steps.min(line_of(&coaching, self.place.is_better_line).len());
        self.coaching = Some(coaching);
    }

    /// Steps `distance` moves along the line, or back if it is negative.
    pub fn step(&mut self, distance: isize) -> Result<(), Refusal> {
        let coaching = self.coaching.as_ref().ok_or(Refusal::Thinking)?;
        let line = line_of(coaching, self.place.is_better_line);
        match self.place.steps.checked_add_signed(distance) {
            Some(steps) if steps <= line.len() => self.place.steps = steps,
            _ => return Err(Refusal::EndOfLine),
        }
        Ok(())
    }

    /// Goes to the first move of the better line, or else to the move that was played.
    pub fn choose_line(&mut self, is_better_line: bool) {
        self.place.is_better_line = is_better_line;
        self.place.steps = usize::from(is_better_line);
    }

    /// Returns what this cursor points at in the `review` of `game`.
    pub fn shown<'a>(&'a self, game: &VariantGame, review: &'a VariantReview) -> ShownMove<'a> {
        let ReviewPlace { index, steps, is_better_line } = self.place;
        let Some(coaching) = &self.coaching else {
            return ShownMove::unstepped(game, review, index, &[]);
        };

        let line = line_of(coaching, is_better_line);
        let start = game.truncated(if is_better_line { index } else { index + 1 });
        let game = after_legal_moves(start, &line[..steps]);
        ShownMove {
            review,
            index,
            line,
            steps,
            game,
            is_better_line,
            coaching: Some(coaching),
            threats: Vec::new(),
        }
    }
}
