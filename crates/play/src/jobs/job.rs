//! Searches and their results as plain data, which can be sent to another thread or process.

use std::time::Duration;

use ai::link4::{
    Difficulty, Explanation, JudgedMove, MoveCoaching, Opponent, Puzzle, Theme, Value,
    VariantReview,
};
use ai::mastermind::{Codebreaker, FittingCodes, GuessExplanation, Hint, ReviewedGuess};
use core_board::{Board, Column, VariantGame};
use core_scoring::{Code, History};
use serde::{Deserialize, Serialize};

use super::error::JobError;
use crate::course::judging::Judgement;
use crate::link4::Mistake;
use crate::link4::past_games::PastGame;
use crate::link4::players::Computer;
use crate::puzzle::judging::{Attempt, Idea};

/// A search for a [`Worker`](crate::Worker) to run.
///
/// A job holds everything that its result depends on. It therefore needs no identifier: a result
/// is valid for any equal job. Its serialized form is meant only for a worker of the same build.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job(pub(crate) Task);

impl Job {
    /// Returns whether this is a search of Link 4, which the opening book may shorten. A front end
    /// that is still loading the book can then say why the search is slow.
    pub fn may_use_opening_book(&self) -> bool {
        !matches!(
            self.0,
            Task::Guess { .. }
                | Task::FindConflict(_)
                | Task::AdviseGuess(_)
                | Task::ReviewGuesses(_)
                | Task::ListCodes(_)
                | Task::ExplainGuess { .. }
                | Task::MeasureSkill(_)
        )
    }
}

/// The contents of a [`Job`], which front ends cannot see.
///
/// A `seed` fixes the random choices of a strategy. A `move_time` limits the searches that are
/// timed: see [`Link4Record::move_time`](crate::link4::Link4Record::move_time).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Task {
    /// Chooses the computer's next move in a game of Link 4.
    Reply { computer: Computer, game: VariantGame, seed: u64, move_time: Duration },
    /// Finds the value of a move in each column.
    ScoreColumns { board: Board, move_time: Duration },
    /// Compares each move of a game with the best one.
    ReviewMoves { game: VariantGame, move_time: Duration },
    /// Finds the lines and the plans of one move of a review.
    CoachMove { judged: JudgedMove, move_time: Duration },
    /// Finds the move that a built-in strategy makes, and its reasons.
    Explain { opponent: Opponent, game: VariantGame, seed: u64, move_time: Duration },
    /// Generates the puzzle of a seed, or the first one from there on that has a theme.
    MakePuzzle { difficulty: Difficulty, seed: u64, theme: Option<Theme> },
    /// Makes puzzles of the player's blunders in these games.
    FindBlunders(Vec<PastGame>),
    /// Judges a move that the player has tried in a puzzle.
    JudgeAttempt { board: Board, column: Column },
    /// Finds the idea behind the solution of a puzzle.
    FindIdea(Puzzle),
    /// Judges a move in an exercise of the course, and chooses the reply to it.
    JudgeExercise { board: Board, column: Column, seed: u64 },
    /// Finds the right move in an exercise that is easiest to learn.
    FindEasiestMove(Board),
    /// Finds the player's share of best moves in each of these games, and their blunders.
    MeasureAccuracy(Vec<PastGame>),
    /// Counts these blunders by their kind. It is a job of its own, so that the accuracy need not
    /// wait for the plans that this takes.
    CountBlunders(Vec<JudgedMove>),
    /// Chooses the computer's next guess in a game of Mastermind.
    Guess { codebreaker: Codebreaker, history: History, seed: u64 },
    /// Checks whether any code fits all the clues.
    FindConflict(History),
    /// Finds the codes that still fit, and a good next guess.
    AdviseGuess(History),
    /// Compares each guess so far with the best one.
    ReviewGuesses(History),
    /// Lists the codes that still fit.
    ListCodes(History),
    /// Finds how a guess, or else the best one, splits the codes, and how the strategies rank it.
    ExplainGuess { history: History, guess: Option<Code> },
    /// Finds the player's skill in each of these games of Mastermind.
    MeasureSkill(Vec<History>),
}

/// The result of a [`Task`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Answer {
    /// The move that the computer makes or recommends.
    Reply(Column),
    /// The value of each column from left to right, or `None` for a full one.
    ColumnScores(Vec<Option<Value>>),
    /// The review of a game of Link 4.
    MoveReview(VariantReview),
    /// The lines and the plans of a move.
    Coaching(Box<MoveCoaching>),
    /// A strategy's move and its reasons.
    Explanation(Explanation),
    /// A generated puzzle, and the seed that names it.
    Puzzle { seed: u64, puzzle: Puzzle },
    /// The puzzles from blunders.
    Puzzles(Vec<Puzzle>),
    /// What comes of a move in a puzzle.
    Attempt(Box<Attempt>),
    /// The idea behind a solution, if there is one to tell.
    Idea(Option<Idea>),
    /// What comes of a move in an exercise.
    Exercise(Box<Judgement>),
    /// Each kind of blunder that occurs, and how often.
    Blunders(Vec<(Mistake, usize)>),
    /// The player's share of best moves in each game, from 0 to 1, and all their blunders.
    Accuracies(Vec<f64>, Vec<JudgedMove>),
    /// The computer's guess.
    Guess(Code),
    /// The indices of clues that no code fits together, or `None` if some code fits all clues.
    Conflict(Option<Vec<usize>>),
    /// A Mastermind hint.
    GuessAdvice(Hint),
    /// The review of a game of Mastermind.
    GuessReview(Vec<ReviewedGuess>),
    /// The codes that still fit.
    Codes(FittingCodes),
    /// The splits and the rankings of some guesses.
    GuessExplanation(GuessExplanation),
    /// The player's skill in each game of Mastermind, from 0 to 1.
    Skills(Vec<f64>),
}

/// A job together with its result, to be passed to [`Session::accept`](crate::Session::accept).
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Finished {
    pub(super) job: Job,
    pub(super) answer: Result<Answer, JobError>,
}

impl Finished {
    /// Returns the job that this is the result of.
    pub fn job(&self) -> &Job {
        &self.job
    }

    /// Returns the answer or the error if this is the `awaited` job, and `Ok(None)` if it is an
    /// outdated one.
    pub(crate) fn answer_to(self, awaited: Option<Job>) -> Result<Option<Answer>, JobError> {
        if awaited != Some(self.job) {
            return Ok(None);
        }
        self.answer.map(Some)
    }
}
