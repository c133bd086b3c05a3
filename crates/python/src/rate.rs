//! Rating a Link 4 strategy on the scale of the levels.

use std::num::NonZeroUsize;

use ai::link4::arena::{self, RateOptions};
use pyo3::prelude::*;

use crate::background::{CallingThread, ProgressCallback, WorkCounter, run_in_background};
use crate::errors::value_error;
use crate::players::{MoveTime, PlayerSpec};
use crate::solvers::{new_solver, threads_or_all_cores};

/// Rates `player`. Progress counts the games.
#[pyfunction]
pub fn rate(
    player: &Bound<'_, PyAny>,
    games: Option<NonZeroUsize>,
    seed: u64,
    move_time: Option<f64>,
    threads: Option<NonZeroUsize>,
    progress: ProgressCallback,
) -> PyResult<RatingDict> {
    let spec = PlayerSpec::new(player)?;
    let move_time = MoveTime::new(move_time)?;
    let mut options = RateOptions::default();
    options.games = games.unwrap_or(options.games);
    options.seed = seed;
    options.threads = threads_or_all_cores(threads);

    let solver = new_solver()?;
    let played = WorkCounter::default();
    let work = |calling_thread: &CallingThread| {
        options.stop = calling_thread.stop.clone();
        let entrant = spec.into_entrant("rated", &solver, move_time, calling_thread);
        arena::rate(entrant, &solver, &options, || played.add_one())
    };
    let rating =
        run_in_background(player.py(), &progress, || played.get(), work)?.map_err(value_error)?;
    Ok(RatingDict {
        rating: rating.rating.round() as i32,
        margin: rating.margin.round() as u32,
        games: rating.games,
        level: rating.level.get(),
        forfeits: rating.forfeits,
        first_forfeit: rating.first_forfeit,
    })
}

/// The fields of Python's `Rating` except its seed.
#[derive(IntoPyObject)]
pub struct RatingDict {
    rating: i32,
    margin: u32,
    games: usize,
    level: u32,
    forfeits: usize,
    first_forfeit: Option<String>,
}
