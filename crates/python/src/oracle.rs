//! The solver's answers, and positions to ask about.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use ai::Limits;
use ai::link4::{JudgedMove, Query, Sample, Score, SolveError, Solver, SolverOptions};
use core_board::{Board, Player, VariantGame};
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray3};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use crate::errors::{duration, invalid, unsolved};
use crate::game::{Game, Shape, board_of, mark, marks};
use crate::watch::{Progress, watch};

/// The label of a full column. No score is as low.
pub const FULL: i8 = i8::MIN;
/// A search that ends within a millisecond or two needs no thread, and no ear for Ctrl-C.
const QUICK_NODES: u64 = 20_000;

pub fn new_solver() -> PyResult<Solver> {
    Solver::new(&SolverOptions::default())
        .map_err(|error| PyMemoryError::new_err(error.to_string()))
}

/// The solver of all calls, so that each finds the proofs of the earlier ones.
pub fn shared_solver() -> PyResult<&'static Solver> {
    static SOLVER: OnceLock<Solver> = OnceLock::new();
    match SOLVER.get() {
        Some(solver) => Ok(solver),
        None => new_solver().map(|solver| SOLVER.get_or_init(|| solver)),
    }
}

/// So many threads, or one for each core.
pub fn or_all_cores(threads: Option<NonZeroUsize>) -> NonZeroUsize {
    threads.or_else(|| std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
}

#[pyfunction]
pub fn solve(
    py: Python<'_>,
    game: &Game,
    weak: bool,
    time_limit: Option<f64>,
    progress: Progress,
) -> PyResult<i8> {
    ask(py, time_limit, &progress, |query| score(query, game.0.position(), weak))
}

#[pyfunction]
pub fn analyze(
    py: Python<'_>,
    game: &Game,
    weak: bool,
    time_limit: Option<f64>,
    progress: Progress,
) -> PyResult<Vec<Option<i8>>> {
    ask(py, time_limit, &progress, |query| scores(query, game.0.position(), weak))
}

fn score(query: &mut Query<'_>, board: Board, weak: bool) -> Result<i8, SolveError> {
    Ok(if weak { query.verdict(board)? as i8 } else { query.score(board)?.value() as i8 })
}

fn scores(query: &mut Query<'_>, board: Board, weak: bool) -> Result<Vec<Option<i8>>, SolveError> {
    Ok(if weak {
        query.verdicts(board)?.iter().map(|verdict| verdict.map(|verdict| verdict as i8)).collect()
    } else {
        query.scores(board)?.iter().map(|score| score.map(|score| score.value() as i8)).collect()
    })
}

fn ask<T: Send>(
    py: Python<'_>,
    time_limit: Option<f64>,
    progress: &Progress,
    question: impl Fn(&mut Query<'_>) -> Result<T, SolveError> + Sync,
) -> PyResult<T> {
    let (solver, mut limits) = (shared_solver()?, Limits::default());
    let time = time_limit.map(|seconds| duration("time_limit", seconds)).transpose()?;
    limits.deadline = time.and_then(|time| Instant::now().checked_add(time));
    limits.nodes = Some(QUICK_NODES);
    match py.detach(|| question(&mut solver.query(&limits))) {
        Err(SolveError::Stopped) => limits.nodes = None,
        answer => return answer.map_err(unsolved),
    }
    search(py, progress, limits, |solver, limits| question(&mut solver.query(limits)))
}

/// Does `work` on all cores. Progress counts the positions searched.
fn search<T: Send>(
    py: Python<'_>,
    progress: &Progress,
    mut limits: Limits,
    work: impl FnOnce(&Solver, &Limits) -> Result<T, SolveError> + Send,
) -> PyResult<T> {
    let solver = shared_solver()?.with_threads(or_all_cores(None));
    let before = solver.nodes();
    let answer = watch(
        py,
        progress,
        || solver.nodes() - before,
        |caller| {
            limits.stop = caller.stop.clone();
            work(&solver, &limits)
        },
    );
    answer?.map_err(unsolved)
}

#[derive(FromPyObject)]
pub enum Batch<'py> {
    /// With the length of a line.
    Cells(PyReadonlyArray3<'py, i8>, u32),
    Games(Vec<Bound<'py, Game>>),
}

impl Batch<'_> {
    /// Finds every fault before the first search.
    fn boards(&self) -> PyResult<Vec<Board>> {
        let checked = |(index, board): (usize, Result<Board, String>)| {
            let unfinished = board.and_then(|board| match board.outcome() {
                Some(outcome) => Err(SolveError::GameOver(outcome).to_string()),
                None => Ok(board),
            });
            unfinished.map_err(|cause| invalid(format_args!("positions[{index}]: {cause}")))
        };
        match self {
            Self::Cells(cells, connect) => {
                let cells = cells.as_array();
                cells
                    .outer_iter()
                    .map(|cells| board_of(cells, *connect))
                    .enumerate()
                    .map(checked)
                    .collect()
            }
            Self::Games(games) => games
                .iter()
                .map(|game| Ok(game.get().0.position()))
                .enumerate()
                .map(checked)
                .collect(),
        }
    }
}

/// The labels of all boards in a row: one for each, or one for each of their `columns`.
#[pyfunction]
pub fn label<'py>(
    py: Python<'py>,
    batch: Batch<'py>,
    columns: bool,
    weak: bool,
    threads: Option<NonZeroUsize>,
    progress: Progress,
) -> PyResult<Bound<'py, PyArray1<i8>>> {
    let (boards, solver) = (batch.boards()?, shared_solver()?.with_threads(or_all_cores(threads)));
    let (mut labels, mut outcome, done) = (Vec::new(), Ok(()), AtomicU64::new(0));
    watch(
        py,
        &progress,
        || done.load(Relaxed),
        |caller| {
            let limits = Limits::until(&caller.stop);
            let job = |solver: &Solver, board| {
                let query = &mut solver.query(&limits);
                if columns {
                    scores(query, board, weak)
                } else {
                    Ok(vec![Some(score(query, board, weak)?)])
                }
            };
            solver.stream(
                boards.into_iter().take_while(|_| !limits.stop.is_raised()),
                job,
                |row| {
                    done.fetch_add(1, Relaxed);
                    outcome = row.map(|row| {
                        labels.extend(row.into_iter().map(|score| score.unwrap_or(FULL)))
                    });
                    if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
                },
            );
        },
    )?;
    outcome.map(|()| labels.into_pyarray(py)).map_err(unsolved)
}

