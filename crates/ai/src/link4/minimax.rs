//! The `minimax` strategy: alpha-beta search to a fixed depth, with a threat-aware evaluation.

use core_board::{Column, Game, Position};

use super::bits::{BOARD, EVEN_ROWS, ODD_ROWS, column_cells, playable, threats};
use super::score::win_after;
use super::tactics::Tactics;
use super::{CENTRE_FIRST, Depth, Link4, Score};
use crate::{Choice, Context, Limits, Outlook, Strategy, StrategyError};

/// Above any evaluation. A win is worth this plus its score, so faster wins are worth more.
const WIN: i32 = 10_000;
const INFINITY: i32 = 2 * WIN;

pub(super) struct Minimax(pub Depth);

impl Strategy<Link4> for Minimax {
    /// Deepens step by step, so that there is an answer whenever a limit is reached.
    fn choose(
        &mut self,
        game: &Game,
        context: &mut Context,
    ) -> Result<Choice<Column>, StrategyError> {
        let order = Tactics::of(game.position()).shuffled(&mut context.rng);
        let depth = context.limits.depth.unwrap_or(self.0.get()).clamp(1, Depth::MAX);
        let mut search = AlphaBeta { limits: &context.limits, nodes: 0 };
        let deepest =
            (1..=depth).map_while(|depth| search.best_move(game.position(), order, depth)).last();
        let (play, value) = deepest.ok_or(StrategyError::NoMove)?;
        context.nodes += search.nodes;
        context.outlook = Some(if value.abs() > WIN {
            Score::found(value % WIN).outlook(game.position())
        } else {
            Outlook::Estimate(value)
        });
        Ok(Choice { play, proved: value > WIN })
    }
}

/// The discs of the player to move and of the other player.
#[derive(Clone, Copy)]
struct Sides {
    own: u64,
    other: u64,
}

impl Sides {
    fn of(position: Position) -> Self {
        let mover = position.mover();
        Self { own: position.bitboard(mover), other: position.bitboard(mover.opponent()) }
    }

    fn discs(self) -> i32 {
        (self.own | self.other).count_ones() as i32
    }

    /// The value for the mover if the next disc or the lack of one decides the game.
    fn decided(self) -> Option<i32> {
        let playable = playable(self.own | self.other);
        if threats(self.own, playable) != 0 {
            Some(WIN + win_after(self.discs()))
        } else {
            (playable == 0).then_some(0)
        }
    }

    fn children(self) -> impl Iterator<Item = Self> {
        let playable = playable(self.own | self.other);
        let cells = CENTRE_FIRST.into_iter().map(move |column| playable & column_cells(column));
        cells
            .filter(|&cell| cell != 0)
            .map(move |cell| Self { own: self.other, other: self.own | cell })
    }

    /// An estimate for the mover. When the board fills up, the first player gets the odd rows
    /// and the second the even ones, so a threat counts more in its owner's rows.
    fn evaluate(self) -> i32 {
        let empty = BOARD & !(self.own | self.other);
        let worth = |discs: u64, rows: u64| {
            let threats = threats(discs, empty);
            let in_middle = |columns: u64| (discs & columns).count_ones();
            let central = in_middle(const { middle_columns(5) })
                + in_middle(const { middle_columns(3) })
                + 2 * in_middle(const { middle_columns(1) });
            (8 * threats.count_ones() + 12 * (threats & rows).count_ones() + central) as i32
        };
        let own_rows = if self.discs() % 2 == 0 { ODD_ROWS } else { EVEN_ROWS };
        worth(self.own, own_rows) - worth(self.other, !own_rows)
    }
}

/// The cells of the `count` columns nearest the centre.
const fn middle_columns(count: usize) -> u64 {
    match count {
        0 => 0,
        _ => column_cells(CENTRE_FIRST[count - 1]) | middle_columns(count - 1),
    }
}

struct AlphaBeta<'a> {
    limits: &'a Limits,
    nodes: u64,
}

impl AlphaBeta<'_> {
    /// The first best move in `order` and its value, or `None` if there is none or a limit ends
    /// the search. Depth 1 is too short for a limit to end it.
    fn best_move(
        &mut self,
        position: Position,
        order: [Column; 7],
        depth: u32,
    ) -> Option<(Column, i32)> {
        let mut best = None;
        for column in order {
            let Ok(next) = position.play(column) else { continue };
            let alpha = best.map_or(-INFINITY, |(_, value)| value);
            let value = match next.outcome() {
                Some(_) => Sides::of(position).decided().unwrap_or(0),
                None => -self.value(Sides::of(next), depth - 1, -INFINITY, -alpha)?,
            };
            if value > alpha {
                best = Some((column, value));
            }
        }
        best
    }

    fn value(&mut self, sides: Sides, depth: u32, mut alpha: i32, beta: i32) -> Option<i32> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(1024) && self.limits.reached(self.nodes) {
            return None;
        }
        if let Some(value) = sides.decided() {
            return Some(value);
        }
        if depth == 0 {
            return Some(sides.evaluate());
        }
        for child in sides.children() {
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
    use super::*;
    use crate::{Game as _, Rng};

    fn unpruned(sides: Sides, depth: u32) -> i32 {
        sides.decided().unwrap_or_else(|| match depth {
            0 => sides.evaluate(),
            _ => sides.children().map(|child| -unpruned(child, depth - 1)).max().unwrap(),
        })
    }

    #[test]
    fn pruning_never_changes_the_value() {
        let mut rng = Rng::new(1, 0);
        for _ in 0..30 {
            let mut game = Game::default();
            while let Some(column) = Link4::random_move(&game, &mut rng) {
                let mut search = AlphaBeta { limits: &Limits::default(), nodes: 0 };
                let (_, value) = search.best_move(game.position(), Column::ALL, 4).unwrap();
                assert_eq!(value, unpruned(Sides::of(game.position()), 4), "after {game}");
                game.play(column).unwrap();
            }
        }
    }
}
