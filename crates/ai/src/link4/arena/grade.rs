//! Judging a strategy's move in each of many positions.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::Duration;

use core_board::{Column, VariantGame};

use super::entrant::{Entrant, Player, ask};
use crate::link4::{JudgedMove, Quality, Reason, SolveError, Solver};
use crate::{Context, Limits, Rng, StopFlag, parallel};

/// A strategy that fails in its first so many positions is broken.
const MAX_FIRST_FAILURES: usize = 10;

/// How a strategy is graded. Change the fields of the default.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GradeOptions {
    /// Picks the strategy's random numbers. The default is 0.
    pub seed: u64,
    /// How many positions are worked on at once. The default is one.
    pub threads: NonZeroUsize,
    /// The judge's time for each, on a board other than the standard one. The default is a second.
    pub judge_time: Duration,
    /// Ends the work early, with the grades so far.
    pub stop: StopFlag,
}

impl Default for GradeOptions {
    fn default() -> Self {
        let (threads, judge_time) = (NonZeroUsize::MIN, Duration::from_secs(1));
        Self { seed: 0, threads, judge_time, stop: StopFlag::default() }
    }
}

/// Positions, counted by what a strategy did in them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Marks {
    /// All of them, which the other counts add up to.
    pub positions: usize,
    /// It made a best move.
    pub best: usize,
    /// It kept the result, but won later or lost sooner.
    pub slower: usize,
    /// It gave away a win or a draw.
    pub blunders: usize,
    /// It made no legal move.
    pub failed: usize,
    /// The judge had no proof in time. On the standard board there are none.
    pub unproved: usize,
}

/// A blunder that grading found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// The game up to the position.
    pub game: VariantGame,
    /// The strategy's move there.
    pub column: Column,
    /// A best move in its place.
    pub better: Column,
    /// What is wrong with it.
    pub reason: Reason,
}

/// The result of [`grade`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grades {
    /// Of all positions.
    pub total: Marks,
    /// Of those with each number of discs.
    pub by_discs: BTreeMap<u32, Marks>,
    /// The blunders, in the positions' order.
    pub mistakes: Vec<Mistake>,
    /// The first position in which it made no legal move, and why.
    pub first_failure: Option<(VariantGame, String)>,
}

/// Why there are no grades.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GradeError {
    /// The strategy made no legal move in its first ten positions, or in all if there are fewer.
    /// This was its first reason.
    #[error("the strategy cannot play: {0}")]
    Broken(String),
    /// A position is finished, or the judge has no memory.
    #[error(transparent)]
    Judge(#[from] SolveError),
}

/// Asks `entrant` for a move after each of `games`, as if in a new game, and has `judge` judge it.
/// After each, in order, it shows the marks so far to `on_position`. If the strategy draws only on
/// its context's randomness, the grades on the standard board are the same at any number of threads.
///
/// # Errors
/// If the strategy fails from the start, a game is over, or the judge has no memory.
pub fn grade(
    entrant: &Entrant,
    games: impl Iterator<Item = VariantGame> + Send,
    judge: &Solver,
    options: &GradeOptions,
    mut on_position: impl FnMut(&Marks) + Send,
) -> Result<Grades, GradeError> {
    let (mut grades, mut error) = (Grades::default(), None);
    let job = |player: &mut Player, (stream, game)| {
        let mut context = Context::new(Rng::new(options.seed, stream));
        context.limits = Limits::until(&options.stop);
        attempt(player, &game, context, judge, options.judge_time).map(|attempt| (game, attempt))
    };
    // Stream 0 draws a sample.
    let numbered = games.enumerate().map(|(index, game)| (1 + index as u64, game));
    parallel::stream(
        numbered,
        options.threads,
        || entrant.player(),
        job,
        |result| {
            match result {
                Ok((game, attempt)) => grades.add(game, attempt),
                Err(cause) => error = Some(cause),
            }
            on_position(&grades.total);
            let is_broken = grades.total.failed == MAX_FIRST_FAILURES && grades.has_only_failures();
            if is_broken || error.is_some() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        },
    );
    match (error, &grades.first_failure) {
        (Some(error), _) if error != SolveError::Stopped => Err(error.into()),
        (_, Some((_, reason))) if grades.has_only_failures() => {
            Err(GradeError::Broken(reason.clone()))
        }
        _ => Ok(grades),
    }
}

enum Attempt {
    Judged(JudgedMove),
    Failed(String),
}

fn attempt(
    player: &mut Player,
    game: &VariantGame,
    mut context: Context,
    judge: &Solver,
    judge_time: Duration,
) -> Result<Attempt, SolveError> {
    let mut one_move = VariantGame::starting_at(game.position());
    if let Some(outcome) = game.position().outcome() {
        return Err(SolveError::GameOver(outcome));
    }
    player.new_game();
    let answer = ask(player, game, &mut context);
    if context.limits.stop.is_raised() {
        return Err(SolveError::Stopped);
    }
    match answer {
        Ok((column, _)) => one_move.play(column).expect("the move is legal"),
        Err(reason) => return Ok(Attempt::Failed(reason)),
    }
    Ok(Attempt::Judged(judge.review_variant(&one_move, judge_time, &context.limits)?.moves[0]))
}

impl Marks {
    /// The share of best moves among the positions that are not unproved, if there are any.
    pub fn accuracy(&self) -> Option<f64> {
        let judged = self.positions - self.unproved;
        (judged > 0).then(|| self.best as f64 / judged as f64)
    }

    fn add(&mut self, attempt: &Attempt) {
        self.positions += 1;
        let Attempt::Judged(judged) = attempt else { return self.failed += 1 };
        match judged.proved_quality() {
            Some(Quality::Best) => self.best += 1,
            Some(Quality::Slower) => self.slower += 1,
            Some(Quality::Blunder) => self.blunders += 1,
            None => self.unproved += 1,
        }
    }
}

impl std::ops::AddAssign for Marks {
    fn add_assign(&mut self, more: Self) {
        self.positions += more.positions;
        self.best += more.best;
        self.slower += more.slower;
        self.blunders += more.blunders;
        self.failed += more.failed;
        self.unproved += more.unproved;
    }
}

impl Grades {
    /// The number of blunders for each reason that has any.
    pub fn by_reason(&self) -> BTreeMap<Reason, usize> {
        let mut counts = BTreeMap::new();
        self.mistakes.iter().for_each(|mistake| *counts.entry(mistake.reason).or_default() += 1);
        counts
    }

    fn has_only_failures(&self) -> bool {
        self.total.failed == self.total.positions
    }

    fn add(&mut self, game: VariantGame, attempt: Attempt) {
        self.total.add(&attempt);
        self.by_discs.entry(game.position().disc_count()).or_default().add(&attempt);
        match attempt {
            Attempt::Judged(judged) if judged.proved_quality() == Some(Quality::Blunder) => {
                let reason = judged.lesson().map_or(Reason::Deep, |lesson| lesson.reason);
                self.mistakes.push(Mistake {
                    game,
                    column: judged.column,
                    better: judged.best,
                    reason,
                });
            }
            Attempt::Judged(_) => {}
            Attempt::Failed(reason) => drop(self.first_failure.get_or_insert((game, reason))),
        }
    }
}
