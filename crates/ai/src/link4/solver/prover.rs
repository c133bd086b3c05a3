//! The engine of any variant, and the one that a solver has now.

use std::io;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use core_board::{Board, Variant};

use super::engine::{Budget, Engine};
use super::network::EMBEDDED;
use super::node::Root;
use super::search::Stopped;
use super::window::Window;
use crate::Kernel;
use crate::link4::bits::{Geometry, with_geometry};
use crate::link4::book::Book;
use crate::parallel::Crew;

/// An [`Engine`] without its geometry.
pub(super) trait Prover: Send + Sync {
    fn variant(&self) -> Variant;

    /// Narrows `window` to the score of `board`, clamped to it, as far as `budget` lets it.
    fn narrow(
        &self,
        board: Board,
        window: &mut Window,
        crew: &Crew,
        budget: &mut Budget<'_>,
    ) -> Result<(), Stopped>;

    fn reset(&self, threads: usize);
}

impl<G: Geometry> Prover for Engine<'_, G> {
    fn variant(&self) -> Variant {
        self.geometry().shape().variant
    }

    fn narrow(
        &self,
        board: Board,
        window: &mut Window,
        crew: &Crew,
        budget: &mut Budget<'_>,
    ) -> Result<(), Stopped> {
        let known = match Root::of(self.geometry().shape(), board) {
            Root::Decided(score) => Ok(score),
            Root::Open(node) => self.book().get_on::<G>(&node).ok_or(node),
        };
        let node = match known {
            Ok(score) => {
                window.settle(score);
                return Ok(());
            }
            Err(node) => node,
        };
        // Every thread starts from what the others have proved, and adds its own part.
        let shared = Mutex::new(window);
        let lock = || shared.lock().unwrap_or_else(PoisonError::into_inner);
        self.run(crew, budget, |search| {
            let mut own = **lock();
            let result = search.narrow(&node, &mut own);
            lock().intersect(own);
            result
        })
    }

    fn reset(&self, threads: usize) {
        Engine::reset(self, threads);
    }
}

/// What an engine is made from.
pub(super) struct Recipe {
    pub kernel: Kernel,
    pub book: Book,
    pub table_bytes: usize,
    /// The nodes of all engines that were made from this.
    pub nodes: Arc<AtomicU64>,
}

impl Recipe {
    fn engine(&self, variant: Variant) -> io::Result<Arc<dyn Prover>> {
        with_geometry!(variant, |geometry| {
            let engine = Engine::new(
                geometry,
                self.kernel,
                self.book.clone(),
                Some(&EMBEDDED),
                self.table_bytes,
                Arc::clone(&self.nodes),
            )?;
            Ok(Arc::new(engine))
        })
    }
}

/// A key means nothing without its variant, so a table serves one. To bound the memory, only the
/// latest is kept; a search that is under way holds on to its own.
pub(super) struct Provers {
    recipe: Recipe,
    latest: Mutex<Arc<dyn Prover>>,
}

impl Provers {
    pub fn new(recipe: Recipe, first: Variant) -> io::Result<Self> {
        Ok(Self { latest: Mutex::new(recipe.engine(first)?), recipe })
    }

    pub fn nodes(&self) -> u64 {
        self.recipe.nodes.load(Relaxed)
    }

    pub fn latest(&self) -> MutexGuard<'_, Arc<dyn Prover>> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn get(&self, variant: Variant) -> io::Result<Arc<dyn Prover>> {
        let mut latest = self.latest();
        if latest.variant() != variant {
            *latest = self.recipe.engine(variant)?;
        }
        Ok(Arc::clone(&latest))
    }
}
