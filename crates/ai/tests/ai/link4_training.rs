//! The tools for those who train a bot: batches of games, `mcts`, ratings and engines.

use std::time::Duration;

use ai::link4::arena::{self, Entrant, LevelRating, RateError, RateOptions};
use ai::link4::engine::{self, Engine};
use ai::link4::{BatchError, BoardBatch, Explanation, Level, Link4, Opponent};
use ai::{Choice, Context, Rng, Strategy, StrategyError};
use core_board::{Board, Column, Game, Variant, VariantGame};
use rstest::rstest;

use crate::support::{context, solver, threads};

#[rstest]
fn a_batch_plays_as_single_boards_do(
    #[values((7, 6, 4), (4, 4, 4), (5, 4, 3), (9, 7, 5), (10, 10, 6))] shape: (u32, u32, u32),
) {
    let variant = Variant::new(shape.0, shape.1, shape.2).unwrap();
    let mut rng = Rng::new(1, 0);
    let mut batch = BoardBatch::new(variant, 8);
    let mut boards = [Board::empty(variant); 8];
    for _ in 0..300 {
        let mut columns = Vec::new();
        let mut outcomes = Vec::new();
        for board in &mut boards {
            let column = rng.pick(&board.legal_moves().collect::<Vec<_>>()).unwrap();
            let after = board.play(column).unwrap();
            columns.push(column.index() as i64);
            outcomes.push(after.outcome());
            *board = if after.outcome().is_some() { Board::empty(variant) } else { after };
        }
        assert_eq!(batch.step(&columns).unwrap(), outcomes);

        let mut planes = Vec::new();
        let mut marks = Vec::new();
        let mut legal = Vec::new();
        for board in boards {
            let owners = || variant.cells().map(|cell| board.owner(cell));
            for player in [board.mover(), board.mover().opponent()] {
                planes.extend(owners().map(|owner| i8::from(owner == Some(player))));
            }
            marks.extend(owners().map(|owner| owner.map_or(0, |it| it.index() as i8 + 1)));
            legal.extend(variant.columns().map(|column| board.landing(column).is_some()));
        }
        assert_eq!((batch.planes(), batch.marks(), batch.legal_moves()), (planes, marks, legal));
    }
}

#[rstest]
#[case(&[1], BatchError::Length(1, 2))]
#[case(&[1, 7], BatchError::NoColumn(1, 7))]
#[case(&[1, -1], BatchError::NoColumn(1, -1))]
#[case(&[1, 0], BatchError::ColumnFull(1, 0))]
fn a_bad_step_changes_no_game(#[case] columns: &[i64], #[case] error: BatchError) {
    let mut batch = BoardBatch::new(Variant::STANDARD, 2);
    for _ in 0..6 {
        batch.step(&[0, 0]).unwrap();
    }
    let before = batch.planes();
    assert_eq!(batch.step(columns), Err(error));
    assert_eq!(batch.planes(), before);
}

fn explain_mcts(name: &str, size: &str, moves: &str, context: &mut Context) -> Explanation {
    let game = VariantGame::parse(size.parse().unwrap(), moves).unwrap();
    let opponent: Opponent = name.parse().unwrap();
    opponent.explain(&solver(), Duration::MAX, &game, context).unwrap()
}

#[rstest]
#[case::a_win("121212", 1)]
#[case::a_block("12121", 1)]
fn mcts_sees_a_short_tactic_on_any_board(
    #[case] moves: &str,
    #[case] column: u8,
    #[values("7x6", "6x5", "9x9")] size: &str,
) {
    let explanation = explain_mcts("mcts:3000", size, moves, &mut context(1));
    assert_eq!(explanation.play.number(), column);
    assert_eq!(explanation.visits.iter().sum::<u32>(), 3000);
}

#[test]
fn one_playout_for_each_move_gives_the_odds_of_random_play() {
    // The first player wins about 56% of random games, and hardly any is drawn.
    let mut context = context(1);
    let opponent: Opponent = "mcts:7".parse().unwrap();
    let solver = solver();
    let game = VariantGame::new(Variant::STANDARD);
    let mut lead = 0;
    for _ in 0..2000 {
        let values = opponent.explain(&solver, Duration::MAX, &game, &mut context).unwrap().values;
        for value in values {
            let Some(ai::link4::Value::Estimate(percent)) = value else { panic!("{value:?}") };
            lead += percent;
        }
    }
    assert!((9..=13).contains(&(lead / 14_000)), "{lead}");
}

#[test]
fn mcts_ends_at_a_limit_with_a_legal_move() {
    let mut context = context(1);
    context.limits.stop.raise();
    let explanation = explain_mcts("mcts:1000000", "7x6", "444444", &mut context);
    assert!(context.nodes < 1000);
    assert_eq!(explanation.visits[3], 0);
    assert_ne!(explanation.play.number(), 4);
}

fn rate(opponent: Opponent, games: usize, seed: u64, thread_count: usize) -> LevelRating {
    let solver = solver();
    let own_solver = solver.clone();
    let entrant = Entrant::new(opponent, move || opponent.strategy(&own_solver));
    let mut options = RateOptions::default();
    options.games = games.try_into().unwrap();
    options.seed = seed;
    options.threads = threads(thread_count);
    arena::rate(entrant, &solver, &options, || {}).unwrap()
}

#[test]
fn a_level_gets_its_own_rating_within_the_interval() {
    let mut misses = 0;
    for level in Level::all().take(4) {
        for seed in 100..110 {
            let found = rate(Opponent::Level(level), 60, seed, 1);
            assert!(found.margin < 130.0, "{found:?}");
            misses += usize::from((found.rating - f64::from(level.rating())).abs() > found.margin);
        }
    }
    assert!(misses <= 5, "{misses} of 40");
}

#[test]
fn a_seed_fixes_a_rating_at_any_number_of_threads() {
    let rating = rate(Opponent::Careful, 31, 1, 1);
    assert_eq!(rating.games, 32);
    assert_eq!(rate(Opponent::Careful, 31, 1, 3), rating);
}

struct Broken;

impl Strategy<Link4> for Broken {
    fn choose(&mut self, _: &Game, _: &mut Context) -> Result<Choice<Column>, StrategyError> {
        Err(StrategyError::Failed("no weights\nbestmove a".into()))
    }
}

#[test]
fn a_strategy_that_cannot_play_gets_no_rating() {
    let entrant = Entrant::new("broken", || Box::new(Broken));
    let result = arena::rate(entrant, &solver(), &RateOptions::default(), || {});
    assert!(matches!(result, Err(RateError::Broken(cause)) if cause.contains("no weights")));
}

#[test]
fn an_engine_for_the_standard_board_offers_no_other_and_reports_its_errors() {
    let requests = "ugi\r\nsetoption name Columns value 8\ngo\nuginewgame\nquit\nugi\n";
    let mut answers = Vec::new();
    engine::serve(Engine::new("mine", Broken), requests.as_bytes(), &mut answers).unwrap();
    let expected = [
        "id name mine",
        "ugiok",
        "info string error: there is no option \"Columns\"",
        "info string error: no weights bestmove a",
        "bestmove none",
    ];
    assert_eq!(String::from_utf8(answers).unwrap().lines().collect::<Vec<_>>(), expected);
}
