//! The worker's jobs for the course. All of them are on the standard board.

use std::error::Error;

use ai::link4::{JudgedMove, Opponent, Plan, Rule, Solver, Verdict};
use ai::{Context, Limits};
use core_board::{Board, Column, VariantGame};
use serde::{Deserialize, Serialize};

use crate::link4::coaching::{NO_TIME_LIMIT, judge_move};

/// With fewer discs, the reason for a loss is too deep for words, unless the loss comes at once.
const FEWEST_DISCS_TO_EXPLAIN: u32 = 8;

/// What comes of a move in an exercise.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Judgement {
    pub judged: JudgedMove,
    /// The perfect opponent's reply, unless the game is over.
    pub reply: Option<Column>,
    /// How the opponent wins, if the move loses and that can be explained.
    pub refutation: Option<Plan>,
    /// Whether the rules of `parity` are proved to win after the move.
    pub rules_suffice: bool,
}

/// Judges the move in `column` on `board`. The `context` chooses among equally good replies.
pub(crate) fn judge(
    solver: &Solver,
    board: Board,
    column: Column,
    context: &mut Context,
) -> Result<Judgement, Box<dyn Error>> {
    let (judged, after) = judge_move(solver, board, column, &context.limits)?;
    let mut judgement = Judgement {
        judged,
        reply: None,
        refutation: None,
        rules_suffice: Plan::rules_suffice(after),
    };

    if after.outcome().is_none() {
        judgement.reply = Some(reply(solver, after, context)?);
    }
    let is_short = judged.value.score().and_then(|score| score.moves_to_win_on(board)) <= Some(2);
    if judged.value.leaning() == Verdict::Loss
        && (is_short || board.disc_count() >= FEWEST_DISCS_TO_EXPLAIN)
    {
        judgement.refutation = solver.plan(after, NO_TIME_LIMIT, &context.limits)?;
    }
    Ok(judgement)
}

/// Returns a perfect move on `board`. Like a person, it blocks even if that is in vain.
fn reply(solver: &Solver, board: Board, context: &mut Context) -> Result<Column, Box<dyn Error>> {
    let game = VariantGame::starting_at(board);
    let by_rules = Opponent::Parity.explain(solver, NO_TIME_LIMIT, &game, context)?;
    if by_rules.rule == Rule::Block {
        return Ok(by_rules.play);
    }
    Ok(Opponent::Perfect.variant_strategy(solver, NO_TIME_LIMIT).choose(&game, context)?.play)
}

/// Returns the move to recommend on `board`: the win that is easiest to learn, or else a best move.
pub(crate) fn easiest_move(
    solver: &Solver,
    board: Board,
    limits: &Limits,
) -> Result<Column, Box<dyn Error>> {
    // In most opening positions a single move wins, and no plan is needed to choose it.
    let verdicts = solver.query(limits).verdicts(board)?;
    let winning: Vec<Column> = board
        .legal_moves()
        .filter(|column| verdicts[column.index()] == Some(Verdict::Win))
        .collect();
    if let [only] = winning[..] {
        return Ok(only);
    }

    let line = match solver.plan(board, NO_TIME_LIMIT, limits)? {
        Some(plan) => plan.line,
        None => solver.line(board, NO_TIME_LIMIT, limits)?,
    };
    Ok(*line.first().ok_or("the game is over")?)
}
