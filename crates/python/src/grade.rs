//! Grading a Link 4 strategy: translating Python's arguments in, and the grades into dictionaries.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;

use ai::link4::SampleError;
use ai::link4::arena::{self, GradeOptions, Grades, Marks, Mistake};
use core_board::VariantGame;
use pyo3::prelude::*;

use crate::background::{CallingThread, ProgressCallback, WorkCounter, run_in_background};
use crate::errors::value_error;
use crate::game::NativeGame;
use crate::players::{MoveTime, PlayerSpec};
use crate::sample::SampleRequest;
use crate::solvers::{new_solver, shared_solver, threads_or_all_cores};

/// The games whose last positions are graded. A sample that runs short ends with an error.
type Games = Box<dyn Iterator<Item = Result<VariantGame, SampleError>> + Send>;

/// The argument `positions`: a sample to draw, or a list.
#[derive(FromPyObject)]
pub enum PositionsArgument {
    Sampled(SampleRequest),
    Given(Vec<NativeGame>),
}

impl PositionsArgument {
    fn into_games(self) -> PyResult<Games> {
        match self {
            Self::Sampled(request) => Ok(Box::new(request.games()?)),
            Self::Given(games) => Ok(Box::new(games.into_iter().map(|game| Ok(game.0)))),
        }
    }
}

/// Grades `player` in `positions`. Progress counts the positions.
#[pyfunction]
pub fn grade(
    py: Python<'_>,
    player: &Bound<'_, PyAny>,
    positions: PositionsArgument,
    seed: u64,
    move_time: Option<f64>,
    threads: Option<NonZeroUsize>,
    progress: ProgressCallback,
) -> PyResult<GradesDict> {
    let player = PlayerSpec::new(player)?;
    let move_time = MoveTime::new(move_time)?;
    let mut games = positions.into_games()?;
    let mut options = GradeOptions::default();
    options.seed = seed;
    options.threads = threads_or_all_cores(threads);
    options.judge_time = move_time.or_usual();

    // The strategy has its own table, so that the judge's proofs do not speed it up.
    let solver = new_solver()?;
    let judge = shared_solver()?;
    let graded = WorkCounter::default();
    let mut sample_error = None;
    let work = |calling_thread: &CallingThread| {
        options.stop = calling_thread.stop.clone();
        let entrant = player.into_entrant("graded", &solver, move_time, calling_thread);
        let games_until_error = std::iter::from_fn(|| match games.next()? {
            Ok(game) => Some(game),
            Err(error) => {
                sample_error = Some(error);
                None
            }
        });
        let show_progress = |marks: &Marks| graded.set(marks.positions);
        arena::grade(&entrant, games_until_error, judge, &options, show_progress)
    };

    let grades = run_in_background(py, &progress, || graded.get(), work)?;
    if let Some(error) = sample_error {
        return Err(value_error(error));
    }
    grades.map(GradesDict::from).map_err(value_error)
}

/// The fields of Python's `Grades` except its seed. Those from `Marks` are in `total`.
#[derive(IntoPyObject)]
pub struct GradesDict {
    total: MarksDict,
    by_discs: BTreeMap<u32, MarksDict>,
    by_reason: BTreeMap<String, usize>,
    mistakes: Vec<MistakeDict>,
    first_failure: Option<String>,
}

impl From<Grades> for GradesDict {
    fn from(grades: Grades) -> Self {
        let by_reason = grades.by_reason().into_iter();
        let by_discs = grades.by_discs.into_iter();
        Self {
            total: grades.total.into(),
            by_discs: by_discs.map(|(discs, marks)| (discs, marks.into())).collect(),
            by_reason: by_reason.map(|(reason, count)| (reason.to_string(), count)).collect(),
            mistakes: grades.mistakes.into_iter().map(MistakeDict::from).collect(),
            first_failure: grades.first_failure.map(|(_, reason)| reason),
        }
    }
}

/// The fields of Python's `Marks`.
#[derive(IntoPyObject)]
struct MarksDict {
    positions: usize,
    best: usize,
    slower: usize,
    blunders: usize,
    failed: usize,
    unproved: usize,
    accuracy: Option<f64>,
}

impl From<Marks> for MarksDict {
    fn from(marks: Marks) -> Self {
        let Marks { positions, best, slower, blunders, failed, unproved, .. } = marks;
        Self { positions, best, slower, blunders, failed, unproved, accuracy: marks.accuracy() }
    }
}

/// The fields of Python's `Mistake`, with a native game in place of its board.
#[derive(IntoPyObject)]
struct MistakeDict {
    game: NativeGame,
    column: usize,
    better: usize,
    reason: String,
}

impl From<Mistake> for MistakeDict {
    fn from(mistake: Mistake) -> Self {
        Self {
            game: NativeGame(mistake.game),
            column: mistake.column.index(),
            better: mistake.better.index(),
            reason: mistake.reason.to_string(),
        }
    }
}
