//! The move-ordering network in floating point, with its gradient step.
//! `solver/ordering/network.rs` describes the network, and is its 8-bit form.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::training_data::{MAX_CHILDREN, TrainingExample};
use crate::link4::bits::StandardGeometry;
use crate::link4::solver::children::Children;
use crate::link4::solver::ordering::network::{
    HIDDEN_UNITS, Network, ROWS, disc_rows, move_rows, node_rows,
};

/// A number for each hidden unit: a row of weights, the hidden layer, or a gradient.
type UnitValues = [f32; HIDDEN_UNITS];

/// The weights start at random within this distance of zero.
const INITIAL_WEIGHT_RANGE: f32 = 0.1;
/// The hidden units are pushed to stay within this distance of zero, so that they fit 8 bits later.
const ACTIVATION_LIMIT: f32 = 3.0;
/// The strength of that push, for each unit of excess.
const EXCESS_PENALTY: f32 = 0.02;
/// The 8-bit range covers this many times the limit, for the sums that stray past it.
const QUANTISATION_MARGIN: f32 = 1.6;
/// An example whose cheapest move takes 2 to the power of this many nodes has the plain learning
/// rate.
const TYPICAL_LOG_COST: f32 = 4.0;

/// The rows of weights of the network.
pub(super) struct Model {
    rows: Vec<UnitValues>,
}

impl Model {
    /// An untrained model with small random weights.
    pub fn random(rng: &mut ChaCha8Rng) -> Self {
        let mut rows = vec![[0.0; HIDDEN_UNITS]; ROWS];
        for weight in rows.as_flattened_mut() {
            *weight = rng.random_range(-INITIAL_WEIGHT_RANGE..INITIAL_WEIGHT_RANGE);
        }
        Self { rows }
    }

    /// Takes one gradient step on `example`. The loss is the cross-entropy between two
    /// distributions over the moves: the softmax of their ratings, and the wanted one, in which a
    /// move's share is inversely proportional to the square of its cost.
    pub fn learn(&mut self, example: &TrainingExample, rate: f32) {
        let TrainingExample { node, costs, .. } = example;
        let mut children = Children::default();
        let sets = children.expand(0_u64, &StandardGeometry::SHAPE, node);
        let child_count = sets.all.count_ones() as usize;

        // The forward pass rates each move.
        let mut shared_sum = [0.0; HIDDEN_UNITS];
        shared_rows(example, |row| add_scaled(&mut shared_sum, &self.rows[row], 1.0));
        let mut hidden = [shared_sum; MAX_CHILDREN];
        let mut ratings = [f32::NEG_INFINITY; MAX_CHILDREN];
        for child in 0..child_count {
            let (inputs, output) = move_rows(node, &children, child);
            for row in inputs {
                add_scaled(&mut hidden[child], &self.rows[row], 1.0);
            }
            ratings[child] = relu_dot(&hidden[child], &self.rows[output]);
        }

        let predicted = softmax(ratings);
        let wanted = normalised(costs.map(|cost| (cost + 1.0).powi(-2)));
        // A mistake matters more where the proof is large.
        let cheapest = costs.iter().copied().fold(f32::MAX, f32::min);
        let rate = rate * (cheapest + 1.0).log2() / TYPICAL_LOG_COST;

        // The backward pass changes each move's own rows, and then the rows that all moves share.
        let mut shared_gradient = [0.0; HIDDEN_UNITS];
        for child in 0..child_count {
            let error = predicted[child] - wanted[child];
            let (inputs, output) = move_rows(node, &children, child);
            let gradient = self.step_output_row(output, &hidden[child], error, rate);
            for row in inputs {
                add_scaled(&mut self.rows[row], &gradient, -rate);
            }
            add_scaled(&mut shared_gradient, &gradient, 1.0);
        }
        shared_rows(example, |row| add_scaled(&mut self.rows[row], &shared_gradient, -rate));
    }

    /// Changes the output weights in `row` for a move whose share was too high by `error`. It
    /// returns the gradient of the loss with respect to the move's `hidden` layer.
    #[inline(always)]
    fn step_output_row(
        &mut self,
        row: usize,
        hidden: &UnitValues,
        error: f32,
        rate: f32,
    ) -> UnitValues {
        let weights = &mut self.rows[row];
        let mut gradient = [0.0; HIDDEN_UNITS];
        for unit in 0..HIDDEN_UNITS {
            let sum = hidden[unit];
            let from_error = if sum > 0.0 { error * weights[unit] } else { 0.0 };
            let excess = sum - sum.clamp(-ACTIVATION_LIMIT, ACTIVATION_LIMIT);
            gradient[unit] = from_error + EXCESS_PENALTY * excess;
            weights[unit] -= rate * error * sum.max(0.0);
        }
        gradient
    }

    /// This model with its weights scaled and rounded to 8 bits.
    pub fn quantised(&self) -> Box<Network> {
        let scale = f32::from(i8::MAX) / (QUANTISATION_MARGIN * ACTIVATION_LIMIT);
        Box::new(Network(std::array::from_fn(|row| {
            self.rows[row].map(|weight| (weight * scale).round() as i8)
        })))
    }
}

/// Calls `visit` with each input row that all moves of `example` share.
fn shared_rows(example: &TrainingExample, mut visit: impl FnMut(usize)) {
    let node = &example.node;
    disc_rows(node.discs, node.own, node.other, &mut visit);
    node_rows(node, example.target, visit);
}

/// Adds `scale` times `row` to `sums`.
#[inline(always)]
fn add_scaled(sums: &mut UnitValues, row: &UnitValues, scale: f32) {
    for (sum, value) in sums.iter_mut().zip(row) {
        *sum += scale * value;
    }
}

/// The sum of the positive `hidden` units, each times its weight. It keeps several partial sums,
/// since the compiler may not reorder one floating-point sum to vectorise it.
fn relu_dot(hidden: &UnitValues, weights: &UnitValues) -> f32 {
    const LANES: usize = 8;

    let mut partial_sums = [0.0; LANES];
    for (hidden, weights) in
        hidden.as_chunks::<LANES>().0.iter().zip(weights.as_chunks::<LANES>().0)
    {
        for lane in 0..LANES {
            partial_sums[lane] += hidden[lane].max(0.0) * weights[lane];
        }
    }
    partial_sums.iter().sum()
}

fn softmax(ratings: [f32; MAX_CHILDREN]) -> [f32; MAX_CHILDREN] {
    // Subtracting the greatest rating changes no share, and keeps the powers from overflowing.
    let greatest = ratings.into_iter().fold(f32::MIN, f32::max);
    normalised(ratings.map(|rating| (rating - greatest).exp()))
}

/// Scales `shares` so that they add up to 1.
fn normalised(shares: [f32; MAX_CHILDREN]) -> [f32; MAX_CHILDREN] {
    let total: f32 = shares.iter().sum();
    shares.map(|share| share / total)
}
