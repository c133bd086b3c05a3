//! The depth-limited alpha-beta search of `minimax` and the levels.
//!
//! It is a plain negamax search with no table. Its evaluation counts threats and central discs.
//! Seeded games depend on every number here.

use core_board::{Board, Column};

use super::explanation::{Explanation, Rule};
use crate::link4::bits::{Geometry, MOVE_SLOTS, Word, with_geometry};
use crate::link4::column_order::{centre_first, sort_columns};
use crate::link4::{Score, Value};
use crate::{Context, Limits, StrategyError};

/// This is above any evaluation. A win is worth this plus its score, so faster wins are worth more.
const WIN: i32 = 10_000;
const INFINITY: i32 = 2 * WIN;
/// The nodes between two checks of the limits.
const POLL_INTERVAL: u64 = 1024;
/// The worth of any threat.
const THREAT: u32 = 8;
/// The further worth of a threat in the rows that its owner gets when the board fills up.
const THREAT_IN_OWN_ROW: u32 = 12;

/// Which values a search must get right. It chooses the same move either way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ValuesNeeded {
    /// Only that of the best move, which allows more pruning.
    BestMove,
    /// Those of all moves, for an explanation.
    AllMoves,
}

/// A move to consider at the root of a search.
#[derive(Clone, Copy)]
pub(super) struct RootMove {
    pub column: Column,
    /// This is added to the move's value, unless that is a forced win or loss.
    pub bias: i32,
}

impl RootMove {
    pub fn unbiased(column: Column) -> Self {
        Self { column, bias: 0 }
    }
}

/// A root move with the value that a search gave it, its bias included.
struct RatedMove {
    column: Column,
    value: i32,
}

/// Searches `board` to each of `depths` in turn, and chooses the first best of `moves` at the last
/// depth that the limits allow. At depth 0, only the mover's own win is seen. It records its nodes
/// and how it rates the position in `context`, and fails if none of `moves` is legal.
pub(super) fn search_best_move(
    board: Board,
    moves: &[RootMove],
    depths: impl IntoIterator<Item = u32>,
    context: &mut Context,
    needed: ValuesNeeded,
) -> Result<Explanation, StrategyError> {
    let mut deepest = None;
    let nodes = with_geometry!(board.variant(), |geometry| {
        let mut search = AlphaBeta::new(geometry, &context.limits);
        for depth in depths {
            let Some(rated) = search.rate_root_moves(board, moves, depth, needed) else { break };
            deepest = Some((depth, rated));
        }
        search.nodes
    });
    let (depth, rated_moves) = deepest.ok_or(StrategyError::NoMove)?;

    // `min_by_key` takes the first of equals, where `max_by_key` would take the last.
    let best = rated_moves.iter().min_by_key(|rated| -rated.value).ok_or(StrategyError::NoMove)?;
    context.nodes += nodes;
    context.outlook = Some(to_public_value(best.value).outlook(board));

    let mut explanation = Explanation::new(board, Rule::LookAhead(depth), best.column);
    for rated in &rated_moves {
        explanation.values[rated.column.index()] = Some(to_public_value(rated.value));
        if rated.value == best.value {
            explanation.candidates.push(rated.column);
        }
    }
    sort_columns(&mut explanation.candidates, &|column| column.index() as i64);
    Ok(explanation)
}

/// Turns a value of the search into an exact score if it is a forced result, and else an estimate.
fn to_public_value(value: i32) -> Value {
    if value.abs() > WIN {
        // The remainder takes `WIN` off, and keeps the sign.
        Value::Exact(Score::from_search(value % WIN))
    } else {
        Value::Estimate(value)
    }
}

/// Adds `bias` to `value`, unless that is a forced result.
fn with_bias(value: i32, bias: i32) -> i32 {
    if value.abs() < WIN { value + bias } else { value }
}

/// A position, as the discs of the mover and then those of the other player.
type Sides<G> = (<G as Geometry>::Word, <G as Geometry>::Word);

/// The state of one search.
struct AlphaBeta<'a, G: Geometry> {
    geometry: G,
    /// The cells of each column, from the centre outwards.
    columns: [G::Word; MOVE_SLOTS],
    /// Three nested bands of columns: all but the outermost on each side, all but the outer two on
    /// each side, and the one or two in the centre.
    central_bands: [G::Word; 3],
    limits: &'a Limits,
    nodes: u64,
}

impl<'a, G: Geometry> AlphaBeta<'a, G> {
    fn new(geometry: G, limits: &'a Limits) -> Self {
        let shape = geometry.shape();
        let mut columns = [Word::ZERO; MOVE_SLOTS];
        for (cells, column) in columns.iter_mut().zip(centre_first(shape.variant)) {
            *cells = shape.column_cells(column);
        }

        let width = shape.variant.width() as usize;
        let band_widths = [width - 2, width - 4, 2 - width % 2];
        let central_bands = band_widths
            .map(|count| columns[..count].iter().fold(G::Word::ZERO, |all, &cells| all | cells));
        Self { geometry, columns, central_bands, limits, nodes: 0 }
    }

    /// The value for the mover, if the mover can win at once or the board is full.
    #[inline(always)]
    fn terminal_value(&self, (own, other): Sides<G>) -> Option<i32> {
        let shape = self.geometry.shape();
        let playable = shape.playable(own | other);
        if shape.threats(own, playable) != Word::ZERO {
            Some(WIN + shape.win_score((own | other).count() as i32))
        } else {
            (playable == Word::ZERO).then_some(0)
        }
    }

