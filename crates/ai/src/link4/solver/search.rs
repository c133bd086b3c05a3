//! The null-window search at the heart of the solver.

use super::frontier;
use super::network::{DiscSums, Network, is_repaid};
use super::node::{Children, Node};
use super::ordering;
use super::path::Path;
#[cfg(not(target_feature = "simd128"))]
use super::path::Portable;
use super::queue::Queue;
#[cfg(target_feature = "simd128")]
use super::simd128::Simd128 as Portable;
use super::table::{Hash, Table};
use super::team::Team;
use crate::kernel::{InstructionSet, Kernel};
use crate::link4::bits::{Geometry, SLOTS, Word, indices, take_lowest};
use crate::link4::book::Book;

/// Nodes with no more empty cells than this, or no more [`Node::depth`] than that, use the thread's
/// own small table, which stays in the cache. They are too many and too cheap for a trip to memory.
const LATE_CELLS: i32 = 22;
const LATE_DEPTH: i32 = 14;
/// What the rules of thumb count beside the network.
const THUMB_WEIGHT: i32 = 4;

/// The search was told to end, and has proved nothing.
#[derive(Debug)]
pub(in crate::link4) struct Stopped;

/// Called now and then with the nodes so far, and the current node and target. It returns the
/// number of nodes until its next call, or ends the search.
pub(in crate::link4) type Poll<'a, W> = dyn FnMut(u64, &Node<W>, i32) -> Result<u64, Stopped> + 'a;

/// What a node keeps while its children are searched. Frames are reused, so that no node has to
/// clear one.
pub(super) struct Frame<W: Word> {
    children: Children<W>,
    hashes: [Hash; SLOTS],
    sums: DiscSums,
}

impl<W: Word> Default for Frame<W> {
    fn default() -> Self {
        Self { children: Children::default(), hashes: Default::default(), sums: DiscSums::ZERO }
    }
}

/// The frames for a node and all under it.
pub(super) type Frames<G> = [Frame<<G as Geometry>::Word>];

/// One thread's search.
pub(in crate::link4) struct Search<'a, G: Geometry> {
    pub(super) geometry: &'a G,
    pub(super) kernel: Kernel,
    pub(super) shared_table: Table<'a, G::Word>,
    pub(super) late_table: Table<'a, G::Word>,
    pub(super) frames: &'a mut Frames<G>,
    pub(super) book: &'a Book,
    /// [`Book::most_discs`], which every node asks for.
    pub(super) book_discs: i32,
    pub(super) network: Option<&'a Network>,
    /// Whether mirror images share an entry. That costs time, and most roots never lead to both.
    pub(super) mirrors: bool,
    /// Present when other threads search the same position.
    pub(super) team: Option<Team<'a>>,
    pub(super) poll: &'a mut Poll<'a, G::Word>,
    pub(super) next_poll: u64,
    pub nodes: u64,
}

impl<'a, G: Geometry> Search<'a, G> {
    /// Tells whether the score of `node` reaches `target`: a result of at least `target` is a
    /// lower bound on the score, and any other is an upper bound.
    pub fn test(&mut self, node: &Node<G::Word>, target: i32) -> Result<i32, Stopped> {
        let shape = self.geometry.shape();
        let (lowest, _) = shape.score_range(node.discs);
        if target <= lowest {
            return Ok(lowest);
        }
        self.mirrors = G::IS_STANDARD || node.own & shape.mirrored(node.other) == Word::ZERO;
        let frames = std::mem::take(&mut self.frames);
        let result = if self.team.is_some() {
            self.visit_in_team(node, target, frames)
        } else {
            self.visit_on_kernel(node, target, frames)
        };
        self.frames = frames;
        result
    }

    pub(super) fn visit_on_kernel(
        &mut self,
        node: &Node<G::Word>,
        target: i32,
        frames: &mut Frames<G>,
    ) -> Result<i32, Stopped> {
        let shape = self.geometry.shape();
        if let Some(network) = self.network().filter(|_| is_repaid(shape, node, target)) {
            frames[0].sums = network.disc_sums(node);
        }
        match self.kernel.instruction_set() {
            InstructionSet::Portable => Portable.visit(self, node, target, frames),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2(path) => path.visit(self, node, target, frames),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512(path) => path.visit(self, node, target, frames),
        }
    }

