//! Searches as plain data.

use std::time::Duration;

use ai::link4::{Difficulty, Explanation, JudgedMove, Opponent, Puzzle, Value, VariantReview};
use ai::mastermind::{Codebreaker, Hint, ReviewedGuess};
use core_board::{Board, Column, Player, VariantGame};
use core_scoring::{Code, History};
use serde::{Deserialize, Serialize};

use crate::link4::players::Computer;
use crate::refusal::Breakdown;

/// A search for a [`Worker`](crate::Worker) to run. It holds all that its result depends on, so a
/// result is good for any equal job. It serializes for a worker of the same build, and no other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job(pub(crate) Task);

/// A game, and the side that the human had.
pub(crate) type OwnGame = (VariantGame, Player);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Task {
    Reply { computer: Computer, game: VariantGame, seed: u64, move_time: Duration },
    ScoreColumns(Board, Duration),
    ReviewMoves(VariantGame, Duration),
    FindLine(Board, Duration),
    Explain { opponent: Opponent, game: VariantGame, seed: u64, move_time: Duration },
    MakePuzzle(Difficulty, u64),
    FindBlunders(Vec<OwnGame>),
    JudgeAttempt(Board, Column),
    MeasureAccuracy(Vec<OwnGame>),
    Guess { codebreaker: Codebreaker, history: History, seed: u64 },
    FindConflict(History),
    AdviseGuess(History),
    ReviewGuesses(History),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Answer {
    Reply(Column),
    ColumnScores(Vec<Option<Value>>),
    MoveReview(VariantReview),
    Line(Vec<Column>),
    Explanation(Explanation),
    Puzzles(Vec<Puzzle>),
    /// With the best play that follows.
    Attempt(JudgedMove, Vec<Column>),
    Accuracies(Vec<f64>),
    Guess(Code),
    Conflict(Option<Vec<usize>>),
    GuessAdvice(Hint),
    GuessReview(Vec<ReviewedGuess>),
}

/// A job with its result, for [`Session::accept`](crate::Session::accept).
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Finished {
    pub(crate) job: Job,
    pub(crate) answer: Result<Answer, Breakdown>,
}

impl Finished {
    /// The job that this is the result of.
    pub fn job(&self) -> &Job {
        &self.job
    }

    /// The answer, or `None` unless it is to the `awaited` job.
    pub(crate) fn answer_to(self, awaited: Option<Job>) -> Result<Option<Answer>, Breakdown> {
        (awaited == Some(self.job)).then_some(self.answer).transpose()
    }
}
