//! Estimates from a selective search that deepens step by step, and can be paused.
//!
//! It is a principal variation search with a table of its own. A forced move costs no depth, and
//! late moves are first searched less deeply. Nothing that it finds counts as proof.

use std::cmp::Reverse;

use core_board::{Board, Column};

use super::evaluation::{balance, cell_worths};
use crate::Limits;
use crate::link4::bits::{Geometry, SLOTS, Word, indices, safe_moves, with_geometry};
use crate::link4::solver::node::{Node, Root};
use crate::link4::solver::table::Hash;

/// Above any evaluation. A win is worth this plus its score.
const WIN: i32 = 10_000;
const INFINITY: i32 = 2 * WIN;
const TABLE_BITS: u32 = 17;
/// This depth takes well under a millisecond, and no limit ends it.
const LEAST_DEPTH: i32 = 3;
/// From the move with this index on, a quiet one is first searched less deeply.
const LATE_MOVE: usize = 3;

pub(super) trait Lookahead {
    /// Searches the moves `columns` deeper, for about `nodes` nodes, and returns how many it took.
    /// Unless it `rates_all`, the estimate of any but the best move may be too high.
    fn deepen(&mut self, columns: &[Column], rates_all: bool, nodes: u64, limits: &Limits) -> u64;

    /// The estimate of the move `column` for the mover.
    fn estimate(&self, column: Column) -> i32;
}

pub(super) fn new(board: Board) -> Box<dyn Lookahead> {
    with_geometry!(board.variant(), |geometry| Box::new(Search::new(geometry, board)))
}

#[derive(Clone, Copy, Default)]
struct Entry {
    hash: u64,
    lower: i16,
    upper: i16,
    depth: i8,
    best_bit: u8,
}

struct Search<G: Geometry> {
    geometry: G,
    board: Board,
    cell_worths: Vec<i32>,
    table: Vec<Entry>,
    /// By the mover and the cell, how often that move has ended a search.
    history: [Vec<i32>; 2],
    /// By column, from the deepest search that was finished.
    estimates: [i32; SLOTS],
    depth: i32,
    nodes: u64,
    pause_at: u64,
    limits: Limits,
}

impl<G: Geometry> Lookahead for Search<G> {
    fn deepen(&mut self, columns: &[Column], rates_all: bool, nodes: u64, limits: &Limits) -> u64 {
        let before = self.nodes;
        (self.pause_at, self.limits) = (before.saturating_add(nodes), limits.clone());
        let mut columns = columns.to_vec();
        let empty_cells = self.geometry.shape().cells - self.board.disc_count() as i32;
        while self.depth <= empty_cells && !columns.is_empty() {
            columns.sort_by_key(|&column| Reverse(self.estimate(column)));
            let Some(estimates) = self.rate_moves(&columns, rates_all) else { break };
            (self.estimates, self.depth) = (estimates, self.depth + 1);
        }
        self.nodes - before
    }

    fn estimate(&self, column: Column) -> i32 {
        self.estimates[column.index()]
    }
}

impl<G: Geometry> Search<G> {
    fn new(geometry: G, board: Board) -> Self {
        let cell_worths = cell_worths(geometry.shape());
        Self {
            history: [(); 2].map(|()| vec![0; cell_worths.len()]),
            geometry,
            board,
            cell_worths,
            table: vec![Entry::default(); 1 << TABLE_BITS],
            estimates: [0; SLOTS],
            depth: LEAST_DEPTH,
            nodes: 0,
            pause_at: 0,
            limits: Limits::default(),
        }
    }

    fn rate_moves(&mut self, columns: &[Column], rates_all: bool) -> Option<[i32; SLOTS]> {
        let (mut estimates, mut best) = (self.estimates, -INFINITY);
        for &column in columns {
            let value = match Root::of(self.geometry.shape(), self.board.play(column).ok()?) {
                Root::Decided(score) => -score - score.signum() * WIN,
                Root::Open(node) => {
                    let worth =
                        |discs| indices(discs).map(|bit| self.cell_worths[bit]).sum::<i32>();
                    let placement = worth(node.own) - worth(node.other);
                    let beta = if rates_all { INFINITY } else { -best };
                    -self.value(&node, placement, self.depth - 1, -INFINITY, beta)?
                }
            };
            // A bound that equals the best value is no tie.
            estimates[column.index()] = value - i32::from(value == best && !rates_all);
            best = best.max(value);
        }
        Some(estimates)
    }

