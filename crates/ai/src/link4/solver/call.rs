//! One call of the solver: all its searches share one budget and one crew of threads.

use std::sync::Arc;

use core_board::{Column, Outcome, Position};

use super::engine::{Budget, Engine};
use super::node::Root;
use super::search::Stopped;
use super::windows::{EXACT, Window};
use super::{SolveError, Solver};
use crate::Limits;
use crate::link4::Score;
use crate::parallel::Crew;

pub(in crate::link4) struct Call<'a> {
    engine: &'a Engine<'static>,
    crew: Arc<Crew>,
    budget: Budget<'a>,
}

impl Solver {
    pub(in crate::link4) fn call<'a>(&'a self, limits: &'a Limits) -> Call<'a> {
        let crew = self.batch_crew.clone().unwrap_or_else(|| Arc::new(Crew::new(self.threads)));
        Call { engine: &self.engine, crew, budget: Budget { limits, spent: 0, helped: 0 } }
    }
}

impl Call<'_> {
    /// The positions that all its threads have visited.
    pub fn nodes(&self) -> u64 {
        self.budget.spent + self.budget.helped
    }

    /// The score of any position, a finished one too.
    pub fn score(&mut self, position: Position) -> Result<Score, SolveError> {
        self.score_within(position, EXACT)
    }

    pub(super) fn score_within(
        &mut self,
        position: Position,
        (floor, ceiling): Window,
    ) -> Result<Score, SolveError> {
        let score = match Root::of(position) {
            Root::Decided(score) => score,
            Root::Open(node) => match self.engine.book().get(&node) {
                Some(score) => score,
                None => self
                    .engine
                    .run(&self.crew, &mut self.budget, |search| {
                        search.score_within(&node, (floor, ceiling))
                    })
                    .map_err(|Stopped| SolveError::Stopped)?,
            },
        };
        Ok(Score::found(score.clamp(floor, ceiling)))
    }

    /// What the mover gets in each column that is not full.
    pub(super) fn columns(
        &mut self,
        position: Position,
        window: Window,
    ) -> Result<[Option<Score>; 7], SolveError> {
        let mut scores = [None; 7];
        for (column, next) in position.successors() {
            scores[column.index()] = Some(-self.score_within(next, window)?);
        }
        Ok(scores)
    }

    /// The first move in `order` that gets the mover `score`, the score of `position`.
    pub fn first_reaching(
        &mut self,
        position: Position,
        score: Score,
        order: [Column; 7],
    ) -> Result<(Column, Position), SolveError> {
        let wanted = -score.value();
        let mut moves = order
            .into_iter()
            .filter_map(|column| Some((column, position.play(column).ok()?)))
            .peekable();
        while let Some((column, next)) = moves.next() {
            // Some move reaches the score, so the last one needs no proof.
            if moves.peek().is_none()
                || self.score_within(next, (wanted, wanted + 1))?.value() == wanted
            {
                return Ok((column, next));
            }
        }
        Err(SolveError::GameOver(position.outcome().unwrap_or(Outcome::Draw)))
    }
}
