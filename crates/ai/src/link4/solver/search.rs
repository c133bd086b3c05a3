//! The null-window search, in which the solver spends nearly all its time.
//!
//! It is a fail-soft negamax search that decides whether a node's score reaches a *target*. A move
//! reaches `target` exactly if the position after it does not reach `1 - target` for the opponent,
//! so that is the target of the children.
//!
//! Unlike in a textbook search, the parent does all the cheap work for its children. It computes
//! them together, and looks them up in the table before it searches any. A set of children is a
//! `u32` with a bit for each, numbered as in [`Children`].

use super::book::Book;
use super::children::{Children, members};
use super::ledger::{LONG_SEARCH_NODES, Ledger, Proved};
use super::node::Node;
use super::ordering::history;
use super::ordering::move_order::MoveOrder;
use super::ordering::queue::MoveQueue;
use super::shared_search::SharedSearch;
use super::simd::{BaselineBackend, SimdBackend};
use super::table::PositionHash;
use super::tables::Tables;
use super::{estimate, frontier, tables};
use crate::kernel::{InstructionSet, Kernel};
use crate::link4::bits::{Geometry, MOVE_SLOTS, Word};

/// The error of a search that was told to end, and so has no result.
#[derive(Debug)]
pub(crate) struct Stopped;

/// The callback through which a search is watched and stopped. It gets the number of nodes so far,
/// and the current node and target. It returns the number of nodes until its next call.
pub(crate) type PollFn<'a, W> = dyn FnMut(u64, &Node<W>, i32) -> Result<u64, Stopped> + 'a;

/// What a node keeps while its children are searched. Frames are reused, so that no node has to
/// clear one.
pub(crate) struct Frame<W: Word> {
    children: Children<W>,
    /// The hash of each child.
    hashes: [PositionHash; MOVE_SLOTS],
}

impl<W: Word> Default for Frame<W> {
    fn default() -> Self {
        Self { children: Children::default(), hashes: Default::default() }
    }
}

/// The search stack from one node down: its own frame first, and then one for each further move.
pub(crate) type Frames<G> = [Frame<<G as Geometry>::Word>];

/// The state of one thread's search.
pub(crate) struct Search<'a, G: Geometry> {
    pub(super) geometry: &'a G,
    /// The choice of instruction set, and so of the SIMD backend.
    pub(super) kernel: Kernel,
    pub(super) tables: Tables<'a>,
    pub(super) order: MoveOrder<'a, G::Word>,
    pub(super) frames: &'a mut Frames<G>,
    pub(super) ledger: &'a Ledger,
    /// What is proved about the position whose window is being narrowed.
    pub(super) proved_at_root: Option<Proved>,
    pub(super) book: &'a Book,
    /// A copy of [`Book::most_discs`], which every node needs.
    pub(super) book_discs: i32,
    /// This is present when other threads search the same position.
    pub(super) shared: Option<SharedSearch<'a>>,
    pub(super) poll: &'a mut PollFn<'a, G::Word>,
    /// The value of `nodes` at which `poll` is called next.
    pub(super) next_poll: u64,
    /// The number of nodes visited so far.
    pub nodes: u64,
}

impl<'a, G: Geometry> Search<'a, G> {
    /// Decides whether the score of `node` reaches `target`. A result of at least `target` is a
    /// lower bound on the score, and any other is an upper bound.
    pub fn null_window_search(
        &mut self,
        node: &Node<G::Word>,
        target: i32,
    ) -> Result<i32, Stopped> {
        let shape = self.geometry.shape();
        let (lowest, _) = shape.score_range(node.discs);
        if target <= lowest {
            return Ok(lowest);
        }

        // If a disc's mirror cell has the other colour, no two descendants are mirror images.
        self.tables.merges_mirror_images =
            G::IS_STANDARD || node.own & shape.mirrored(node.other) == Word::ZERO;
        let frames = std::mem::take(&mut self.frames);
        let result = if self.shared.is_some() {
            self.visit_shared(node, target, frames)
        } else {
            self.visit_with_kernel(node, target, frames)
        };
        self.frames = frames;
        result
    }

    /// Enters the copy of [`Search::visit`] that was compiled for this search's kernel.
    pub(super) fn visit_with_kernel(
        &mut self,
        node: &Node<G::Word>,
        target: i32,
        frames: &mut Frames<G>,
    ) -> Result<i32, Stopped> {
        match self.kernel.instruction_set() {
            InstructionSet::Portable => BaselineBackend.visit(self, node, target, frames),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2(backend) => backend.visit(self, node, target, frames),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512(backend) => backend.visit(self, node, target, frames),
        }
    }

    /// Does all that is too slow for every node, and sets the time for the next call.
    #[cold]
    fn do_housekeeping(&mut self, node: &Node<G::Word>, target: i32) -> Result<(), Stopped> {
        self.tables.grow();
        self.record_root();
        self.next_poll = self.nodes + (self.poll)(self.nodes, node, target)?;
        Ok(())
    }

