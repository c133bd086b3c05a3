//! Elo ratings by maximum likelihood in the Bradley-Terry model.
//!
//! Each pair that meets is given one extra drawn game, which keeps a clean sweep finite.

use std::f64::consts::LN_10;

/// A square table of numbers.
pub(super) type Table = Vec<Vec<f64>>;

pub(super) const ELO_PER_LOGIT: f64 = 400.0 / LN_10;
/// The standard deviations that hold 95% of a normal distribution.
pub(super) const Z_95: f64 = 1.959_964;

pub(super) struct Rating {
    pub elo: f64,
    pub margin: f64,
}

/// The points of `count` entrants before any game: the extra draw of each of `pairs`.
pub(super) fn extra_draws(count: usize, pairs: &[[usize; 2]]) -> Table {
    let mut points = vec![vec![0.0; count]; count];
    for &[a, b] in pairs {
        (points[a][b], points[b][a]) = (0.5, 0.5);
    }
    points
}

/// The ratings, with a mean of 0, where `points[a][b]` is what `a` scored against `b` on top of
/// [`extra_draws`].
pub(super) fn ratings(points: &Table) -> Vec<Rating> {
    let count = points.len();
    let mut logits = vec![0.0; count];
    let mut covariance = Table::new();
    // Newton's method, with short steps so that it cannot overshoot.
    for _ in 0..200 {
        let (gradient, information) = slopes(points, &logits);
        covariance = inverse(information);
        let dot = |row: &Vec<f64>| row.iter().zip(&gradient).map(|(a, b)| a * b).sum::<f64>();
        let step: Vec<f64> = covariance.iter().map(dot).collect();
        let longest = step.iter().fold(0.0, |longest, step| step.abs().max(longest));
        logits.iter_mut().zip(&step).for_each(|(logit, step)| *logit += step / longest.max(1.0));
        if longest < 1e-10 {
            break;
        }
    }
    let rating = |index: usize| {
        let variance = (covariance[index][index] - 1.0 / count as f64).max(0.0);
        Rating {
            elo: ELO_PER_LOGIT * logits[index],
            margin: Z_95 * ELO_PER_LOGIT * variance.sqrt(),
        }
    };
    (0..count).map(rating).collect()
}

/// The log-likelihood's gradient and Fisher information. Only differences of ratings matter, so
/// the information is singular; `1 / count` in each cell mends that, and adds the same to each
/// cell of its inverse.
fn slopes(points: &Table, logits: &[f64]) -> (Vec<f64>, Table) {
    let count = logits.len();
    let mut gradient = vec![0.0; count];
    let mut information = vec![vec![1.0 / count as f64; count]; count];
    for a in 0..count {
        for b in (0..count).filter(|&b| b != a) {
            let games = points[a][b] + points[b][a];
            let expected = 1.0 / (1.0 + (logits[b] - logits[a]).exp());
            gradient[a] += points[a][b] - games * expected;
            information[a][a] += games * expected * (1.0 - expected);
            information[a][b] -= games * expected * (1.0 - expected);
        }
    }
    (gradient, information)
}

/// The inverse of a positive definite matrix, by Gauss-Jordan elimination in place.
fn inverse(mut matrix: Table) -> Table {
    for pivot in 0..matrix.len() {
        let scale = std::mem::replace(&mut matrix[pivot][pivot], 1.0);
        matrix[pivot].iter_mut().for_each(|cell| *cell /= scale);
        let pivot_row = matrix[pivot].clone();
        for (_, row) in matrix.iter_mut().enumerate().filter(|&(index, _)| index != pivot) {
            let factor = std::mem::take(&mut row[pivot]);
            row.iter_mut().zip(&pivot_row).for_each(|(cell, above)| *cell -= factor * above);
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
