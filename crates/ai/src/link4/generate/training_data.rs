//! Training data for the move-ordering network: nodes from real searches, with the cost of each
//! move.
//!
//! One solver searches random positions, and some of the nodes that it visits are sampled. A second
//! solver, with a table of its own, then searches every move of each sampled node and counts the
//! nodes. A node's *target* is the score that its null-window search tries to reach.

use std::io;
use std::ops::RangeInclusive;
use std::sync::Arc;

use core_board::bitboard::Layout;
use core_board::{Board, Variant};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::Kernel;
use crate::link4::bits::{BoardShape, Word, set_bits};
use crate::link4::solver::book::Book;
use crate::link4::solver::children::Children;
use crate::link4::solver::node::{Node, Root};
use crate::link4::solver::ordering::move_order::uses_network;
use crate::link4::solver::ordering::network::Network;
use crate::link4::solver::search::Stopped;
use crate::link4::solver::variant_solver::VariantSolver;
use crate::link4::solver::window::Window;

/// The most children that a node has.
pub(super) const MAX_CHILDREN: usize = *Variant::SIDES.end() as usize;

/// The cells of the boards that are trained on. Smaller ones are solved at once, and random games
/// seldom come near the end of larger ones.
const BOARD_CELLS: RangeInclusive<u32> = 32..=64;
/// The number of random positions, all on one board, that a batch of examples comes from.
const ROOTS_PER_BATCH: usize = 30;
/// The empty cells of such a position.
const ROOT_EMPTY_CELLS: RangeInclusive<i32> = 24..=38;
/// It has at least this many discs, so that no empty board is trained on.
const FEWEST_ROOT_DISCS: i32 = 4;
const TABLE_BYTES: usize = 8 << 20;
/// The search of a root is cut short here, so that no one root fills a batch. So is the search of
/// one move.
const NODES_PER_SEARCH: u64 = 300_000;
/// A move that costs this many times as much as the cheapest is as bad as one that fails.
const MAX_COST_RATIO: u64 = 6;
/// Fewer than this many nodes pass between two that may be sampled.
const SAMPLING_GAP: u64 = 24;

/// A node at which some move reaches the target, with what each move cost.
#[derive(Clone, Copy)]
pub(super) struct TrainingExample {
    pub variant: Variant,
    pub node: Node<u128>,
    pub target: i32,
    /// For each child, the nodes that it took to reach the target, or infinity if it did not.
    pub costs: [f32; MAX_CHILDREN],
}

impl TrainingExample {
    /// The same example with left and right swapped.
    pub fn mirrored(&self, shape: &BoardShape<u128>) -> Self {
        let node = self.node.map(|cells| shape.mirrored(cells));
        let mut costs = self.costs;
        costs[..node.moves.count_ones() as usize].reverse();
        Self { node, costs, ..*self }
    }
}

/// Collects the examples from the board and the positions that `seed` picks. The searches order
/// their moves with `network`. It fails if the system refuses the memory for a table.
pub(super) fn collect_batch(seed: u64, network: &Network) -> io::Result<Vec<TrainingExample>> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let variant = random_variant(&mut rng);
    if Layout::of(variant).bit_count() <= u64::BITS {
        collect_on::<u64>(variant, network, &mut rng)
    } else {
        collect_on::<u128>(variant, network, &mut rng)
    }
}

/// A third of the batches are on the standard board, and nearly all others have four in a row.
fn random_variant(rng: &mut ChaCha8Rng) -> Variant {
    if rng.random_ratio(1, 3) {
        return Variant::STANDARD;
    }
    let connect = if rng.random_ratio(1, 16) { 5 } else { 4 };
    let variants: Vec<Variant> = Variant::all()
        .filter(|variant| variant.connect() == connect)
        .filter(|variant| BOARD_CELLS.contains(&variant.cell_count()))
        .collect();
    variants[rng.random_range(0..variants.len())]
}

