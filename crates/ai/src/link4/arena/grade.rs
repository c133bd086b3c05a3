//! Grading a strategy: asking it for one move in each of many positions, and judging each move.
//!
//! The *judge* is the solver that rates the moves. [`Marks`] count the moves of each rating.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::Duration;

use core_board::VariantGame;

use super::entrant::{Entrant, MatchPlayer, request_move};
use super::grades::{Attempt, Grades, Marks};
use super::options::DEFAULT_JUDGE_TIME;
use crate::link4::{SolveError, Solver};
use crate::{Context, Limits, Rng, StopFlag, parallel};

/// A strategy that fails in this many positions before it makes any legal move is broken.
const MAX_FIRST_FAILURES: usize = 10;

/// How a strategy is graded. Change the fields of the default.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GradeOptions {
    /// The seed of the strategy's random numbers. The default is 0.
    pub seed: u64,
    /// How many positions are worked on at once. The default is one.
    pub threads: NonZeroUsize,
    /// The judge's time for each position, on a board other than the standard one. The default is
    /// a second.
    pub judge_time: Duration,
    /// Raising this flag ends the work early, with the grades so far.
    pub stop: StopFlag,
}

impl Default for GradeOptions {
    fn default() -> Self {
        Self {
            seed: 0,
            threads: NonZeroUsize::MIN,
            judge_time: DEFAULT_JUDGE_TIME,
            stop: StopFlag::default(),
        }
    }
}

/// Why there are no grades.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GradeError {
    /// The strategy made no legal move in its first ten positions, or in all if there are fewer.
    /// The text says why it failed in the first position.
    #[error("the strategy cannot play: {0}")]
    Broken(String),
    /// A position is finished, or the judge cannot allocate its memory.
    #[error(transparent)]
    Judge(#[from] SolveError),
}

/// Asks `entrant` for a move after each of `games`, as if in a new game, and has `judge` judge it.
/// After each position, in order, `on_position` gets the marks so far. If the strategy draws only
/// on its context's randomness, the grades on the standard board are the same at any number of
/// threads.
///
/// # Errors
/// If the strategy fails from the start, a game is over, or the judge cannot allocate its memory.
pub fn grade(
    entrant: &Entrant,
    games: impl Iterator<Item = VariantGame> + Send,
    judge: &Solver,
    options: &GradeOptions,
    mut on_position: impl FnMut(&Marks) + Send,
) -> Result<Grades, GradeError> {
    let new_player = || entrant.new_player();
    let grade_position = |player: &mut Box<dyn MatchPlayer>, (index, game)| {
        let attempt = ask_and_judge(player.as_mut(), &game, index, judge, options)?;
        Ok((game, attempt))
    };

    let mut grades = Grades::default();
    let mut judge_error = None;
    parallel::stream(games.enumerate(), options.threads, new_player, grade_position, |result| {
        match result {
            Ok((game, attempt)) => grades.add(game, attempt),
            Err(error) => judge_error = Some(error),
        }
        on_position(&grades.total);

        let is_broken = grades.total.failed == MAX_FIRST_FAILURES && grades.has_only_failures();
        if is_broken || judge_error.is_some() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });

    // A stop is no failure, because the caller then gets the grades so far.
    if let Some(error) = judge_error
        && error != SolveError::Stopped
    {
        return Err(GradeError::Judge(error));
    }
    if let Some((_, reason)) = &grades.first_failure
        && grades.has_only_failures()
    {
        return Err(GradeError::Broken(reason.clone()));
    }
    Ok(grades)
}

/// Asks `player` for its move after `game`, which has this `index` among the graded games, and
/// judges that move.
fn ask_and_judge(
    player: &mut dyn MatchPlayer,
    game: &VariantGame,
    index: usize,
    judge: &Solver,
    options: &GradeOptions,
) -> Result<Attempt, SolveError> {
    if let Some(outcome) = game.position().outcome() {
        return Err(SolveError::GameOver(outcome));
    }

    // Each position has a random stream of its own. Stream 0 is kept for sampling the positions.
    let rng_stream = 1 + index as u64;
    let mut context = Context::new(Rng::new(options.seed, rng_stream));
    context.limits = Limits::until(&options.stop);
    player.new_game();
    let answer = request_move(player, game, &mut context);
    if context.limits.stop.is_raised() {
        return Err(SolveError::Stopped);
    }
    let column = match answer {
        Ok(timed) => timed.column,
        Err(forfeit) => return Ok(Attempt::Failed(forfeit)),
    };

    // A game that starts at the position spares the judge the earlier moves.
    let mut one_move = VariantGame::starting_at(game.position());
    one_move.play(column).expect("the move was checked");
    let review = judge.review_variant(&one_move, options.judge_time, &context.limits)?;
    Ok(Attempt::Judged(review.moves[0]))
}
