//! The `perfect` strategy.

use std::time::Duration;

use core_board::{Board, Column, Variant, VariantGame};

use super::explanation::{Explanation, Rule};
use super::minimax::Minimax;
use super::tactics::Tactics;
use super::timed::{self, Goal, Weighing};
use super::{Depth, SolveError, Solver, Value, VariantLink4};
use crate::{Choice, Context, Limits, Strategy, StrategyError};

/// Plays the first best move in a random order, which is a fair draw among the best moves and needs
/// no proof for the rest.
pub(super) struct Perfect {
    pub solver: Solver,
    /// For a board other than the standard one, unless the context has a budget.
    pub move_time: Duration,
}

impl Strategy<VariantLink4> for Perfect {
    fn choose(
        &mut self,
        game: &VariantGame,
        context: &mut Context,
    ) -> Result<Choice<Column>, StrategyError> {
        let board = game.position();
        let order = Tactics::of(board).shuffled(&mut context.rng);
        let choice = if board.variant() == Variant::STANDARD {
            self.solve(board, order, context)
        } else {
            self.weigh(board, &order, context)
        };
        match choice {
            Ok(choice) => Ok(choice),
            Err(SolveError::GameOver(_)) => Err(StrategyError::NoMove),
            Err(SolveError::NoMemory) => {
                Err(StrategyError::Failed(SolveError::NoMemory.to_string()))
            }
            Err(SolveError::Stopped) => {
                let mut unlimited = Context { limits: Limits::default(), ..context.clone() };
                let choice = Minimax(Depth::default()).choose(game, &mut unlimited);
                (context.nodes, context.outlook) = (unlimited.nodes, unlimited.outlook);
                choice
            }
        }
    }
}

impl Perfect {
    /// Its move, with the value of every column.
    pub fn explain(
        &mut self,
        game: &VariantGame,
        context: &mut Context,
    ) -> Result<Explanation, StrategyError> {
        let (board, play) = (game.position(), self.choose(game, context)?.play);
        let values = self.solver.hint(board, self.move_time, &context.limits);
        let values = values.map_err(|error| StrategyError::Failed(error.to_string()))?;
        let is_as_good = |column: &Column| values[column.index()] == values[play.index()];
        let candidates = board.legal_moves().filter(is_as_good).collect();
        Ok(Explanation { candidates, values, ..Explanation::new(board, Rule::Solve, play) })
    }

    /// Gives all its time to the proof, which on the standard board takes a moment.
    fn solve(
        &self,
        board: Board,
        order: Vec<Column>,
        context: &mut Context,
    ) -> Result<Choice<Column>, SolveError> {
        let mut query = self.solver.query(&context.limits);
        let best = query
            .score(board)
            .and_then(|score| Ok((query.first_reaching(board, score, order)?.0, score)));
        context.nodes += query.nodes();
        let (column, score) = best?;
        context.outlook = Some(Value::Exact(score).outlook(board));
        Ok(Choice::proved(column))
    }

    fn weigh(
        &self,
        board: Board,
        order: &[Column],
        context: &mut Context,
    ) -> Result<Choice<Column>, SolveError> {
        let limits = match &context.limits {
            limits @ Limits { deadline: None, nodes: None, .. } => {
                timed::within(limits, self.move_time)
            }
            limits => limits.clone(),
        };
        let mut weighing = Weighing::new(board, order)?;
        weighing.run(&self.solver, Goal::Best, &limits)?;
        let (play, value) = weighing.best();
        context.nodes += weighing.nodes();
        context.outlook = Some(value.outlook(board));
        Ok(Choice { play, proved: weighing.is_proved(Goal::Best) })
    }
}
