//! The `perfect` strategy, which plays a move with the best exact score.

use std::time::Duration;

use core_board::{Board, Column, Variant, VariantGame};

use super::explanation::{Explanation, Rule};
use super::minimax::{Depth, MinimaxPlayer};
use super::tactics::Tactics;
use crate::link4::solver::timed::{ProofGoal, TimedAnalysis, with_time_limit};
use crate::link4::{SolveError, Solver, Value, VariantLink4};
use crate::{Choice, Context, Limits, Strategy, StrategyError};

/// The `perfect` player. It plays the first best move in a random order. That is a fair draw among
/// the best moves, and needs no proof for the moves that come later.
pub(super) struct PerfectPlayer {
    pub solver: Solver,
    /// How long it thinks on a board other than the standard one, unless the limits of a move have
    /// a deadline or a number of nodes.
    pub move_time: Duration,
}

impl Strategy<VariantLink4> for PerfectPlayer {
    fn choose(
        &mut self,
        game: &VariantGame,
        context: &mut Context,
    ) -> Result<Choice<Column>, StrategyError> {
        let board = game.position();
        let order = Tactics::of(board).shuffled_columns(&mut context.rng);
        let choice = if board.variant() == Variant::STANDARD {
            self.choose_by_proof(board, order, context)
        } else {
            self.choose_in_time(board, &order, context)
        };

        match choice {
            Ok(choice) => Ok(choice),
            Err(SolveError::GameOver(_)) => Err(StrategyError::NoMove),
            Err(error @ SolveError::NoMemory) => Err(StrategyError::Failed(error.to_string())),
            Err(SolveError::Stopped) => choose_by_minimax(game, context),
        }
    }
}

/// The move to make when a proof was stopped. The search is short enough to ignore the limits.
fn choose_by_minimax(
    game: &VariantGame,
    context: &mut Context,
) -> Result<Choice<Column>, StrategyError> {
    let mut unlimited = Context { limits: Limits::default(), ..context.clone() };
    let choice = MinimaxPlayer { depth: Depth::default() }.choose(game, &mut unlimited);
    context.nodes = unlimited.nodes;
    context.outlook = unlimited.outlook;
    choice
}

impl PerfectPlayer {
    /// Chooses a move as usual, and then finds the value of every column to explain it.
    pub fn explain(
        &mut self,
        game: &VariantGame,
        context: &mut Context,
    ) -> Result<Explanation, StrategyError> {
        let board = game.position();
        let play = self.choose(game, context)?.play;
        let values = self
            .solver
            .hint(board, self.move_time, &context.limits)
            .map_err(|error| StrategyError::Failed(error.to_string()))?;

        let is_as_good = |column: &Column| values[column.index()] == values[play.index()];
        let candidates = board.legal_moves().filter(is_as_good).collect();
        Ok(Explanation { candidates, values, ..Explanation::new(board, Rule::Solve, play) })
    }

    /// Gives all its time to the proof, which on the standard board takes only a moment.
    fn choose_by_proof(
        &self,
        board: Board,
        order: Vec<Column>,
        context: &mut Context,
    ) -> Result<Choice<Column>, SolveError> {
        let mut query = self.solver.query(&context.limits);
        let prove = || {
            let score = query.score(board)?;
            let (column, _) = query.first_best_move(board, score, order)?;
            Ok((column, score))
        };
        let proof: Result<_, SolveError> = prove();
        // The nodes count even if the proof was stopped.
        context.nodes += query.nodes();

        let (column, score) = proof?;
        context.outlook = Some(Value::Exact(score).outlook(board));
        Ok(Choice::proved(column))
    }

    /// Shares its time between proofs and estimates, since a proof may be out of reach.
    fn choose_in_time(
        &self,
        board: Board,
        order: &[Column],
        context: &mut Context,
    ) -> Result<Choice<Column>, SolveError> {
        let has_budget = context.limits.deadline.is_some() || context.limits.nodes.is_some();
        let limits = if has_budget {
            context.limits.clone()
        } else {
            with_time_limit(&context.limits, self.move_time)
        };
        let mut analysis = TimedAnalysis::new(board, order)?;
        analysis.run(&self.solver, ProofGoal::BestMove, &limits)?;

        let (play, value) = analysis.best_move();
        context.nodes += analysis.nodes();
        context.outlook = Some(value.outlook(board));
        Ok(Choice { play, proved: analysis.is_proved(ProofGoal::BestMove) })
    }
}
