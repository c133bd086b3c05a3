//! What the games between two entrants say about their strengths.
//!
//! The two games of an opening count as one *trial* with five outcomes, from 0 to 2 points. (Engine
//! testers call this the pentanomial model.) An opening that favours one colour then adds no noise.
//! A trial's *score* is its points per game, from 0 to 1.

use std::cmp::Ordering;

use super::rating::{ELO_PER_LOGIT, Z_95};

/// The variance is taken as if this many more trials had scored 0, and as many had scored 1.
/// Otherwise a few equal trials would look like certainty.
const PRIOR_TRIALS: f64 = 1.0;
/// The score of each entry of [`HeadToHead::trials`].
const TRIAL_SCORES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];

/// The results of one entrant against another.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct HeadToHead {
    /// The two entrants, as indices. All figures are from the first one's side.
    pub entrants: [usize; 2],
    /// Games won.
    pub wins: usize,
    /// Games drawn.
    pub draws: usize,
    /// Games lost.
    pub losses: usize,
    /// How many trials gave 0, 0.5, 1, 1.5 and 2 points. A trial is the two games of one opening.
    /// One that only repeats earlier games is left out.
    pub trials: [usize; 5],
    /// How many of the latest trials, in a row, were such repeats.
    pub(super) repeated_trials_in_a_row: usize,
}

impl HeadToHead {
    /// The first entrant's lead in Elo, as the trials show it. One extra drawn game keeps it finite.
    pub fn elo(&self) -> f64 {
        let points = 2.0 * self.total_score() + 0.5;
        let games = 2.0 * self.trial_count() + 1.0;
        let share = points / games;
        ELO_PER_LOGIT * (share / (1.0 - share)).ln()
    }

    /// Half the width of that lead's 95% confidence interval. It is always finite.
    pub fn elo_margin(&self) -> f64 {
        let share = (self.total_score() + PRIOR_TRIALS) / (self.trial_count() + 2.0 * PRIOR_TRIALS);
        let standard_error = (self.score_variance() / self.trial_count().max(1.0)).sqrt();
        // The slope of the Elo curve at `share` turns an error of the score into one of Elo.
        Z_95 * standard_error * ELO_PER_LOGIT / (share * (1.0 - share))
    }

    /// Whether the first entrant is stronger or weaker, or `None` if the interval holds 0.
    pub fn verdict(&self) -> Option<Ordering> {
        let elo = self.elo();
        (elo.abs() > self.elo_margin()).then(|| elo.total_cmp(&0.0))
    }

    pub(super) fn trial_count(&self) -> f64 {
        self.sum_over_trials(|_| 1.0)
    }

    /// The mean score of a trial, or that of a draw if there are no trials.
    pub(super) fn mean_score(&self) -> f64 {
        if self.trial_count() == 0.0 { 0.5 } else { self.total_score() / self.trial_count() }
    }

    /// The variance of the score from trial to trial, with the [`PRIOR_TRIALS`].
    pub(super) fn score_variance(&self) -> f64 {
        let mean = self.mean_score();
        let squared_deviation = |score: f64| (score - mean).powi(2);
        let of_trials = self.sum_over_trials(squared_deviation);
        let of_prior = PRIOR_TRIALS * (squared_deviation(0.0) + squared_deviation(1.0));
        (of_trials + of_prior) / (self.trial_count() + 2.0 * PRIOR_TRIALS)
    }

    fn total_score(&self) -> f64 {
        self.sum_over_trials(|score| score)
    }

    /// Adds up `term` of each trial's score.
    fn sum_over_trials(&self, term: impl Fn(f64) -> f64) -> f64 {
        let counted_scores = self.trials.into_iter().zip(TRIAL_SCORES);
        counted_scores.map(|(count, score)| count as f64 * term(score)).sum()
    }
}
