//! The solver, the strategies and the coach on boards of every size.

use std::collections::HashSet;
use std::time::Duration;

use ai::link4::arena::{self, Entrant, MatchOptions, Scoreboard};
use ai::link4::{Opponent, Quality, Score, SolveError, Solver, Value};
use ai::{Context, Kernel, Limits, Outlook, Rng};
use core_board::{Board, Outcome, Player, Variant, VariantGame};
use rstest::rstest;

use crate::plain_grid::Grid;
use crate::support::{bookless, solver, threads};

/// Far more than any proof here needs.
const AMPLE: Duration = Duration::from_secs(600);

fn game(variant: &str, moves: &str) -> VariantGame {
    VariantGame::parse(variant.parse().unwrap(), moves).unwrap()
}

/// Games in which nobody can win at once, ending `back` moves before that would be unavoidable.
fn late_games(
    variant: Variant,
    seed: u64,
    back: std::ops::Range<usize>,
) -> impl Iterator<Item = (VariantGame, Grid)> {
    let mut rng = Rng::new(seed, 0);
    std::iter::repeat_with(move || {
        let mut grid = Grid::new(variant.width(), variant.height(), variant.connect());
        grid.play_safely(|count| rng.below(count));
        (0..grid.moves.len().min(back.start + rng.below(back.len()))).for_each(|_| grid.undo());
        let mut game = VariantGame::new(variant);
        grid.moves.iter().for_each(|&index| game.play(variant.column(index).unwrap()).unwrap());
        (game, grid)
    })
}

fn score(solver: &Solver, board: Board) -> i32 {
    solver.query(&Limits::default()).score(board).unwrap().value()
}

/// Positions that take the plain search over `nodes` nodes are passed over.
fn agrees_with_a_plain_grid(seed: u64, each: usize, nodes: usize) {
    let (solver, mut verdicts) = (bookless(Kernel::default(), 1), HashSet::new());
    for variant in Variant::all() {
        let solved = late_games(variant, seed, 0..12)
            .filter_map(|(game, mut grid)| Some((game, grid.score(nodes)?)));
        for (game, expected) in solved.take(each) {
            let verdict = solver.query(&Limits::default()).verdict(game.position()).unwrap();
            assert_eq!(
                (verdict as i32, score(&solver, game.position())),
                (expected.signum(), expected),
                "{game} on {variant}"
            );
            verdicts.insert((variant.connect(), variant.height() % 2, verdict));
        }
        println!("{variant} agrees");
    }
    assert!(verdicts.len() >= 22, "only {verdicts:?} were met");
}

#[test]
fn late_positions_of_every_variant_score_as_on_a_plain_grid() {
    agrees_with_a_plain_grid(1, 8, 30_000);
}

#[test]
#[ignore = "takes minutes; run it with --release after changing a bound"]
fn a_million_late_positions_score_as_on_a_plain_grid() {
    agrees_with_a_plain_grid(2, 1_000_000_usize.div_ceil(Variant::all().count()), 2000);
}

/// The results of John Tromp and Christophe Steininger.
#[rstest]
#[case("4x4", 0)]
#[case("6x4", -1)]
#[case("7x4", 0)]
#[case("8x4", -1)]
#[case("5x5", 0)]
#[case("6x5", 0)]
#[case("5x6", 0)]
#[case("6x6", -1)]
#[case("4x9", 0)]
fn empty_boards_have_their_published_scores(#[case] variant: &str, #[case] expected: i32) {
    assert_eq!(score(&solver(), game(variant, "").position()), expected);
}

#[rstest]
fn every_kernel_visits_the_same_nodes_and_threads_agree(
    #[values("8x7", "9x5", "10x6", "7x10", "7x6 connect 5", "9x8 connect 3")] variant: &str,
) {
    let (prober, mut limits) = (solver(), Limits::default());
    limits.nodes = Some(100_000);
    let boards = late_games(variant.parse().unwrap(), 3, 10..30).map(|(game, _)| game.position());
    let boards: Vec<_> =
        boards.filter(|&board| prober.query(&limits).score(board).is_ok()).take(30).collect();
    let solve_all = |solver: Solver| {
        (boards.iter().map(|&board| score(&solver, board)).collect::<Vec<_>>(), solver.nodes())
    };
    let expected = solve_all(bookless(Kernel::PORTABLE, 1));
    for kernel in Kernel::available() {
        assert_eq!(solve_all(bookless(kernel, 1)), expected, "{kernel}");
    }
    assert_eq!(solve_all(bookless(Kernel::default(), 1).with_threads(threads(3))).0, expected.0);
    let mirrored = boards.iter().map(|board| score(&prober, board.mirrored()));
    assert_eq!(mirrored.collect::<Vec<_>>(), expected.0);
}

