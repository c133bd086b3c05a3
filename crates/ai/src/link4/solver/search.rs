//! The null-window search at the heart of the solver.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::memory::Bucket;
use super::node::{Children, Node};
use super::ordering::{Activations, NETWORK_DISCS, Network, rate_simply};
use super::table::{Bounds, Slot};
use crate::kernel::{InstructionSet, Kernel};
use crate::link4::bits::{Lanes, indices};
use crate::link4::book::Book;
use crate::link4::score::win_after;

/// x
pub static KNOBS: [std::sync::atomic::AtomicI32; 8] =
    [const { std::sync::atomic::AtomicI32::new(0) }; 8];
pub fn knob(i: usize, d: i32) -> i32 {
    match KNOBS[i].load(Relaxed) {
        0 => d,
        v => v,
    }
}

/// Marks, by key, the positions that some thread is searching.
pub(super) type BusyMarks = [AtomicU64; 4096];

/// The search was told to end, and has proved nothing.
#[derive(Debug)]
pub(in crate::link4) struct Stopped;

/// Called now and then with the nodes so far, and the current node and target. It returns the
/// number of nodes until its next call, or ends the search.
pub(in crate::link4) type Poll<'a> = dyn FnMut(u64, &Node, i32) -> Result<u64, Stopped> + 'a;

/// One thread's search.
pub(in crate::link4) struct Search<'a> {
    pub(super) kernel: Kernel,
    pub(super) shared_table: &'a [Bucket],
    pub(super) late_table: &'a [Bucket],
    pub(super) book: Book<'a>,
    pub(super) network: Option<&'a Network>,
    /// Present when other threads search the same position.
    pub(super) busy: Option<&'a BusyMarks>,
    pub(super) poll: &'a mut Poll<'a>,
    pub(super) next_poll: u64,
    pub nodes: u64,
}

/// The types and the entry point of one kernel.
pub(super) trait Path {
    type Lanes: Lanes;
    type Activations: Activations;

    /// Runs [`Search::visit`] compiled for this kernel.
    fn visit(search: &mut Search<'_>, node: &Node, target: i32) -> Result<i32, Stopped>;
}

struct Portable;

impl Path for Portable {
    type Lanes = u64;
    type Activations = super::ordering::Row;

    fn visit(search: &mut Search<'_>, node: &Node, target: i32) -> Result<i32, Stopped> {
        search.visit::<Self>(node, target)
    }
}

impl<'a> Search<'a> {
    /// Tells whether the score of `node` reaches `target`: a result of at least `target` is a
    /// lower bound on the score, and any other is an upper bound.
    pub fn test(&mut self, node: &Node, target: i32) -> Result<i32, Stopped> {
        let (lowest, _) = node.score_range();
        if target <= lowest {
            return Ok(lowest);
        }
        match self.kernel.instruction_set() {
            InstructionSet::Portable => Portable::visit(self, node, target),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2 => super::avx2::Avx2::visit(self, node, target),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512 => super::avx512::Avx512::visit(self, node, target),
        }
    }

