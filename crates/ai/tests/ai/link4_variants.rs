//! Tests of the solver, the strategies and the coach on boards of every size.

use std::collections::{HashMap, HashSet};
use std::ops::{ControlFlow, Range};
use std::time::Duration;

use ai::link4::arena::{self, Entrant, MatchOptions, Scoreboard};
use ai::link4::{Opponent, Quality, Score, SolveError, Solver, Value, VariantLink4};
use ai::{Choice, Context, Kernel, Limits, Outlook, Rng, Strategy, StrategyError};
use core_board::{Board, Column, Outcome, Player, Variant, VariantGame};
use rstest::rstest;

use crate::plain_grid::Grid;
use crate::support::{bookless, context, solver, threads};

/// Far more time than any proof here needs.
const AMPLE_TIME: Duration = Duration::from_secs(600);

fn game(variant: &str, moves: &str) -> VariantGame {
    VariantGame::parse(variant.parse().unwrap(), moves).unwrap()
}

/// Endless random games in which nobody can win at once, each also as a plain grid. A game is
/// played until it has no safe move, and then a number of moves from `taken_back` is taken back.
fn late_games(
    variant: Variant,
    seed: u64,
    taken_back: Range<usize>,
) -> impl Iterator<Item = (VariantGame, Grid)> {
    let mut rng = Rng::new(seed, 0);
    std::iter::repeat_with(move || {
        let mut grid = Grid::new(variant.width(), variant.height(), variant.connect());
        grid.play_safely(|count| rng.below(count));
        grid.undo_up_to(taken_back.start + rng.below(taken_back.len()));

        let mut game = VariantGame::new(variant);
        for &index in &grid.moves {
            game.play(variant.column(index).unwrap()).unwrap();
        }
        (game, grid)
    })
}

/// The variants that are solved in a moment from any position.
fn small_variants() -> impl Iterator<Item = Variant> {
    Variant::all().filter(|variant| variant.cell_count() <= 25)
}

fn score(solver: &Solver, board: Board) -> i32 {
    solver.query(&Limits::default()).score(board).unwrap().value()
}

/// Compares the solver with the plain grid on `per_variant` positions of every variant. It passes
/// over those that take the grid more than `max_nodes` nodes.
fn assert_agrees_with_a_plain_grid(seed: u64, per_variant: usize, max_nodes: usize) {
    let solver = bookless(Kernel::default(), 1);
    let mut kinds_met = HashSet::new();
    for variant in Variant::all() {
        let solved = late_games(variant, seed, 0..12)
            .filter_map(|(game, mut grid)| Some((game, grid.score(max_nodes)?)));
        for (game, expected) in solved.take(per_variant) {
            let verdict = solver.query(&Limits::default()).verdict(game.position()).unwrap();
            assert_eq!(verdict as i32, expected.signum(), "{game} on {variant}");
            assert_eq!(score(&solver, game.position()), expected, "{game} on {variant}");
            kinds_met.insert((variant.connect(), variant.height() % 2, verdict));
        }
        println!("{variant} agrees");
    }
    // Four lengths of line, odd and even heights, and three verdicts make 24 kinds.
    assert!(kinds_met.len() >= 22, "only {kinds_met:?} were met");
}

#[test]
fn late_positions_of_every_variant_score_as_on_a_plain_grid() {
    assert_agrees_with_a_plain_grid(1, 8, 30_000);
}

#[test]
#[ignore = "takes minutes; run it with --release after changing a bound"]
fn a_million_late_positions_score_as_on_a_plain_grid() {
    assert_agrees_with_a_plain_grid(2, 1_000_000_usize.div_ceil(Variant::all().count()), 2000);
}

/// These are the results of John Tromp and Christophe Steininger.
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

/// The score of the position on `grid` by plain negamax, which remembers every score in `known`.
fn negamax(grid: &mut Grid, known: &mut HashMap<Vec<u8>, i32>) -> i32 {
    if grid.can_win() {
        return (grid.empty_cells() as i32 + 1) / 2;
    }
    if let Some(&score) = known.get(&grid.key()[..]) {
        return score;
    }
    let mut best = None;
    for column in 0..grid.width() {
        if grid.is_open(column) {
            grid.play(column);
            best = best.max(Some(-negamax(grid, known)));
            grid.undo();
        }
    }
    let score = best.unwrap_or(0);
    known.insert(grid.key().into(), score);
    score
}

