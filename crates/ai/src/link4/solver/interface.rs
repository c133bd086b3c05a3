//! The public [`Solver`], its options, and its methods for the standard board.

use std::fmt;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::sync::Arc;

use core_board::{Board, Column, Position, Variant};

use super::book::{Book, BookPart};
use super::cache::{DynSolver, SolverCache, SolverConfig};
use super::error::{MAX_TABLE_MEGABYTES, SolveError, TableError};
use super::query::Query;
use crate::link4::{Score, Verdict};
use crate::parallel::IdleThreads;
use crate::{Kernel, Limits};

const BYTES_PER_MEGABYTE: usize = 1 << 20;

/// How a [`Solver`] is set up. Change the fields of the default.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SolverOptions {
    /// The greatest size of the transposition table, from 1 to 65,536 MiB. The default is 64. The
    /// table starts small, and grows to this size as it fills.
    pub table_megabytes: usize,
    /// The threads that share each piece of work. The default is one.
    pub threads: NonZeroUsize,
    /// Whether to use the opening book of the standard board. The default is to use it.
    pub book: bool,
    /// The parts of that book, in any order. The default is [`BookPart::embedded`].
    pub book_parts: Vec<BookPart>,
    /// The instruction set to search with. The default is the fastest that this processor has.
    pub kernel: Kernel,
    /// The variant that the table is set up for, until the solver is asked about another. The
    /// default is the standard one.
    pub variant: Variant,
}

impl Default for SolverOptions {
    fn default() -> Self {
        Self::with_book_parts(BookPart::embedded())
    }
}

impl SolverOptions {
    /// The default options, but with these parts of the opening book. A program that gets all its
    /// options this way is linked without the embedded parts, and so is smaller.
    pub fn with_book_parts(book_parts: Vec<BookPart>) -> Self {
        Self {
            table_megabytes: 64,
            threads: NonZeroUsize::MIN,
            book: true,
            book_parts,
            kernel: Kernel::default(),
            variant: Variant::STANDARD,
        }
    }
}

/// Finds the exact score of a position under perfect play.
///
/// Its only side effect is to remember what it has proved, which speeds up later calls and never
/// changes an answer. Clones share that memory and can be used from several threads at once.
///
/// ```
/// use ai::Limits;
/// use ai::link4::{Solver, SolverOptions};
/// use core_board::{Board, Game};
///
/// let solver = Solver::new(&SolverOptions::default())?;
/// let limits = Limits::default();
///
/// // A query takes a board of any variant.
/// let board = Board::empty("5x4".parse()?);
/// assert_eq!(solver.query(&limits).score(board)?.value(), 0);
///
/// // The solver's own methods take a position of the standard board.
/// let game: Game = "4453".parse()?;
/// assert_eq!(solver.solve(game.position(), &limits)?.value(), -2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Solver {
    cache: Arc<SolverCache>,
    pub(super) threads: NonZeroUsize,
    /// Inside [`Solver::stream`], the count of idle threads that all jobs of the batch share.
    pub(super) batch_idle_threads: Option<Arc<IdleThreads>>,
}

impl Solver {
    /// A solver set up by `options`. It reserves its table, which takes memory only as searches
    /// fill it.
    ///
    /// # Errors
    /// If the table size is out of range, or the system refuses it.
    pub fn new(options: &SolverOptions) -> Result<Self, TableError> {
        let megabytes = options.table_megabytes;
        let table_bytes = match megabytes.checked_mul(BYTES_PER_MEGABYTE) {
            Some(bytes) if (1..=MAX_TABLE_MEGABYTES).contains(&megabytes) => bytes,
            _ => return Err(TableError::Size(megabytes)),
        };
        let book =
            if options.book { Book { parts: options.book_parts.clone() } } else { Book::default() };

        let config = SolverConfig { kernel: options.kernel, book, table_bytes };
        let cache = SolverCache::new(config, options.variant)
            .map_err(|error| TableError::Memory(megabytes, error))?;
        tracing::debug!(megabytes, kernel = %options.kernel, book = options.book, "solver ready");
        Ok(Self { cache: Arc::new(cache), threads: options.threads, batch_idle_threads: None })
    }

    /// A clone that shares this solver's memory and searches with `threads` threads.
    pub fn with_threads(&self, threads: NonZeroUsize) -> Self {
        Self { cache: Arc::clone(&self.cache), threads, batch_idle_threads: None }
    }

    /// Forgets all that this solver and its clones have proved. It is quick for a table of any
    /// size.
    pub fn reset(&self) {
        self.current().reset();
    }

    /// The solver of the variant that was last asked about.
    pub(super) fn current(&self) -> Arc<dyn DynSolver> {
        Arc::clone(&self.cache.latest())
    }

    /// The scores that are still possible for the player to move on `board`, by what a long search
    /// of it has proved so far. It is `None` if there has been no such search. Nothing is searched,
    /// so another thread can call this to show progress.
    pub fn proved_scores(&self, board: Board) -> Option<RangeInclusive<Score>> {
        let solver = self.current();
        if solver.variant() != board.variant() {
            return None;
        }
        let discs = [board.mover(), board.mover().opponent()].map(|player| board.bitboard(player));
        let bounds = solver.ledger().get(discs)?;
        Some(Score::from_search(bounds.lower)..=Score::from_search(bounds.upper))
    }

    /// How many positions this solver and its clones have visited. It grows during a search.
    pub fn nodes(&self) -> u64 {
        self.cache.nodes()
    }

    /// Starts a series of requests about boards of any variant. `limits` apply to all of them
    /// together.
    ///
    /// The solver remembers its proofs for one variant. A request about another makes it forget.
    pub fn query<'a>(&'a self, limits: &'a Limits) -> Query<'a> {
        let idle_threads = match &self.batch_idle_threads {
            Some(shared) => Arc::clone(shared),
            None => Arc::new(IdleThreads::new(self.threads)),
        };
        Query::new(&self.cache, idle_threads, limits)
    }

    /// The exact score of `position` for the player to move.
    ///
    /// # Errors
    /// If the game is over, or `limits` end the search.
    pub fn solve(&self, position: Position, limits: &Limits) -> Result<Score, SolveError> {
        self.query(limits).score(position.to_board())
    }

    /// Whether the player to move in `position` wins, draws or loses. This is cheaper to find than
    /// the score.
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
        self.query(limits).scores(position.to_board()).map(to_standard_columns)
    }

    /// Whether each column wins, draws or loses for the player to move in `position`. The result is
    /// laid out as that of [`Solver::analyze`], and is cheaper to find.
    ///
    /// # Errors
    /// If the game is over, or `limits` end the search.
    pub fn verdicts(
        &self,
        position: Position,
        limits: &Limits,
    ) -> Result<[Option<Verdict>; 7], SolveError> {
        self.query(limits).verdicts(position.to_board()).map(to_standard_columns)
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

/// Turns a value for each column of the standard board into an array.
fn to_standard_columns<T: Copy>(columns: Vec<T>) -> [T; 7] {
    Column::ALL.map(|column| columns[column.index()])
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("threads", &self.threads).finish_non_exhaustive()
    }
}
