//! Training data for the move-ordering network: nodes from real searches, with the cost of each
//! move.
//!
//! One solver searches random openings, and some of the nodes that it visits are sampled. A second
//! solver, with a table of its own, then searches every move of each sampled node and counts the
//! nodes. A node's *target* is the score that its null-window search tries to reach.

use std::io;
use std::sync::Arc;

use core_board::{Column, Position};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::Kernel;
use crate::link4::bits::StandardGeometry;
use crate::link4::solver::book::Book;
use crate::link4::solver::children::Children;
use crate::link4::solver::node::{Node, Root};
use crate::link4::solver::ordering::network::{self, Network};
use crate::link4::solver::search::Stopped;
use crate::link4::solver::variant_solver::VariantSolver;
use crate::link4::solver::window::Window;

/// The most children that a node of the standard board has.
pub(super) const MAX_CHILDREN: usize = Column::ALL.len();

/// The number of random openings that one batch of examples comes from.
const ROOTS_PER_BATCH: usize = 40;
const TABLE_BYTES: usize = 16 << 20;
/// The search of a root is cut short here, so that no one root fills a batch.
const NODES_PER_ROOT: u64 = 1_000_000;
/// The search of one move is cut short here, until some move of its node has reached the target.
const NODES_PER_MOVE: u64 = 4 * NODES_PER_ROOT;
/// A move that costs this many times as much as the cheapest is as bad as one that fails.
const MAX_COST_RATIO: u64 = 6;
/// Fewer than this many nodes pass between two that may be sampled.
const SAMPLING_GAP: u64 = 64;

type StandardSolver<'a> = VariantSolver<'a, StandardGeometry>;

/// A node at which some move reaches the target, with what each move cost.
#[derive(Clone, Copy)]
pub(super) struct TrainingExample {
    pub node: Node,
    pub target: i32,
    /// For each child, the nodes that it took to reach the target, or infinity if it did not.
    pub costs: [f32; MAX_CHILDREN],
}

impl TrainingExample {
    /// The same example with left and right swapped.
    pub fn mirrored(&self) -> Self {
        let node = self.node.map(|cells| StandardGeometry::SHAPE.mirrored(cells));
        let mut costs = self.costs;
        costs[..node.moves.count_ones() as usize].reverse();
        Self { node, target: self.target, costs }
    }
}

/// Collects the examples from the openings that `seed` picks. The searches order their moves with
/// `network`. It fails if the system refuses the memory for a table.
pub(super) fn collect_batch(
    seed: u64,
    network: Option<&Network>,
) -> io::Result<Vec<TrainingExample>> {
    let new_solver = || {
        let kernel = Kernel::default();
        let book = Book::default();
        VariantSolver::new(StandardGeometry, kernel, book, network, TABLE_BYTES, Arc::default())
    };
    let sampling_solver = new_solver()?;
    let measuring_solver = new_solver()?;
    let mut rng = ChaCha8Rng::seed_from_u64(seed);

    let mut examples = Vec::new();
    for _ in 0..ROOTS_PER_BATCH {
        let root = random_root(&mut rng);
        let mut sampled = sample_nodes(&sampling_solver, &root, &mut rng);
        // The deepest come first, or a node would find its whole proof in the table.
        sampled.sort_by_key(|(node, _)| -node.discs);
        for (node, target) in sampled {
            if let Some(example) = measure_moves(&measuring_solver, node, target, &mut rng) {
                examples.push(example);
            }
        }
    }
    Ok(examples)
}

/// A position after 4 to 14 random moves that needs a search.
fn random_root(rng: &mut ChaCha8Rng) -> Node {
    loop {
        let mut position = Position::default();
        for _ in 0..rng.random_range(4..=14) {
            if let Some(&column) = Column::ALL.choose(rng) {
                position = position.play(column).unwrap_or(position);
            }
        }
        if let Root::Open(node) = Root::of(&StandardGeometry::SHAPE, position.to_board()) {
            return node;
        }
    }
}

/// Solves `root`, and returns a random sample of the nodes at which the search would use the
/// network, each with its target.
fn sample_nodes(
    solver: &StandardSolver<'_>,
    root: &Node,
    rng: &mut ChaCha8Rng,
) -> Vec<(Node, i32)> {
    let mut sampled = Vec::new();
    // The search calls `poll` at a node, and again after as many nodes as it returns.
    let mut poll = |nodes: u64, node: &Node, target: i32| {
        // Late nodes are plentiful and matter least. So from 16 discs on, each three more halve the
        // chance of a node, down to an eighth.
        let halvings = (node.discs - 16).clamp(0, 9) / 3;
        let is_drawn = rng.random_ratio(1, 1 << halvings);
        let uses_network = network::is_worth_using(&StandardGeometry::SHAPE, node, target);
        if is_drawn && uses_network && node.discs > root.discs {
            sampled.push((*node, target));
        }
        if nodes < NODES_PER_ROOT { Ok(rng.random_range(1..SAMPLING_GAP)) } else { Err(Stopped) }
    };

    // The sampled nodes count whether or not the search was finished.
    let mut window = Window::EXACT;
    let _ = solver.with_search(None, &mut poll, |search| search.narrow(root, &mut window));
    sampled
}

/// Searches every move of `node` for `target`, and records its cost. There is no example if the
/// order of the moves makes no difference.
fn measure_moves(
    solver: &StandardSolver<'_>,
    node: Node,
    target: i32,
    rng: &mut ChaCha8Rng,
) -> Option<TrainingExample> {
    let shape = &StandardGeometry::SHAPE;
    let mut children = Children::default();
    // The zero only chooses the type of the lanes: a plain integer, without SIMD.
    let sets = children.expand(0_u64, shape, &node);
    let child_count = sets.all.count_ones() as usize;

    let (_, highest) = shape.score_range(node.discs);
    let claimeven_settles = |child| {
        sets.cannot_lose >> child & 1 == 1
            && children.claimeven_bound(shape, &node, child) >= target
    };
    let needs_no_search =
        sets.winning != 0 || target >= highest || (0..child_count).any(claimeven_settles);
    if child_count < 2 || needs_no_search {
        return None;
    }

    // The order is random, because later moves profit from the proofs of earlier ones.
    let mut order: Vec<usize> = (0..child_count).collect();
    order.shuffle(rng);

    let mut node_limit = NODES_PER_MOVE;
    let mut costs = [f32::INFINITY; MAX_CHILDREN];
    for child in order {
        let mut poll = |nodes: u64, _: &Node, _| {
            if nodes <= node_limit { Ok(node_limit - nodes + 1) } else { Err(Stopped) }
        };
        let (result, nodes) = solver.with_search(None, &mut poll, |search| {
            let result = search.null_window_search(&children.node(&node, child), 1 - target);
            (result, search.nodes)
        });
        if result.is_ok_and(|result| -result >= target) {
            costs[child] = nodes as f32;
            node_limit = node_limit.min(MAX_COST_RATIO * (nodes + 2));
        }
    }

    let some_move_succeeds = costs.iter().any(|cost| cost.is_finite());
    some_move_succeeds.then_some(TrainingExample { node, target, costs })
}
