//! The worker's Link 4 jobs that take several searches: finding and counting the player's
//! blunders, and measuring their accuracy. The puzzles and the course judge a move here too.

use std::error::Error;
use std::time::Duration;

use ai::Limits;
use ai::link4::{JudgedMove, Puzzle, Quality, Reason, SolveError, Solver};
use core_board::{Board, Column, VariantGame};

use super::mistake::Mistake;
use super::past_games::PastGame;

/// These jobs are all on the standard board, which the solver solves without a clock.
pub(crate) const NO_TIME_LIMIT: Duration = Duration::MAX;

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

/// Reviews `games`. Returns the human's share of best moves in each game in which they made a move,
/// and all their blunders.
pub(crate) fn accuracies_and_blunders(
    solver: &Solver,
    games: &[PastGame],
    limits: &Limits,
) -> Result<(Vec<f64>, Vec<JudgedMove>), SolveError> {
    let mut accuracies = Vec::new();
    let mut blunders = Vec::new();
    for PastGame { game, human } in games {
        let review = solver.review_variant(game, NO_TIME_LIMIT, limits)?;
        if let Some(accuracy) = review.accuracy(*human) {
            accuracies.push(accuracy);
        }
        for judged in &review.moves {
            if judged.position.mover() == *human && judged.quality() == Quality::Blunder {
                blunders.push(*judged);
            }
        }
    }
    Ok((accuracies, blunders))
}

/// Returns how often each kind occurs among `blunders`.
pub(crate) fn count_blunders(
    solver: &Solver,
    blunders: &[JudgedMove],
    limits: &Limits,
) -> Result<Vec<(Mistake, usize)>, SolveError> {
    let mut counts: Vec<(Mistake, usize)> = Vec::new();
    for blunder in blunders {
        let Some(mistake) = kind_of_blunder(solver, blunder, limits)? else { continue };
        match counts.iter_mut().find(|(counted, _)| *counted == mistake) {
            Some((_, count)) => *count += 1,
            None => counts.push((mistake, 1)),
        }
    }
    Ok(counts)
}

/// Returns the kind of the `judged` blunder, if the coach can name it.
fn kind_of_blunder(
    solver: &Solver,
    judged: &JudgedMove,
    limits: &Limits,
) -> Result<Option<Mistake>, SolveError> {
    let Some(lesson) = judged.lesson() else { return Ok(None) };
    if lesson.reason != Reason::Deep {
        return Ok(Some(Mistake::Simple(lesson.reason)));
    }
    // The win that the blunder allows comes first. If there is none, it has missed one.
    let mut plan = None;
    if let Ok(after) = judged.position.play(judged.column) {
        plan = solver.plan(after, NO_TIME_LIMIT, limits)?;
    }
    if plan.is_none() {
        plan = solver.plan(judged.position, NO_TIME_LIMIT, limits)?;
    }
    Ok(plan.map(|plan| Mistake::Deep(plan.ending)))
}

/// Compares the move in `column` on `board` with the best one, and returns the position after it.
pub(crate) fn judge_move(
    solver: &Solver,
    board: Board,
    column: Column,
    limits: &Limits,
) -> Result<(JudgedMove, Board), Box<dyn Error>> {
    // The solver judges the moves of a game, so this becomes a game of one move.
    let mut game = VariantGame::starting_at(board);
    game.play(column)?;
    let review = solver.review_variant(&game, NO_TIME_LIMIT, limits)?;
    Ok((review.moves[0], game.position()))
}