/// These boards have the same keys, and the standard one has a book.
#[test]
fn a_solver_never_answers_from_another_variant() {
    let moves = "2252576253462244111563365343671351441";
    let boards = [
        game("7x6", "44"),
        game("7x6 connect 3", "44"),
        game("7x6", moves),
        game("7x6 connect 5", moves),
        game("5x4", "33"),
        game("5x4 connect 3", "33"),
    ];
    let boards = boards.map(|game| game.position());
    let expected = boards.map(|board| score(&solver(), board));
    assert!(expected.chunks(2).all(|pair| pair[0] != pair[1]), "{expected:?}");
    let mut found = Vec::new();
    let mixed = boards.into_iter().cycle().take(60);
    solver().with_threads(threads(3)).stream(mixed, score, |score| {
        found.push(score);
        std::ops::ControlFlow::Continue(())
    });
    assert_eq!(found, expected.repeat(10));
}

#[test]
fn the_best_line_ends_as_the_score_says() {
    let (solver, limits) = (solver(), Limits::default());
    for variant in Variant::all().filter(|variant| variant.cell_count() <= 25) {
        let (mut game, _) = late_games(variant, 4, 4..12).next().unwrap();
        let (start, mut query) = (game.position(), solver.query(&limits));
        let (score, line) = (query.score(start).unwrap(), query.best_line(start).unwrap());
        line.iter().for_each(|&column| game.play(column).unwrap());
        let is_won = game.position().outcome().unwrap() != Outcome::Draw;
        assert_eq!(
            score.moves_to_win_on(start),
            is_won.then_some(line.len().div_ceil(2) as u32),
            "{game} on {variant}"
        );
        assert_eq!(Score::on(variant, score.value()), Some(score));
    }
}

#[test]
fn with_time_enough_hints_reviews_and_perfect_are_exact() {
    let (solver, limits) = (solver(), Limits::default());
    for variant in Variant::all().filter(|variant| variant.cell_count() <= 25) {
        let (game, _) = late_games(variant, 5, 0..4).next().unwrap();
        let review = solver.review_variant(&game, AMPLE, &limits).unwrap();
        for (index, judged) in review.moves.iter().enumerate() {
            let scores = solver.query(&limits).scores(judged.position).unwrap();
            let values: Vec<_> = scores.into_iter().map(|score| score.map(Value::Exact)).collect();
            let best = values.iter().copied().max().unwrap();
            assert_eq!(solver.hint(judged.position, AMPLE, &limits).unwrap(), values);
            assert_eq!(
                (Some(judged.value), Some(judged.best_value)),
                (values[judged.column.index()], best)
            );
            assert!(judged.is_proved() && values[judged.best.index()] == best);
            assert_eq!(judged.best == judged.column, judged.quality() == Quality::Best);
            let reply = |solver: &Solver| {
                let mut perfect = Opponent::Perfect.variant_strategy(solver, AMPLE);
                perfect
                    .choose(&game.truncated(index), &mut Context::new(Rng::new(index as u64, 0)))
                    .unwrap()
            };
            let choice = reply(&solver);
            assert!(choice.proved && values[choice.play.index()] == best);
            // What the table holds must not change a seeded game.
            assert!(index % 5 != 0 || choice == reply(&bookless(Kernel::default(), 1)));
        }
    }
}

#[rstest]
fn whatever_a_hurried_answer_calls_proved_is_true(#[values("7x5", "8x4", "6x6")] variant: &str) {
    let (oracle, limits, mut kinds) = (solver(), Limits::default(), HashSet::new());
    for (game, _) in late_games(variant.parse().unwrap(), 6, 18..24).take(5) {
        let hurried = bookless(Kernel::default(), 1);
        let holds = |value: Value, score: Score| {
            value.score().is_none_or(|claimed| claimed == score)
                && value.verdict().is_none_or(|claimed| claimed == score.verdict())
        };
        let scores = oracle.query(&limits).scores(game.position()).unwrap();
        // The time grows until all is exact, so every stage is met on a machine of any speed.
        for time in (0..).map(|round| Duration::from_micros(100 * ((1 << round) - 1))) {
            let values = hurried.hint(game.position(), time, &limits).unwrap();
            assert!(values.iter().map(Option::is_some).eq(scores.iter().map(Option::is_some)));
            let mut pairs = values.iter().flatten().zip(scores.iter().flatten());
            assert!(pairs.all(|(&value, &score)| holds(value, score)), "{game}");
            kinds.extend(values.iter().flatten().map(|value| value.score().is_some()));
            if values.iter().flatten().all(|value| value.score().is_some()) {
                break;
            }
        }
        hurried.reset();
        let mut context = Context::new(Rng::new(1, 0));
        context.limits.nodes = Some(30_000);
        let choice = Opponent::Perfect
            .variant_strategy(&hurried, AMPLE)
            .choose(&game, &mut context)
            .unwrap();
        assert!(
            !choice.proved || Some(&scores[choice.play.index()]) == scores.iter().max(),
            "{game}"
        );
        if let Some(Outlook::WinsIn(_)) = context.outlook {
            assert!(scores[choice.play.index()].unwrap().value() > 0, "{game}");
        }
    }
    assert_eq!(kinds.len(), 2, "both proofs and estimates were met");
}