    /// [`Search::test`], for a target above the node's lowest score. Children keep that property.
    #[inline(always)]
    pub(super) fn visit<P: Path>(&mut self, node: &Node, target: i32) -> Result<i32, Stopped> {
        self.nodes += 1;
        if self.nodes >= self.next_poll {
            self.next_poll = self.nodes + (self.poll)(self.nodes, node, target)?;
        }
        // The table lines load while the children are computed.
        let table = if node.discs < knob(0, 24) { self.shared_table } else { self.late_table };
        let mut remaining = node.moves;
        let mut slots = [Slot::find(table, node.key_after(u64::deal(&mut remaining))); 8];
        for slot in &mut slots[1..] {
            if remaining == 0 {
                break;
            }
            *slot = Slot::find(table, node.key_after(u64::deal(&mut remaining)));
        }

        let mut children = Children::default();
        let summary = children.expand::<P::Lanes>(node);
        if summary.winning != 0 {
            return Ok(win_after(node.discs + 2));
        }
        let highest = win_after(node.discs + 4);
        if highest < target {
            return Ok(highest);
        }
        for child in members(summary.secure) {
            let secured = children.secured_score(node, child);
            if secured >= target {
                return Ok(secured);
            }
        }

        // A child with one reply has no entry: its own child's entry is as good.
        let mut best = -win_after(node.discs + 3);
        let mut open = summary.all;
        for child in members(summary.all & !summary.forcing) {
            let bounds = slots[child].bounds();
            if -bounds.upper >= target {
                return Ok(-bounds.upper);
            }
            let refuted = -bounds.lower < target;
            best = std::hint::select_unpredictable(refuted, best.max(-bounds.lower), best);
            open ^= u32::from(refuted) << child;
        }
        if node.discs < self.book.most_discs() {
            for child in members(open) {
                if let Some(score) = self.book.get(node.other, node.own | children.cells[child]) {
                    if -score >= target {
                        return Ok(-score);
                    }
                    best = best.max(-score);
                    open ^= 1 << child;
                }
            }
        }

        let mut queue = self.order::<P>(node, target, &children, open);
        if let Some(busy) = self.busy.filter(|_| node.discs < knob(2, 20)) {
            return self.share::<P>(busy, node, target, &children, &slots, queue, best);
        }
        while let Some(child) = queue.peek() {
            let before = self.nodes;
            let result = P::visit(self, &children.node(node, child), 1 - target)?;
            if summary.forcing >> child & 1 == 0 {
                slots[child].record(Bounds::proved(result, 1 - target), self.nodes - before);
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
    pub(super) fn order<P: Path>(
        &self,
        node: &Node,
        target: i32,
        children: &Children,
        open: u32,
    ) -> Queue {
        let mut queue = Queue::EMPTY;
        let has_choice = open & open.wrapping_sub(1) != 0;
        match self.network {
            Some(network) if has_choice && node.discs < NETWORK_DISCS => {
                let shared = network.shared_sum::<P::Activations>(node, target);
                for child in members(open) {
                    queue.push(child, network.rate(shared, node, children, child));
                }
            }
            _ => members(open).for_each(|child| queue.push(child, rate_simply(children, child))),
        }
        queue
    }

    /// The move loop for threads on one position. All search the first move together, since it
    /// usually ends the node. After that, each puts off the moves that another is busy with.
    #[expect(clippy::too_many_arguments, reason = "the second half of `visit`")]
    fn share<P: Path>(
        &mut self,
        busy: &BusyMarks,
        node: &Node,
        target: i32,
        children: &Children,
        slots: &[Slot<'a>; 8],
        mut queue: Queue,
        mut best: i32,
    ) -> Result<i32, Stopped> {
        let (mut turns, mut count) = ([0; 14], 0);
        while let Some(child) = queue.peek() {
            turns[count] = child;
            count += 1;
            queue.advance();
        }
        let (mut turn, mut end) = (0, count);
        while turn < end {
            let child = turns[turn];
            turn += 1;
            // Another thread may have settled any child meanwhile.
            for &sibling in &turns[..count] {
                let assured = -slots[sibling].bounds().upper;
                if assured >= target {
                    return Ok(assured);
                }
            }
            let mut result = slots[child].bounds().lower;
            if -result >= target {
                let key = node.key_after(children.cells[child]);
                let mark = &busy[(key % 4093) as usize];
                if (2..=count).contains(&turn) && mark.load(Relaxed) == key {
                    turns[end] = child;
                    end += 1;
                    continue;
                }
                mark.store(key, Relaxed);
                let before = self.nodes;
                result = P::visit(self, &children.node(node, child), 1 - target)?;
                slots[child].record(Bounds::proved(result, 1 - target), self.nodes - before);
                mark.store(0, Relaxed);
            }
            if -result >= target {
                return Ok(-result);
            }
            best = best.max(-result);
        }
        Ok(best)
    }
}

#[inline(always)]
fn members(children: u32) -> impl Iterator<Item = usize> {
    indices(children.into()).map(|child| child % 8)
}

/// Children by rating. Each number holds a rating above the child's index.
pub(super) struct Queue {
    entries: [i32; 8],
    /// The greatest entry, kept apart because most nodes need no other.
    first: i32,
}

impl Queue {
    const EMPTY: Self = Self { entries: [i32::MIN; 8], first: i32::MIN };

    #[inline(always)]
    fn push(&mut self, child: usize, rating: i32) {
        let entry = rating << 3 | child as i32;
        self.entries[child] = entry;
        self.first = self.first.max(entry);
    }

    #[inline(always)]
    fn peek(&self) -> Option<usize> {
        (self.first != i32::MIN).then_some((self.first & 7) as usize)
    }

    #[inline(always)]
    fn advance(&mut self) {
        self.entries[(self.first & 7) as usize] = i32::MIN;
        self.first = self.entries.into_iter().fold(i32::MIN, i32::max);
    }
}
