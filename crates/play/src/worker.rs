//! Running the jobs of sessions.

use std::fmt;
use std::time::Duration;

use ai::link4::{Link4, Solver};
use ai::mastermind::{self, Progress, SearchOptions};
use ai::{Context, Limits, Rng, StopFlag, Strategy};
use core_board::{Column, Game};

use crate::job::{Answer, Finished, Job, Task};
use crate::link4::players::{Computer, Opponent};
use crate::refusal::Breakdown;

type Player = Box<dyn Strategy<Link4>>;
type StartEngine = fn(&str, Duration) -> Player;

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
    start_engine: Option<StartEngine>,
    seated: Option<Seated>,
}

/// The opponent of the latest reply, and the seed of that game.
struct Seated {
    computer: Computer,
    seed: u64,
    player: Player,
}

impl Worker {
    /// A worker that asks `solver`, on as many threads as that has. It knows no outside engines.
    pub fn new(solver: Solver) -> Self {
        Self { solver, start_engine: None, seated: None }
    }

    /// This worker with a way to play an [`Opponent::Outside`]: `start` gets its command and its
    /// time for each move.
    #[must_use]
    pub fn with_engines(self, start: fn(&str, Duration) -> Box<dyn Strategy<Link4>>) -> Self {
        Self { start_engine: Some(start), ..self }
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
            Task::Reply { computer, game, seed } => {
                let context = context(*seed, game.moves().len());
                self.reply(computer, game, *seed, context).map(Answer::Reply)
            }
            Task::ScoreColumns(position) => self
                .solver
                .analyze(*position, &limits)
                .map(Answer::ColumnScores)
                .map_err(Breakdown::of),
            Task::ReviewMoves(game) => {
                self.solver.review(game, &limits).map(Answer::MoveReview).map_err(Breakdown::of)
            }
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
        game: &Game,
        seed: u64,
        mut context: Context,
    ) -> Result<Column, Breakdown> {
        let seated = match self.seated.take().filter(|seated| seated.computer == *computer) {
            Some(seated) => seated,
            None => Seated { computer: computer.clone(), seed, player: self.player(computer)? },
        };
        let seated = self.seated.insert(seated);
        // Each game of a series has a seed of its own.
        if std::mem::replace(&mut seated.seed, seed) != seed {
            seated.player.new_game();
        }
        let choice = seated.player.choose(game, &mut context).map_err(Breakdown::of_opponent)?;
        Ok(choice.play)
    }

    fn player(&self, computer: &Computer) -> Result<Player, Breakdown> {
        match (&computer.opponent, self.start_engine) {
            (Opponent::BuiltIn(opponent), _) => Ok(opponent.strategy(&self.solver)),
            (Opponent::Outside(command), Some(start)) => Ok(start(command, computer.move_time)),
            (Opponent::Outside(_), None) => {
                Err(Breakdown::of_opponent("no engine can be run here"))
            }
        }
    }
}

impl fmt::Debug for Worker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Worker").field("solver", &self.solver).finish_non_exhaustive()
    }
}
