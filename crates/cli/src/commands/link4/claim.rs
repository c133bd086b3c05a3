//! Checking the score or the result that a position's text states.

use std::time::{Duration, Instant};

use ai::Limits;
use ai::link4::{Solver, Value, Verdict};
use core_board::forms::{Claim, Reading, Remedy};
use core_board::{Board, Outcome, Variant};

use crate::system::signals;

/// The [`doubt`] about `reading`, for a command that has not solved it. On a board other than the
/// standard one, it gives up after `time`.
pub fn check(reading: &Reading, solver: &Solver, time: Duration) -> Option<String> {
    reading.claim?;
    let (board, mut limits) = (reading.game.position(), signals::limits());
    limits.deadline = (board.variant() != Variant::STANDARD).then(|| Instant::now() + time);
    let score = solver.query(&limits).score(board).ok()?;
    doubt(reading, Value::Exact(score), solver, &limits)
}

/// A note if `value`, which is the position's, is not what `reading` claims. It then solves the
/// position with its columns counted the other way, which is the usual cause.
pub fn doubt(reading: &Reading, value: Value, solver: &Solver, limits: &Limits) -> Option<String> {
    let board = reading.game.position();
    let claim = reading.claim.filter(|&claim| !fits(claim, value, board))?;
    let stated = match claim {
        Claim::Score(score) => format!("the score {score}"),
        Claim::Outcome(Outcome::Win(winner)) => format!("a win for {winner}"),
        _ => "a draw".into(),
    };
    let found = match value.score() {
        Some(score) => format!("scores {score}"),
        None => format!("is a {} for the mover", value.leaning()),
    };
    let other_fits = |&(_, other): &(Remedy, Board)| {
        let mut query = solver.query(limits);
        let other_value = match value {
            Value::Exact(_) => query.score(other).map(Value::Exact),
            _ => query.verdict(other).map(Value::Weak),
        };
        other_value.is_ok_and(|value| fits(claim, value, other))
    };
    let advice = match reading.counted_otherwise().filter(other_fits) {
        Some((Remedy::CountFromZero, _)) => {
            "; that fits if the columns count from 0, so try --zero-based"
        }
        Some(_) => "; that fits if the columns count from 1, so try without --zero-based",
        None => "",
    };
    Some(format!("{} {found}, but the input states {stated}{advice}", reading.name()))
}

fn fits(claim: Claim, value: Value, board: Board) -> bool {
    match (claim, value.score()) {
        (Claim::Score(stated), Some(score)) => stated == score.value(),
        (Claim::Score(stated), None) => stated.signum() == value.leaning() as i32,
        (Claim::Outcome(outcome), _) => match value.leaning() {
            Verdict::Win => outcome == Outcome::Win(board.mover()),
            Verdict::Draw => outcome == Outcome::Draw,
            Verdict::Loss => outcome == Outcome::Win(board.mover().opponent()),
        },
        _ => true,
    }
}
