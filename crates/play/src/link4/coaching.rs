//! The jobs that take several searches: on a player's own games, and on an attempt at a puzzle.
//!
//! All are on the standard board, which needs no clock.

use std::time::Duration;

use ai::Limits;
use ai::link4::{Puzzle, SolveError, Solver};
use core_board::{Board, Column, VariantGame};

use crate::jobs::job::{Answer, OwnGame};
use crate::refusal::Breakdown;

/// The human's blunders that make puzzles, the latest first.
pub(crate) fn blunders(
    solver: &Solver,
    games: &[OwnGame],
    limits: &Limits,
) -> Result<Vec<Puzzle>, SolveError> {
    let mut puzzles: Vec<Puzzle> = Vec::new();
    for (game, side) in games.iter().rev() {
        let review = solver.review_variant(game, Duration::MAX, limits)?;
        for (index, judged) in review.moves.iter().enumerate().rev() {
            let is_new = puzzles.iter().all(|puzzle| puzzle.game.position() != judged.position);
            if judged.position.mover() == *side && is_new {
                puzzles.extend(solver.puzzle_from_blunder(game, index, judged, limits)?);
            }
        }
    }
    Ok(puzzles)
}

/// The human's share of best moves in each game in which they made a move.
pub(crate) fn accuracies(
    solver: &Solver,
    games: &[OwnGame],
    limits: &Limits,
) -> Result<Vec<f64>, SolveError> {
    let accuracy = |(game, side): &OwnGame| {
        solver
            .review_variant(game, Duration::MAX, limits)
            .map(|review| review.accuracy(*side))
            .transpose()
    };
    games.iter().filter_map(accuracy).collect()
}

pub(crate) fn attempt(
    solver: &Solver,
    board: Board,
    column: Column,
    limits: &Limits,
) -> Result<Answer, Breakdown> {
    let mut game = VariantGame::starting_at(board);
    game.play(column).map_err(Breakdown::of)?;
    let review = solver.review_variant(&game, Duration::MAX, limits).map_err(Breakdown::of)?;
    let line = solver.line(game.position(), Duration::MAX, limits).map_err(Breakdown::of)?;
    Ok(Answer::Attempt(review.moves[0], line))
}
