//! Hides the geometry type of a solver, and caches the solver of the latest variant.

use std::io;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use core_board::bitboard::Layout;
use core_board::{Board, Variant};

use super::book::Book;
use super::budget::SearchBudget;
use super::ledger::Ledger;
use super::ordering::network::EMBEDDED_NETWORK;
use super::search::Stopped;
use super::table::GrowingTable;
use super::variant_solver::VariantSolver;
use super::window::Window;
use crate::Kernel;
use crate::link4::bits::{BoardShape, FourInARow, Geometry, with_geometry};
use crate::parallel::IdleThreads;

/// A [`VariantSolver`] of any geometry, as a trait object. Each method only forwards the call.
pub(crate) trait DynSolver: Send + Sync {
    fn variant(&self) -> Variant;

    fn narrow(
        &self,
        board: Board,
        window: &mut Window,
        idle_threads: &IdleThreads,
        budget: &mut SearchBudget<'_>,
    ) -> Result<(), Stopped>;

    fn reset(&self);

    fn table(&self) -> &GrowingTable;

    fn ledger(&self) -> &Ledger;
}

impl<G: Geometry> DynSolver for VariantSolver<'_, G> {
    fn variant(&self) -> Variant {
        VariantSolver::variant(self)
    }

    fn narrow(
        &self,
        board: Board,
        window: &mut Window,
        idle_threads: &IdleThreads,
        budget: &mut SearchBudget<'_>,
    ) -> Result<(), Stopped> {
        VariantSolver::narrow(self, board, window, idle_threads, budget)
    }

    fn reset(&self) {
        VariantSolver::reset(self);
    }

    fn table(&self) -> &GrowingTable {
        &self.table
    }

    fn ledger(&self) -> &Ledger {
        &self.ledger
    }
}

/// The settings from which the solver of any variant is built.
pub(crate) struct SolverConfig {
    pub kernel: Kernel,
    pub book: Book,
    pub table_bytes: usize,
}

impl SolverConfig {
    /// Builds a solver for `variant`, which adds the nodes that it visits to `nodes`.
    fn build(&self, variant: Variant, nodes: &Arc<AtomicU64>) -> io::Result<Arc<dyn DynSolver>> {
        // A browser would have to download the copies of the search for `FourInARow`.
        if cfg!(target_family = "wasm") || variant.connect() != 4 || variant == Variant::STANDARD {
            with_geometry!(variant, |geometry| self.build_for(geometry, nodes))
        } else if Layout::of(variant).bit_count() <= u64::BITS {
            self.build_for(FourInARow(BoardShape::<u64>::of(variant)), nodes)
        } else {
            self.build_for(FourInARow(BoardShape::<u128>::of(variant)), nodes)
        }
    }

    fn build_for(
        &self,
        geometry: impl Geometry,
        nodes: &Arc<AtomicU64>,
    ) -> io::Result<Arc<dyn DynSolver>> {
        let solver = VariantSolver::new(
            geometry,
            self.kernel,
            self.book.clone(),
            &EMBEDDED_NETWORK,
            self.table_bytes,
            Arc::clone(nodes),
        )?;
        Ok(Arc::new(solver))
    }
}

/// Holds the solver of the variant that was last asked for.
///
/// The same key means different positions in different variants, so a table can serve only one. To
/// bound the memory, only the latest solver is kept. A search that is under way keeps its own
/// alive.
pub(crate) struct SolverCache {
    config: SolverConfig,
    /// The nodes visited by all solvers that this cache has built.
    nodes: Arc<AtomicU64>,
    latest: Mutex<Arc<dyn DynSolver>>,
}

impl SolverCache {
    /// A cache that starts with a solver for `variant`. It fails if the system refuses the table.
    pub fn new(config: SolverConfig, variant: Variant) -> io::Result<Self> {
        let nodes = Arc::default();
        let solver = config.build(variant, &nodes)?;
        Ok(Self { config, nodes, latest: Mutex::new(solver) })
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn latest(&self) -> MutexGuard<'_, Arc<dyn DynSolver>> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The solver for `variant`. If the cached one is for another, a new one replaces it.
    pub fn get(&self, variant: Variant) -> io::Result<Arc<dyn DynSolver>> {
        let mut latest = self.latest();
        if latest.variant() != variant {
            *latest = self.config.build(variant, &self.nodes)?;
        }
        Ok(Arc::clone(&latest))
    }
}
