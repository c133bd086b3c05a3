//! The `minimax` strategy: alpha-beta search to a fixed depth, with a threat-aware evaluation.

use core_board::{Board, Column, VariantGame};

use super::bits::{Geometry, SLOTS, Word, with_geometry};
use super::explanation::{Explanation, Rule};
use super::order::centre_first;
use super::tactics::Tactics;
use super::{Depth, Score, Value, VariantLink4};
use crate::{Choice, Context, Limits, Strategy, StrategyError};

/// Above any evaluation. A win is worth this plus its score, so faster wins are worth more.
const WIN: i32 = 10_000;
const INFINITY: i32 = 2 * WIN;

pub(super) struct Minimax(pub Depth);

impl Minimax {
    /// Deepens step by step, so that there is an answer whenever a limit is reached.
    pub fn decide(
        &self,
        board: Board,
        context: &mut Context,
        detail: Detail,
    ) -> Result<Explanation, StrategyError> {
        let order = Tactics::of(board).shuffled(&mut context.rng);
        let order: Vec<_> = order.into_iter().map(|column| (column, 0)).collect();
        let depth = context.limits.depth.unwrap_or(self.0.get()).clamp(1, Depth::MAX);
        look_ahead(board, &order, 1..=depth, context, detail)
    }
}

impl Strategy<VariantLink4> for Minimax {
    fn choose(
        &mut self,
        game: &VariantGame,
        context: &mut Context,
    ) -> Result<Choice<Column>, StrategyError> {
        self.decide(game.position(), context, Detail::Best).map(|decision| decision.choice())
    }
}

/// Which values a search must get right. Its move is the same either way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Detail {
    Best,
    Every,
}

/// A column, and what is added to its value unless that is a forced result.
pub(super) type Liking = (Column, i32);

/// The first best move in `order`, at the last of the `depths` that the limits allow. At depth 0,
/// only the mover's own win is seen.
pub(super) fn look_ahead(
    board: Board,
    order: &[Liking],
    depths: impl Iterator<Item = u32>,
    context: &mut Context,
    detail: Detail,
) -> Result<Explanation, StrategyError> {
    let (deepest, nodes) = with_geometry!(board.variant(), |geometry| {
        let mut search = AlphaBeta::new(geometry, &context.limits);
        let step = |depth| Some((depth, search.values(board, order, depth, detail)?));
        (depths.map_while(step).last(), search.nodes)
    });
    let (depth, found) = deepest.ok_or(StrategyError::NoMove)?;
    let &(play, best) =
        found.iter().min_by_key(|(_, value)| -value).ok_or(StrategyError::NoMove)?;
    context.nodes += nodes;
    context.outlook = Some(known(best).outlook(board));
    let mut decision = Explanation::new(board, Rule::LookAhead(depth), play);
    for (column, value) in found {
        decision.values[column.index()] = Some(known(value));
        decision.candidates.extend((value == best).then_some(column));
    }
    decision.candidates.sort();
    Ok(decision)
}

fn known(value: i32) -> Value {
    if value.abs() > WIN { Value::Exact(Score::found(value % WIN)) } else { Value::Estimate(value) }
}

/// The discs of the player to move and of the other player.
type Sides<G> = (<G as Geometry>::Word, <G as Geometry>::Word);

struct AlphaBeta<'a, G: Geometry> {
    geometry: G,
    /// The cells of each column, from the centre outwards.
    columns: [G::Word; SLOTS],
    /// All but the outer columns, all but the outer two on each side, and the centre.
    middles: [G::Word; 3],
    limits: &'a Limits,
    nodes: u64,
}

impl<'a, G: Geometry> AlphaBeta<'a, G> {
    fn new(geometry: G, limits: &'a Limits) -> Self {
        let (shape, mut columns) = (geometry.shape(), [Word::ZERO; SLOTS]);
        for (cells, column) in columns.iter_mut().zip(centre_first(shape.variant)) {
            *cells = shape.column_cells(column);
        }
        let width = shape.variant.width() as usize;
        let middles = [width - 2, width - 4, 2 - width % 2]
            .map(|count| columns[..count].iter().fold(G::Word::ZERO, |all, &cells| all | cells));
        Self { geometry, columns, middles, limits, nodes: 0 }
    }

