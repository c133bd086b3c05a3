//! Tests of the strategies, hints and reviews on boards of every size.

use std::ops::ControlFlow;
use std::time::Duration;

use ai::link4::arena::{self, Entrant, MatchOptions, Scoreboard};
use ai::link4::{Opponent, Quality, Score, SolveError, Solver, Value, VariantLink4};
use ai::{Choice, Context, Kernel, Limits, Outlook, Strategy, StrategyError};
use core_board::{Column, Player, Variant, VariantGame};
use rstest::rstest;

use crate::link4_variants::{game, late_games, small_variants};
use crate::support::{bookless, context, solver};

/// Far more time than any proof here needs.
const AMPLE_TIME: Duration = Duration::from_secs(600);

#[test]
fn with_time_enough_hints_reviews_and_perfect_are_exact() {
    let solver = solver();
    let limits = Limits::default();
    for variant in small_variants() {
        let (game, _) = late_games(variant, 5, 0..4).next().unwrap();
        let review = solver.review_variant(&game, AMPLE_TIME, &limits).unwrap();
        for (index, judged) in review.moves.iter().enumerate() {
            let scores = solver.query(&limits).scores(judged.position).unwrap();
            let values: Vec<_> = scores.into_iter().map(|score| score.map(Value::Exact)).collect();
            let best = values.iter().copied().max().unwrap();
            assert_eq!(solver.hint(judged.position, AMPLE_TIME, &limits).unwrap(), values);

            assert!(judged.is_proved());
            assert_eq!(Some(judged.value), values[judged.column.index()]);
            assert_eq!(Some(judged.best_value), best);
            assert_eq!(values[judged.best.index()], best);
            assert_eq!(judged.best == judged.column, judged.quality() == Quality::Best);

            let perfect_choice = |solver: &Solver| {
                let mut perfect = Opponent::Perfect.variant_strategy(solver, AMPLE_TIME);
                perfect.choose(&game.truncated(index), &mut context(index as u64)).unwrap()
            };
            let choice = perfect_choice(&solver);
            assert!(choice.proved);
            assert_eq!(values[choice.play.index()], best);
            if index.is_multiple_of(5) {
                // What the table holds must not change a seeded game.
                assert_eq!(choice, perfect_choice(&bookless(Kernel::default(), 1)));
            }
        }
    }
}

/// Whether all that `value` claims to have proved is true of `score`.
fn is_consistent(value: Value, score: Score) -> bool {
    value.score().is_none_or(|claimed| claimed == score)
        && value.verdict().is_none_or(|claimed| claimed == score.verdict())
}

#[rstest]
fn whatever_a_hurried_answer_calls_proved_is_true(#[values("7x5", "8x4", "6x6")] variant: &str) {
    let reference = solver();
    let limits = Limits::default();
    let mut met_inexact_hint = false;
    for (game, _) in late_games(variant.parse().unwrap(), 6, 18..24).take(5) {
        let scores = reference.query(&limits).scores(game.position()).unwrap();
        let hurried = bookless(Kernel::default(), 1);

        // The time grows from zero until all is exact, so every stage is met at any speed.
        for round in 0.. {
            let time = Duration::from_micros(100 * ((1 << round) - 1));
            let values = hurried.hint(game.position(), time, &limits).unwrap();
            assert!(values.iter().map(Option::is_some).eq(scores.iter().map(Option::is_some)));
            for (&value, &score) in values.iter().flatten().zip(scores.iter().flatten()) {
                assert!(is_consistent(value, score), "{game}");
            }
            if values.iter().flatten().all(|value| value.score().is_some()) {
                break;
            }
            met_inexact_hint = true;
        }

        hurried.reset();
        let mut context = context(1);
        context.limits.nodes = Some(30_000);
        let mut perfect = Opponent::Perfect.variant_strategy(&hurried, AMPLE_TIME);
        let choice = perfect.choose(&game, &mut context).unwrap();
        let chosen_score = scores[choice.play.index()];
        if choice.proved {
            assert_eq!(Some(&chosen_score), scores.iter().max(), "{game}");
        }
        if let Some(Outlook::WinsIn(_)) = context.outlook {
            assert!(chosen_score.unwrap().value() > 0, "{game}");
        }
    }
    assert!(met_inexact_hint, "no hint was hurried enough to test anything");
}

/// With no time at all, every search stops at its first check of the clock. So a review proves just
/// what needs no search, however fast the machine is.
#[test]
fn a_review_without_time_proves_the_end_and_estimates_the_opening() {
    // The first player's third disc makes a double threat, and the fourth wins.
    let game = game("10x10", "eeffdcg");
    // A review that ignored its time would fail at this limit, and not run for ever.
    let mut limits = Limits::default();
    limits.nodes = Some(1_000_000);
    let review = solver().review_variant(&game, Duration::ZERO, &limits).unwrap();

    for judged in &review.moves[..3] {
        assert!(matches!(judged.value, Value::Estimate(_)), "{judged:?}");
        assert!(!judged.is_proved() && !judged.is_best_proved, "{judged:?}");
    }

    // The move that allows the double threat is known to lose, but not that any other does better.
    let win = Score::quickest_win(game.variant());
    assert_eq!(review.moves[3].value, Value::Exact(-win));
    assert_eq!(review.moves[3].proved_quality(), None);

    for (judged, score) in review.moves[4..].iter().zip([win, -win, win]) {
        assert_eq!(judged.value, Value::Exact(score));
        assert_eq!(judged.proved_quality(), Some(Quality::Best));
    }
    assert_eq!(review.accuracy(Player::First), Some(1.0));
}

