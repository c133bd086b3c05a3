//! The exact solver's public face.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
pub(super) mod engine;
mod memory;
pub(super) mod node;
#[cfg(target_arch = "x86_64")]
mod operators;
pub(super) mod ordering;
mod queue;
pub(super) mod search;
mod table;
mod team;
mod windows;

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::Arc;

use core_board::{Column, Outcome, Position};

use self::engine::Engine;
use self::node::Root;
use self::search::Stopped;
use super::book::Book;
use super::{Score, Verdict};
use crate::{Kernel, Limits, parallel};

const MAX_TABLE_MEGABYTES: usize = 1 << 16;

/// How a [`Solver`] is set up. Change the fields of the default.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SolverOptions {
    /// The size of the table of proved results, from 1 to 65,536 MiB. The default is 64.
    pub table_megabytes: usize,
    /// The threads that share each piece of work. The default is one.
    pub threads: NonZeroUsize,
    /// Whether to use the embedded opening book. The default is to use it.
    pub book: bool,
    /// The code path. The default is the fastest one here.
    pub kernel: Kernel,
}

impl Default for SolverOptions {
    fn default() -> Self {
        let kernel = Kernel::default();
        Self { table_megabytes: 64, threads: NonZeroUsize::MIN, book: true, kernel }
    }
}

/// Why a solver's table cannot be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// This size in MiB is out of range.
    #[error("a table of {0} MB is out of range; choose 1 to {MAX_TABLE_MEGABYTES} MB")]
    Size(usize),
    /// The system refused this many MiB.
    #[error("the system cannot provide a table of {0} MB ({1}); choose a smaller one")]
    Memory(usize, std::io::Error),
}

/// Why a position got no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The game has already ended in this way.
    #[error("the game is over: {0}")]
    GameOver(Outcome),
    /// A limit was reached before the proof was complete.
    #[error("the search was stopped")]
    Stopped,
}

/// Finds the exact value of any position.
///
/// Its only side effect is to remember what it has proved, which speeds up later calls and never
/// changes an answer. Clones share that memory and can be used from several threads at once.
#[derive(Clone)]
pub struct Solver {
    pub(super) engine: Arc<Engine<'static>>,
    threads: NonZeroUsize,
}

impl Solver {
    /// A solver set up by `options`. It reserves its table, which takes memory only once a search
    /// uses it.
    ///
    /// # Errors
    /// If the table size is out of range, or the system refuses it.
    pub fn new(options: &SolverOptions) -> Result<Self, TableError> {
        let megabytes = options.table_megabytes;
        let bytes = megabytes
            .checked_mul(1 << 20)
            .filter(|_| (1..=MAX_TABLE_MEGABYTES).contains(&megabytes))
            .ok_or(TableError::Size(megabytes))?;
        let book = if options.book { Book::embedded() } else { Book::EMPTY };
        let engine = Engine::new(options.kernel, book, Some(&ordering::EMBEDDED), bytes)
            .map_err(|error| TableError::Memory(megabytes, error))?;
        tracing::debug!(megabytes, kernel = %options.kernel, book = options.book, "solver ready");
        Ok(Self { engine: Arc::new(engine), threads: options.threads })
    }

    /// A clone that shares this solver's memory and searches with `threads` threads.
    pub fn with_threads(&self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self.clone() }
    }

    /// How many positions this solver and its clones have visited. It grows during a search.
    pub fn nodes(&self) -> u64 {
        self.engine.nodes()
    }

    /// The exact score of `position` for the player to move.
    ///
    /// # Errors
    /// If the game is over, or `limits` end the search.
    pub fn solve(&self, position: Position, limits: &Limits) -> Result<Score, SolveError> {
        self.score(unfinished(position)?, limits)
    }

    /// Whether the player to move in `position` wins, draws or loses. Cheaper than the score.
    ///
    /// # Errors
    /// If the game is over, or `limits` end the search.
    pub fn verdict(&self, position: Position, limits: &Limits) -> Result<Verdict, SolveError> {
        Ok(self.score_within(unfinished(position)?, (-1, 1), limits)?.verdict())
    }

    /// What [`Solver::solve`] gives for each of `positions`, in order, a position to a thread.
    pub fn solve_all(
        &self,
        positions: &[Position],
        limits: &Limits,
    ) -> Vec<Result<Score, SolveError>> {
        if let [position] = positions {
            return vec![self.solve(*position, limits)];
        }
        let solo = || self.with_threads(NonZeroUsize::MIN);
        parallel::map(positions, self.threads, solo, |solver, &position| {
            solver.solve(position, limits)
        })
    }

    /// The score that the player to move in `position` gets in each column, from left to right.
    /// A full column has `None`.
    ///
    /// # Errors
    /// If the game is over, or `limits` end the search.
    pub fn analyze(
        &self,
        position: Position,
        limits: &Limits,
    ) -> Result<[Option<Score>; 7], SolveError> {
        let mut scores = [None; 7];
        for (column, next) in unfinished(position)?.successors() {
            scores[column.index()] = Some(-self.score(next, limits)?);
        }
        Ok(scores)
    }

    /// The moves of a perfect game from `position` to its end. Of equal moves, it has the one
    /// nearest the centre, and then the left one.
    ///
    /// # Errors
    /// If the game is over, or `limits` end the search.
    pub fn best_line(
        &self,
        position: Position,
        limits: &Limits,
    ) -> Result<Vec<Column>, SolveError> {
        let mut score = self.solve(position, limits)?;
        let (mut line, mut position) = (Vec::new(), position);
        while position.outcome().is_none() {
            let (column, next) =
                self.first_reaching(position, score, super::CENTRE_FIRST, limits)?;
            line.push(column);
            (position, score) = (next, -score);
        }
        Ok(line)
    }

    /// The first move in `order` that gets the mover `score`, the score of `position`.
    pub(super) fn first_reaching(
        &self,
        position: Position,
        score: Score,
        order: [Column; 7],
        limits: &Limits,
    ) -> Result<(Column, Position), SolveError> {
        let wanted = -score.value();
        let mut moves = order
            .into_iter()
            .filter_map(|column| Some((column, position.play(column).ok()?)))
            .peekable();
        while let Some((column, next)) = moves.next() {
            // Some move reaches the score, so the last one needs no proof.
            if moves.peek().is_none()
                || self.score_within(next, (wanted, wanted + 1), limits)?.value() == wanted
            {
                return Ok((column, next));
            }
        }
        Err(SolveError::GameOver(Outcome::Draw))
    }

    /// The score of any position, a finished one too.
    pub(super) fn score(&self, position: Position, limits: &Limits) -> Result<Score, SolveError> {
        self.score_within(position, (-21, 21), limits)
    }

    /// [`Solver::score`], clamped to `floor..=ceiling`.
    fn score_within(
        &self,
        position: Position,
        (floor, ceiling): (i32, i32),
        limits: &Limits,
    ) -> Result<Score, SolveError> {
        let score = match Root::of(position) {
            Root::Decided(score) => score,
            Root::Open(node) => match self.engine.book().get(node.own, node.other) {
                Some(score) => score,
                None => self
                    .engine
                    .run(self.threads.get(), limits, |search| {
                        search.score_within(&node, floor, ceiling)
                    })
                    .map_err(|Stopped| SolveError::Stopped)?,
            },
        };
        Ok(Score::new(score.clamp(floor, ceiling)))
    }
}

fn unfinished(position: Position) -> Result<Position, SolveError> {
    position.outcome().map_or(Ok(position), |outcome| Err(SolveError::GameOver(outcome)))
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("threads", &self.threads).finish_non_exhaustive()
    }
}
