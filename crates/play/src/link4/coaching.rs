//! The worker's Link 4 jobs that take several searches: finding the player's blunders, measuring
//! their accuracy, and judging a move in a puzzle.

use std::error::Error;
use std::time::Duration;

use ai::Limits;
use ai::link4::{Puzzle, SolveError, Solver};
use core_board::{Board, Column, VariantGame};

use super::past_games::PastGame;
use crate::jobs::job::Answer;

/// These jobs are all on the standard board, which the solver solves without a clock.
const NO_TIME_LIMIT: Duration = Duration::MAX;

/// Returns puzzles made from the human's blunders in `games`, the latest blunder first. A position
/// that occurs in several games makes only one puzzle.
pub(crate) fn blunder_puzzles(
    solver: &Solver,
    games: &[PastGame],
    limits: &Limits,
) -> Result<Vec<Puzzle>, SolveError> {
    let mut puzzles: Vec<Puzzle> = Vec::new();
    for PastGame { game, human } in games.iter().rev() {
        let review = solver.review_variant(game, NO_TIME_LIMIT, limits)?;
        for (index, judged) in review.moves.iter().enumerate().rev() {
            let is_human_move = judged.position.mover() == *human;
            let is_new = puzzles.iter().all(|puzzle| puzzle.game.position() != judged.position);
            if is_human_move
                && is_new
                && let Some(puzzle) = solver.puzzle_from_blunder(game, index, judged, limits)?
            {
                puzzles.push(puzzle);
            }
        }
    }
    Ok(puzzles)
}

/// Returns the human's share of best moves in each of the `games` in which they made a move.
pub(crate) fn accuracies(
    solver: &Solver,
    games: &[PastGame],
    limits: &Limits,
) -> Result<Vec<f64>, SolveError> {
    let mut accuracies = Vec::new();
    for PastGame { game, human } in games {
        let review = solver.review_variant(game, NO_TIME_LIMIT, limits)?;
        if let Some(accuracy) = review.accuracy(*human) {
            accuracies.push(accuracy);
        }
    }
    Ok(accuracies)
}

/// Judges the move in `column` on `board`, and finds the perfect play that follows it.
pub(crate) fn judge_attempt(
    solver: &Solver,
    board: Board,
    column: Column,
    limits: &Limits,
) -> Result<Answer, Box<dyn Error>> {
    // The solver judges the moves of a game, so the attempt becomes a game of one move.
    let mut game = VariantGame::starting_at(board);
    game.play(column)?;

    let review = solver.review_variant(&game, NO_TIME_LIMIT, limits)?;
    let best_line = solver.line(game.position(), NO_TIME_LIMIT, limits)?;
    Ok(Answer::Attempt { judged: review.moves[0], best_line })
}
