//! The results of grading a strategy: how good its moves were, and which were blunders.

use std::collections::BTreeMap;

use core_board::{Column, VariantGame};

use super::forfeit::Forfeit;
use crate::link4::{JudgedMove, Quality, Reason};

/// The result of [`grade`](super::grade).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grades {
    /// The marks of all positions.
    pub total: Marks,
    /// The marks of the positions with each number of discs.
    pub by_discs: BTreeMap<u32, Marks>,
    /// The blunders, in the positions' order.
    pub mistakes: Vec<Mistake>,
    /// The first position in which the strategy made no legal move, and why.
    pub first_failure: Option<(VariantGame, String)>,
}

/// Positions, counted by what a strategy did in them, as rated by a solver called the judge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Marks {
    /// All positions. The other counts add up to this one.
    pub positions: usize,
    /// The strategy made a best move.
    pub best: usize,
    /// It kept the result, but won later or lost sooner.
    pub slower: usize,
    /// It gave away a win or a draw.
    pub blunders: usize,
    /// It made no legal move.
    pub failed: usize,
    /// The judge had no proof in time. On the standard board there are none of these.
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
    /// What is wrong with the strategy's move.
    pub reason: Reason,
}

/// What a strategy did in one position.
pub(super) enum Attempt {
    /// It made this legal move.
    Judged(JudgedMove),
    /// It made none.
    Failed(Forfeit),
}

impl Grades {
    /// The number of blunders for each reason that has any.
    pub fn by_reason(&self) -> BTreeMap<Reason, usize> {
        let mut counts = BTreeMap::new();
        for mistake in &self.mistakes {
            *counts.entry(mistake.reason).or_default() += 1;
        }
        counts
    }

    pub(super) fn has_only_failures(&self) -> bool {
        self.total.failed == self.total.positions
    }

    /// Counts the strategy's `attempt` in the position after `game`.
    pub(super) fn add(&mut self, game: VariantGame, attempt: Attempt) {
        self.total.add(&attempt);
        self.by_discs.entry(game.position().disc_count()).or_default().add(&attempt);

        match attempt {
            Attempt::Judged(judged) if judged.proved_quality() == Some(Quality::Blunder) => {
                self.mistakes.push(Mistake {
                    game,
                    column: judged.column,
                    better: judged.best,
                    reason: judged.lesson().map_or(Reason::Deep, |lesson| lesson.reason),
                });
            }
            Attempt::Failed(forfeit) if self.first_failure.is_none() => {
                self.first_failure = Some((game, forfeit.to_string()));
            }
            Attempt::Judged(_) | Attempt::Failed(_) => {}
        }
    }
}

impl Marks {
    /// The share of best moves among the positions that are not unproved, if there are any.
    pub fn accuracy(&self) -> Option<f64> {
        let judged = self.positions - self.unproved;
        (judged > 0).then(|| self.best as f64 / judged as f64)
    }

    fn add(&mut self, attempt: &Attempt) {
        self.positions += 1;
        match attempt {
            Attempt::Failed(_) => self.failed += 1,
            Attempt::Judged(judged) => match judged.proved_quality() {
                Some(Quality::Best) => self.best += 1,
                Some(Quality::Slower) => self.slower += 1,
                Some(Quality::Blunder) => self.blunders += 1,
                None => self.unproved += 1,
            },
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