/// Nobody has published these. A quick win is found by deepening, and any other score by negamax.
fn assert_empty_board_scores_as_on_a_plain_grid(variant: Variant) {
    let mut grid = Grid::new(variant.width(), variant.height(), variant.connect());
    let expected = match variant.connect() {
        3 => grid.score(usize::MAX).unwrap(),
        _ => negamax(&mut grid, &mut HashMap::new()),
    };
    assert_eq!(score(&solver(), Board::empty(variant)), expected, "{variant}");
}

#[test]
fn empty_boards_with_three_in_a_row_score_as_on_a_plain_grid() {
    for variant in Variant::all().filter(|variant| variant.connect() == 3) {
        assert_empty_board_scores_as_on_a_plain_grid(variant);
    }
}

#[rstest]
#[ignore = "takes a minute and some GB of memory; run it with --release"]
fn small_empty_boards_with_five_in_a_row_score_as_on_a_plain_grid(
    #[values("5x4 connect 5", "4x5 connect 5")] variant: &str,
) {
    assert_empty_board_scores_as_on_a_plain_grid(variant.parse().unwrap());
}

#[rstest]
fn every_kernel_visits_the_same_nodes_and_threads_agree(
    #[values("8x7", "9x5", "10x6", "7x10", "7x6 connect 5", "9x8 connect 3")] variant: &str,
) {
    let reference = solver();
    let mut few_nodes = Limits::default();
    few_nodes.nodes = Some(100_000);
    let is_quick = |board: &Board| reference.query(&few_nodes).score(*board).is_ok();
    let boards = late_games(variant.parse().unwrap(), 3, 10..30).map(|(game, _)| game.position());
    let boards: Vec<Board> = boards.filter(is_quick).take(30).collect();
    let scores_by = |solver: &Solver| -> Vec<i32> {
        boards.iter().map(|&board| score(solver, board)).collect()
    };

    let portable = bookless(Kernel::PORTABLE, 1);
    let expected = scores_by(&portable);
    for kernel in Kernel::available() {
        let solver = bookless(kernel, 1);
        assert_eq!(scores_by(&solver), expected, "{kernel}");
        assert_eq!(solver.nodes(), portable.nodes(), "{kernel}");
    }

    let threaded = bookless(Kernel::default(), 1).with_threads(threads(3));
    assert_eq!(scores_by(&threaded), expected);
    let mirrored: Vec<_> = boards.iter().map(|board| score(&reference, board.mirrored())).collect();
    assert_eq!(mirrored, expected);
}

/// The two boards of each pair have the same key but different scores, and the standard board has a
/// book as well.
#[test]
fn a_solver_never_answers_from_another_variant() {
    let moves = "2252576253462244111563365343671351441";
    let games = [
        game("7x6", "44"),
        game("7x6 connect 3", "44"),
        game("7x6", moves),
        game("7x6 connect 5", moves),
        game("5x4", "33"),
        game("5x4 connect 3", "33"),
    ];
    let boards = games.map(|game| game.position());
    let expected = boards.map(|board| score(&solver(), board));
    assert!(expected.chunks(2).all(|pair| pair[0] != pair[1]), "{expected:?}");

    let mut found = Vec::new();
    let mixed = boards.into_iter().cycle().take(10 * boards.len());
    solver().with_threads(threads(3)).stream(mixed, score, |score| {
        found.push(score);
        ControlFlow::Continue(())
    });
    assert_eq!(found, expected.repeat(10));
}

#[test]
fn the_best_line_ends_as_the_score_says() {
    let solver = solver();
    let limits = Limits::default();
    for variant in small_variants() {
        let (mut game, _) = late_games(variant, 4, 4..12).next().unwrap();
        let start = game.position();
        let mut query = solver.query(&limits);
        let score = query.score(start).unwrap();
        let line = query.best_line(start).unwrap();
        for &column in &line {
            game.play(column).unwrap();
        }

        let is_won = game.position().outcome().unwrap() != Outcome::Draw;
        let winners_moves = is_won.then_some(line.len().div_ceil(2) as u32);
        assert_eq!(score.moves_to_win_on(start), winners_moves, "{game} on {variant}");
        assert_eq!(Score::on(variant, score.value()), Some(score));
    }
}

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
