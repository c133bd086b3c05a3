//! The `mcts` strategy: plain Monte Carlo tree search, which is the baseline that papers use.
//!
//! Each *playout* walks down a tree of moves, adds a node, plays random moves to the end of the
//! game, and counts the result in every node on its way. The walk follows the rule called UCT
//! (upper confidence bounds for trees), which weighs a move's results against how seldom it has
//! been tried.
//!
//! Seeded games depend on every number here, and on the order of the random draws.

use std::ops::Range;

use core_board::{Board, Column, Variant, VariantGame};

use super::explanation::{Explanation, Rule};
use crate::link4::bits::{Geometry, Word, with_geometry};
use crate::link4::{Value, VariantLink4};
use crate::{Choice, Context, Outlook, Rng, Strategy, StrategyError};

/// UCT's exploration constant. It weighs the bonus for a seldom tried move against the move's mean
/// result, where a win is 1 and a loss 0.
const EXPLORATION: f32 = 0.7;
/// Reading the clock takes as long as a playout, so the limits are checked only this often.
const PLAYOUTS_PER_CHECK: u32 = 64;
const MAX_COLUMNS: usize = *Variant::SIDES.end() as usize;

/// How many random games `mcts` plays for a move: 1 to a million. The default is 1,000.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Playouts(pub(super) u32);

impl Playouts {
    pub(super) const MAX: u32 = 1_000_000;
    pub(super) const DEFAULT: Self = Self(1000);

    /// Returns `count` playouts, or `None` if that is out of range.
    pub fn new(count: u32) -> Option<Self> {
        (1..=Self::MAX).contains(&count).then_some(Self(count))
    }

    /// These playouts as a number.
    pub const fn get(self) -> u32 {
        self.0
    }
}

impl Default for Playouts {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// The `mcts` player. It makes all its playouts, unless a limit is reached first.
pub(super) struct MctsPlayer {
    pub playouts: Playouts,
}

impl MctsPlayer {
    /// Chooses the move that was visited most. Of two such moves, it takes that with better
    /// results.
    pub fn decide(
        &self,
        board: Board,
        context: &mut Context,
    ) -> Result<Explanation, StrategyError> {
        let children = with_geometry!(board.variant(), |geometry| {
            Tree::new(&geometry, board).search(self.playouts, context)
        });
        let best = children.iter().max_by_key(|child| (child.visits, child.half_points));
        let best = best.ok_or(StrategyError::NoMove)?;
        context.outlook = Some(Outlook::Estimate(best.lead_percent()));

        let mut explanation = Explanation::new(board, Rule::Playouts, best.column);
        explanation.candidates = vec![best.column];
        explanation.visits = vec![0; explanation.values.len()];
        for child in children.iter().filter(|child| child.visits > 0) {
            explanation.visits[child.column.index()] = child.visits;
            explanation.values[child.column.index()] = Some(Value::Estimate(child.lead_percent()));
        }
        Ok(explanation)
    }
}

impl Strategy<VariantLink4> for MctsPlayer {
    fn choose(
        &mut self,
        game: &VariantGame,
        context: &mut Context,
    ) -> Result<Choice<Column>, StrategyError> {
        Ok(self.decide(game.position(), context)?.choice())
    }
}

/// A move in the tree, with the results of the playouts that went through it.
#[derive(Clone)]
struct Node {
    column: Column,
    visits: u32,
    /// Twice the points of the player who made this move, so that a draw counts 1.
    half_points: u32,
    /// The indices of the replies. It is empty until they are added.
    children: Range<u32>,
}

impl Node {
    fn new(column: Column) -> Self {
        Self { column, visits: 0, half_points: 0, children: 0..0 }
    }

    /// The wins less the losses, in hundredths of the visits.
    fn lead_percent(&self) -> i32 {
        (100 * u64::from(self.half_points) / u64::from(self.visits.max(1))) as i32 - 100
    }

    /// The mean result, plus a bonus that grows with the logarithm of the parent's visits.
    fn upper_bound(&self, log_of_parent_visits: f32) -> f32 {
        if self.visits == 0 {
            return f32::INFINITY;
        }
        let visits = self.visits as f32;
        let bonus = EXPLORATION * (log_of_parent_visits * visits).sqrt();
        (0.5 * self.half_points as f32 + bonus) / visits
    }
}

/// The discs of the mover, and those of the other player.
#[derive(Clone, Copy)]
struct Discs<W> {
    own: W,
    other: W,
}

/// The tree of one search. The root has the index 0, and the children of a node are neighbours.
struct Tree<'a, G: Geometry> {
    geometry: &'a G,
    column_cells: [G::Word; MAX_COLUMNS],
    board: Board,
    nodes: Vec<Node>,
    /// The nodes that the current playout has passed, from the root down.
    path: Vec<usize>,
}

impl<'a, G: Geometry> Tree<'a, G> {
    fn new(geometry: &'a G, board: Board) -> Self {
        let mut column_cells = [G::Word::ZERO; MAX_COLUMNS];
        for column in board.variant().columns() {
            column_cells[column.index()] = geometry.shape().column_cells(column);
        }
        // No move leads to the root, so its column is never read.
        let root = Node::new(Column::ALL[0]);
        Self { geometry, column_cells, board, nodes: vec![root], path: Vec::new() }
    }