    /// The value of `node`, if it lies between `alpha` and `beta`, and else a bound. `placement` is
    /// the worth of the mover's cells, less the opponent's. `None` if the search is to pause.
    fn value(
        &mut self,
        node: &Node<G::Word>,
        placement: i32,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(512)
            && self.depth > LEAST_DEPTH
            && (self.nodes >= self.pause_at || self.limits.reached(self.nodes))
        {
            return None;
        }
        let shape = self.geometry.shape();
        let is_forced = node.moves.count() == 1;
        if node.discs >= shape.cells - 2 {
            return Some(0);
        } else if depth <= 0 && !is_forced {
            return Some(placement + balance(shape, node));
        }
        let hash = Hash::of(shape.key(node.own, node.other)).low;
        let slot = (hash >> (u64::BITS - TABLE_BITS)) as usize;
        let known = Some(self.table[slot]).filter(|entry| entry.hash == hash);
        match known.filter(|entry| i32::from(entry.depth) >= depth) {
            Some(Entry { lower, .. }) if i32::from(lower) >= beta => return Some(lower.into()),
            Some(Entry { upper, .. }) if i32::from(upper) <= alpha => return Some(upper.into()),
            _ => {}
        }

        let side = node.discs as usize % 2;
        let (mut moves, count) = ([0; SLOTS], node.moves.count() as usize);
        moves.iter_mut().zip(indices(node.moves)).for_each(|(place, bit)| *place = bit);
        moves[..count].sort_unstable_by_key(|&bit| {
            let was_best = known.is_some_and(|entry| usize::from(entry.best_bit) == bit);
            Reverse((was_best, self.history[side][bit] + self.cell_worths[bit]))
        });
        let (mut best, mut best_bit) = (-INFINITY, 0);
        for (index, &bit) in moves[..count].iter().enumerate() {
            let (floor, depth) = (alpha.max(best), depth - i32::from(!is_forced));
            let value = self.move_value(node, placement, (index, bit), depth, floor, beta)?;
            if value > best {
                (best, best_bit) = (value, bit);
            }
            if best >= beta {
                self.history[side][bit] =
                    self.history[side][bit].saturating_add(depth.max(0).pow(2)).min(INFINITY << 8);
                break;
            }
        }
        self.table[slot] = Entry {
            hash,
            lower: if best > alpha { best } else { -INFINITY } as i16,
            upper: if best < beta { best } else { INFINITY } as i16,
            depth: depth as i8,
            best_bit: best_bit as u8,
        };
        Some(best)
    }

    /// As [`Search::value`], for the move to `bit`, which has this `index` in the node's order.
    #[inline(always)]
    fn move_value(
        &mut self,
        node: &Node<G::Word>,
        placement: i32,
        (index, bit): (usize, usize),
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let (shape, cell) = (self.geometry.shape(), G::Word::truncated(1 << bit));
        let occupied = node.own | node.other | cell;
        let threats = shape.threats(node.own | cell, shape.board & !occupied);
        let replies = safe_moves(shape.playable(occupied), threats);
        if replies == Word::ZERO {
            return Some(WIN + shape.win_after(node.discs + 2));
        }
        let (child, placement) =
            (node.after(cell, threats, replies), -placement - self.cell_worths[bit]);
        if index > 0 && depth > 0 {
            let is_reduced =
                index >= LATE_MOVE && depth >= 3 && threats == node.own_threats & !cell;
            let value = -self.value(
                &child,
                placement,
                depth - 2 * i32::from(is_reduced),
                -alpha - 1,
                -alpha,
            )?;
            if value <= alpha || (value >= beta && !is_reduced) {
                return Some(value);
            }
        }
        self.value(&child, placement, depth, -beta, -alpha).map(|value| -value)
    }
}
