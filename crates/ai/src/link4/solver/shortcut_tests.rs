//! Checks each shortcut of the search, on its own, against a plain search on a grid.

#[allow(dead_code, reason = "the tests of plans use the rest of it")]
#[path = "../../../tests/ai/plain_grid.rs"]
mod plain_grid;

use std::collections::{HashMap, HashSet};

use core_board::{Board, Variant};

use self::plain_grid::Grid;
use super::children::{Children, members};
use super::frontier;
use super::key::Key;
use super::node::{Node, Root};
use crate::Rng;
use crate::link4::bits::BoardShape;

/// A position that takes the plain search more nodes than this is passed over.
const PLAIN_NODES: usize = 8000;

/// A position that needs a search, both on a plain grid and as the solver sees it.
struct Case {
    grid: Grid,
    shape: BoardShape<u128>,
    node: Node<u128>,
}

impl Case {
    /// The position on `grid`, if it needs a search.
    fn of(variant: Variant, grid: Grid) -> Option<Self> {
        let mut board = Board::empty(variant);
        for &index in &grid.moves {
            board = board.play(variant.column(index).unwrap()).unwrap();
        }
        let shape = BoardShape::of(variant);
        let Root::Open(node) = Root::of(&shape, board) else { return None };
        Some(Self { grid, shape, node })
    }

    /// The plain score of the move that takes `cell`.
    fn score_of_move(&mut self, cell: u128) -> Option<i32> {
        self.grid.play((cell.ilog2() / self.shape.step) as usize);
        let opponents_score = self.grid.score(PLAIN_NODES);
        self.grid.undo();
        opponents_score.map(|score| -score)
    }
}

/// Random positions near the end of a game, from `tries` games on each board of up to 50 cells.
fn late_cases(tries: usize) -> impl Iterator<Item = Case> {
    let mut rng = Rng::new(1, 0);
    let variants = Variant::all().filter(|variant| variant.cell_count() <= 50);
    variants.flat_map(move |variant| vec![variant; tries]).filter_map(move |variant| {
        let mut grid = Grid::new(variant.width(), variant.height(), variant.connect());
        grid.play_safely(|count| rng.below(count));
        grid.undo_up_to(rng.below(12));
        Case::of(variant, grid)
    })
}

#[test]
fn a_claimeven_bound_is_never_above_the_score() {
    let mut exact_kinds = HashSet::new();
    let mut by_further_rules = 0;
    for mut case in late_cases(120) {
        let mut children = Children::default();
        let sets = children.expand(0_u128, &case.shape, &case.node);
        if sets.winning != 0 {
            // The search never asks for a bound in a node with a winning move.
            continue;
        }

        for child in members(sets.cannot_lose) {
            let Some(score) = case.score_of_move(children.cell(child)) else { continue };
            let Case { grid, shape, node } = &case;
            let bound = children.claimeven_bound(shape, node, child);
            let moves = &grid.moves;
            assert!(bound <= score, "child {child} after {moves:?} on {}", shape.variant);
            if bound == score {
                let kind = (shape.variant.height() % 2, grid.empty_cells() % 2, bound.min(2));
                exact_kinds.insert(kind);
            }

            // Without a trap, claimeven alone leaves the opponent every line of the other cells.
            let own = node.own | children.cell(child);
            let buried = shape.board & !(own | node.other) & !shape.playable(own | node.other);
            let claimed = buried & shape.top_rows;
            let has_no_trap = grid.empty_cells() % 2 == 1 && claimed & children.threats(child) == 0;
            if has_no_trap && shape.lines(shape.board & !(own | claimed)) != 0 {
                by_further_rules += 1;
            }
        }
    }

    // The bounds of a draw, a last-disc win and a sooner win were each exact somewhere, for odd and
    // even heights and for both players.
    assert_eq!(exact_kinds.len(), 3 * 2 * 2, "{exact_kinds:?}");
    assert!(by_further_rules >= 100, "aftereven and baseinverse gave {by_further_rules} bounds");
}

#[test]
fn a_move_that_the_frontier_refutes_does_not_win_in_time() {
    let mut refutations = [0; 2];
    for mut case in late_cases(16) {
        let mut children = Children::default();
        let sets = children.expand(0_u128, &case.shape, &case.node);
        if sets.winning != 0 || case.grid.empty_cells() < frontier::FOUR_MOVES as usize {
            continue;
        }

        let in_three = frontier::refuted_in_three(0_u128, &case.shape, &case.node, &children);
        let in_four = frontier::refuted_in_four(0_u128, &case.shape, &case.node, &children);
        for child in members(sets.all & (in_three | in_four)) {
            let Some(score) = case.score_of_move(children.cell(child)) else { continue };
            let horizons = [(in_three, frontier::THREE_MOVES), (in_four, frontier::FOUR_MOVES)];
            for ((refuted, depth), count) in horizons.into_iter().zip(&mut refutations) {
                if refuted >> child & 1 == 1 {
                    let in_time = case.shape.win_score(case.node.discs + depth - 1);
                    let moves = &case.grid.moves;
                    assert!(
                        score < in_time,
                        "child {child} after {moves:?} on {}",
                        case.shape.variant
                    );
                    *count += 1;
                }
            }
        }
    }
    assert!(refutations.iter().all(|&count| count >= 400), "{refutations:?}");
}

/// Positions share a key when they come from one position, so each case is played on at random.
#[test]
fn positions_with_one_key_have_one_score() {
    let mut rng = Rng::new(2, 0);
    let mut with_other_colours = 0;
    let mut with_other_heights = 0;
    for Case { mut grid, shape, .. } in late_cases(8) {
        let mut first_with_key = HashMap::new();
        let discs_at_start = grid.moves.len();
        for _ in 0..30 {
            grid.undo_up_to(grid.moves.len() - discs_at_start);
            grid.play_safely(|count| rng.below(count));
            grid.undo_up_to((grid.moves.len() - discs_at_start).saturating_sub(3));
            let Some(Case { node, .. }) = Case::of(shape.variant, grid.clone()) else { continue };
            let Some(score) = grid.score(PLAIN_NODES) else { continue };

            let key = (Key::of_node(&shape, &node).words, node.discs);
            let (first, first_score) = *first_with_key.entry(key).or_insert((node, score));
            assert_eq!(score, first_score, "after {:?} on {}", grid.moves, shape.variant);

            if first.own | first.other != node.own | node.other {
                with_other_heights += 1;
            } else if first.own != node.own {
                with_other_colours += 1;
            }
        }
    }
    assert!(with_other_colours >= 100, "{with_other_colours}");
    assert!(with_other_heights >= 100, "{with_other_heights}");
}
