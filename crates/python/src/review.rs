//! Judging every move of a Link 4 game.

use ai::Limits;
use ai::link4::{JudgedMove, Score};
use core_board::Player;
use pyo3::prelude::*;

use crate::background::ProgressCallback;
use crate::errors::positive_duration;
use crate::game::{NativeGame, player_mark};
use crate::solvers::search_on_all_cores;

/// The fields of Python's `Review`.
#[derive(IntoPyObject)]
pub struct ReviewDict {
    moves: Vec<ReviewedMoveDict>,
    /// The share of best moves, for the first player and for the second.
    accuracy: (Option<f64>, Option<f64>),
    /// The index in `moves` of the last proved blunder.
    turning_point: Option<usize>,
}

/// The fields of Python's `ReviewedMove`. Columns count from 0, and an unproved score is `None`.
#[derive(IntoPyObject)]
struct ReviewedMoveDict {
    /// The first player is 1, and the second is 2.
    player: i8,
    column: usize,
    quality: String,
    score: Option<i32>,
    /// The column of the best move that was found.
    best: usize,
    best_score: Option<i32>,
    reason: Option<String>,
    proved: bool,
}

impl From<&JudgedMove> for ReviewedMoveDict {
    fn from(judged: &JudgedMove) -> Self {
        let best_score = judged.proved_best_score();
        Self {
            player: player_mark(judged.position.mover()),
            column: judged.column.index(),
            quality: judged.quality().to_string(),
            score: judged.value.score().map(Score::value),
            best: judged.best.index(),
            best_score: best_score.map(Score::value),
            reason: judged.lesson().map(|lesson| lesson.reason.to_string()),
            proved: judged.is_proved(),
        }
    }
}

/// Reviews `game`. On a board other than the standard one, each move gets `move_time` seconds.
#[pyfunction]
pub fn review(
    py: Python<'_>,
    game: &NativeGame,
    move_time: f64,
    progress: ProgressCallback,
) -> PyResult<ReviewDict> {
    let move_time = positive_duration("move_time", move_time)?;
    let review = search_on_all_cores(py, &progress, Limits::default(), |solver, limits| {
        solver.review_variant(&game.0, move_time, limits)
    })?;
    Ok(ReviewDict {
        moves: review.moves.iter().map(ReviewedMoveDict::from).collect(),
        accuracy: (review.accuracy(Player::First), review.accuracy(Player::Second)),
        turning_point: review.turning_point(),
    })
}
