//! The confidence interval and the sequential test, in simulated matches of known strength.

use std::cmp::Ordering;

use ai::Rng;
use ai::link4::arena::{HeadToHead, Hypothesis, Sprt};
use rstest::rstest;

const SIMULATED_MATCHES: usize = 2000;

/// A source of random trials, which are pairs of games, with the mean score of a lead of `elo`.
#[derive(Clone, Copy)]
struct TrialModel {
    elo: f64,
    /// The share of openings that give each entrant one win, whoever is stronger.
    lopsided: f64,
    /// The share of draws among the games of the other openings.
    draws: f64,
}

impl TrialModel {
    fn add_trial(self, pair: &mut HeadToHead, rng: &mut Rng) {
        let half_points = if uniform(rng) < self.lopsided {
            2
        } else {
            self.half_points_of_game(rng) + self.half_points_of_game(rng)
        };
        pair.trials[half_points] += 1;
    }

    /// Simulates a game from an opening that is not lopsided.
    fn half_points_of_game(self, rng: &mut Rng) -> usize {
        let mean_score = 1.0 / (1.0 + 10_f64.powf(-self.elo / 400.0));
        let wins = (mean_score - self.lopsided / 2.0) / (1.0 - self.lopsided) - self.draws / 2.0;
        assert!(wins > 0.0 && wins + self.draws < 1.0, "the model cannot have this lead");

        match uniform(rng) {
            chance if chance < wins => 2,
            chance if chance < wins + self.draws => 1,
            _ => 0,
        }
    }
}

/// A random number from 0 to 1.
fn uniform(rng: &mut Rng) -> f64 {
    rng.bits() as f64 / u64::MAX as f64
}

/// The share of simulated matches for which `simulate` returns true.
fn share_of_matches(mut simulate: impl FnMut(&mut Rng) -> bool) -> f64 {
    let mut rng = Rng::new(1, 0);
    let mut count = 0;
    for _ in 0..SIMULATED_MATCHES {
        count += usize::from(simulate(&mut rng));
    }
    count as f64 / SIMULATED_MATCHES as f64
}

#[rstest]
#[case::even(0.0, 0.0, 0.1, 50)]
#[case::small_lead(30.0, 0.0, 0.1, 100)]
#[case::lopsided_openings(30.0, 0.6, 0.05, 200)]
#[case::drawish(10.0, 0.0, 0.7, 200)]
#[case::large_lead(200.0, 0.0, 0.1, 50)]
#[case::crushing(-450.0, 0.0, 0.02, 100)]
#[case::long(50.0, 0.3, 0.1, 1000)]
fn the_interval_covers_the_truth_about_95_times_in_100(
    #[case] elo: f64,
    #[case] lopsided: f64,
    #[case] draws: f64,
    #[case] trials: usize,
) {
    let model = TrialModel { elo, lopsided, draws };
    let covered = share_of_matches(|rng| {
        let mut pair = HeadToHead::default();
        for _ in 0..trials {
            model.add_trial(&mut pair, rng);
        }
        (pair.elo() - elo).abs() <= pair.elo_margin()
    });
    assert!((0.93..=0.97).contains(&covered), "{covered}");
}

#[rstest]
#[case::plain("0,30", 0.0, 0.1)]
#[case::lopsided_openings("0,20", 0.6, 0.05)]
#[case::drawish("-10,10", 0.0, 0.7)]
#[case::coarse("0,100", 0.0, 0.1)]
fn each_wrong_answer_comes_about_5_times_in_100(
    #[case] sprt: Sprt,
    #[case] lopsided: f64,
    #[case] draws: f64,
    #[values(Hypothesis::H0, Hypothesis::H1)] truth: Hypothesis,
) {
    let [elo0, elo1] = sprt.elos();
    let elo = if truth == Hypothesis::H0 { elo0 } else { elo1 };
    let model = TrialModel { elo, lopsided, draws };
    let wrong = share_of_matches(|rng| {
        let mut pair = HeadToHead::default();
        while !sprt.is_over(&pair) {
            model.add_trial(&mut pair, rng);
        }
        sprt.result(&pair) != Some(truth)
    });
    assert!((0.03..=0.065).contains(&wrong), "{wrong}");
}

#[rstest]
#[case::no_games([0; 5], None)]
#[case::one_sweep([0, 0, 0, 0, 1], None)]
#[case::all_level([0, 0, 30, 0, 0], None)]
#[case::clean_sweep([0, 0, 0, 0, 50], Some(Ordering::Greater))]
#[case::swept([10, 0, 0, 0, 0], Some(Ordering::Less))]
fn equal_trials_leave_a_finite_interval(
    #[case] trials: [usize; 5],
    #[case] verdict: Option<Ordering>,
) {
    let mut pair = HeadToHead::default();
    pair.trials = trials;
    assert_eq!(pair.verdict(), verdict);
    assert!(pair.elo().is_finite());
    assert!((1.0..2000.0).contains(&pair.elo_margin()));
    assert!(Sprt::new(0.0, 10.0).unwrap().llr(&pair).is_finite());
}

#[test]
fn many_trials_give_the_textbook_figures() {
    let mut pair = HeadToHead::default();
    pair.trials = [1000, 2000, 3000, 2000, 2000];
    // The mean is 0.55 and the variance 0.0975; 0 and 10 Elo score 0.5 and 0.514387.
    assert!((pair.elo() - 34.86).abs() < 0.01);
    assert!((pair.elo_margin() - 4.30).abs() < 0.01);
    assert!((Sprt::new(0.0, 10.0).unwrap().llr(&pair) - 63.16).abs() < 0.05);
}

#[rstest]
fn a_test_needs_two_numbers_in_order(
    #[values("", "5", "5,5", "10,0", "0,nan", "0,inf", "0,1,2")] text: &str,
) {
    assert!(text.parse::<Sprt>().is_err());
}
