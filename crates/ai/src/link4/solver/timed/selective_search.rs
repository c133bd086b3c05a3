//! A heuristic search that estimates the moves of a board. Nothing that it finds counts as proof.
//!
//! It is a principal variation search with iterative deepening, a transposition table of its own,
//! the history heuristic and late move reductions. A forced move costs no depth. The search can be
//! paused, and then starts its unfinished iteration again, with the help of its table.

use std::cmp::Reverse;

use core_board::{Board, Column};

use super::evaluation::{cell_weights, threat_balance};
use crate::Limits;
use crate::link4::bits::{Geometry, MOVE_SLOTS, Word, safe_moves, set_bits, with_geometry};
use crate::link4::column_order::sort_columns;
use crate::link4::solver::node::{Node, Root};

/// This is above any evaluation. A win is worth this plus its score.
const WIN: i32 = 10_000;
const INFINITY: i32 = 2 * WIN;
/// The table has 2 to the power of this many entries.
const TABLE_BITS: u32 = 17;
/// The depth of the first iteration. It takes well under a millisecond, and no limit ends it.
const FIRST_DEPTH: i32 = 3;
/// The nodes between two checks of the limits.
const POLL_INTERVAL: u64 = 512;
/// From this index in a node's order on, a move that makes no threat is first searched less deeply.
const FIRST_REDUCED_MOVE: usize = 3;
/// No move is reduced with less depth left than this.
const MIN_REDUCED_DEPTH: i32 = 3;
/// The depth that a reduction takes away.
const REDUCTION: i32 = 2;
/// The cap on a history counter, which keeps sums with it from overflowing.
const MAX_HISTORY: i32 = INFINITY << 8;

/// A [`SelectiveSearch`] of any geometry, as a trait object.
pub(super) trait Estimator {
    /// Searches the moves `columns` deeper, for about `nodes` nodes, and returns how many it took.
    /// If `rates_all` is false, the estimate of any but the best move may be too high.
    fn deepen(&mut self, columns: &[Column], rates_all: bool, nodes: u64, limits: &Limits) -> u64;

    /// The latest estimate of the move `column`, for the mover.
    fn estimate(&self, column: Column) -> i32;
}

/// An estimator for the moves of `board`.
pub(super) fn new_estimator(board: Board) -> Box<dyn Estimator> {
    with_geometry!(board.variant(), |geometry| Box::new(SelectiveSearch::new(geometry, board)))
}

/// What a search of one position to some `depth` has found.
#[derive(Clone, Copy, Default)]
struct TableEntry {
    hash: u64,
    /// The value is at least `lower` and at most `upper`.
    lower: i16,
    upper: i16,
    depth: i8,
    /// The bit of the cell of the best move.
    best_bit: u8,
}

/// One of a node's moves, after they have been ordered.
#[derive(Clone, Copy)]
struct OrderedMove {
    /// The move's place in the order.
    index: usize,
    /// The bit of the cell that it takes.
    bit: usize,
}

/// The state of the search of one board, which lasts from one pause to the next.
struct SelectiveSearch<G: Geometry> {
    geometry: G,
    board: Board,
    cell_weights: Vec<i32>,
    table: Vec<TableEntry>,
    /// For each player and cell, how often and how deeply that move has caused a cutoff.
    history: [Vec<i32>; 2],
    /// The estimate of each column, from the deepest iteration that was finished.
    estimates: [i32; MOVE_SLOTS],
    /// The depth of the current iteration.
    depth: i32,
    nodes: u64,
    /// The search pauses when `nodes` reaches this.
    pause_at: u64,
    limits: Limits,
}

impl<G: Geometry> Estimator for SelectiveSearch<G> {
    fn deepen(&mut self, columns: &[Column], rates_all: bool, nodes: u64, limits: &Limits) -> u64 {
        let nodes_before = self.nodes;
        self.pause_at = nodes_before.saturating_add(nodes);
        self.limits = limits.clone();

        let mut columns = columns.to_vec();
        let empty_cells = self.geometry.shape().cells - self.board.disc_count() as i32;
        while self.depth <= empty_cells && !columns.is_empty() {
            sort_columns(&mut columns, &|column| -i64::from(self.estimate(column)));
            let Some(estimates) = self.search_root(&columns, rates_all) else { break };
            self.estimates = estimates;
            self.depth += 1;
        }
        self.nodes - nodes_before
    }

    fn estimate(&self, column: Column) -> i32 {
        self.estimates[column.index()]
    }
}

impl<G: Geometry> SelectiveSearch<G> {
    fn new(geometry: G, board: Board) -> Self {
        let cell_weights = cell_weights(geometry.shape());
        Self {
            history: [vec![0; cell_weights.len()], vec![0; cell_weights.len()]],
            geometry,
            board,
            cell_weights,
            table: vec![TableEntry::default(); 1 << TABLE_BITS],
            estimates: [0; MOVE_SLOTS],
            depth: FIRST_DEPTH,
            nodes: 0,
            pause_at: 0,
            limits: Limits::default(),
        }
    }

