//! The null-window search, in which the solver spends nearly all its time.
//!
//! It is a fail-soft negamax search that decides whether a node's score reaches a *target*. A move
//! reaches `target` exactly if the position after it does not reach `1 - target` for the opponent,
//! so that is the target of the children.
//!
//! Unlike in a textbook search, the parent does all the cheap work for its children. It computes
//! them together, and probes the table for all of them before it searches any. A set of children is
//! a `u32` with a bit for each, numbered as in [`Children`].

use super::book::Book;
use super::children::Children;
use super::frontier;
use super::node::Node;
use super::ordering::heuristics;
use super::ordering::network::{self, DiscSums, Network};
use super::ordering::queue::MoveQueue;
use super::shared_search::SharedSearch;
use super::simd::{BaselineBackend, SimdBackend};
use super::table::{PositionHash, TranspositionTable};
use crate::kernel::{InstructionSet, Kernel};
use crate::link4::bits::{Geometry, MOVE_SLOTS, Word, set_bits, take_lowest};

/// A node with at most this many empty cells is *late*, and uses [`Search::late_table`].
const LATE_EMPTY_CELLS: i32 = 22;
/// A node whose [`Node::depth`] is at most this is late too.
const LATE_DEPTH: i32 = 14;
/// The factor on a move's heuristic rating when the network's rating is added to it.
const HEURISTIC_WEIGHT: i32 = 4;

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
    /// The network's sums for the node's discs, which its parent fills in.
    sums: DiscSums,
}

impl<W: Word> Default for Frame<W> {
    fn default() -> Self {
        Self { children: Children::default(), hashes: Default::default(), sums: DiscSums::ZERO }
    }
}

/// The search stack from one node down: its own frame first, and then one for each further move.
pub(crate) type Frames<G> = [Frame<<G as Geometry>::Word>];