    /// The position after a move in the column with this `rank` from the centre, unless it is full.
    #[inline(always)]
    fn child(&self, (own, other): Sides<G>, rank: u32) -> Option<Sides<G>> {
        let cell = self.geometry.shape().playable(own | other) & self.columns[rank as usize];
        (cell != Word::ZERO).then_some((other, own | cell))
    }

    /// The static evaluation of a position, for the mover.
    #[inline(always)]
    fn evaluate(&self, (own, other): Sides<G>) -> i32 {
        let shape = self.geometry.shape();
        let empty = shape.board & !(own | other);
        let own_rows = shape.rows_of_mover((own | other).count() as i32);
        self.evaluate_side(own, own_rows, empty) - self.evaluate_side(other, !own_rows, empty)
    }

    /// The worth of one player's `discs`. The player gets `own_rows` when the board fills up.
    #[inline(always)]
    fn evaluate_side(&self, discs: G::Word, own_rows: G::Word, empty: G::Word) -> i32 {
        let threats = self.geometry.shape().threats(discs, empty);
        let [wide, narrow, centre] = self.central_bands.map(|band| (discs & band).count());
        let for_threats =
            THREAT * threats.count() + THREAT_IN_OWN_ROW * (threats & own_rows).count();
        (for_threats + wide + narrow + 2 * centre) as i32
    }

    /// Rates each legal one of `moves`. It returns `None` if a limit ends the search. A search of
    /// depth 1 always finishes, since it ends before the first check of the limits. With
    /// [`ValuesNeeded::BestMove`], a move that is no better than an earlier one may get the value
    /// of that one.
    fn rate_root_moves(
        &mut self,
        board: Board,
        moves: &[RootMove],
        depth: u32,
        needed: ValuesNeeded,
    ) -> Option<Vec<RatedMove>> {
        let mut rated_moves = Vec::with_capacity(moves.len());
        let mut alpha = -INFINITY;
        for &RootMove { column, bias } in moves {
            let Ok(next) = board.play(column) else { continue };
            let before = self.geometry.shape().sides(board);
            let after = self.geometry.shape().sides(next);
            let unbiased = if next.outcome().is_some() {
                // The move wins, or else fills the board.
                self.terminal_value(before).unwrap_or(0)
            } else if depth == 0 {
                -self.evaluate(after)
            } else {
                let unbiased_alpha = with_bias(alpha, -bias);
                -self.negamax(after, depth - 1, -INFINITY, -unbiased_alpha)?
            };

            let value = with_bias(unbiased, bias);
            rated_moves.push(RatedMove { column, value });
            if needed == ValuesNeeded::BestMove {
                alpha = alpha.max(value);
            }
        }
        Some(rated_moves)
    }

    /// The value of a position for its mover if that lies between `alpha` and `beta`, and else a
    /// bound. It returns `None` if a limit ends the search.
    fn negamax(&mut self, sides: Sides<G>, depth: u32, mut alpha: i32, beta: i32) -> Option<i32> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL_INTERVAL) && self.limits.reached(self.nodes) {
            return None;
        }
        if let Some(value) = self.terminal_value(sides) {
            return Some(value);
        }
        if depth == 0 {
            return Some(self.evaluate(sides));
        }

        for rank in 0..self.geometry.shape().variant.width() {
            let Some(child) = self.child(sides, rank) else { continue };
            alpha = alpha.max(-self.negamax(child, depth - 1, -beta, -alpha)?);
            if alpha >= beta {
                break;
            }
        }
        Some(alpha)
    }
}

#[cfg(test)]
mod tests {
    use core_board::{Variant, VariantGame};

    use super::*;
    use crate::link4::VariantLink4;
    use crate::{Game as _, Rng};

    const DEPTH: u32 = 4;

    /// The value of a position by a search that tries every move.
    fn unpruned<G: Geometry>(search: &AlphaBeta<'_, G>, sides: Sides<G>, depth: u32) -> i32 {
        if let Some(value) = search.terminal_value(sides) {
            return value;
        }
        if depth == 0 {
            return search.evaluate(sides);
        }
        let children = (0..MOVE_SLOTS as u32).filter_map(|rank| search.child(sides, rank));
        children.map(|child| -unpruned(search, child, depth - 1)).max().unwrap()
    }

    #[test]
    fn pruning_never_changes_the_value() {
        let mut rng = Rng::new(1, 0);
        let limits = Limits::default();
        for variant in [Variant::STANDARD; 20].into_iter().chain(Variant::all().step_by(9)) {
            let moves: Vec<_> = centre_first(variant).into_iter().map(RootMove::unbiased).collect();
            let mut game = VariantGame::new(variant);
            while let Some(column) = VariantLink4::random_move(&game, &mut rng) {
                let board = game.position();
                with_geometry!(variant, |geometry| {
                    let sides = geometry.shape().sides(board);
                    let mut search = AlphaBeta::new(geometry, &limits);
                    let rated =
                        search.rate_root_moves(board, &moves, DEPTH, ValuesNeeded::BestMove);
                    let best = rated.unwrap().iter().map(|rated| rated.value).max().unwrap();
                    assert_eq!(best, unpruned(&search, sides, DEPTH), "after {game} on {variant}");
                });
                game.play(column).unwrap();
            }
        }
    }
}
