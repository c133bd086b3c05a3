//! The null-window search at the heart of the solver.

use super::memory::Bucket;
use super::node::{CHILD_SLOTS, Children, Node};
use super::ordering::{Activations, NETWORK_DISCS, Network, WIDTH, rate_simply};
use super::queue::Queue;
use super::table::{Bounds, Slot};
use super::team::Team;
use crate::kernel::{InstructionSet, Kernel};
use crate::link4::bits::{Lanes, indices, take_lowest};
use crate::link4::book::Book;
use crate::link4::score::win_after;

/// From this many discs on, results go to the thread's own small table, which stays in the cache.
/// They are too many and too cheap to be worth a trip to memory.
const LATE_DISCS: i32 = 22;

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
    pub(super) book: &'a Book,
    /// [`Book::most_discs`], which every node asks for.
    pub(super) book_discs: i32,
    pub(super) network: Option<&'a Network>,
    /// Present when other threads search the same position.
    pub(super) team: Option<Team<'a>>,
    pub(super) poll: &'a mut Poll<'a>,
    pub(super) next_poll: u64,
    pub nodes: u64,
}

/// One kernel. A value is the proof that this processor can run it, and the source of its vectors.
pub(super) trait Path: Copy {
    fn empty_boards(self) -> impl Lanes;

    fn zero_activations(self) -> impl Activations;

    /// Runs [`Search::visit`] compiled for this kernel.
    fn visit(self, search: &mut Search<'_>, node: &Node, target: i32) -> Result<i32, Stopped>;
}

#[derive(Clone, Copy)]
struct Portable;

impl Path for Portable {
    #[inline(always)]
    fn empty_boards(self) -> impl Lanes {
        0_u64
    }

    #[inline(always)]
    fn zero_activations(self) -> impl Activations {
        [0; WIDTH]
    }

    fn visit(self, search: &mut Search<'_>, node: &Node, target: i32) -> Result<i32, Stopped> {
        search.visit(self, node, target)
    }
}

impl Search<'_> {
    /// Tells whether the score of `node` reaches `target`: a result of at least `target` is a
    /// lower bound on the score, and any other is an upper bound.
    pub fn test(&mut self, node: &Node, target: i32) -> Result<i32, Stopped> {
        let (lowest, _) = node.score_range();
        if target <= lowest {
            return Ok(lowest);
        }
        if self.team.is_some() {
            self.visit_in_team(node, target)
        } else {
            self.visit_on_kernel(node, target)
        }
    }

    pub(super) fn visit_on_kernel(&mut self, node: &Node, target: i32) -> Result<i32, Stopped> {
        match self.kernel.instruction_set() {
            InstructionSet::Portable => Portable.visit(self, node, target),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2(path) => path.visit(self, node, target),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512(path) => path.visit(self, node, target),
        }
    }

    /// [`Search::test`], for a target above the node's lowest score. Children keep that property.
    #[inline(always)]
    pub(super) fn visit(
        &mut self,
        path: impl Path,
        node: &Node,
        target: i32,
    ) -> Result<i32, Stopped> {
        self.nodes += 1;
        if self.nodes >= self.next_poll {
            self.next_poll = self.nodes + (self.poll)(self.nodes, node, target)?;
        }
        // The table lines load while the children are computed.
        let table = if node.discs < LATE_DISCS { self.shared_table } else { self.late_table };
        let mut remaining = node.moves;
        let mut slots =
            [Slot::find(table, node.key_after(take_lowest(&mut remaining))); CHILD_SLOTS];
        for slot in &mut slots[1..] {
            if remaining == 0 {
                break;
            }
            *slot = Slot::find(table, node.key_after(take_lowest(&mut remaining)));
        }

        let mut children = Children::default();
        let summary = children.expand(path.empty_boards(), node);
        if summary.winning != 0 {
            // The opponent moves in vain, and then the mover wins.
            return Ok(win_after(node.discs + 2));
        }
        // Otherwise that takes a turn more.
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
        if node.discs < self.book_discs {
            for child in members(open) {
                if let Some(score) = self.book.get(&children.node(node, child)) {
                    if -score >= target {
                        return Ok(-score);
                    }
                    best = best.max(-score);
                    open ^= 1 << child;
                }
            }
        }

        let mut queue = self.order(path, node, target, &children, open);
        if self.team.as_ref().is_some_and(|team| team.shares(node)) {
            return self.share_moves(node, target, &children, queue, best);
        }
        while let Some(child) = queue.peek() {
            let before = self.nodes;
            let result = path.visit(self, &children.node(node, child), 1 - target)?;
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
    fn order(
        &self,
        path: impl Path,
        node: &Node,
        target: i32,
        children: &Children,
        open: u32,
    ) -> Queue {
        let mut queue = Queue::EMPTY;
        let has_choice = open & open.wrapping_sub(1) != 0;
        match self.network {
            Some(network) if has_choice && node.discs < NETWORK_DISCS => {
                let shared = network.shared_sum(path.zero_activations(), node, target);
                for child in members(open) {
                    queue.push(child, network.rate(shared, node, children, child));
                }
            }
            _ => members(open).for_each(|child| queue.push(child, rate_simply(children, child))),
        }
        queue
    }
}

#[inline(always)]
fn members(children: u32) -> impl Iterator<Item = usize> {
    indices(children.into()).map(|child| child % CHILD_SLOTS)
}
