//! Tests of the exact solver on boards of every size.

use std::collections::{HashMap, HashSet};
use std::ops::{ControlFlow, Range};

use ai::link4::{Score, Solver};
use ai::{Kernel, Limits, Rng};
use core_board::{Board, Outcome, Variant, VariantGame};
use rstest::rstest;

use crate::plain_grid::Grid;
use crate::support::{bookless, solver, threads};

pub fn game(variant: &str, moves: &str) -> VariantGame {
    VariantGame::parse(variant.parse().unwrap(), moves).unwrap()
}

/// Endless random games in which nobody can win at once, each also as a plain grid. A game is
/// played until it has no safe move, and then a number of moves from `taken_back` is taken back.
pub fn late_games(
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
pub fn small_variants() -> impl Iterator<Item = Variant> {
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