/// [`collect_batch`] for `variant`, whose bitboards fit the word `W`.
fn collect_on<W: Word>(
    variant: Variant,
    network: &Network,
    rng: &mut ChaCha8Rng,
) -> io::Result<Vec<TrainingExample>> {
    let new_solver = || {
        let shape = BoardShape::<W>::of(variant);
        let book = Book::default();
        VariantSolver::new(shape, Kernel::default(), book, network, TABLE_BYTES, Arc::default())
    };
    let sampling_solver = new_solver()?;
    let measuring_solver = new_solver()?;
    let shape = &BoardShape::of(variant);

    let mut examples = Vec::new();
    for _ in 0..ROOTS_PER_BATCH {
        let root = random_root(shape, rng);
        let mut sampled = sample_nodes(shape, &sampling_solver, &root, rng);
        // The deepest come first, or a node would find its whole proof in the table.
        sampled.sort_by_key(|(node, _)| -node.discs);
        for (node, target) in sampled {
            examples.extend(measure_moves(shape, &measuring_solver, node, target, rng));
        }
    }
    Ok(examples)
}

/// A position that needs a search, after random safe moves.
fn random_root<W: Word>(shape: &BoardShape<W>, rng: &mut ChaCha8Rng) -> Node<W> {
    loop {
        let discs = (shape.cells - rng.random_range(ROOT_EMPTY_CELLS)).max(FEWEST_ROOT_DISCS);
        let mut position = Root::of(shape, Board::empty(shape.variant));
        while let Root::Open(node) = position {
            if node.discs == discs {
                return node;
            }
            let moves: Vec<usize> = set_bits(node.moves).collect();
            let cell = W::truncated(1 << moves[rng.random_range(0..moves.len())]);
            position = Root::of_unfinished(shape, node.other, node.own | cell);
        }
    }
}

/// Solves `root`, and returns a random sample of the nodes at which the search would use the
/// network, each with its target.
fn sample_nodes<W: Word>(
    shape: &BoardShape<W>,
    solver: &VariantSolver<'_, BoardShape<W>>,
    root: &Node<W>,
    rng: &mut ChaCha8Rng,
) -> Vec<(Node<W>, i32)> {
    let mut sampled = Vec::new();
    // The search calls `poll` at a node, and again after as many nodes as it returns.
    let mut poll = |nodes: u64, node: &Node<W>, target: i32| {
        // Late nodes are plentiful and matter least. So from 26 empty cells down, each three fewer
        // halve the chance of a node, down to an eighth.
        let halvings = (26 - (shape.cells - node.discs)).clamp(0, 9) / 3;
        let is_drawn = rng.random_ratio(1, 1 << halvings);
        if is_drawn && uses_network(shape, node, target) && node.discs > root.discs {
            sampled.push((*node, target));
        }
        if nodes < NODES_PER_SEARCH { Ok(rng.random_range(1..SAMPLING_GAP)) } else { Err(Stopped) }
    };

    // The sampled nodes count whether or not the search was finished.
    let mut window = Window::EXACT;
    let _ = solver.with_search(None, &mut poll, |search| search.narrow(root, &mut window));
    sampled
}

/// Searches every move of `node` for `target`, and records its cost. There is no example if the
/// order of the moves makes no difference.
fn measure_moves<W: Word>(
    shape: &BoardShape<W>,
    solver: &VariantSolver<'_, BoardShape<W>>,
    node: Node<W>,
    target: i32,
    rng: &mut ChaCha8Rng,
) -> Option<TrainingExample> {
    let mut children = Children::default();
    // The zero only chooses the type of the lanes: a plain integer, without SIMD.
    let sets = children.expand(W::ZERO, shape, &node);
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

    let mut node_limit = NODES_PER_SEARCH;
    let mut costs = [f32::INFINITY; MAX_CHILDREN];
    for child in order {
        let mut poll = |nodes: u64, _: &Node<W>, _| {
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
    let node = node.map(Into::into);
    some_move_succeeds.then_some(TrainingExample { variant: shape.variant, node, target, costs })
}
