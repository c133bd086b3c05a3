//! Checks the score or the result that the input states for a position, as in the line `4453 -2`.
//! Such a statement is called a claim.
//!
//! A mismatch is only a note. Its usual cause is a file that counts the columns from 0 where 1 was
//! expected, or the reverse, so the note says whether the other counting would fit.

use std::time::{Duration, Instant};

use ai::Limits;
use ai::link4::{Solver, Value, Verdict};
use core_board::forms::{Claim, Reading, Remedy};
use core_board::{Board, Outcome, Variant};

use crate::system::signals;

/// Solves the position of `reading` if it has a claim, and returns its [`mismatch_note`]. On a
/// board other than the standard one, it gives up after `time`.
pub fn solve_and_check(reading: &Reading, solver: &Solver, time: Duration) -> Option<String> {
    reading.claim?;

    let board = reading.game.position();
    let mut limits = signals::limits();
    if board.variant() != Variant::STANDARD {
        limits.deadline = Some(Instant::now() + time);
    }
    let score = solver.query(&limits).score(board).ok()?;
    mismatch_note(reading, Value::Exact(score), solver, &limits)
}

/// Returns a note if `reading` has a claim that contradicts its position's true `value`.
pub fn mismatch_note(
    reading: &Reading,
    value: Value,
    solver: &Solver,
    limits: &Limits,
) -> Option<String> {
    let claim = reading.claim?;
    if claim_fits(claim, value, reading.game.position()) {
        return None;
    }

    let stated = match claim {
        Claim::Score(score) => format!("the score {score}"),
        Claim::Outcome(Outcome::Win(winner)) => format!("a win for {winner}"),
        Claim::Outcome(Outcome::Draw) => "a draw".into(),
        _ => return None,
    };
    let found = match value.score() {
        Some(score) => format!("scores {score}"),
        None => format!("is a {} for the mover", value.leaning()),
    };
    let advice = counting_advice(reading, claim, value, solver, limits).unwrap_or_default();
    Some(format!("{} {found}, but the input states {stated}{advice}", reading.name()))
}

/// Solves the position with its columns counted the other way, as exactly as `value` was solved.
/// Returns advice on `--zero-based` if `claim` fits then.
fn counting_advice(
    reading: &Reading,
    claim: Claim,
    value: Value,
    solver: &Solver,
    limits: &Limits,
) -> Option<&'static str> {
    let (remedy, other_board) = reading.counted_otherwise()?;
    let mut query = solver.query(limits);
    let other_value = match value {
        Value::Exact(_) => Value::Exact(query.score(other_board).ok()?),
        Value::Weak(_) | Value::Estimate(_) => Value::Weak(query.verdict(other_board).ok()?),
    };
    if !claim_fits(claim, other_value, other_board) {
        return None;
    }

    match remedy {
        Remedy::CountFromZero => {
            Some("; that fits if the columns count from 0, so try --zero-based")
        }
        Remedy::CountFromOne => {
            Some("; that fits if the columns count from 1, so try without --zero-based")
        }
        _ => None,
    }
}

/// Whether `claim` agrees with `value`, which is the value of `board` for the player to move.
fn claim_fits(claim: Claim, value: Value, board: Board) -> bool {
    match claim {
        Claim::Score(stated) => match value.score() {
            Some(score) => stated == score.value(),
            // A verdict converts to 1, 0 or -1.
            None => stated.signum() == value.leaning() as i32,
        },
        Claim::Outcome(stated) => match value.leaning() {
            Verdict::Win => stated == Outcome::Win(board.mover()),
            Verdict::Draw => stated == Outcome::Draw,
            Verdict::Loss => stated == Outcome::Win(board.mover().opponent()),
        },
        // A kind of claim that is not known here cannot be shown to be wrong.
        _ => true,
    }
}
