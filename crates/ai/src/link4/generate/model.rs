//! The move-ordering network in floating point, with its gradient step.
//! `solver/ordering/network.rs` describes the network, and is its 8-bit form.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::training_data::{MAX_CHILDREN, TrainingExample};
use crate::link4::bits::BoardShape;
use crate::link4::solver::children::Children;
use crate::link4::solver::ordering::cells::CellTable;
use crate::link4::solver::ordering::features::{FEATURE_ROWS, Features, ROWS};
use crate::link4::solver::ordering::network::HIDDEN_UNITS;

/// A number for each hidden unit: a row of weights, the hidden layer, or a gradient.
type UnitValues = [f32; HIDDEN_UNITS];

/// The weights that start at random lie within this distance of zero.
const INITIAL_WEIGHT_RANGE: f32 = 0.2;
/// A weight is stored as a byte, after it is multiplied by this.
const BYTE_SCALE: f32 = 26.0;
/// An example whose cheapest move takes 2 to the power of this many nodes has the plain learning
/// rate.
const TYPICAL_LOG_COST: f32 = 4.0;

/// The rows of weights of the network, for each of the two players.
pub(super) struct Model {
    players: [Vec<UnitValues>; 2],
}

impl Model {
    /// An untrained model. Only the rows of the first feature, which every example uses, start at
    /// random. So the rows that no example uses stay zero, and compress well.
    pub fn random(rng: &mut ChaCha8Rng) -> Self {
        let mut players = [vec![[0.0; HIDDEN_UNITS]; ROWS], vec![[0.0; HIDDEN_UNITS]; ROWS]];
        for rows in &mut players {
            for weight in rows[..FEATURE_ROWS].as_flattened_mut() {
                *weight = rng.random_range(-INITIAL_WEIGHT_RANGE..INITIAL_WEIGHT_RANGE);
            }
        }
        Self { players }
    }

    /// Takes one gradient step on `example`, whose board has this `shape` and these `cells`.
    ///
    /// The loss is the cross-entropy between two distributions over the moves: the softmax of their
    /// ratings, and the wanted one, in which a move's share is inversely proportional to the square
    /// of its cost.
    pub fn learn(
        &mut self,
        shape: &BoardShape<u128>,
        cells: &CellTable<u128>,
        example: &TrainingExample,
        rate: f32,
    ) {
        let TrainingExample { node, target, costs, .. } = example;
        let rows = &mut self.players[(shape.cells - node.discs) as usize % 2];
        let child_count = node.moves.count_ones() as usize;

        // The zero only chooses the type of the lanes: a plain integer, without SIMD.
        let mut children = Children::default();
        children.expand(0_u128, shape, node);
        children.compute_keys(0_u128, shape, node);
        let mut buffer = Default::default();
        let features = Features::new(0_u128, shape, cells, node, &children, &mut buffer);
        let (node_rows, output_row) = features.of_node(*target);
        let move_rows: Vec<_> = (0..child_count).map(|child| features.of_move(child)).collect();

        // The forward pass rates each move.
        let mut node_sum = [0.0; HIDDEN_UNITS];
        for row in node_rows {
            add_scaled(&mut node_sum, &rows[row], 1.0);
        }
        let mut hidden = [node_sum; MAX_CHILDREN];
        let mut ratings = [f32::NEG_INFINITY; MAX_CHILDREN];
        for child in 0..child_count {
            for row in move_rows[child] {
                add_scaled(&mut hidden[child], &rows[row], 1.0);
            }
            ratings[child] = relu_dot(&hidden[child], &rows[output_row]);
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
            let gradient = step_output_row(&mut rows[output_row], &hidden[child], error, rate);
            for row in move_rows[child] {
                add_scaled(&mut rows[row], &gradient, -rate);
            }
            add_scaled(&mut shared_gradient, &gradient, 1.0);
        }
        for row in node_rows {
            add_scaled(&mut rows[row], &shared_gradient, -rate);
        }
    }

    /// The weights, each scaled and rounded to a signed byte.
    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.players.iter().flat_map(|rows| rows.as_flattened());
        weights.map(|weight| (weight * BYTE_SCALE).round() as i8 as u8).collect()
    }
}

/// Changes the output `weights` for a move whose share was too high by `error`. It returns the
/// gradient of the loss with respect to the move's `hidden` layer.
fn step_output_row(
    weights: &mut UnitValues,
    hidden: &UnitValues,
    error: f32,
    rate: f32,
) -> UnitValues {
    let mut gradient = [0.0; HIDDEN_UNITS];
    for unit in 0..HIDDEN_UNITS {
        gradient[unit] = if hidden[unit] > 0.0 { error * weights[unit] } else { 0.0 };
        weights[unit] -= rate * error * hidden[unit].max(0.0);
    }
    gradient
}

/// Adds `scale` times `row` to `sums`.
fn add_scaled(sums: &mut UnitValues, row: &UnitValues, scale: f32) {
    for (sum, value) in sums.iter_mut().zip(row) {
        *sum += scale * value;
    }
}

/// The sum of the positive `hidden` units, each times its weight.
fn relu_dot(hidden: &UnitValues, weights: &UnitValues) -> f32 {
    hidden.iter().zip(weights).map(|(sum, weight)| sum.max(0.0) * weight).sum()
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