#[test]
fn a_hurried_review_proves_the_end_and_estimates_the_opening() {
    let game = game("10x10", "eeffdcg");
    let review =
        solver().review_variant(&game, Duration::from_millis(300), &Limits::default()).unwrap();
    let (first, last) = (review.moves[0], review.moves[6]);
    assert!(
        matches!(first.value, Value::Estimate(_)) && !first.is_proved() && !first.is_best_proved
    );
    assert_eq!(
        (last.value, last.proved_quality()),
        (Value::Exact(Score::quickest_win(game.variant())), Some(Quality::Best))
    );
    assert_eq!(review.accuracy(Player::First), Some(1.0));
}

#[test]
fn a_stopped_hint_or_review_is_an_error_and_perfect_still_blocks() {
    let (solver, game, stopped) = (solver(), game("9x7", "15151"), Limits::default());
    stopped.stop.raise();
    assert_eq!(solver.hint(game.position(), AMPLE, &stopped), Err(SolveError::Stopped));
    assert_eq!(solver.review_variant(&game, AMPLE, &stopped), Err(SolveError::Stopped));
    let mut context = Context::new(Rng::new(1, 0));
    context.limits = stopped;
    let choice =
        Opponent::Perfect.variant_strategy(&solver, AMPLE).choose(&game, &mut context).unwrap();
    assert_eq!((choice.play.number(), choice.proved), (1, true));
}

#[test]
fn on_the_standard_board_no_clock_cuts_a_proof_short() {
    let (solver, game, limits) =
        (bookless(Kernel::default(), 8), game("7x6", "475772722323"), Limits::default());
    let mut perfect = Opponent::Perfect.variant_strategy(&solver, Duration::ZERO);
    assert!(perfect.choose(&game, &mut Context::new(Rng::new(1, 0))).unwrap().proved);
    let hint = solver.hint(game.position(), Duration::ZERO, &limits).unwrap();
    assert!(hint.into_iter().flatten().all(|value| value.score().is_some()));
}

#[test]
fn every_strategy_takes_a_win_or_blocks_on_every_board() {
    let solver = solver();
    for variant in Variant::all() {
        // The first player stacks or lines up all but one disc, and the second is out of the way.
        let (last, length) = (variant.width() as usize - 1, variant.connect() as usize - 1);
        let upright = variant.height() >= variant.connect();
        let pairs = (0..length).flat_map(|index| if upright { [0, last] } else { [index, index] });
        let mut game = VariantGame::new(variant);
        pairs.for_each(|index| game.play(variant.column(index).unwrap()).unwrap());
        let wanted = if upright { 0 } else { length };
        for opponent in
            Opponent::LADDER[1..].iter().filter(|opponent| opponent.to_string() != "minimax:8")
        {
            for game in [game.clone(), game.truncated(2 * length - 1)] {
                let choice = opponent
                    .variant_strategy(&solver, Duration::ZERO)
                    .choose(&game, &mut Context::new(Rng::new(1, 0)));
                assert_eq!(
                    choice.unwrap().play.index(),
                    wanted,
                    "{opponent} after {game} on {variant}"
                );
            }
        }
    }
}

#[test]
fn with_a_budget_of_nodes_perfect_beats_minimax_on_a_large_board() {
    struct Budgeted(Box<dyn ai::Strategy<ai::link4::VariantLink4>>);
    impl ai::Strategy<ai::link4::VariantLink4> for Budgeted {
        fn choose(
            &mut self,
            game: &VariantGame,
            context: &mut Context,
        ) -> Result<ai::Choice<core_board::Column>, ai::StrategyError> {
            let mut budgeted = context.clone();
            budgeted.limits.nodes = Some(50_000);
            self.0.choose(game, &mut budgeted)
        }
    }
    let entrants = [
        Entrant::for_any_variant("perfect", || {
            Box::new(Budgeted(Opponent::Perfect.variant_strategy(&solver(), AMPLE)))
        }),
        Entrant::for_any_variant("minimax", || {
            Opponent::default().variant_strategy(&solver(), AMPLE)
        }),
        Entrant::new("standard only", || Box::new(ai::Random)),
    ];
    let mut options = MatchOptions::default();
    options.openings = 4;
    let mut scoreboard = Scoreboard::new(3, &options);
    arena::stream(
        arena::schedule("9x7".parse().unwrap(), 3, &options),
        &entrants,
        &options,
        |_, _| {},
        |index, record| {
            scoreboard.add(index, &record);
            std::ops::ControlFlow::Continue(())
        },
    );
    let standings = scoreboard.standings();
    assert!(standings[0].wins >= 8 + 7, "{standings:?}");
    assert_eq!(standings[2].forfeits, 16);
}