    /// Writes what is proved about the root to the ledger, if this search is long.
    pub(super) fn record_root(&self) {
        if self.nodes >= LONG_SEARCH_NODES
            && let Some(root) = self.proved_at_root
        {
            self.ledger.record(root);
        }
    }

    /// The recursive part of [`Search::null_window_search`]. `target` must be above the lowest
    /// score that `node` can have, and the same then holds for every child that is searched.
    ///
    /// The steps go from the cheapest way to settle a node to the dearest. This is one function so
    /// that each `backend` compiles all of it with its own instructions.
    #[inline(always)]
    pub(super) fn visit(
        &mut self,
        backend: impl SimdBackend,
        geometry: &G,
        node: &Node<G::Word>,
        target: i32,
        frames: &mut Frames<G>,
    ) -> Result<i32, Stopped> {
        self.nodes += 1;
        if self.nodes >= self.next_poll {
            self.do_housekeeping(node, target)?;
        }

        // Step 1: compute the children.
        let shape = geometry.shape();
        let lanes = G::Word::vector(backend.empty_boards());
        let (frame, deeper_frames) = frames.split_first_mut().expect("each empty cell has a frame");
        let Frame { children, hashes } = frame;
        let sets = children.expand(lanes, shape, node);

        // Step 2: return if the children's bitboards alone settle the node.
        if sets.winning != 0 {
            // Whatever the opponent replies, the mover wins with the disc after that.
            return Ok(shape.win_score(node.discs + 2));
        }
        // Any other win takes at least one turn more.
        let highest = shape.win_score(node.discs + 4);
        if highest < target {
            return Ok(highest);
        }
        for child in members(sets.cannot_lose) {
            let lower_bound = children.claimeven_bound(shape, node, child);
            if lower_bound >= target {
                return Ok(lower_bound);
            }
        }

        // From here on, `open` has the moves that may still reach the target, and `best` is an
        // upper bound on the scores of the others. It starts at the lowest score of a node.
        let mut best = -shape.win_score(node.discs + 3);

        // Step 3: if the mover must win within a few moves, drop the moves that plainly fail to.
        let depth = node.depth(shape, target);
        let refuted = match depth {
            frontier::THREE_MOVES => frontier::refuted_in_three(lanes, shape, node, children),
            frontier::FOUR_MOVES => frontier::refuted_in_four(lanes, shape, node, children),
            _ => 0,
        };
        let mut open = sets.all & !refuted;
        best = if open == sets.all { best } else { target - 1 };

        // Step 4: probe the table, whose bounds are the opponent's. A child with one safe reply has
        // no entry, because the entry of the position after that reply is as good. Within three
        // moves of the horizon, no child is worth an entry.
        let with_entry = if depth > frontier::THREE_MOVES { open & !sets.forcing } else { 0 };
        let is_late = tables::is_late(shape, node, depth);
        let table = self.tables.get(is_late);
        if with_entry != 0 {
            children.compute_keys(lanes, shape, node);
        }
        for child in members(with_entry) {
            hashes[child] = self.tables.hash(is_late, shape, children.key(child), node.discs + 1);
            table.prefetch(hashes[child]);
        }
        for child in members(with_entry) {
            let bounds = table.probe(hashes[child]);
            if -bounds.upper >= target {
                return Ok(-bounds.upper);
            }
            let is_refuted = -bounds.lower < target;
            best = std::hint::select_unpredictable(is_refuted, best.max(-bounds.lower), best);
            open ^= u32::from(is_refuted) << child;
        }

        // Step 5: look the children up in the opening book.
        if G::IS_STANDARD && node.discs < self.book_discs {
            for child in members(open) {
                if let Some(score) = self.book.score_on::<G>(&children.node(node, child)) {
                    if -score >= target {
                        return Ok(-score);
                    }
                    best = best.max(-score);
                    open ^= 1 << child;
                }
            }
        }

        // Step 6: order the moves that are left.
        let has_choice = open & open.wrapping_sub(1) != 0;
        let mut queue = if has_choice {
            self.order.queue(backend, shape, node, target, children, open)
        } else {
            MoveQueue::of_at_most_one(open)
        };

        // Step 7: search them, until one reaches the target.
        if self.shared.as_ref().is_some_and(|shared| shared.is_split_point(shape, node)) {
            return self.search_moves_shared(node, target, children, queue, best, deeper_frames);
        }
        let mut failed = sets.all & !open;
        while let Some(child) = queue.peek() {
            let nodes_before = self.nodes;
            let result =
                backend.visit(self, &children.node(node, child), 1 - target, deeper_frames)?;
            if with_entry >> child & 1 == 1 {
                let nodes = self.nodes - nodes_before;
                self.tables.store(is_late, hashes[child], result, 1 - target, nodes);
            }
            if -result >= target {
                if has_choice && history::learns_at(depth) {
                    self.order.learn(node, children, open, failed, child);
                }
                return Ok(-result);
            }

            best = best.max(-result);
            failed |= 1 << child;
            if self.tables.holds_estimates && estimate::gives_up(failed, depth) {
                break;
            }
            queue.advance();
        }
        Ok(best)
    }
}
