//! Keeps what long searches have proved about the positions that they started from.
//!
//! The transposition table holds one bound for a position, and may drop it. A progress display and
//! a checkpoint need both bounds, for certain.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::node::Node;
use super::window::Window;
use crate::link4::bits::Word;

/// A search is long once it has visited this many nodes, which take some hundredths of a second.
pub(super) const LONG_SEARCH_NODES: u64 = 1 << 18;
/// A ledger with this many positions takes no new ones.
pub(super) const MAX_POSITIONS: usize = 100_000;

/// A position, as the discs of its mover and of the other player.
pub(super) type Discs = [u128; 2];

/// What is proved about the score of one position.
#[derive(Clone, Copy)]
pub(super) struct Proved {
    pub position: Discs,
    pub bounds: Window,
}

/// The proved bounds of some positions of one variant, sorted by their discs. Any number of threads
/// may use it.
#[derive(Default)]
pub(crate) struct Ledger(Mutex<Vec<Proved>>);

impl Ledger {
    fn positions(&self) -> MutexGuard<'_, Vec<Proved>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The bounds of the position with these `discs`, if a long search has recorded any.
    pub(super) fn get(&self, discs: Discs) -> Option<Window> {
        let positions = self.positions();
        let index = positions.binary_search_by_key(&discs, |known| known.position).ok()?;
        Some(positions[index].bounds)
    }

    /// What is known about `node`, which may be nothing.
    pub(super) fn look_up<W: Word>(&self, node: &Node<W>) -> Proved {
        let discs = [node.own.into(), node.other.into()];
        Proved { position: discs, bounds: self.get(discs).unwrap_or(Window::EXACT) }
    }

    /// Adds `proved` to what is known about its position.
    pub(super) fn record(&self, proved: Proved) {
        let mut positions = self.positions();
        match positions.binary_search_by_key(&proved.position, |known| known.position) {
            Ok(index) => positions[index].bounds.intersect(proved.bounds),
            Err(index) if positions.len() < MAX_POSITIONS => positions.insert(index, proved),
            Err(_) => {}
        }
    }

    pub(super) fn all(&self) -> Vec<Proved> {
        self.positions().clone()
    }

    pub(super) fn clear(&self) {
        self.positions().clear();
    }
}
