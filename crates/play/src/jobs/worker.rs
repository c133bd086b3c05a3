//! Runs jobs, by calling the solvers and strategies of the `ai` crate.

use std::error::Error;
use std::fmt;
use std::time::Duration;

use ai::link4::{Solver, VariantLink4};
use ai::mastermind::{self, Progress, SearchOptions};
use ai::{Choice, Context, Limits, Rng, StopFlag, Strategy, StrategyError};
use core_board::{Column, VariantGame};

use super::error::JobError;
use super::job::{Answer, Finished, Job, Task};
use crate::link4::coaching;
use crate::link4::players::{Computer, StartEngine};
use crate::{course, puzzle};

/// The most codes that are listed for a player. That is all the codes of four pegs in ten colours.
const MAX_LISTED_CODES: usize = 10_000;

/// Lets any thread stop one run of a job, or read its progress. Clones refer to the same run.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct JobHandle {
    /// Raising this flag ends the run early.
    pub stop: StopFlag,
    /// How far the run has come, if its search can tell.
    pub progress: Progress,
}

impl JobHandle {
    /// Returns the options through which a Mastermind search obeys and updates this handle.
    fn search_options(&self) -> SearchOptions {
        let mut options = SearchOptions::default();
        options.stop = self.stop.clone();
        options.progress = self.progress.clone();
        options
    }

    /// Returns the context for a strategy that draws on the random `stream` of `seed`.
    ///
    /// Each move has a stream of its own, so hints, undos and resuming never change a reply.
    fn strategy_context(&self, seed: u64, stream: usize) -> Context {
        let mut context = Context::new(Rng::new(seed, stream as u64));
        context.limits = Limits::until(&self.stop);
        context
    }
}

/// Runs the jobs of any session.
///
/// Use one worker for many jobs, because it keeps what makes the next one quicker: the solver's
/// transposition table, and the Link 4 opponent. The [crate's documentation](crate) has an example.
pub struct Worker {
    solver: Solver,
    start_engine: StartEngine,
    opponent: Option<CachedOpponent>,
}

/// The opponent that made the latest reply. It is kept so that an outside engine is not started
/// again for every move.
struct CachedOpponent {
    /// The settings from which `strategy` was made, together with `move_time`.
    computer: Computer,
    move_time: Duration,
    /// The seed of the game that `strategy` is playing.
    seed: u64,
    strategy: Box<dyn Strategy<VariantLink4>>,
}

impl Worker {
    /// Makes a worker that searches with `solver`, on as many threads as that has.
    ///
    /// It cannot play outside engines unless [`Worker::with_engines`] tells it how.
    pub fn new(solver: Solver) -> Self {
        Self { solver, start_engine: |_, _| Box::new(UnavailableEngine), opponent: None }
    }

    /// Returns this worker with `start` as its way to start an outside engine.
    #[must_use]
    pub fn with_engines(self, start: StartEngine) -> Self {
        Self { start_engine: start, ..self }
    }

    /// Runs `job` and returns it with its result, or returns `None` if `handle` stops it.
    ///
    /// The call blocks. Its side effects are those of the solver and of any outside engine.
    pub fn run(&mut self, job: Job, handle: &JobHandle) -> Option<Finished> {
        let answer = self.run_task(&job.0, handle).map_err(JobError::new);

        // A stopped opponent still gives a move, but not the one that the seed stands for.
        if handle.stop.is_raised() {
            return None;
        }
        Some(Finished { job, answer })
    }

