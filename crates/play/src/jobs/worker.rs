//! Running the jobs of sessions.

use std::fmt;
use std::time::Duration;

use ai::link4::{Solver, VariantLink4};
use ai::mastermind::{self, Progress, SearchOptions};
use ai::{Choice, Context, Limits, Rng, StopFlag, Strategy, StrategyError};
use core_board::{Column, VariantGame};

use crate::jobs::job::{Answer, Finished, Job, Task};
use crate::link4::coaching;
use crate::link4::players::{Computer, StartEngine};
use crate::refusal::Breakdown;

/// A hold on one run of a job, from any thread. Clones watch the same run.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Watch {
    /// Ends the run early.
    pub stop: StopFlag,
    /// How far it has come, where the search can tell.
    pub progress: Progress,
}

/// Runs jobs, and keeps what makes the next one quicker: the solver's table, and the opponent.
pub struct Worker {
    solver: Solver,
    start_engine: StartEngine,
    seated: Option<Seated>,
}

/// The opponent of the latest reply, and the seed of that game.
struct Seated {
    computer: Computer,
    move_time: Duration,
    seed: u64,
    player: Box<dyn Strategy<VariantLink4>>,
}

impl Worker {
    /// A worker that asks `solver`, on as many threads as that has. It knows no outside engines.
    pub fn new(solver: Solver) -> Self {
        Self { solver, start_engine: |_, _| Box::new(NoEngine), seated: None }
    }

    /// This worker with `start` as its way to play an outside engine.
    #[must_use]
    pub fn with_engines(self, start: StartEngine) -> Self {
        Self { start_engine: start, ..self }
    }

    /// Runs `job` to its end, or returns `None` if `watch` stops it. Its side effects are those of
    /// the solver and of any outside engine.
    pub fn run(&mut self, job: Job, watch: &Watch) -> Option<Finished> {
        let answer = self.answer(&job.0, watch);
        // A stopped opponent still answers, but not as the seed says.
        (!watch.stop.is_raised()).then_some(Finished { job, answer })
    }

    fn answer(&mut self, task: &Task, watch: &Watch) -> Result<Answer, Breakdown> {
        let limits = Limits::until(&watch.stop);
        let mut options = SearchOptions::default();
        (options.stop, options.progress) = (watch.stop.clone(), watch.progress.clone());
        // Each move has its own random stream, so hints, undos and resuming change no reply.
        let context = |seed, stream: usize| {
            let mut context = Context::new(Rng::new(seed, stream as u64));
            context.limits = limits.clone();
            context
        };
        match task {
            Task::Reply { computer, game, seed, move_time } => {
                let context = context(*seed, game.moves().len());
                self.reply(computer, *move_time, game, *seed, context).map(Answer::Reply)
            }
            &Task::ScoreColumns(board, time) => self
                .solver
                .hint(board, time, &limits)
                .map(Answer::ColumnScores)
                .map_err(Breakdown::of),
            Task::ReviewMoves(game, move_time) => self
                .solver
                .review_variant(game, *move_time, &limits)
                .map(Answer::MoveReview)
                .map_err(Breakdown::of),
            &Task::FindLine(board, time) => {
                self.solver.line(board, time, &limits).map(Answer::Line).map_err(Breakdown::of)
            }
            Task::Explain { opponent, game, seed, move_time } => opponent
                .explain(&self.solver, *move_time, game, &mut context(*seed, game.moves().len()))
                .map(Answer::Explanation)
                .map_err(Breakdown::of),
            &Task::MakePuzzle(difficulty, seed) => {
                let puzzle =
                    self.solver.puzzle(difficulty, seed, &limits).map_err(Breakdown::of)?;
                Ok(Answer::Puzzles(vec![puzzle]))
            }
            Task::FindBlunders(games) => coaching::blunders(&self.solver, games, &limits)
                .map(Answer::Puzzles)
                .map_err(Breakdown::of),
            &Task::JudgeAttempt(board, column) => {
                coaching::attempt(&self.solver, board, column, &limits)
            }
            Task::MeasureAccuracy(games) => coaching::accuracies(&self.solver, games, &limits)
                .map(Answer::Accuracies)
                .map_err(Breakdown::of),
            &Task::Guess { mut codebreaker, ref history, seed } => {
                // Stream 0 draws secrets.
                let choice =
                    codebreaker.choose(history, &mut context(seed, 1 + history.clues().len()));
                choice.map(|choice| Answer::Guess(choice.play)).map_err(Breakdown::of)
            }
            Task::FindConflict(history) => {
                Ok(Answer::Conflict(mastermind::conflicting_clues(history)))
            }
            Task::AdviseGuess(history) => {
                mastermind::hint(history, &options).map(Answer::GuessAdvice).map_err(Breakdown::of)
            }
            Task::ReviewGuesses(history) => mastermind::review(history, &options)
                .map(Answer::GuessReview)
                .map_err(Breakdown::of),
        }
    }

    fn reply(
        &mut self,
        computer: &Computer,
        move_time: Duration,
        game: &VariantGame,
        seed: u64,
        mut context: Context,
    ) -> Result<Column, Breakdown> {
        self.seated.take_if(|seated| (&seated.computer, seated.move_time) != (computer, move_time));
        let seated = self.seated.get_or_insert_with(|| {
            let player = computer.opponent.strategy(&self.solver, move_time, self.start_engine);
            Seated { computer: computer.clone(), move_time, seed, player }
        });
        // Each game of a series has a seed of its own.
        if std::mem::replace(&mut seated.seed, seed) != seed {
            seated.player.new_game();
        }
        let choice = seated.player.choose(game, &mut context).map_err(Breakdown::of_opponent)?;
        Ok(choice.play)
    }
}

/// What stands in for an outside engine where none can be started.
struct NoEngine;

impl Strategy<VariantLink4> for NoEngine {
    fn choose(
        &mut self,
        _: &VariantGame,
        _: &mut Context,
    ) -> Result<Choice<Column>, StrategyError> {
        Err(StrategyError::Failed("no engine can be run here".into()))
    }
}

impl fmt::Debug for Worker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Worker").field("solver", &self.solver).finish_non_exhaustive()
    }
}
