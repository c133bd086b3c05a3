//! The exact solver against plain searches, known scores and itself.

use ai::link4::{Quality, Score, SolveError, Solver, SolverOptions};
use ai::{Kernel, Limits};
use core_board::{Game, Outcome, Player, Position};
use rstest::rstest;

use crate::plain_link4::{alpha_beta, unpruned};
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
        let expected =
            game.position().successors().map(|(column, next)| (column.index(), -unpruned(next)));
        let scores = solver.analyze(game.position(), &Limits::default()).unwrap();
        let found = scores
            .iter()
            .enumerate()
            .filter_map(|(column, score)| Some((column, score.as_ref()?.value())));
        assert_eq!(found.collect::<Vec<_>>(), expected.collect::<Vec<_>>(), "after {game}");
    }
}

/// Leaves out positions with a win in one, which would test nothing.
fn agrees_with_alpha_beta(seed: u64, count: usize) {
    let solver = bookless(Kernel::default(), 1);
    let is_open =
        |position: Position| position.successors().all(|(_, next)| next.outcome().is_none());
    for game in careful_games(seed, 23..=36).filter(|game| is_open(game.position())).take(count) {
        let (position, expected) = (game.position(), alpha_beta(game.position(), -21, 21));
        assert_eq!(
            solver.verdict(position, &Limits::default()).unwrap() as i32,
            expected.signum(),
            "after {game}"
        );
        assert_eq!(score(&solver, position), expected, "after {game}");
    }
}

#[test]
fn middle_positions_score_as_in_plain_alpha_beta() {
    agrees_with_alpha_beta(2, 500);
}

#[test]
#[ignore = "slow; run it with --release after changing a bound"]
fn a_million_positions_score_as_in_plain_alpha_beta() {
    agrees_with_alpha_beta(3, 1_000_000);
}

#[test]
fn every_kernel_visits_the_same_nodes_and_every_thread_count_agrees() {
    let positions: Vec<_> =
        careful_games(4, 11..=18).take(48).map(|game| game.position()).collect();
    let solve_all =
        |solver: Solver| (solver.solve_all(&positions, &Limits::default()), solver.nodes());
    let expected = solve_all(bookless(Kernel::PORTABLE, 8));
    for kernel in Kernel::available() {
        assert_eq!(solve_all(bookless(kernel, 8)), expected, "{kernel}");
    }
    for count in [2, 5] {
        let fresh = || bookless(Kernel::default(), 1).with_threads(threads(count));
        assert_eq!(solve_all(fresh()).0, expected.0, "a batch on {count} threads");
        let together = fresh();
        let one_by_one: Vec<_> = positions
            .iter()
            .map(|&position| together.solve(position, &Limits::default()))
            .collect();
        assert_eq!(one_by_one, expected.0, "{count} threads on each position");
    }
}

/// The count changes with any change to the search, its tables or its network, and is then to be
/// renewed, with the benchmark as the judge of whether the change is good.
#[test]
fn a_fixed_search_visits_the_same_number_of_nodes_on_every_kernel() {
    for kernel in Kernel::available() {
        let solver = bookless(kernel, 16);
        assert_eq!(
            (score(&solver, game("44455554").position()), solver.nodes()),
            (1, 273_945),
            "{kernel}"
        );
    }
}

#[rstest]
fn a_batch_gives_what_single_calls_give(#[values(1, 3)] count: usize) {
    let games = careful_games(9, 14..=30).take(60).chain([game("1212121")]);
    let positions: Vec<_> = games.map(|game| game.position()).collect();
    let (solver, limits) = (solver(), Limits::default());
    let singly: Vec<_> = positions.iter().map(|&each| solver.analyze(each, &limits)).collect();
    let batch = bookless(Kernel::default(), 8).with_threads(threads(count));
    assert_eq!(batch.analyze_all(&positions, &limits), singly);
    for (&position, scores) in positions.iter().zip(singly) {
        let verdicts = scores.map(|scores| scores.map(|score| score.map(Score::verdict)));
        assert_eq!(bookless(Kernel::default(), 1).verdicts(position, &limits), verdicts);
    }
}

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
    let mut limits = Limits::default();
    // No single search takes this many. Limits are looked at every few thousand nodes.
    limits.nodes = Some(nodes - 4000);
    assert_eq!(call(&solver(), &game, &limits), Some(SolveError::Stopped));
}

#[test]
fn the_best_line_ends_as_the_score_says() {
    let solver = solver();
    for mut game in careful_games(7, 12..=30).take(60) {
        let (start, expected) = (game.position(), score(&solver, game.position()));
        let line = solver.best_line(start, &Limits::default()).unwrap();
        line.iter().for_each(|&column| game.play(column).unwrap());
        assert_eq!(
            unpruned(game.position()) * if line.len().is_multiple_of(2) { 1 } else { -1 },
            expected,
            "{game}"
        );
        let moves = solver.solve(start, &Limits::default()).unwrap().moves_to_win(start);
        assert_eq!(moves, (expected != 0).then_some(line.len().div_ceil(2) as u32), "{game}");
    }
}

#[rstest]
fn a_limit_ends_the_search_and_spoils_nothing(#[values(1, 2)] count: usize) {
    let (solver, position) = (
        bookless(Kernel::default(), 8).with_threads(threads(count)),
        game("475772722323").position(),
    );
    let (mut few_nodes, stopped) = (Limits::default(), Limits::default());
    few_nodes.nodes = Some(50_000);
    stopped.stop.raise();
    assert_eq!(solver.solve(Position::default(), &few_nodes), Err(SolveError::Stopped));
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
            assert_eq!(
                [Some(reviewed.best_score); 2],
                [scores[reviewed.best.index()], scores.into_iter().max().unwrap()]
            );
        }
    }
}

#[test]
fn a_review_marks_moves_and_finds_the_turning_point() {
    let review = solver().review(&game("4344441"), &Limits::default()).unwrap();
    let qualities: Vec<_> = review.moves.iter().map(|reviewed| reviewed.quality()).collect();
    use Quality::{Best, Blunder, Slower};
    assert_eq!(qualities, [Best, Slower, Blunder, Best, Best, Best, Blunder]);
    assert_eq!((review.turning_point(), review.accuracy(Player::First)), (Some(6), Some(0.5)));
}

#[test]
fn a_reset_solver_has_forgotten_its_proofs() {
    let (solver, position) = (bookless(Kernel::default(), 4), game("475772722323").position());
    let cost = || {
        let before = solver.nodes();
        assert_eq!(score(&solver, position), 4);
        solver.nodes() - before
    };
    let (first, second) = (cost(), cost());
    solver.reset();
    assert!(second < first / 10 && cost() == first);
}

/// A search with no helper visits exactly the nodes that it does on one thread.
#[rstest]
#[case::in_a_batch(2, true)]
#[case::alone(1, false)]
fn a_position_gets_only_the_threads_that_have_none(
    #[case] items: usize,
    #[case] is_unhelped: bool,
) {
    let position = game("44455554").position();
    let [alone, streamed] =
        [1, 2].map(|count| bookless(Kernel::default(), 16).with_threads(threads(count)));
    score(&alone, position);
    // Every item keeps its thread for the whole of the first one's search.
    let all_here = std::sync::Barrier::new(items);
    let job = |solver: &Solver, item| {
        all_here.wait();
        assert!(item > 0 || score(solver, position) == 1);
        all_here.wait();
    };
    streamed.stream(0..items, job, std::ops::ControlFlow::Continue);
    assert_eq!(streamed.nodes() == alone.nodes(), is_unhelped);
}
