//! The `perfect` strategy.

use core_board::{Column, Game};

use super::minimax::Minimax;
use super::tactics::Tactics;
use super::{Depth, Link4, SolveError, Solver};
use crate::{Choice, Context, Limits, Strategy, StrategyError};

pub(super) struct Perfect(pub Solver);

impl Strategy<Link4> for Perfect {
    /// Plays the first best move in a random order, which is a fair draw among the best moves
    /// and needs no proof for the rest. If a limit comes first, it falls back on an estimate.
    fn choose(
        &mut self,
        game: &Game,
        context: &mut Context,
    ) -> Result<Choice<Column>, StrategyError> {
        let (position, mut call) = (game.position(), self.0.call(&context.limits));
        let order = Tactics::of(position).shuffled(&mut context.rng);
        let best = call.score(position).and_then(|score| {
            call.first_reaching(position, score, order).map(|(column, _)| (column, score))
        });
        context.nodes += call.nodes();
        match best {
            Ok((column, score)) => {
                context.outlook = Some(score.outlook(position));
                Ok(Choice::proved(column))
            }
            Err(SolveError::GameOver(_)) => Err(StrategyError::NoMove),
            Err(SolveError::Stopped) => {
                let mut unlimited = Context { limits: Limits::default(), ..context.clone() };
                let choice = Minimax(Depth::default()).choose(game, &mut unlimited);
                (context.nodes, context.outlook) = (unlimited.nodes, unlimited.outlook);
                choice
            }
        }
    }
}
