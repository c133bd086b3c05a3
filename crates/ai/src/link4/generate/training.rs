//! Trains the move-ordering network by stochastic gradient descent.
//!
//! Training goes in rounds. Each round adds examples from searches that use the last round's
//! network, so that it learns from the nodes that such a search meets. It then fits a new network
//! to all examples.

use std::collections::HashMap;
use std::io;
use std::num::NonZeroUsize;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::model::Model;
use super::training_data::{TrainingExample, collect_batch};
use crate::link4::bits::BoardShape;
use crate::link4::solver::ordering::cells::CellTable;
use crate::link4::solver::ordering::network::Network;
use crate::parallel;

/// The number of passes over the examples in each round.
const EPOCHS: usize = 4;
/// The learning rate at the start of a round. It falls linearly to zero.
const LEARNING_RATE: f32 = 0.012;
/// The number of batches of examples that each round adds.
const BATCHES_BY_ROUND: [u64; 3] = [30, 70, 200];

/// The number of times that [`train`] reports progress.
pub const STEPS: u64 = BATCHES_BY_ROUND[0] + BATCHES_BY_ROUND[1] + BATCHES_BY_ROUND[2];

/// Trains the network from nothing on `threads` threads, and returns the bytes of its weights. It
/// calls `on_step` after each batch of examples.
///
/// # Errors
/// If the system refuses the memory for a table.
pub fn train(threads: NonZeroUsize, on_step: impl Fn() + Sync) -> io::Result<Vec<u8>> {
    let mut examples = Vec::new();
    // Without weights, the first round orders its moves by the heuristics and the history alone.
    let mut weights = Vec::new();
    let mut next_seed = 0;
    for batches in BATCHES_BY_ROUND {
        let seeds: Vec<u64> = (next_seed..next_seed + batches).collect();
        next_seed += batches;

        let network = Box::new(Network::from_bytes(&weights));
        let collect = |(): &mut (), &seed: &u64| -> io::Result<_> {
            let batch = collect_batch(seed, &network)?;
            on_step();
            Ok(batch)
        };
        for batch in parallel::map(&seeds, threads, || (), collect) {
            examples.extend(batch?);
        }
        weights = fit(&mut examples);
    }
    Ok(weights)
}

/// Fits a new network to `examples`, which it shuffles, and returns the bytes of its weights. Each
/// example is mirrored half of the time.
fn fit(examples: &mut [TrainingExample]) -> Vec<u8> {
    let mut boards = HashMap::new();
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut model = Model::random(&mut rng);
    for epoch in 0..EPOCHS {
        examples.shuffle(&mut rng);
        for (index, example) in examples.iter().enumerate() {
            let (shape, cells) = boards.entry(example.variant).or_insert_with(|| {
                let shape = BoardShape::of(example.variant);
                let cells = CellTable::new(&shape);
                (shape, cells)
            });
            let progress = (epoch as f32 + index as f32 / examples.len() as f32) / EPOCHS as f32;
            let example = if rng.random() { example.mirrored(shape) } else { *example };
            model.learn(shape, cells, &example, LEARNING_RATE * (1.0 - progress));
        }
    }
    model.to_bytes()
}