    /// Runs one iteration over the moves `columns`, and returns the new estimates. It returns
    /// `None` if the search is to pause.
    fn search_root(&mut self, columns: &[Column], rates_all: bool) -> Option<[i32; MOVE_SLOTS]> {
        let mut estimates = self.estimates;
        let mut best = -INFINITY;
        for &column in columns {
            let next = self.board.play(column).ok()?;
            let value = match Root::of(self.geometry.shape(), next) {
                Root::Decided(score) => -score - score.signum() * WIN,
                Root::Open(node) => {
                    let placement = self.placement_of(node.own) - self.placement_of(node.other);
                    let beta = if rates_all { INFINITY } else { -best };
                    -self.search(&node, placement, self.depth - 1, -INFINITY, beta)?
                }
            };
            // An upper bound that equals the best value must not look like a tie with it.
            estimates[column.index()] = value - i32::from(value == best && !rates_all);
            best = best.max(value);
        }
        Some(estimates)
    }

    /// The sum of the weights of the cells of `discs`.
    fn placement_of(&self, discs: G::Word) -> i32 {
        set_bits(discs).map(|bit| self.cell_weights[bit]).sum()
    }

    /// The value of `node` if it lies between `alpha` and `beta`, and else a bound. `placement` is
    /// that of the mover's discs, less the opponent's. It returns `None` if the search is to pause.
    fn search(
        &mut self,
        node: &Node<G::Word>,
        placement: i32,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL_INTERVAL)
            && self.depth > FIRST_DEPTH
            && (self.nodes >= self.pause_at || self.limits.reached(self.nodes))
        {
            return None;
        }

        let shape = self.geometry.shape();
        let is_forced = node.moves.count() == 1;
        if node.discs >= shape.cells - 2 {
            // Neither of the last two discs can win.
            return Some(0);
        }
        if depth <= 0 && !is_forced {
            return Some(placement + threat_balance(shape, node));
        }

        let hash = hash_of(shape.key(node.own, node.other).into());
        let slot = (hash >> (u64::BITS - TABLE_BITS)) as usize;
        let known = Some(self.table[slot]).filter(|entry| entry.hash == hash);
        if let Some(entry) = known
            && i32::from(entry.depth) >= depth
        {
            if i32::from(entry.lower) >= beta {
                return Some(entry.lower.into());
            }
            if i32::from(entry.upper) <= alpha {
                return Some(entry.upper.into());
            }
        }

        // The table's best move comes first, and the others follow by their history and their cell.
        let side = node.discs as usize % 2;
        let mut moves = [0; MOVE_SLOTS];
        let move_count = node.moves.count() as usize;
        for (entry, bit) in moves.iter_mut().zip(set_bits(node.moves)) {
            *entry = bit;
        }
        moves[..move_count].sort_unstable_by_key(|&bit| {
            let was_best = known.is_some_and(|entry| usize::from(entry.best_bit) == bit);
            Reverse((was_best, self.history[side][bit] + self.cell_weights[bit]))
        });

        let child_depth = depth - i32::from(!is_forced);
        let mut best = -INFINITY;
        let mut best_bit = 0;
        for (index, &bit) in moves[..move_count].iter().enumerate() {
            let play = OrderedMove { index, bit };
            let value =
                self.search_move(node, placement, play, child_depth, alpha.max(best), beta)?;
            if value > best {
                best = value;
                best_bit = bit;
            }
            if best >= beta {
                let history = &mut self.history[side][bit];
                *history = history.saturating_add(child_depth.max(0).pow(2)).min(MAX_HISTORY);
                break;
            }
        }

        self.table[slot] = TableEntry {
            hash,
            lower: if best > alpha { best } else { -INFINITY } as i16,
            upper: if best < beta { best } else { INFINITY } as i16,
            depth: depth as i8,
            best_bit: best_bit as u8,
        };
        Some(best)
    }

    /// The value of one move of `node`, in the terms of [`SelectiveSearch::search`]. The position
    /// after the move is searched to `depth`.
    #[inline(always)]
    fn search_move(
        &mut self,
        node: &Node<G::Word>,
        placement: i32,
        OrderedMove { index, bit }: OrderedMove,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let shape = self.geometry.shape();
        let cell = G::Word::truncated(1 << bit);
        let occupied = node.own | node.other | cell;
        let threats = shape.threats(node.own | cell, shape.board & !occupied);
        let replies = safe_moves(shape.playable(occupied), threats);
        if replies == Word::ZERO {
            // The opponent has no safe reply, so the mover wins with the disc after next.
            return Some(WIN + shape.win_score(node.discs + 2));
        }

        let child = node.after(cell, threats, replies);
        let child_placement = -placement - self.cell_weights[bit];
        if index > 0 && depth > 0 {
            // A later move is expected to fail, which a null-window search shows cheaply.
            let is_reduced = index >= FIRST_REDUCED_MOVE
                && depth >= MIN_REDUCED_DEPTH
                && threats == node.own_threats & !cell;
            let scout_depth = depth - REDUCTION * i32::from(is_reduced);
            let value = -self.search(&child, child_placement, scout_depth, -alpha - 1, -alpha)?;
            if value <= alpha || (value >= beta && !is_reduced) {
                return Some(value);
            }
        }
        Some(-self.search(&child, child_placement, depth, -beta, -alpha)?)
    }
}

/// Hashes the `key` of a position to 64 bits, of which the high ones are mixed best.
fn hash_of(key: u128) -> u64 {
    let high = ((key >> u64::BITS) as u64).wrapping_mul(0xc2b2_ae3d_27d4_eb4f);
    (key as u64 ^ high).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
