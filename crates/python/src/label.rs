//! The exact scores of many Link 4 positions at once, as labels for training.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use ai::Limits;
use ai::link4::{SolveError, Solver};
use core_board::Board;
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray3};
use pyo3::prelude::*;

use crate::background::{CallingThread, ProgressCallback, WorkCounter, run_in_background};
use crate::errors::{argument_error, search_error};
use crate::game::{NativeGame, board_from_cells};
use crate::solve::{column_scores, position_score};
use crate::solvers::{shared_solver, threads_or_all_cores};

/// The label of a full column. No score is as low.
pub const FULL: i8 = i8::MIN;

/// The positions to label.
#[derive(FromPyObject)]
pub enum Batch<'py> {
    /// An array of shape (positions, rows, columns), and the length of a winning line.
    Cells(PyReadonlyArray3<'py, i8>, u32),
    Games(Vec<Bound<'py, NativeGame>>),
}

impl Batch<'_> {
    /// The boards, or a `ValueError` for the first one that is illegal or finished. So every fault
    /// is found before the first search.
    fn unfinished_boards(&self) -> PyResult<Vec<Board>> {
        let mut boards = Vec::new();
        let mut add = |board: Result<Board, String>| -> PyResult<()> {
            let index = boards.len();
            let refuse = |cause| argument_error(format_args!("positions[{index}]"), cause);
            let board = board.map_err(refuse)?;
            if let Some(outcome) = board.outcome() {
                return Err(refuse(SolveError::GameOver(outcome).to_string()));
            }
            boards.push(board);
            Ok(())
        };

        match self {
            Self::Cells(array, connect) => {
                for cells in array.as_array().outer_iter() {
                    add(board_from_cells(cells, *connect))?;
                }
            }
            Self::Games(games) => {
                for game in games {
                    add(Ok(game.get().0.position()))?;
                }
            }
        }
        Ok(boards)
    }
}

/// The labels of all boards of `batch` in one flat array. A board has one label, or with
/// `each_column` one for each of its columns. With `weak`, a label is only the sign of the score.
#[pyfunction]
pub fn label<'py>(
    py: Python<'py>,
    batch: Batch<'py>,
    each_column: bool,
    weak: bool,
    threads: Option<NonZeroUsize>,
    progress: ProgressCallback,
) -> PyResult<Bound<'py, PyArray1<i8>>> {
    let boards = batch.unfinished_boards()?;
    let solver = shared_solver()?.with_threads(threads_or_all_cores(threads));
    let labelled = WorkCounter::default();

    let work = |calling_thread: &CallingThread| {
        let limits = Limits::until(&calling_thread.stop);
        let boards = boards.into_iter().take_while(|_| !limits.stop.is_raised());
        let score_board = |solver: &Solver, board| {
            let query = &mut solver.query(&limits);
            if each_column {
                column_scores(query, board, weak)
            } else {
                Ok(vec![Some(position_score(query, board, weak)?)])
            }
        };

        let mut labels = Vec::new();
        let mut first_error = None;
        solver.stream(boards, score_board, |result| {
            labelled.add_one();
            match result {
                Ok(scores) => {
                    labels.extend(scores.into_iter().map(|score| score.unwrap_or(FULL)));
                    ControlFlow::Continue(())
                }
                Err(error) => {
                    first_error = Some(error);
                    ControlFlow::Break(())
                }
            }
        });
        match first_error {
            Some(error) => Err(search_error(error)),
            None => Ok(labels),
        }
    };

    let labels = run_in_background(py, &progress, || labelled.get(), work)??;
    Ok(labels.into_pyarray(py))
}
