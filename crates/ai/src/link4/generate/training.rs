//! Fitting the move-ordering network to lessons, by stochastic gradient descent.

use std::io;
use std::num::NonZeroUsize;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::lessons::{self, Lesson};
use crate::link4::bits::Standard;
use crate::link4::solver::network::{Network, ROWS, WIDTH, disc_rows, move_rows, node_rows};
use crate::link4::solver::node::Children;
use crate::parallel;

type Weights = [f32; WIDTH];

/// Activations are pushed to stay within this, which becomes the 8-bit range.
const ACTIVATION_LIMIT: f32 = 3.0;
const EPOCHS: usize = 16;
const LEARNING_RATE: f32 = 0.012;

/// The batches of lessons that each round adds. A round searches with the last round's network,
/// so that it learns from the nodes that such a search meets.
const ROUNDS: [u64; 3] = [10, 30, 80];

/// The number of times that [`train`] reports progress.
pub const STEPS: u64 = ROUNDS[0] + ROUNDS[1] + ROUNDS[2];

/// Trains the network from nothing, and returns its bytes. Calls `on_step` after each batch.
///
/// # Errors
/// If the system refuses the memory for a table.
pub fn train(threads: NonZeroUsize, on_step: impl Fn() + Sync) -> io::Result<Vec<u8>> {
    let (mut lessons, mut network, mut seeds) = (Vec::new(), None::<Box<Network>>, 0..);
    for batches in ROUNDS {
        let seeds: Vec<u64> = seeds.by_ref().take(batches as usize).collect();
        let collect = |(): &mut (), &seed: &u64| {
            lessons::batch(seed, network.as_deref()).inspect(|_| on_step())
        };
        for batch in parallel::map(&seeds, threads, || (), collect) {
            lessons.extend(batch?);
        }
        network = Some(fit(&mut lessons));
    }
    Ok(network
        .iter()
        .flat_map(|network| network.0.as_flattened())
        .map(|&weight| weight as u8)
        .collect())
}

fn fit(lessons: &mut [Lesson]) -> Box<Network> {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut model =
        Model((0..ROWS).map(|_| std::array::from_fn(|_| rng.random_range(-0.1..0.1))).collect());
    for epoch in 0..EPOCHS {
        lessons.shuffle(&mut rng);
        for (index, lesson) in lessons.iter().enumerate() {
            let done = (epoch as f32 + index as f32 / lessons.len() as f32) / EPOCHS as f32;
            let lesson = if rng.random() { mirror(lesson) } else { *lesson };
            model.learn(&lesson, LEARNING_RATE * (1.0 - done));
        }
    }
    model.quantised()
}

fn mirror(lesson: &Lesson) -> Lesson {
    let Lesson { node, target, mut costs } = *lesson;
    costs[..node.moves.count_ones() as usize].reverse();
    Lesson { node: node.map(|cells| Standard::SHAPE.mirrored(cells)), target, costs }
}

fn shared_rows(Lesson { node, target, .. }: &Lesson, mut visit: impl FnMut(usize)) {
    disc_rows(node.discs, node.own, node.other, &mut visit);
    node_rows(node, *target, visit);
}

/// The network in floating point.
struct Model(Vec<Weights>);

#[inline(always)]
fn add_scaled(sum: &mut Weights, row: &Weights, scale: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, weight)| *sum += scale * weight);
}

/// The positive activations times their weights, summed in eight strands so that it vectorises.
fn weighted(hidden: &Weights, output: &Weights) -> f32 {
    let mut strands = [0.0; 8];
    for (hidden, output) in hidden.as_chunks::<8>().0.iter().zip(output.as_chunks::<8>().0) {
        for strand in 0..8 {
            strands[strand] += hidden[strand].max(0.0) * output[strand];
        }
    }
    strands.iter().sum()
}

fn normalised(mut shares: [f32; 7]) -> [f32; 7] {
    let total: f32 = shares.iter().sum();
    shares.iter_mut().for_each(|share| *share /= total);
    shares
}

impl Model {
    /// One step on the cross-entropy between the moves' ratings and their inverse costs.
    fn learn(&mut self, lesson: &Lesson, rate: f32) {
        let Lesson { node, costs, .. } = lesson;
        let mut children = Children::default();
        let count = children.expand(0_u64, &Standard::SHAPE, node).all.count_ones() as usize;
        let mut shared = [0.0; WIDTH];
        shared_rows(lesson, |row| add_scaled(&mut shared, &self.0[row], 1.0));
        let mut hidden = [shared; 7];
        let mut ratings = [f32::NEG_INFINITY; 7];
        for child in 0..count {
            let (inputs, output) = move_rows(node, &children, child);
            inputs.into_iter().for_each(|row| add_scaled(&mut hidden[child], &self.0[row], 1.0));
            ratings[child] = weighted(&hidden[child], &self.0[output]);
        }
        let top = ratings.into_iter().fold(f32::MIN, f32::max);
        let predicted = normalised(ratings.map(|rating| (rating - top).exp()));
        let wanted = normalised(costs.map(|cost| (cost + 1.0).powi(-2)));
        // A mistake matters more where the proof is large.
        let cheapest = costs.iter().copied().fold(f32::MAX, f32::min);
        let rate = rate * (cheapest + 1.0).log2() / 4.0;

        let mut shared_change = [0.0; WIDTH];
        for child in 0..count {
            let error = predicted[child] - wanted[child];
            let (inputs, output) = move_rows(node, &children, child);
            let mut change = [0.0; WIDTH];
            for ((change, &sum), weight) in
                change.iter_mut().zip(&hidden[child]).zip(&mut self.0[output])
            {
                let excess = sum - sum.clamp(-ACTIVATION_LIMIT, ACTIVATION_LIMIT);
                *change = if sum > 0.0 { error * *weight } else { 0.0 } + 0.02 * excess;
                *weight -= rate * error * sum.max(0.0);
            }
            inputs.into_iter().for_each(|row| add_scaled(&mut self.0[row], &change, -rate));
            add_scaled(&mut shared_change, &change, 1.0);
        }
        shared_rows(lesson, |row| add_scaled(&mut self.0[row], &shared_change, -rate));
    }

    fn quantised(&self) -> Box<Network> {
        // The margin is for the sums that stray past the limit.
        let scale = 127.0 / (1.6 * ACTIVATION_LIMIT);
        Box::new(Network(std::array::from_fn(|row| {
            self.0[row].map(|weight| (weight * scale).round() as i8)
        })))
    }
}
