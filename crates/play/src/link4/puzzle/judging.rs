//! The worker's jobs for puzzles: what comes of a try, and the idea behind the solution.

use std::error::Error;

use ai::Limits;
use ai::link4::{Goal, JudgedMove, Plan, Puzzle, Solver, Verdict};
use core_board::{Board, Column};
use serde::{Deserialize, Serialize};

use crate::link4::coaching::{NO_TIME_LIMIT, judge_move};

/// What comes of a move in a puzzle.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Attempt {
    pub judged: JudgedMove,
    /// The perfect play after the move.
    pub best_line: Vec<Column>,
    /// How the opponent wins, if the move loses.
    pub refutation: Option<Plan>,
}

/// Why the solution of a puzzle is right.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Idea {
    /// The solution wins in this way.
    Wins(Plan),
    /// A move in this column looks safest among those that lose, but the opponent wins in this way.
    Avoids(Column, Plan),
}

/// Judges the move in `column` on `board`.
pub(crate) fn judge(
    solver: &Solver,
    board: Board,
    column: Column,
    limits: &Limits,
) -> Result<Attempt, Box<dyn Error>> {
    let (judged, after) = judge_move(solver, board, column, limits)?;
    let best_line = solver.line(after, NO_TIME_LIMIT, limits)?;
    let refutation = solver.plan(after, NO_TIME_LIMIT, limits)?;
    Ok(Attempt { judged, best_line, refutation })
}

/// Finds the idea behind the solution of `puzzle`.
pub(crate) fn idea(
    solver: &Solver,
    puzzle: &Puzzle,
    limits: &Limits,
) -> Result<Option<Idea>, Box<dyn Error>> {
    if puzzle.goal == Goal::Win {
        return Ok(puzzle.plan().map(Idea::Wins));
    }

    let board = puzzle.game.position();
    let values = board.variant().columns().zip(solver.hint(board, NO_TIME_LIMIT, limits)?);
    let losing =
        values.filter(|(_, value)| value.is_some_and(|value| value.leaning() == Verdict::Loss));
    let Some((slowest, _)) = losing.max_by_key(|&(_, value)| value) else { return Ok(None) };
    let plan = solver.plan(board.play(slowest)?, NO_TIME_LIMIT, limits)?;
    Ok(plan.map(|plan| Idea::Avoids(slowest, plan)))
}
