//! The solver of one variant. It owns the tables, sets up a [`Search`] for each thread, and brings
//! in helper threads when a search takes long.

use std::io;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use core_board::{Board, Variant};

use super::book::Book;
use super::budget::SearchBudget;
use super::ledger::Ledger;
use super::node::Root;
use super::ordering::cells::CellTable;
use super::ordering::move_order::MoveOrder;
use super::ordering::network::Network;
use super::search::{Frame, Frames, PollFn, Search, Stopped};
use super::shared_search::{BusyMarks, SharedSearch};
use super::table::{GrowingTable, SMALLEST_TABLE_BYTES};
use super::tables::Tables;
use super::window::Window;
use crate::link4::bits::Geometry;
use crate::parallel::{IdleThreads, with_helpers};
use crate::{Kernel, StopFlag};

/// The nodes between two checks of the limits, which take well under a millisecond.
const POLL_INTERVAL: u64 = 2048;
/// A search that ends within this many nodes is not worth starting threads for.
const NODES_BEFORE_HELPERS: u64 = 8 * POLL_INTERVAL;

/// The memory that one thread needs for itself while it searches.
struct ThreadMemory<G: Geometry> {
    /// The table for late nodes, which fits the second-level cache. If the system refused its
    /// memory, the shared table stands in.
    late_table: Option<GrowingTable>,
    frames: Box<Frames<G>>,
}

/// What one thread's run of a job gave.
struct Attempt<T> {
    result: Result<T, Stopped>,
    nodes: u64,
}

/// Solves boards of the one variant that its geometry describes. Any number of threads may use it.
pub(crate) struct VariantSolver<'a, G: Geometry> {
    geometry: G,
    kernel: Kernel,
    book: Book,
    /// The move-ordering network. Only its trainer uses another than the embedded one.
    network: &'a Network,
    cells: CellTable<G::Word>,
    /// The transposition table that all threads share.
    pub(super) table: GrowingTable,
    pub(super) ledger: Ledger,
    /// The thread memories that are not in use, kept for later searches.
    memory_pool: Mutex<Vec<ThreadMemory<G>>>,
    /// The counter to which searches add their nodes as they go.
    nodes: Arc<AtomicU64>,
}

impl<'a, G: Geometry> VariantSolver<'a, G> {
    /// A solver with an empty table of `table_bytes`. It fails if the system refuses that memory.
    pub fn new(
        geometry: G,
        kernel: Kernel,
        book: Book,
        network: &'a Network,
        table_bytes: usize,
        nodes: Arc<AtomicU64>,
    ) -> io::Result<Self> {
        let table = GrowingTable::new(table_bytes)?;
        let cells = CellTable::new(geometry.shape());
        Ok(Self {
            geometry,
            kernel,
            book,
            network,
            cells,
            table,
            ledger: Ledger::default(),
            memory_pool: Mutex::default(),
            nodes,
        })
    }

    pub fn variant(&self) -> Variant {
        self.geometry.shape().variant
    }

    /// Narrows `window` to the score of `board`, clamped to the window. If `budget` runs out first,
    /// the window keeps what was proved.
    pub fn narrow(
        &self,
        board: Board,
        window: &mut Window,
        idle_threads: &IdleThreads,
        budget: &mut SearchBudget<'_>,
    ) -> Result<(), Stopped> {
        let node = match Root::of(self.geometry.shape(), board) {
            Root::Open(node) => node,
            Root::Decided(score) => {
                window.narrow_to(score);
                return Ok(());
            }
        };
        if let Some(score) = self.book.score_on::<G>(&node) {
            window.narrow_to(score);
            return Ok(());
        }

        // Every thread starts from what the others have proved, and adds its own part.
        let shared_window = Mutex::new(window);
        let lock = || shared_window.lock().unwrap_or_else(PoisonError::into_inner);
        self.run(idle_threads, budget, |search| {
            let mut own_window = **lock();
            let result = search.narrow(&node, &mut own_window);
            lock().intersect(own_window);
            result
        })
    }

    /// Forgets all proofs.
    pub fn reset(&self) {
        self.ledger.clear();
        let pool = self.memory_pool();
        let late_tables = pool.iter().filter_map(|memory| memory.late_table.as_ref());
        for table in late_tables.chain([&self.table]) {
            table.clear();
        }
    }

    fn memory_pool(&self) -> MutexGuard<'_, Vec<ThreadMemory<G>>> {
        self.memory_pool.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn new_thread_memory(&self) -> ThreadMemory<G> {
        let frames = (0..self.geometry.shape().cells).map(|_| Frame::default()).collect();
        ThreadMemory { late_table: GrowingTable::new(SMALLEST_TABLE_BYTES).ok(), frames }
    }

