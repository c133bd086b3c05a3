//! Tests of the exact solver on the standard board: against known scores, against plain searches,
//! and against itself with other kernels, threads and limits.

use std::ops::ControlFlow;
use std::sync::Barrier;

use ai::link4::{Quality, Score, SolveError, Solver, SolverOptions};
use ai::{Kernel, Limits};
use core_board::{Game, Outcome, Player, Position};
use rstest::rstest;

use crate::plain_link4::{alpha_beta_confirms, unpruned_score};
use crate::support::{bookless, careful_games, game, solver, threads};

fn score(solver: &Solver, position: Position) -> i32 {
    solver.solve(position, &Limits::default()).unwrap().value()
}

#[rstest]
#[case("start", 1)]
#[case("4453", -2)]
#[case("41414", -11)]
#[case("226744515337", 7)]
#[case("475772722323", 4)]
fn known_scores(#[case] moves: &str, #[case] expected: i32) {
    assert_eq!(score(&solver(), game(moves).position()), expected);
}

#[rstest]
#[case("start", [-2, -1, 0, 1, 0, -1, -2])]
#[case("4453", [-5, -5, -2, -3, -4, -2, -2])]
#[case("41414", [-18, -18, -18, -11, -18, -18, -18])]
fn known_columns(#[case] moves: &str, #[case] expected: [i32; 7]) {
    let scores = solver().analyze(game(moves).position(), &Limits::default()).unwrap();
    assert_eq!(scores.map(|score| score.unwrap().value()), expected);
}

#[test]
fn late_positions_score_as_in_an_unpruned_search() {
    let solver = solver();
    for game in careful_games(1, 31..=41).take(1500) {
        let mut expected = [None; 7];
        for (column, next) in game.position().successors() {
            expected[column.index()] = Some(-unpruned_score(next));
        }
        let scores = solver.analyze(game.position(), &Limits::default()).unwrap();
        assert_eq!(scores.map(|score| score.map(Score::value)), expected, "after {game}");
    }
}

/// Compares the solver with plain alpha-beta on `count` positions. It leaves out those that end
/// with the next move, which would test nothing.
fn assert_agrees_with_alpha_beta(seed: u64, count: usize) {
    let solver = bookless(Kernel::default(), 1);
    let needs_search =
        |game: &Game| game.position().successors().all(|(_, next)| next.outcome().is_none());
    for game in careful_games(seed, 23..=36).filter(needs_search).take(count) {
        let position = game.position();
        let verdict = solver.verdict(position, &Limits::default()).unwrap();
        let score = score(&solver, position);
        assert!(alpha_beta_confirms(position, score), "{score} after {game}");
        assert_eq!(verdict as i32, score.signum(), "after {game}");
    }
}

#[test]
fn middle_positions_score_as_in_plain_alpha_beta() {
    assert_agrees_with_alpha_beta(2, 500);
}

#[test]
#[ignore = "slow; run it with --release after changing a bound"]
fn a_million_positions_score_as_in_plain_alpha_beta() {
    assert_agrees_with_alpha_beta(3, 1_000_000);
}

#[test]
fn every_kernel_visits_the_same_nodes_and_every_thread_count_agrees() {
    let positions: Vec<_> =
        careful_games(4, 11..=18).take(48).map(|game| game.position()).collect();
    let limits = Limits::default();

    let portable = bookless(Kernel::PORTABLE, 8);
    let expected = portable.solve_all(&positions, &limits);
    for kernel in Kernel::available() {
        let solver = bookless(kernel, 8);
        assert_eq!(solver.solve_all(&positions, &limits), expected, "{kernel}");
        assert_eq!(solver.nodes(), portable.nodes(), "{kernel}");
    }

    for count in [2, 5] {
        let new_solver = || bookless(Kernel::default(), 1).with_threads(threads(count));
        let as_batch = new_solver().solve_all(&positions, &limits);
        assert_eq!(as_batch, expected, "a batch on {count} threads");

        let solver = new_solver();
        let one_by_one: Vec<_> =
            positions.iter().map(|&position| solver.solve(position, &limits)).collect();
        assert_eq!(one_by_one, expected, "{count} threads on each position");
    }
}

/// Any change to the search, its tables or its network changes this count. Update it then, and let
/// the benchmark judge whether the change is good.
#[test]
fn a_fixed_search_visits_the_same_number_of_nodes_on_every_kernel() {
    for kernel in Kernel::available() {
        let solver = bookless(kernel, 16);
        assert_eq!(score(&solver, game("44455554").position()), 1, "{kernel}");
        assert_eq!(solver.nodes(), 222_356, "{kernel}");
    }
}

#[rstest]
fn a_batch_gives_what_single_calls_give(#[values(1, 3)] thread_count: usize) {
    let finished = game("1212121");
    let games = careful_games(9, 14..=30).take(60).chain([finished]);
    let positions: Vec<_> = games.map(|game| game.position()).collect();
    let solver = solver();
    let limits = Limits::default();
    let singly: Vec<_> = positions.iter().map(|&each| solver.analyze(each, &limits)).collect();

    let batch_solver = bookless(Kernel::default(), 8).with_threads(threads(thread_count));
    assert_eq!(batch_solver.analyze_all(&positions, &limits), singly);

    for (&position, scores) in positions.iter().zip(singly) {
        let verdicts = scores.map(|scores| scores.map(|score| score.map(Score::verdict)));
        assert_eq!(bookless(Kernel::default(), 1).verdicts(position, &limits), verdicts);
    }
}

