//! Training data for the move ordering: nodes from real searches, with the cost of each move.

use std::cell::Cell;

use core_board::{Column, Position};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::Kernel;
use crate::link4::bits::Standard;
use crate::link4::book::Book;
use crate::link4::solver::engine::Engine;
use crate::link4::solver::network::{Network, is_repaid};
use crate::link4::solver::node::{Children, Node, Root};
use crate::link4::solver::search::Stopped;
use crate::link4::solver::window::Window;

/// A node at which some move reaches the target.
#[derive(Clone, Copy)]
pub(super) struct Lesson {
    pub(super) node: Node,
    pub(super) target: i32,
    /// For each child, the nodes that it took to reach the target, or infinity.
    pub(super) costs: [f32; 7],
}

const ROOTS_PER_BATCH: usize = 40;
/// A search is cut short here, so that no one root fills a batch.
const NODES_PER_ROOT: u64 = 1_000_000;
/// A move that costs this many times more than the cheapest is as bad as one that fails.
const PATIENCE: u64 = 6;

/// The lessons of the searches that `seed` picks, made with `network`'s ordering.
pub(super) fn batch(seed: u64, network: Option<&Network>) -> std::io::Result<Vec<Lesson>> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let engine = || {
        Engine::new(
            Standard,
            Kernel::default(),
            Book::default(),
            network,
            16 << 20,
            Default::default(),
        )
    };
    let (explorer, judge) = (engine()?, engine()?);
    let mut lessons = Vec::new();
    for _ in 0..ROOTS_PER_BATCH {
        let root = random_root(&mut rng);
        let mut met = Vec::new();
        let mut poll = |nodes: u64, node: &Node, target: i32| {
            // Late nodes are plentiful and matter least, so most are passed over.
            let wanted = rng.random_ratio(1, 1 << ((node.discs - 16).clamp(0, 9) / 3));
            if wanted && is_repaid(&Standard::SHAPE, node, target) && node.discs > root.discs {
                met.push((*node, target));
            }
            if nodes < NODES_PER_ROOT { Ok(rng.random_range(1..64)) } else { Err(Stopped) }
        };
        // The nodes that were met count, whether or not the search ended.
        let _ = explorer
            .with_search(None, &mut poll, |search| search.narrow(&root, &mut { Window::EXACT }));
        // Deepest first, or a node would find its whole proof in the table.
        met.sort_by_key(|(node, _)| -node.discs);
        lessons.extend(
            met.iter().filter_map(|&(node, target)| measure(&judge, node, target, &mut rng)),
        );
    }
    Ok(lessons)
}

fn random_root(rng: &mut ChaCha8Rng) -> Node {
    loop {
        let mut position = Position::default();
        for _ in 0..rng.random_range(4..=14) {
            let next = Column::ALL.choose(rng).and_then(|&column| position.play(column).ok());
            position = next.unwrap_or(position);
        }
        if let Root::Open(node) = Root::of(&Standard::SHAPE, position.to_board()) {
            return node;
        }
    }
}

/// Tries every move of `node`. There is no lesson if order makes no difference.
fn measure(
    engine: &Engine<'_, Standard>,
    node: Node,
    target: i32,
    rng: &mut ChaCha8Rng,
) -> Option<Lesson> {
    let (shape, mut children) = (&Standard::SHAPE, Children::default());
    let summary = children.expand(0_u64, shape, &node);
    let count = summary.all.count_ones() as usize;
    let secured = |child| {
        summary.secure >> child & 1 == 1 && children.secured_score(shape, &node, child) >= target
    };
    if count < 2
        || summary.winning != 0
        || target >= shape.score_range(node.discs).1
        || (0..count).any(secured)
    {
        return None;
    }
    // Shuffled, because later moves profit from the proofs of earlier ones.
    let mut order: Vec<usize> = (0..count).collect();
    order.shuffle(rng);
    let allowance = Cell::new(4 * NODES_PER_ROOT);
    let mut costs = [f32::INFINITY; 7];
    for child in order {
        let mut poll = |nodes: u64, _: &Node, _| {
            allowance.get().checked_sub(nodes).map(|left| left + 1).ok_or(Stopped)
        };
        let (result, nodes) = engine.with_search(None, &mut poll, |search| {
            (search.test(&children.node(&node, child), 1 - target), search.nodes)
        });
        if result.is_ok_and(|result| -result >= target) {
            costs[child] = nodes as f32;
            allowance.set(allowance.get().min(PATIENCE * (nodes + 2)));
        }
    }
    costs.iter().any(|cost| cost.is_finite()).then_some(Lesson { node, target, costs })
}