    /// Runs `job` on this thread with a search that calls `poll`. `busy` is given if other threads
    /// search the same position.
    pub fn with_search<T>(
        &self,
        busy: Option<&BusyMarks>,
        poll: &mut PollFn<'_, G::Word>,
        job: impl FnOnce(&mut Search<'_, G>) -> T,
    ) -> T {
        let pooled = self.memory_pool().pop();
        let mut memory = pooled.unwrap_or_else(|| self.new_thread_memory());
        let late_table = memory.late_table.as_ref().unwrap_or(&self.table);

        let mut counted_nodes = 0;
        let mut counting_poll = |nodes: u64, node: &_, target| {
            self.nodes.fetch_add(nodes - counted_nodes, Relaxed);
            counted_nodes = nodes;
            poll(nodes, node, target)
        };
        let mut search = Search {
            kernel: self.kernel,
            geometry: &self.geometry,
            frames: &mut memory.frames,
            tables: Tables::new(late_table, &self.table),
            order: MoveOrder::new(self.network, &self.cells),
            ledger: &self.ledger,
            proved_at_root: None,
            book: &self.book,
            book_discs: self.book.most_discs(),
            shared: busy.map(SharedSearch::new),
            poll: &mut counting_poll,
            next_poll: 0,
            nodes: 0,
        };
        let result = job(&mut search);

        search.tables.grow();
        let nodes = search.nodes;
        self.nodes.fetch_add(nodes - counted_nodes, Relaxed);
        self.memory_pool().push(memory);
        result
    }

    /// Runs `job`, alone at first. Whenever it has run for a while and a thread is idle, it starts
    /// again with that thread's help. Little is lost, because the table keeps what was proved.
    fn run<T: Send>(
        &self,
        idle_threads: &IdleThreads,
        budget: &mut SearchBudget<'_>,
        job: impl Fn(&mut Search<'_, G>) -> Result<T, Stopped> + Sync,
    ) -> Result<T, Stopped> {
        let mut nodes_before_restart = NODES_BEFORE_HELPERS;
        let should_restart = |nodes| nodes >= nodes_before_restart && idle_threads.has_idle();
        let Attempt { mut result, nodes } = self.attempt(None, *budget, &job, should_restart);
        budget.own_nodes += nodes;

        while result.is_err() && !budget.is_used_up(0) {
            // Each round may run twice as long, so threads that come and go cannot stall the job.
            nodes_before_restart = nodes_before_restart.saturating_mul(2);
            result = self.attempt_with_helpers(idle_threads, budget, &job, nodes_before_restart);
        }
        result
    }

    /// Runs one round of [`VariantSolver::run`] on this thread and all idle ones. It ends as soon
    /// as any of them has the answer.
    fn attempt_with_helpers<T: Send>(
        &self,
        idle_threads: &IdleThreads,
        budget: &mut SearchBudget<'_>,
        job: &(impl Fn(&mut Search<'_, G>) -> Result<T, Stopped> + Sync),
        nodes_before_restart: u64,
    ) -> Result<T, Stopped> {
        let budget_at_start = *budget;
        let busy: BusyMarks = [const { AtomicU64::new(0) }; _];
        let round_ended = StopFlag::default();
        let mut helpers = 0;
        while idle_threads.try_acquire() {
            helpers += 1;
        }

        let on_helper_thread = || {
            let should_stop = |_| round_ended.is_raised() || idle_threads.is_oversubscribed();
            let attempt = self.attempt(Some(&busy), budget_at_start, job, should_stop);
            idle_threads.release();
            if attempt.result.is_ok() {
                round_ended.raise();
            }
            attempt
        };
        let on_own_thread = || {
            let should_stop = |nodes| {
                round_ended.is_raised()
                    || (nodes >= nodes_before_restart && idle_threads.has_idle())
            };
            let attempt = self.attempt(Some(&busy), budget_at_start, job, should_stop);
            round_ended.raise();
            attempt
        };
        // A helper that the system refuses to start never calls `release`. So it does not count as
        // idle again, and no later round tries to start it.
        let attempts = with_helpers(helpers, on_helper_thread, on_own_thread);

        budget.own_nodes += attempts[0].nodes;
        budget.helper_nodes += attempts[1..].iter().map(|attempt| attempt.nodes).sum::<u64>();
        attempts.into_iter().find_map(|attempt| attempt.result.ok()).ok_or(Stopped)
    }

    /// Runs `job` on this thread until it ends, `budget` is used up, or `should_stop` says so for
    /// the nodes visited so far.
    fn attempt<T>(
        &self,
        busy: Option<&BusyMarks>,
        budget: SearchBudget<'_>,
        job: impl Fn(&mut Search<'_, G>) -> Result<T, Stopped>,
        should_stop: impl Fn(u64) -> bool,
    ) -> Attempt<T> {
        let mut poll = |nodes, _: &_, _| {
            if should_stop(nodes) || budget.is_used_up(nodes) {
                Err(Stopped)
            } else {
                Ok(POLL_INTERVAL)
            }
        };
        self.with_search(busy, &mut poll, |search| {
            let result = job(search);
            Attempt { result, nodes: search.nodes }
        })
    }
}