/// Each case is a call that makes several searches, and returns its error if it has one.
#[rstest]
#[case::analyze(|solver: &Solver, game: &Game, limits: &Limits| solver.analyze(game.position(), limits).err())]
#[case::verdicts(|solver: &Solver, game: &Game, limits: &Limits| solver.verdicts(game.position(), limits).err())]
#[case::best_line(|solver: &Solver, game: &Game, limits: &Limits| solver.best_line(game.position(), limits).err())]
#[case::review(|solver: &Solver, game: &Game, limits: &Limits| solver.review(game, limits).err())]
fn all_searches_of_a_call_share_its_nodes(
    #[case] call: fn(&Solver, &Game, &Limits) -> Option<SolveError>,
) {
    let with_cost = |game: Game| {
        let unlimited = solver();
        assert_eq!(call(&unlimited, &game, &Limits::default()), None);
        (game, unlimited.nodes())
    };
    let mut games = careful_games(10, 15..=15).map(with_cost);
    let (game, nodes) = games.find(|&(_, nodes)| nodes > 100_000).unwrap();

    // No single search takes this many nodes. The margin allows for the gap between checks of a
    // limit.
    let mut limits = Limits::default();
    limits.nodes = Some(nodes - 4000);
    assert_eq!(call(&solver(), &game, &limits), Some(SolveError::Stopped));
}

#[test]
fn the_best_line_ends_as_the_score_says() {
    let solver = solver();
    for mut game in careful_games(7, 12..=30).take(60) {
        let start = game.position();
        let score = solver.solve(start, &Limits::default()).unwrap();
        let line = solver.best_line(start, &Limits::default()).unwrap();
        for &column in &line {
            game.play(column).unwrap();
        }

        let final_score = unpruned_score(game.position());
        let has_same_mover = line.len().is_multiple_of(2);
        assert_eq!(
            if has_same_mover { final_score } else { -final_score },
            score.value(),
            "{game}"
        );
        let winners_moves = (score.value() != 0).then_some(line.len().div_ceil(2) as u32);
        assert_eq!(score.moves_to_win(start), winners_moves, "{game}");
    }
}

#[rstest]
fn a_limit_ends_the_search_and_spoils_nothing(#[values(1, 2)] thread_count: usize) {
    let solver = bookless(Kernel::default(), 8).with_threads(threads(thread_count));
    let mut few_nodes = Limits::default();
    few_nodes.nodes = Some(50_000);
    assert_eq!(solver.solve(Position::default(), &few_nodes), Err(SolveError::Stopped));

    let position = game("475772722323").position();
    let stopped = Limits::default();
    stopped.stop.raise();
    assert_eq!(solver.solve(position, &stopped), Err(SolveError::Stopped));
    assert_eq!(score(&solver, position), 4);
}

#[test]
fn a_finished_game_and_an_impossible_table_are_errors() {
    let won = solver().solve(game("7171717").position(), &Limits::default());
    assert_eq!(won, Err(SolveError::GameOver(Outcome::Win(Player::First))));
    for megabytes in [0, 65_537, usize::MAX] {
        let mut options = SolverOptions::default();
        options.table_megabytes = megabytes;
        assert!(Solver::new(&options).unwrap_err().to_string().contains("out of range"));
    }
}

#[test]
fn a_review_agrees_with_the_scores_of_all_columns() {
    let solver = solver();
    for game in careful_games(8, 14..=22).take(4) {
        let review = solver.review(&game, &Limits::default()).unwrap();
        assert_eq!(review.moves.len(), game.moves().len());
        for (reviewed, (position, column)) in review.moves.iter().zip(game.turns()) {
            let scores = solver.analyze(position, &Limits::default()).unwrap();
            assert_eq!(Some(reviewed.score), scores[column.index()]);
            assert_eq!(Some(reviewed.best_score), scores[reviewed.best.index()]);
            assert_eq!(Some(reviewed.best_score), scores.into_iter().max().unwrap());
        }
    }
}

#[test]
fn a_review_marks_moves_and_finds_the_turning_point() {
    use Quality::{Best, Blunder, Slower};

    let review = solver().review(&game("4344441"), &Limits::default()).unwrap();
    let qualities: Vec<_> = review.moves.iter().map(|reviewed| reviewed.quality()).collect();
    assert_eq!(qualities, [Best, Slower, Blunder, Best, Best, Best, Blunder]);
    assert_eq!(review.turning_point(), Some(6));
    assert_eq!(review.accuracy(Player::First), Some(0.5));
}

#[test]
fn a_reset_solver_has_forgotten_its_proofs() {
    let solver = bookless(Kernel::default(), 4);
    let position = game("475772722323").position();
    let nodes_to_solve = || {
        let before = solver.nodes();
        assert_eq!(score(&solver, position), 4);
        solver.nodes() - before
    };

    let from_nothing = nodes_to_solve();
    assert!(nodes_to_solve() < from_nothing / 6);
    solver.reset();
    assert_eq!(nodes_to_solve(), from_nothing);
}

/// A search with no helper visits exactly the nodes that it does on one thread. So the node count
/// tells whether the second of two threads has joined in.
#[rstest]
#[case::in_a_batch(2, false)]
#[case::alone(1, true)]
fn a_position_gets_only_the_threads_that_have_none(#[case] items: usize, #[case] is_helped: bool) {
    let position = game("44455554").position();
    let one_thread = bookless(Kernel::default(), 16);
    score(&one_thread, position);

    // Only the first item searches, and every item keeps its thread for the whole of that search.
    let barrier = Barrier::new(items);
    let job = |solver: &Solver, item| {
        barrier.wait();
        if item == 0 {
            assert_eq!(score(solver, position), 1);
        }
        barrier.wait();
    };
    let two_threads = bookless(Kernel::default(), 16).with_threads(threads(2));
    two_threads.stream(0..items, job, ControlFlow::Continue);
    assert_eq!(two_threads.nodes() != one_thread.nodes(), is_helped);
}