    fn run_task(&mut self, task: &Task, handle: &JobHandle) -> Result<Answer, Box<dyn Error>> {
        let limits = Limits::until(&handle.stop);
        let answer = match task {
            Task::Reply { computer, game, seed, move_time } => {
                let mut context = handle.strategy_context(*seed, game.moves().len());
                let opponent = self.opponent_for(computer, *move_time, *seed);
                let choice = opponent.choose(game, &mut context);
                Answer::Reply(choice.map_err(JobError::opponent_failed)?.play)
            }
            Task::ScoreColumns { board, move_time } => {
                Answer::ColumnScores(self.solver.hint(*board, *move_time, &limits)?)
            }
            Task::ReviewMoves { game, move_time } => {
                Answer::MoveReview(self.solver.review_variant(game, *move_time, &limits)?)
            }
            Task::CoachMove { judged, move_time } => {
                Answer::Coaching(Box::new(self.solver.coach(judged, *move_time, &limits)?))
            }
            Task::Explain { opponent, game, seed, move_time } => {
                let mut context = handle.strategy_context(*seed, game.moves().len());
                let explanation = opponent.explain(&self.solver, *move_time, game, &mut context)?;
                Answer::Explanation(explanation)
            }
            &Task::MakePuzzle { difficulty, seed, theme: None } => {
                Answer::Puzzle { seed, puzzle: self.solver.puzzle(difficulty, seed, &limits)? }
            }
            &Task::MakePuzzle { difficulty, seed, theme: Some(theme) } => {
                let (seed, puzzle) = self.solver.themed_puzzle(theme, difficulty, seed, &limits)?;
                Answer::Puzzle { seed, puzzle }
            }
            Task::FindBlunders(games) => {
                Answer::Puzzles(coaching::blunder_puzzles(&self.solver, games, &limits)?)
            }
            Task::JudgeAttempt { board, column } => {
                let attempt = puzzle::judging::judge(&self.solver, *board, *column, &limits)?;
                Answer::Attempt(Box::new(attempt))
            }
            Task::FindIdea(puzzle) => {
                Answer::Idea(puzzle::judging::idea(&self.solver, puzzle, &limits)?)
            }
            Task::JudgeExercise { board, column, seed } => {
                let mut context = handle.strategy_context(*seed, board.disc_count() as usize);
                let judgement =
                    course::judging::judge(&self.solver, *board, *column, &mut context)?;
                Answer::Exercise(Box::new(judgement))
            }
            Task::FindEasiestMove(board) => {
                Answer::Reply(course::judging::easiest_move(&self.solver, *board, &limits)?)
            }
            Task::CountBlunders(blunders) => {
                Answer::Blunders(coaching::count_blunders(&self.solver, blunders, &limits)?)
            }
            Task::MeasureAccuracy(games) => {
                let (accuracies, blunders) =
                    coaching::accuracies_and_blunders(&self.solver, games, &limits)?;
                Answer::Accuracies(accuracies, blunders)
            }
            Task::Guess { codebreaker, history, seed } => {
                // The streams of guesses start at 1, because stream 0 draws secrets.
                let mut context = handle.strategy_context(*seed, 1 + history.clues().len());
                let mut codebreaker = *codebreaker;
                Answer::Guess(codebreaker.choose(history, &mut context)?.play)
            }
            Task::FindConflict(history) => Answer::Conflict(mastermind::conflicting_clues(history)),
            Task::AdviseGuess(history) => {
                Answer::GuessAdvice(mastermind::hint(history, &handle.search_options())?)
            }
            Task::ReviewGuesses(history) => {
                Answer::GuessReview(mastermind::review(history, &handle.search_options())?)
            }
            Task::ListCodes(history) => {
                Answer::Codes(mastermind::fitting_codes(history, MAX_LISTED_CODES))
            }
            Task::ExplainGuess { history, guess } => {
                let options = handle.search_options();
                let explanation = mastermind::explain(history, None, guess.as_slice(), &options)?;
                Answer::GuessExplanation(explanation)
            }
            Task::MeasureSkill(games) => {
                let mut skills = Vec::new();
                for history in games {
                    let review = mastermind::review(history, &handle.search_options())?;
                    skills.extend(mastermind::skill(&review));
                }
                Answer::Skills(skills)
            }
        };
        Ok(answer)
    }

    /// Returns the strategy that plays for `computer` in the game with `seed`. It is the cached
    /// one, unless the settings have changed.
    fn opponent_for(
        &mut self,
        computer: &Computer,
        move_time: Duration,
        seed: u64,
    ) -> &mut dyn Strategy<VariantLink4> {
        if let Some(cached) = &self.opponent
            && (cached.computer != *computer || cached.move_time != move_time)
        {
            self.opponent = None;
        }
        let cached = self.opponent.get_or_insert_with(|| CachedOpponent {
            computer: computer.clone(),
            move_time,
            seed,
            strategy: computer.opponent.strategy(&self.solver, move_time, self.start_engine),
        });

        // Each game of a series has a seed of its own, so another seed means another game.
        if cached.seed != seed {
            cached.seed = seed;
            cached.strategy.new_game();
        }
        cached.strategy.as_mut()
    }
}

impl fmt::Debug for Worker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Worker").field("solver", &self.solver).finish_non_exhaustive()
    }
}

/// A strategy that always fails. It stands in for an outside engine where none can be started, as
/// in a browser.
struct UnavailableEngine;

impl Strategy<VariantLink4> for UnavailableEngine {
    fn choose(
        &mut self,
        _: &VariantGame,
        _: &mut Context,
    ) -> Result<Choice<Column>, StrategyError> {
        Err(StrategyError::Failed("no engine can be run here".into()))
    }
}