    /// The value for the mover if the next disc or the lack of one decides the game.
    #[inline(always)]
    fn decided(&self, (own, other): Sides<G>) -> Option<i32> {
        let shape = self.geometry.shape();
        let playable = shape.playable(own | other);
        if shape.threats(own, playable) != Word::ZERO {
            Some(WIN + shape.win_after((own | other).count() as i32))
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

    /// An estimate for the mover. A threat counts more in the rows that its owner gets when the
    /// board fills up.
    #[inline(always)]
    fn evaluate(&self, (own, other): Sides<G>) -> i32 {
        let shape = self.geometry.shape();
        let empty = shape.board & !(own | other);
        let own_rows = shape.rows_of_mover((own | other).count() as i32);
        self.worth(own, own_rows, empty) - self.worth(other, !own_rows, empty)
    }

    #[inline(always)]
    fn worth(&self, discs: G::Word, rows: G::Word, empty: G::Word) -> i32 {
        let threats = self.geometry.shape().threats(discs, empty);
        let [inner, innermost, centre] = self.middles.map(|middle| (discs & middle).count());
        (8 * threats.count() + 12 * (threats & rows).count() + inner + innermost + 2 * centre)
            as i32
    }

    /// The value of each legal move in `order`, or `None` if a limit ends the search. Depth 1 is
    /// too short for that. Without `detail`, a move that is no better than an earlier one gets the
    /// value of that.
    fn values(
        &mut self,
        board: Board,
        order: &[Liking],
        depth: u32,
        detail: Detail,
    ) -> Option<Vec<(Column, i32)>> {
        let unless_forced =
            |value: i32, change| if value.abs() < WIN { value + change } else { value };
        let (mut values, mut alpha) = (Vec::with_capacity(order.len()), -INFINITY);
        for &(column, liking) in order {
            let Ok(next) = board.play(column) else { continue };
            let [before, after] = [board, next].map(|board| self.geometry.shape().sides(board));
            let value = match (next.outcome(), depth) {
                (Some(_), _) => self.decided(before).unwrap_or(0),
                (None, 0) => -self.evaluate(after),
                (None, _) => {
                    -self.value(after, depth - 1, -INFINITY, -unless_forced(alpha, -liking))?
                }
            };
            let value = unless_forced(value, liking);
            values.push((column, value));
            if detail == Detail::Best {
                alpha = alpha.max(value);
            }
        }
        Some(values)
    }

    fn value(&mut self, sides: Sides<G>, depth: u32, mut alpha: i32, beta: i32) -> Option<i32> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(1024) && self.limits.reached(self.nodes) {
            return None;
        }
        if let Some(value) = self.decided(sides) {
            return Some(value);
        }
        if depth == 0 {
            return Some(self.evaluate(sides));
        }
        for rank in 0..self.geometry.shape().variant.width() {
            let Some(child) = self.child(sides, rank) else { continue };
            alpha = alpha.max(-self.value(child, depth - 1, -beta, -alpha)?);
            if alpha >= beta {
                break;
            }
        }
        Some(alpha)
    }
}

#[cfg(test)]
mod tests {
    use core_board::Variant;

    use super::*;
    use crate::{Game as _, Rng};

    fn unpruned<G: Geometry>(search: &AlphaBeta<'_, G>, sides: Sides<G>, depth: u32) -> i32 {
        let children = (0..SLOTS as u32).filter_map(|rank| search.child(sides, rank));
        search.decided(sides).unwrap_or_else(|| match depth {
            0 => search.evaluate(sides),
            _ => children.map(|child| -unpruned(search, child, depth - 1)).max().unwrap(),
        })
    }

    #[test]
    fn pruning_never_changes_the_value() {
        let (mut rng, limits) = (Rng::new(1, 0), Limits::default());
        for variant in [Variant::STANDARD; 20].into_iter().chain(Variant::all().step_by(9)) {
            let (mut game, order) = (VariantGame::new(variant), centre_first(variant));
            let order: Vec<_> = order.into_iter().map(|column| (column, 0)).collect();
            while let Some(column) = VariantLink4::random_move(&game, &mut rng) {
                with_geometry!(variant, |geometry| {
                    let sides = geometry.shape().sides(game.position());
                    let mut search = AlphaBeta::new(geometry, &limits);
                    let values = search.values(game.position(), &order, 4, Detail::Best).unwrap();
                    let value = values.into_iter().map(|(_, value)| value).max().unwrap();
                    assert_eq!(value, unpruned(&search, sides, 4), "after {game} on {variant}");
                });
                game.play(column).unwrap();
            }
        }
    }
}
