//! What the games between two entrants say about their strengths.
//!
//! The two games of an opening are one trial with five outcomes, from 0 to 2 points. An opening
//! that favours one colour then adds no noise.

use std::cmp::Ordering;

use super::rating::{ELO_PER_LOGIT, Z_95};

/// The spread is taken as if so many more trials had scored nothing, and as many everything.
/// Otherwise a few equal trials would look like certainty.
const DOUBT: f64 = 1.0;

/// The results of one entrant against another.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct HeadToHead {
    /// The two, as indices into the entrants. All else is for the first.
    pub entrants: [usize; 2],
    /// Games won.
    pub wins: usize,
    /// Games drawn.
    pub draws: usize,
    /// Games lost.
    pub losses: usize,
    /// The pairs of games with 0, 0.5, 1, 1.5 and 2 points. One that only repeats earlier games is
    /// left out.
    pub trials: [usize; 5],
    /// How many of the latest pairs of games, in a row, were such repeats.
    pub(super) latest_repeats: usize,
}

impl HeadToHead {
    /// The Elo difference that the trials show. One more drawn game keeps it finite.
    pub fn elo(&self) -> f64 {
        let share = (2.0 * self.sum(|points| points) + 0.5) / (2.0 * self.count() + 1.0);
        ELO_PER_LOGIT * (share / (1.0 - share)).ln()
    }

    /// Half the width of that difference's 95% interval. Always finite.
    pub fn elo_margin(&self) -> f64 {
        let share = (self.sum(|points| points) + DOUBT) / (self.count() + 2.0 * DOUBT);
        let error = (self.variance() / self.count().max(1.0)).sqrt();
        Z_95 * error * ELO_PER_LOGIT / (share * (1.0 - share))
    }

    /// Whether the first is stronger or weaker, or `None` if the interval holds 0.
    pub fn verdict(&self) -> Option<Ordering> {
        (self.elo().abs() > self.elo_margin()).then(|| self.elo().total_cmp(&0.0))
    }

    pub(super) fn count(&self) -> f64 {
        self.sum(|_| 1.0)
    }

    /// The points for a game.
    pub(super) fn mean(&self) -> f64 {
        if self.count() == 0.0 { 0.5 } else { self.sum(|points| points) / self.count() }
    }

    /// Of the points for a game, from trial to trial.
    pub(super) fn variance(&self) -> f64 {
        let mean = self.mean();
        let square = |points: f64| (points - mean).powi(2);
        (self.sum(square) + DOUBT * (square(0.0) + square(1.0))) / (self.count() + 2.0 * DOUBT)
    }

    /// Adds up `term` of each trial's points for a game.
    fn sum(&self, term: impl Fn(f64) -> f64) -> f64 {
        (0..)
            .zip(self.trials)
            .map(|(halves, count)| count as f64 * term(f64::from(halves) / 4.0))
            .sum()
    }
}
