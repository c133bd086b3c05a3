//! The Elo scale, on which players are rated against levels and against puzzles.

/// A lead of this many points makes the odds of winning ten to one.
pub const POINTS_PER_TENFOLD_ODDS: f64 = 400.0;

/// Returns the share of the points that a player with `rating` expects against `opponent`.
pub fn expected_score(rating: f64, opponent: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf((opponent - rating) / POINTS_PER_TENFOLD_ODDS))
}