    /// Makes the `playouts`, and returns the root's children. A finished game has none.
    fn search(mut self, playouts: Playouts, context: &mut Context) -> Vec<Node> {
        if self.board.outcome().is_some() {
            return Vec::new();
        }
        let (own, other) = self.geometry.shape().sides(self.board);
        let discs = Discs { own, other };
        self.add_children(0, discs, &mut context.rng);

        for done in 0..playouts.get() {
            let is_check_due = done > 0 && done % PLAYOUTS_PER_CHECK == 0;
            if is_check_due && context.limits.reached(done.into()) {
                break;
            }
            let half_points = self.walk_down(discs, &mut context.rng);
            self.count_result(half_points);
            context.nodes += 1;
        }
        self.children_of(0).map(|index| self.nodes[index].clone()).collect()
    }

    fn children_of(&self, parent: usize) -> Range<usize> {
        let Range { start, end } = self.nodes[parent].children;
        start as usize..end as usize
    }

    /// Walks from the root to a new node or the end of the game, and plays on from there. Returns
    /// the half points of the player who made the last move of the path.
    fn walk_down(&mut self, mut discs: Discs<G::Word>, rng: &mut Rng) -> u32 {
        self.path.clear();
        self.path.push(0);
        let mut node = 0;
        loop {
            node = self.most_promising_child(node);
            self.path.push(node);
            let cell = self.playable(discs) & self.column_cells[self.nodes[node].column.index()];
            discs = Discs { own: discs.other, other: discs.own | cell };
            if let Some(half_points) = self.result_of_last_move(discs) {
                return half_points;
            }
            if self.nodes[node].visits == 0 {
                return self.play_at_random(discs, rng);
            }
            if self.nodes[node].children.is_empty() {
                self.add_children(node, discs, rng);
            }
        }
    }

    fn most_promising_child(&self, parent: usize) -> usize {
        let log_of_visits = natural_log(self.nodes[parent].visits.max(1));
        let mut best = (f32::NEG_INFINITY, 0);
        for child in self.children_of(parent) {
            let bound = self.nodes[child].upper_bound(log_of_visits);
            if bound > best.0 {
                best = (bound, child);
            }
        }
        best.1
    }

    /// Adds a node for each legal move. Their order is random, since it decides between equals.
    fn add_children(&mut self, parent: usize, discs: Discs<G::Word>, rng: &mut Rng) {
        let first = self.nodes.len();
        let playable = self.playable(discs);
        for column in self.geometry.shape().variant.columns() {
            if playable & self.column_cells[column.index()] != G::Word::ZERO {
                self.nodes.push(Node::new(column));
            }
        }
        rng.shuffle(&mut self.nodes[first..]);
        self.nodes[parent].children = first as u32..self.nodes.len() as u32;
    }

    /// Plays random moves to the end, and returns the half points of the player who has just moved.
    fn play_at_random(&self, mut discs: Discs<G::Word>, rng: &mut Rng) -> u32 {
        let width = self.geometry.shape().variant.width() as usize;
        let mut is_same_player = true;
        loop {
            // Drawing again for a full column is quicker than listing the open ones.
            let cell = self.playable(discs) & self.column_cells[rng.below(width)];
            if cell == G::Word::ZERO {
                continue;
            }
            discs = Discs { own: discs.other, other: discs.own | cell };
            is_same_player = !is_same_player;
            if let Some(half_points) = self.result_of_last_move(discs) {
                return if is_same_player { half_points } else { 2 - half_points };
            }
        }
    }

    /// Counts a playout in each node of its path. The players alternate, and so does the result.
    fn count_result(&mut self, mut half_points: u32) {
        for &index in self.path.iter().rev() {
            self.nodes[index].visits += 1;
            self.nodes[index].half_points += half_points;
            half_points = 2 - half_points;
        }
    }

    #[inline(always)]
    fn playable(&self, discs: Discs<G::Word>) -> G::Word {
        self.geometry.shape().playable(discs.own | discs.other)
    }

    /// The half points of the player who has just moved, if that has ended the game.
    #[inline(always)]
    fn result_of_last_move(&self, discs: Discs<G::Word>) -> Option<u32> {
        let shape = self.geometry.shape();
        if shape.lines(discs.other) != G::Word::ZERO {
            return Some(2);
        }
        (discs.own | discs.other == shape.board).then_some(1)
    }
}

/// The natural logarithm of `number`, to within 0.001. The standard library's differs in its last
/// digit from one system to another, which would change seeded games.
fn natural_log(number: u32) -> f32 {
    let exponent = number.ilog2();
    let mantissa = number as f32 / (1u32 << exponent) as f32;
    // These are the first terms of the series for ln(m), which is twice artanh((m - 1) / (m + 1)).
    let ratio = (mantissa - 1.0) / (mantissa + 1.0);
    let square = ratio * ratio;
    exponent as f32 * std::f32::consts::LN_2
        + 2.0 * ratio * (1.0 + square * (1.0 / 3.0 + square * 0.2))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_logarithm_is_close_to_the_standard_one() {
        for number in (1..=Playouts::MAX).step_by(97) {
            assert!((natural_log(number) - (number as f32).ln()).abs() < 0.001, "{number}");
        }
    }
}
