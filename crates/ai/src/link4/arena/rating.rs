//! Elo ratings by maximum likelihood in the Bradley-Terry model.
//!
//! In that model each entrant has a strength, and the difference of two strengths is the logit (the
//! logarithm of the odds) of the one's score against the other. Elo is the same on another scale.
//! Each pair that meets is given one extra drawn game, which keeps a clean sweep's rating finite.

use std::f64::consts::LN_10;

/// A square matrix, as a list of rows.
pub(super) type Matrix = Vec<Vec<f64>>;

/// A lead of 400 Elo stands for odds of 10 to 1.
pub(super) const ELO_PER_LOGIT: f64 = 400.0 / LN_10;
/// This many standard deviations on each side of its mean hold 95% of a normal distribution.
pub(super) const Z_95: f64 = 1.959_964;

const MAX_NEWTON_STEPS: usize = 200;
/// The fit is done when no strength changes by this many logits in a step.
const TOLERANCE: f64 = 1e-10;

/// The mean points per game of an entrant that leads by `elo`.
pub(super) fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + (-elo / ELO_PER_LOGIT).exp())
}

/// One entrant's rating.
pub(super) struct Rating {
    pub elo: f64,
    /// Half the width of the 95% confidence interval, in Elo.
    pub margin: f64,
}

/// The points of `entrant_count` entrants before any game: the extra draw of each of `pairs`.
pub(super) fn prior_points(entrant_count: usize, pairs: &[[usize; 2]]) -> Matrix {
    let mut points = vec![vec![0.0; entrant_count]; entrant_count];
    for &[a, b] in pairs {
        points[a][b] = 0.5;
        points[b][a] = 0.5;
    }
    points
}

/// The ratings, with a mean of 0, where `points[a][b]` is what `a` scored against `b` on top of
/// the [`prior_points`].
pub(super) fn ratings(points: &Matrix) -> Vec<Rating> {
    let count = points.len();
    let mut logits = vec![0.0; count];
    let mut covariance = Matrix::new();

    // This is Newton's method. A step is shortened to at most one logit, so it cannot overshoot by
    // much.
    for _ in 0..MAX_NEWTON_STEPS {
        let Derivatives { gradient, information } = derivatives(points, &logits);
        covariance = inverse(information);
        let step: Vec<f64> = covariance.iter().map(|row| dot_product(row, &gradient)).collect();
        let largest_change = step.iter().map(|change| change.abs()).fold(0.0, f64::max);
        for (logit, change) in logits.iter_mut().zip(step) {
            *logit += change / largest_change.max(1.0);
        }
        if largest_change < TOLERANCE {
            break;
        }
    }

    let rating = |index: usize| {
        // This takes out the constant that `Derivatives::information` has added.
        let variance = (covariance[index][index] - 1.0 / count as f64).max(0.0);
        Rating {
            elo: ELO_PER_LOGIT * logits[index],
            margin: Z_95 * ELO_PER_LOGIT * variance.sqrt(),
        }
    };
    (0..count).map(rating).collect()
}

/// The first and second derivatives of the log-likelihood by the entrants' strengths.
struct Derivatives {
    gradient: Vec<f64>,
    /// The Fisher information, plus `1 / count` in each cell. Only differences of ratings matter,
    /// so the information itself is singular. The constant mends that, and adds the same amount to
    /// each cell of the inverse.
    information: Matrix,
}

fn derivatives(points: &Matrix, logits: &[f64]) -> Derivatives {
    let count = logits.len();
    let mut gradient = vec![0.0; count];
    let mut information = vec![vec![1.0 / count as f64; count]; count];
    for a in 0..count {
        for b in (0..count).filter(|&b| b != a) {
            let games = points[a][b] + points[b][a];
            let expected_score = 1.0 / (1.0 + (logits[b] - logits[a]).exp());
            let variance = games * expected_score * (1.0 - expected_score);
            gradient[a] += points[a][b] - games * expected_score;
            information[a][a] += variance;
            information[a][b] -= variance;
        }
    }
    Derivatives { gradient, information }
}

fn dot_product(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(a, b)| a * b).sum()
}

/// The inverse of a positive definite matrix, by Gauss-Jordan elimination in place.
fn inverse(mut matrix: Matrix) -> Matrix {
    for pivot in 0..matrix.len() {
        // The pivot's column is not needed after this step, so it takes the identity's column,
        // which the row operations turn into that of the inverse.
        let scale = std::mem::replace(&mut matrix[pivot][pivot], 1.0);
        for cell in &mut matrix[pivot] {
            *cell /= scale;
        }

        let pivot_row = matrix[pivot].clone();
        for (index, row) in matrix.iter_mut().enumerate() {
            if index == pivot {
                continue;
            }
            let factor = std::mem::replace(&mut row[pivot], 0.0);
            for (cell, pivot_cell) in row.iter_mut().zip(&pivot_row) {
                *cell -= factor * pivot_cell;
            }
        }
    }
    matrix
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    // With the extra draw, n games and a share p of the points, each of two entrants is
    // 200 log10(p / (1 - p)) from the mean, give or take 1.96 (200 / ln 10) / sqrt(n p (1 - p)).
    #[rstest]
    #[case::even(49.5, 49.5, 0.0, 34.05)]
    #[case::three_to_one(74.5, 24.5, 95.42, 39.32)]
    #[case::clean_sweep(100.0, 0.0, 460.64, 241.35)]
    #[case::no_games(0.0, 0.0, 0.0, 340.48)]
    fn two_entrants_match_the_closed_form(
        #[case] won: f64,
        #[case] lost: f64,
        #[case] elo: f64,
        #[case] margin: f64,
    ) {
        let ratings = ratings(&vec![vec![0.0, won + 0.5], vec![lost + 0.5, 0.0]]);
        assert!((ratings[0].elo - elo).abs() < 0.01, "{}", ratings[0].elo);
        assert!((ratings[1].elo + elo).abs() < 0.01);
        assert!((ratings[0].margin - margin).abs() < 0.01, "{}", ratings[0].margin);
    }

    #[test]
    fn strengths_of_four_to_two_to_one_are_recovered() {
        let points = vec![vec![0.0, 20.0, 24.0], vec![10.0, 0.0, 20.0], vec![6.0, 10.0, 0.0]];
        let elos: Vec<f64> = ratings(&points).iter().map(|rating| rating.elo.round()).collect();
        assert_eq!(elos, [120.0, 0.0, -120.0]);
    }
}
