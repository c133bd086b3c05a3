//! The figures about an entrant's moves that both the tables and the JSON show.
//!
//! An entrant is a strategy in the match. The judge is the solver that checks its moves.

use ai::link4::arena::{Match, Standing};

/// The mean time of a move, if any move was timed.
pub fn milliseconds_per_move(standing: &Standing) -> Option<f64> {
    standing.move_time().map(|time| 1000.0 * time.as_secs_f64())
}

/// The share of best moves among those that a judge has a proof for, if there are any.
pub fn accuracy(standing: &Standing) -> Option<f64> {
    (standing.judged_moves > 0).then(|| standing.best_moves as f64 / standing.judged_moves as f64)
}

/// How many moves the judge has a proof for, if the match has a judge that could not prove all.
pub fn proved_moves(runner: &Match, standing: &Standing) -> Option<usize> {
    let has_judge = runner.options().judge.is_some();
    (has_judge && standing.judged_moves < standing.moves).then_some(standing.judged_moves)
}
