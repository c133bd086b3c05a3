//! The exact solver's public face.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod batch;
mod claimeven;
pub(super) mod engine;
mod frontier;
mod memory;
mod narrowing;
pub(super) mod network;
pub(super) mod node;
mod ordering;
mod path;
mod prover;
pub(super) mod query;
mod queue;
pub(super) mod search;
#[cfg(target_feature = "simd128")]
mod simd128;
pub(super) mod table;
mod team;
pub(super) mod window;

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::Arc;

use core_board::{Column, Outcome, Position, Variant};

use self::prover::{Provers, Recipe};
use super::book::Book;
use super::{BookPart, Score, Verdict};
use crate::parallel::Crew;
use crate::{Kernel, Limits};

const MAX_TABLE_MEGABYTES: usize = 1 << 16;

/// How a [`Solver`] is set up. Change the fields of the default.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SolverOptions {
    /// The size of the table of proved results, from 1 to 65,536 MiB. The default is 64.
    pub table_megabytes: usize,
    /// The threads that share each piece of work. The default is one.
    pub threads: NonZeroUsize,
    /// Whether to use the opening book of the standard board. The default is to use it.
    pub book: bool,
    /// The parts of that book, in any order. The default is [`BookPart::embedded`].
    pub book_parts: Vec<BookPart>,
    /// The code path. The default is the fastest one here.
    pub kernel: Kernel,
    /// The variant that the table is set up for, until a question is about another. The default is
    /// the standard one.
    pub variant: Variant,
}

impl Default for SolverOptions {
    fn default() -> Self {
        Self {
            table_megabytes: 64,
            threads: NonZeroUsize::MIN,
            book: true,
            book_parts: BookPart::embedded(),
            kernel: Kernel::default(),
            variant: Variant::STANDARD,
        }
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
    /// The system refused a new table, which a change of variant needs.
    #[error("the system cannot provide a table for this board")]
    NoMemory,
}

/// Finds the exact value of any position; of one on another board, through [`Solver::query`].
///
/// Its only side effect is to remember what it has proved, which speeds up later calls and never
/// changes an answer. Clones share that memory and can be used from several threads at once.
#[derive(Clone)]
pub struct Solver {
    provers: Arc<Provers>,
    threads: NonZeroUsize,
    /// Inside [`Solver::stream`], the threads that its jobs share.
    batch_crew: Option<Arc<Crew>>,
}

impl Solver {
    /// A solver set up by `options`. It reserves its table, which takes memory only once a search
    /// uses it; on WebAssembly, at once.
    ///
    /// # Errors
    /// If the table size is out of range, or the system refuses it.
    pub fn new(options: &SolverOptions) -> Result<Self, TableError> {
        let megabytes = options.table_megabytes;
        let table_bytes = megabytes
            .checked_mul(1 << 20)
            .filter(|_| (1..=MAX_TABLE_MEGABYTES).contains(&megabytes))
            .ok_or(TableError::Size(megabytes))?;
        let book =
            if options.book { Book { parts: options.book_parts.clone() } } else { Book::default() };
        let recipe = Recipe { kernel: options.kernel, book, table_bytes, nodes: Arc::default() };
        let provers = Provers::new(recipe, options.variant)
            .map_err(|error| TableError::Memory(megabytes, error))?;
        tracing::debug!(megabytes, kernel = %options.kernel, book = options.book, "solver ready");
        Ok(Self { provers: Arc::new(provers), threads: options.threads, batch_crew: None })
    }

    /// A clone that shares this solver's memory and searches with `threads` threads.
    pub fn with_threads(&self, threads: NonZeroUsize) -> Self {
        Self { provers: Arc::clone(&self.provers), threads, batch_crew: None }
    }

    /// Forgets all that this solver and its clones have proved. That writes to the whole table, so
    /// it takes its full memory now, and no later search waits for the system to supply it.
    pub fn reset(&self) {
        self.provers.latest().reset(self.threads.get());
    }

    /// How many positions this solver and its clones have visited. It grows during a search.
    pub fn nodes(&self) -> u64 {
        self.provers.nodes()
    }

    /// The exact score of `position` for the player to move.
    ///
    /// # Errors
    /// If the game is over, or `limits` end the search.
    pub fn solve(&self, position: Position, limits: &Limits) -> Result<Score, SolveError> {
        self.query(limits).score(position.to_board())
    }

    /// Whether the player to move in `position` wins, draws or loses. Cheaper than the score.
    ///
    /// # Errors
    /// If the game is over, or `limits` end the search.
    pub fn verdict(&self, position: Position, limits: &Limits) -> Result<Verdict, SolveError> {
        self.query(limits).verdict(position.to_board())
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
        self.query(limits).scores(position.to_board()).map(seven)
    }

    /// Whether each column wins, draws or loses for the player to move in `position`, as in
    /// [`Solver::analyze`] and cheaper.
    ///
    /// # Errors
    /// If the game is over, or `limits` end the search.
    pub fn verdicts(
        &self,
        position: Position,
        limits: &Limits,
    ) -> Result<[Option<Verdict>; 7], SolveError> {
        self.query(limits).verdicts(position.to_board()).map(seven)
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
        self.query(limits).best_line(position.to_board())
    }
}

fn seven<T: Copy>(columns: Vec<T>) -> [T; 7] {
    Column::ALL.map(|column| columns[column.index()])
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("threads", &self.threads).finish_non_exhaustive()
    }
}