/// How many games, on which board, with which discs, and their seed.
#[derive(FromPyObject)]
pub struct Draw(usize, Shape, Option<(u32, u32)>, u64);

impl Draw {
    pub fn games(self) -> PyResult<impl Iterator<Item = PyResult<VariantGame>>> {
        let (Self(count, _, discs, seed), variant) = (&self, self.1.variant()?);
        let discs =
            discs.map_or_else(|| Sample::usual_discs(variant), |(least, most)| least..=most);
        let games = Sample::new(variant, discs, *seed).and_then(|sample| sample.exactly(*count));
        Ok(games.map_err(invalid)?.map(|game| game.map_err(invalid)))
    }
}

/// The cells of all boards in a row.
#[pyfunction]
pub fn sample(py: Python<'_>, draw: Draw, progress: Progress) -> PyResult<Bound<'_, PyArray1<i8>>> {
    let (games, done, mut cells) = (draw.games()?, AtomicU64::new(0), Vec::new());
    watch(
        py,
        &progress,
        || done.load(Relaxed),
        |caller| {
            games.take_while(|_| !caller.stop.is_raised()).try_for_each(|game| {
                done.fetch_add(1, Relaxed);
                game.map(|game| cells.extend(marks(game.position())))
            })
        },
    )??;
    Ok(cells.into_pyarray(py))
}

#[derive(IntoPyObject)]
pub struct ReviewedMove {
    player: i8,
    column: usize,
    quality: String,
    score: Option<i32>,
    best: usize,
    best_score: Option<i32>,
    reason: Option<String>,
    proved: bool,
}

#[derive(IntoPyObject)]
pub struct Review {
    moves: Vec<ReviewedMove>,
    accuracy: (Option<f64>, Option<f64>),
    turning_point: Option<usize>,
}

#[pyfunction]
pub fn review(py: Python<'_>, game: &Game, move_time: f64, progress: Progress) -> PyResult<Review> {
    let time = duration("move_time", move_time)?;
    let review = search(py, &progress, Limits::default(), |solver, limits| {
        solver.review_variant(&game.0, time, limits)
    })?;
    let reviewed = |judged: &JudgedMove| ReviewedMove {
        player: mark(judged.position.mover()),
        column: judged.column.index(),
        quality: judged.quality().to_string(),
        score: judged.value.score().map(Score::value),
        best: judged.best.index(),
        best_score: judged.best_value.score().filter(|_| judged.is_best_proved).map(Score::value),
        reason: judged.lesson().map(|lesson| lesson.reason.to_string()),
        proved: judged.is_proved(),
    };
    Ok(Review {
        moves: review.moves.iter().map(reviewed).collect(),
        accuracy: Player::ALL.map(|player| review.accuracy(player)).into(),
        turning_point: review.turning_point(),
    })
}
