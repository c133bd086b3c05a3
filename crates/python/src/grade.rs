//! Grades.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use ai::link4::arena::{self, GradeOptions};
use pyo3::prelude::*;

use crate::errors::{duration, invalid};
use crate::game::Game;
use crate::oracle::{Draw, new_solver, or_all_cores, shared_solver};
use crate::players::Player;
use crate::watch::{Progress, watch};

#[derive(FromPyObject)]
pub enum Positions {
    Drawn(Draw),
    Given(Vec<Game>),
}

#[derive(IntoPyObject)]
pub struct Grades {
    total: Marks,
    by_discs: BTreeMap<u32, Marks>,
    by_reason: BTreeMap<String, usize>,
    /// The position, the move, a better one, and the reason.
    mistakes: Vec<(Game, usize, usize, String)>,
    first_failure: Option<String>,
}

#[derive(IntoPyObject)]
struct Marks {
    positions: usize,
    best: usize,
    slower: usize,
    blunders: usize,
    failed: usize,
    unproved: usize,
    accuracy: Option<f64>,
}

impl From<arena::Marks> for Marks {
    fn from(marks: arena::Marks) -> Self {
        let arena::Marks { positions, best, slower, blunders, failed, unproved, .. } = marks;
        Self { positions, best, slower, blunders, failed, unproved, accuracy: marks.accuracy() }
    }
}

#[pyfunction]
pub fn grade(
    player: &Bound<'_, PyAny>,
    positions: Positions,
    seed: u64,
    move_time: f64,
    threads: Option<NonZeroUsize>,
    progress: Progress,
) -> PyResult<Grades> {
    let (py, player, mut options) = (player.py(), Player::new(player)?, GradeOptions::default());
    (options.seed, options.threads) = (seed, or_all_cores(threads));
    options.judge_time = duration("move_time", move_time)?;
    let games: Box<dyn Iterator<Item = _> + Send> = match positions {
        Positions::Drawn(draw) => Box::new(draw.games()?),
        Positions::Given(games) => Box::new(games.into_iter().map(|Game(game)| Ok(game))),
    };
    let (solver, judge, done, mut outcome) =
        (new_solver()?, shared_solver()?, AtomicU64::new(0), Ok(()));
    let grades = watch(
        py,
        &progress,
        || done.load(Relaxed),
        |caller| {
            options.stop = caller.stop.clone();
            let entrant = player.entrant(&solver, options.judge_time, caller);
            let games = games.map_while(|game| game.map_err(|error| outcome = Err(error)).ok());
            arena::grade(&entrant, games, judge, &options, |marks| {
                done.store(marks.positions as u64, Relaxed)
            })
        },
    )?;
    let grades = outcome.and(grades.map_err(invalid))?;
    let mistake = |arena::Mistake { game, column, better, reason, .. }| {
        (Game(game), column.index(), better.index(), reason.to_string())
    };
    Ok(Grades {
        total: grades.total.into(),
        by_reason: grades
            .by_reason()
            .iter()
            .map(|(reason, &count)| (reason.to_string(), count))
            .collect(),
        by_discs: grades.by_discs.into_iter().map(|(discs, marks)| (discs, marks.into())).collect(),
        mistakes: grades.mistakes.into_iter().map(mistake).collect(),
        first_failure: grades.first_failure.map(|(_, reason)| reason),
    })
}