    #[inline(always)]
    fn network(&self) -> Option<&'a Network> {
        self.network.filter(|_| G::IS_STANDARD)
    }

    #[inline(always)]
    pub(super) fn hash(&self, own: G::Word, other: G::Word) -> Hash {
        let shape = self.geometry.shape();
        let key = shape.key(own, other);
        Hash::of(if G::IS_STANDARD || self.mirrors { key.min(shape.mirrored(key)) } else { key })
    }

    /// [`Search::test`], for a target above the node's lowest score. Children keep that property.
    #[inline(always)]
    pub(super) fn visit(
        &mut self,
        path: impl Path,
        node: &Node<G::Word>,
        target: i32,
        frames: &mut Frames<G>,
    ) -> Result<i32, Stopped> {
        self.nodes += 1;
        if self.nodes >= self.next_poll {
            self.next_poll = self.nodes + (self.poll)(self.nodes, node, target)?;
        }
        let shape = self.geometry.shape();
        let lanes = G::Word::vector(path.empty_boards());
        let (frame, frames) = frames.split_first_mut().expect("each empty cell has a frame");
        let depth = node.depth(shape, target);
        let is_late = (shape.cells - node.discs <= LATE_CELLS) | (depth <= LATE_DEPTH);
        let table = if is_late { self.late_table } else { self.shared_table };
        let uses_table = depth > frontier::DEPTH;
        if uses_table {
            // The table's lines load while the children are computed.
            self.prefetch_children(table, node, &mut frame.hashes);
        }

        let summary = frame.children.expand(lanes, shape, node);
        let Frame { children, hashes, sums } = &*frame;
        if summary.winning != 0 {
            // The opponent moves in vain, and then the mover wins.
            return Ok(shape.win_after(node.discs + 2));
        }
        // Otherwise that takes a turn more.
        let highest = shape.win_after(node.discs + 4);
        if highest < target {
            return Ok(highest);
        }
        for child in members(summary.secure) {
            let secured = children.secured_score(shape, node, child);
            if secured >= target {
                return Ok(secured);
            }
        }

        let mut best = -shape.win_after(node.discs + 3);
        let mut open = summary.all;
        if depth == frontier::DEPTH {
            for child in members(open) {
                open ^=
                    u32::from(frontier::is_refuted(lanes, shape, node, children, child)) << child;
            }
            best = if open == summary.all { best } else { target - 1 };
        }
        // A child with one reply has no entry: its own child's entry is as good.
        let stored = if uses_table { open & !summary.forcing } else { 0 };
        for child in members(stored) {
            let bounds = table.bounds(hashes[child]);
            if -bounds.upper >= target {
                return Ok(-bounds.upper);
            }
            let refuted = -bounds.lower < target;
            best = std::hint::select_unpredictable(refuted, best.max(-bounds.lower), best);
            open ^= u32::from(refuted) << child;
        }
        if G::IS_STANDARD && node.discs < self.book_discs {
            for child in members(open) {
                if let Some(score) = self.book.get_on::<G>(&children.node(node, child)) {
                    if -score >= target {
                        return Ok(-score);
                    }
                    best = best.max(-score);
                    open ^= 1 << child;
                }
            }
        }

        let network = self.network().filter(|_| is_repaid(shape, node, target));
        let mut queue = if open & open.wrapping_sub(1) == 0 {
            Queue::of_at_most_one(open)
        } else {
            self.order(path, network, (node, target), frame, open, summary.forcing)
        };
        if self.team.as_ref().is_some_and(|team| team.shares(shape, node)) {
            return self.share_moves(node, target, children, queue, best, frames);
        }
        while let Some(child) = queue.peek() {
            let before = self.nodes;
            if let Some(network) = network {
                frames[0].sums = network.sums_after(sums, node, children.cell(child));
            }
            let result = path.visit(self, &children.node(node, child), 1 - target, frames)?;
            if stored >> child & 1 == 1 {
                table.record(hashes[child], result, 1 - target, self.nodes - before);
            }
            if -result >= target {
                return Ok(-result);
            }
            best = best.max(-result);
            queue.advance();
        }
        Ok(best)
    }

    #[inline(always)]
    fn prefetch_children(
        &self,
        table: Table<'_, G::Word>,
        node: &Node<G::Word>,
        hashes: &mut [Hash; SLOTS],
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

    /// The `open` moves, of which those among `forcing` leave one reply.
    #[inline(always)]
    fn order(
        &self,
        path: impl Path,
        network: Option<&Network>,
        (node, target): (&Node<G::Word>, i32),
        Frame { children, sums, .. }: &Frame<G::Word>,
        open: u32,
        forcing: u32,
    ) -> Queue {
        let (shape, mut queue) = (self.geometry.shape(), Queue::EMPTY);
        let mut shared = path.zero_activations();
        if let Some(network) = network {
            shared = network.shared_sum(shared, sums, node, target);
        }
        for child in members(open) {
            let mut rating =
                ordering::rate(shape, node, children, child, forcing >> child & 1 == 1);
            if let Some(network) = network {
                rating = THUMB_WEIGHT * rating + network.rate(shared, node, children, child);
            }
            queue.push(child, rating);
        }
        queue
    }
}

#[inline(always)]
fn members(children: u32) -> impl Iterator<Item = usize> {
    indices(u64::from(children)).map(|child| child % SLOTS)
}