/// The state of one thread's search.
pub(crate) struct Search<'a, G: Geometry> {
    pub(super) geometry: &'a G,
    /// The choice of instruction set, and so of the SIMD backend.
    pub(super) kernel: Kernel,
    /// The large table that all threads share.
    pub(super) shared_table: TranspositionTable<'a, G::Word>,
    /// This thread's small table, which stays in the processor's cache. It serves the late nodes,
    /// which are too many and too cheap to be worth a trip to main memory.
    pub(super) late_table: TranspositionTable<'a, G::Word>,
    pub(super) frames: &'a mut Frames<G>,
    pub(super) book: &'a Book,
    /// A copy of [`Book::most_discs`], which every node needs.
    pub(super) book_discs: i32,
    pub(super) network: Option<&'a Network>,
    /// Whether a position and its mirror image share a table entry. That costs time, and most roots
    /// never lead to both.
    pub(super) merges_mirror_images: bool,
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
        self.merges_mirror_images =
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
        if let Some(network) = self.network_for(node, target) {
            frames[0].sums = network.disc_sums(node);
        }

        match self.kernel.instruction_set() {
            InstructionSet::Portable => BaselineBackend.visit(self, node, target, frames),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2(backend) => backend.visit(self, node, target, frames),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512(backend) => backend.visit(self, node, target, frames),
        }
    }

    /// The move-ordering network, if it is to be used for `node`. It knows only the standard board.
    #[inline(always)]
    fn network_for(&self, node: &Node<G::Word>, target: i32) -> Option<&'a Network> {
        let is_used =
            G::IS_STANDARD && network::is_worth_using(self.geometry.shape(), node, target);
        if is_used { self.network } else { None }
    }

    /// The hash of the position in which the mover has the discs `own`.
    #[inline(always)]
    pub(super) fn hash(&self, own: G::Word, other: G::Word) -> PositionHash {
        let shape = self.geometry.shape();
        let key = shape.key(own, other);
        let merges = G::IS_STANDARD || self.merges_mirror_images;
        PositionHash::of(if merges { key.min(shape.mirrored(key)) } else { key })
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
        node: &Node<G::Word>,
        target: i32,
        frames: &mut Frames<G>,
    ) -> Result<i32, Stopped> {
        self.nodes += 1;
        if self.nodes >= self.next_poll {
            self.next_poll = self.nodes + (self.poll)(self.nodes, node, target)?;
        }

        // Step 1: choose a table, and compute the children while their entries load.
        let shape = self.geometry.shape();
        let lanes = G::Word::vector(backend.empty_boards());
        let (frame, deeper_frames) = frames.split_first_mut().expect("each empty cell has a frame");
        let depth = node.depth(shape, target);
        let is_late = (shape.cells - node.discs <= LATE_EMPTY_CELLS) | (depth <= LATE_DEPTH);
        let table = if is_late { self.late_table } else { self.shared_table };
        let uses_table = depth > frontier::DEPTH;
        if uses_table {
            self.hash_and_prefetch_children(table, node, &mut frame.hashes);
        }
        let sets = frame.children.expand(lanes, shape, node);
        let Frame { children, hashes, sums } = &*frame;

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
        let mut open = sets.all;

        // Step 3: if the mover must win within three moves, drop the moves that one reply refutes.
        if depth == frontier::DEPTH {
            for child in members(open) {
                let is_refuted = frontier::is_refuted(lanes, shape, node, children, child);
                open ^= u32::from(is_refuted) << child;
            }
            best = if open == sets.all { best } else { target - 1 };
        }

        // Step 4: probe the table, whose bounds are the opponent's. A child with one safe reply has
        // no entry, because the entry of the position after that reply is as good.
        let with_entry = if uses_table { open & !sets.forcing } else { 0 };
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
        let network = self.network_for(node, target);
        let has_at_most_one_move = open & open.wrapping_sub(1) == 0;
        let mut queue = if has_at_most_one_move {
            MoveQueue::of_at_most_one(open)
        } else {
            self.order_moves(backend, network, node, target, frame, open, sets.forcing)
        };

        // Step 7: search them, until one reaches the target.
        if self.shared.as_ref().is_some_and(|shared| shared.is_split_point(shape, node)) {
            return self.search_moves_shared(node, target, children, queue, best, deeper_frames);
        }
        while let Some(child) = queue.peek() {
            let nodes_before = self.nodes;
            if let Some(network) = network {
                deeper_frames[0].sums = network.sums_after(sums, node, children.cell(child));
            }
            let result =
                backend.visit(self, &children.node(node, child), 1 - target, deeper_frames)?;
            if with_entry >> child & 1 == 1 {
                table.store(hashes[child], result, 1 - target, self.nodes - nodes_before);
            }
            if -result >= target {
                return Ok(-result);
            }
            best = best.max(-result);
            queue.advance();
        }
        Ok(best)
    }

    /// Writes the hash of each child of `node` to `hashes`, and starts loading its table entry.
    #[inline(always)]
    fn hash_and_prefetch_children(
        &self,
        table: TranspositionTable<'_, G::Word>,
        node: &Node<G::Word>,
        hashes: &mut [PositionHash; MOVE_SLOTS],
    ) {
        let mut remaining = node.moves;
        for hash in hashes {
            *hash = self.hash(node.other, node.own | take_lowest(&mut remaining));
            table.prefetch(*hash);
            if remaining == Word::ZERO {
                break;
            }
        }
    }

    /// Rates the `open` moves of `node` and returns them as a queue. The moves among `forcing`
    /// leave the opponent one safe reply.
    #[inline(always)]
    #[expect(clippy::too_many_arguments, reason = "it is an inlined step of `visit`")]
    fn order_moves(
        &self,
        backend: impl SimdBackend,
        network: Option<&Network>,
        node: &Node<G::Word>,
        target: i32,
        Frame { children, sums, .. }: &Frame<G::Word>,
        open: u32,
        forcing: u32,
    ) -> MoveQueue {
        let shape = self.geometry.shape();
        let mut queue = MoveQueue::EMPTY;
        let mut node_sum = backend.zero_activations();
        if let Some(network) = network {
            node_sum = network.node_sum(node_sum, sums, node, target);
        }

        for child in members(open) {
            let is_forcing = forcing >> child & 1 == 1;
            let mut rating = heuristics::rate(shape, node, children, child, is_forcing);
            if let Some(network) = network {
                rating = HEURISTIC_WEIGHT * rating + network.rate(node_sum, node, children, child);
            }
            queue.push(child, rating);
        }
        queue
    }
}

/// The numbers of the children in a set. The remainder changes none, and spares bounds checks.
#[inline(always)]
fn members(children: u32) -> impl Iterator<Item = usize> {
    set_bits(u64::from(children)).map(|child| child % MOVE_SLOTS)
}