#[test]
fn a_stopped_hint_or_review_is_an_error_and_perfect_still_blocks() {
    let solver = solver();
    let game = game("9x7", "15151");
    let stopped = Limits::default();
    stopped.stop.raise();
    assert_eq!(solver.hint(game.position(), AMPLE_TIME, &stopped), Err(SolveError::Stopped));
    assert_eq!(solver.review_variant(&game, AMPLE_TIME, &stopped), Err(SolveError::Stopped));

    let mut context = context(1);
    context.limits = stopped;
    let mut perfect = Opponent::Perfect.variant_strategy(&solver, AMPLE_TIME);
    let choice = perfect.choose(&game, &mut context).unwrap();
    assert_eq!(choice.play.number(), 1);
    assert!(choice.proved);
}

#[test]
fn on_the_standard_board_no_clock_cuts_a_proof_short() {
    let solver = bookless(Kernel::default(), 8);
    let game = game("7x6", "475772722323");
    let mut perfect = Opponent::Perfect.variant_strategy(&solver, Duration::ZERO);
    assert!(perfect.choose(&game, &mut context(1)).unwrap().proved);

    let hint = solver.hint(game.position(), Duration::ZERO, &Limits::default()).unwrap();
    assert!(hint.into_iter().flatten().all(|value| value.score().is_some()));
}

/// A game in which the first player is to move and can win at once, and the index of that column.
/// The line is vertical where the board is tall enough, and else along the bottom row.
fn game_before_a_win(variant: Variant) -> (VariantGame, usize) {
    let last_column = variant.width() as usize - 1;
    let discs_each = variant.connect() as usize - 1;
    let is_vertical = variant.height() >= variant.connect();

    let mut game = VariantGame::new(variant);
    for turn in 0..discs_each {
        // The second player stays out of the way, in the last column or on top of the line.
        let columns = if is_vertical { [0, last_column] } else { [turn, turn] };
        for index in columns {
            game.play(variant.column(index).unwrap()).unwrap();
        }
    }
    (game, if is_vertical { 0 } else { discs_each })
}

#[test]
fn every_strategy_takes_a_win_or_blocks_on_every_board() {
    let solver = solver();
    // `random` sees nothing, and `minimax:8` is too slow for the large boards.
    let skipped = [Opponent::Random, "minimax:8".parse().unwrap()];
    for variant in Variant::all() {
        let (to_win, column) = game_before_a_win(variant);
        let to_block = to_win.truncated(to_win.moves().len() - 1);
        for opponent in Opponent::LADDER.iter().filter(|opponent| !skipped.contains(opponent)) {
            for game in [&to_win, &to_block] {
                let mut player = opponent.variant_strategy(&solver, Duration::ZERO);
                let choice = player.choose(game, &mut context(1)).unwrap();
                assert_eq!(choice.play.index(), column, "{opponent} after {game} on {variant}");
            }
        }
    }
}

/// A strategy that gets a fixed number of nodes for each move, so that no clock affects its play.
struct WithNodeLimit(Box<dyn Strategy<VariantLink4>>);

impl Strategy<VariantLink4> for WithNodeLimit {
    fn choose(
        &mut self,
        game: &VariantGame,
        context: &mut Context,
    ) -> Result<Choice<Column>, StrategyError> {
        let mut limited = context.clone();
        limited.limits.nodes = Some(50_000);
        self.0.choose(game, &mut limited)
    }
}

#[test]
fn with_a_budget_of_nodes_perfect_beats_minimax_on_a_large_board() {
    let entrants = [
        Entrant::for_any_variant("perfect", || {
            Box::new(WithNodeLimit(Opponent::Perfect.variant_strategy(&solver(), AMPLE_TIME)))
        }),
        Entrant::for_any_variant("minimax", || {
            Opponent::default().variant_strategy(&solver(), AMPLE_TIME)
        }),
        Entrant::new("standard only", || Box::new(ai::Random)),
    ];
    let mut options = MatchOptions::default();
    options.openings = 4;
    let schedule = arena::schedule("9x7".parse().unwrap(), entrants.len(), &options);

    let mut scoreboard = Scoreboard::new(entrants.len(), &options);
    arena::stream(
        schedule,
        &entrants,
        &options,
        |_, _| {},
        |index, record| {
            scoreboard.add(index, &record);
            ControlFlow::Continue(())
        },
    );

    // Each pair plays eight games, and the entrant for the standard board forfeits all of its own.
    let standings = scoreboard.standings();
    assert!(standings[0].wins >= 8 + 7, "{standings:?}");
    assert_eq!(standings[2].forfeits, 16);
}
