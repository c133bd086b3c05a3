//! The exact scores of one Link 4 position.
//!
//! With `weak`, a score is only its sign: 1 for a win, 0 for a draw and -1 for a loss.

use std::time::Instant;

use ai::Limits;
use ai::link4::{Query, SolveError};
use core_board::Board;
use pyo3::prelude::*;

use crate::background::ProgressCallback;
use crate::errors::{positive_duration, search_error};
use crate::game::NativeGame;
use crate::solvers::{search_on_all_cores, shared_solver};

/// A search of this many nodes ends within a millisecond or two, so it needs no thread of its own
/// and no check for Ctrl-C.
const QUICK_SEARCH_NODES: u64 = 20_000;

/// The score of the position of `game`.
#[pyfunction]
pub fn solve(
    py: Python<'_>,
    game: &NativeGame,
    weak: bool,
    time_limit: Option<f64>,
    progress: ProgressCallback,
) -> PyResult<i8> {
    let board = game.0.position();
    run_query(py, time_limit, &progress, |query| position_score(query, board, weak))
}

/// The score of each column in the position of `game`, with `None` for a full one.
#[pyfunction]
pub fn analyze(
    py: Python<'_>,
    game: &NativeGame,
    weak: bool,
    time_limit: Option<f64>,
    progress: ProgressCallback,
) -> PyResult<Vec<Option<i8>>> {
    let board = game.0.position();
    run_query(py, time_limit, &progress, |query| column_scores(query, board, weak))
}

pub fn position_score(query: &mut Query<'_>, board: Board, weak: bool) -> Result<i8, SolveError> {
    if weak { Ok(query.verdict(board)? as i8) } else { Ok(query.score(board)?.value() as i8) }
}

pub fn column_scores(
    query: &mut Query<'_>,
    board: Board,
    weak: bool,
) -> Result<Vec<Option<i8>>, SolveError> {
    if weak {
        let verdicts = query.verdicts(board)?;
        Ok(verdicts.iter().map(|column| column.map(|verdict| verdict as i8)).collect())
    } else {
        let scores = query.scores(board)?;
        Ok(scores.iter().map(|column| column.map(|score| score.value() as i8)).collect())
    }
}

/// Tries `search` as a quick one on this thread. If that is not enough, it runs again in the
/// background on all cores, for up to `time_limit` seconds in all.
fn run_query<T: Send>(
    py: Python<'_>,
    time_limit: Option<f64>,
    progress: &ProgressCallback,
    search: impl Fn(&mut Query<'_>) -> Result<T, SolveError> + Sync,
) -> PyResult<T> {
    let solver = shared_solver()?;
    let mut limits = Limits::default();
    if let Some(seconds) = time_limit {
        limits.deadline = Instant::now().checked_add(positive_duration("time_limit", seconds)?);
    }

    limits.nodes = Some(QUICK_SEARCH_NODES);
    let quick_result = py.detach(|| search(&mut solver.query(&limits)));
    if !matches!(quick_result, Err(SolveError::Stopped)) {
        return quick_result.map_err(search_error);
    }

    limits.nodes = None;
    search_on_all_cores(py, progress, limits, |solver, limits| search(&mut solver.query(limits)))
}
