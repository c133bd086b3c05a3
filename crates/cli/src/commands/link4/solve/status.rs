//! Says how far a long search has come: what it has proved, and how fast it goes.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use ai::link4::{Score, Solver};
use core_board::Board;

use super::question::Subject;
use crate::system::progress::{self, ProgressReport};

/// The positions that are being searched, by their number in the input.
#[derive(Default)]
pub struct SearchStatus(Mutex<BTreeMap<usize, Board>>);

impl SearchStatus {
    fn positions(&self) -> MutexGuard<'_, BTreeMap<usize, Board>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs `search`, and meanwhile lists its position `board` under `number`.
    pub fn track<T>(&self, number: usize, board: Board, search: impl FnOnce() -> T) -> T {
        self.positions().insert(number, board);
        let result = search();
        self.positions().remove(&number);
        result
    }

    /// Runs `wait`, and meanwhile shows the progress on the position whose answer is due next.
    pub fn show_during<T>(&self, solver: &Solver, subject: Subject, wait: impl FnOnce() -> T) -> T {
        let nodes_before = solver.nodes();
        let started = Instant::now();
        let report = || {
            let due_next = self.positions().values().next().copied();
            let mut parts = Vec::new();
            parts.extend(due_next.and_then(|board| proved_so_far(solver, subject, board)));

            let millions = (solver.nodes() - nodes_before) as f64 / 1e6;
            let speed = millions / started.elapsed().as_secs_f64();
            parts.push(format!("{millions:.0}M positions, {speed:.1}M a second"));
            ProgressReport { share: None, text: Some(parts.join(", ")) }
        };
        progress::show_during(report, wait)
    }
}

/// Words what is proved about the score of `board`, or of the column that is being searched.
fn proved_so_far(solver: &Solver, subject: Subject, board: Board) -> Option<String> {
    match subject {
        Subject::Position => {
            let scores = solver.proved_scores(board)?;
            Some(format!("score {}", range_text(scores)))
        }
        Subject::Columns => {
            // The columns are searched from left to right.
            let searched = board.successors().filter_map(|(column, next)| {
                let (lowest, highest) = solver.proved_scores(next)?.into_inner();
                Some((column, -highest..=-lowest))
            });
            let (column, scores) = searched.last()?;
            Some(format!("column {} scores {}", board.variant().symbol(column), range_text(scores)))
        }
    }
}

fn range_text(scores: RangeInclusive<Score>) -> String {
    let (lowest, highest) = scores.into_inner();
    if lowest == highest {
        lowest.value().to_string()
    } else {
        format!("{} to {}", lowest.value(), highest.value())
    }
}
