//! Explanations, reasons and puzzles, against the moves that are played and a plain search.

use std::time::Duration;

use ai::link4::{
    Difficulty, Goal, Level, Opponent, Quality, Reason, Rule, Value, VariantLink4, Verdict,
};
use ai::{Game as _, Kernel, Limits, Rng};
use core_board::{Board, Column, Outcome, Position, Variant, VariantGame};
use rstest::rstest;

use crate::plain_link4::alpha_beta;
use crate::support::{bookless, context, solver};

fn is_won(board: Board) -> bool {
    matches!(board.outcome(), Some(Outcome::Win(_)))
}

/// Whether the mover can force a win with so many `discs`, by trying every move.
fn wins_with(board: Board, discs: u32) -> bool {
    discs > 0 && board.successors().any(|(_, next)| has_won_with(next, discs - 1))
}

/// The same for the player who has just moved.
fn has_won_with(board: Board, discs: u32) -> bool {
    is_won(board)
        || (discs > 0
            && board.outcome().is_none()
            && board.successors().all(|(_, next)| wins_with(next, discs)))
}

fn random_game(variant: Variant, rng: &mut Rng) -> VariantGame {
    let mut game = VariantGame::new(variant);
    while let Some(column) = VariantLink4::random_move(&game, rng) {
        game.play(column).unwrap();
    }
    game
}

#[rstest]
fn an_explanation_is_of_the_move_that_is_played(
    #[values("7x6", "5x4 connect 3", "10x5 connect 5")] variant: Variant,
) {
    let (solver, mut rng) = (solver(), Rng::new(1, 0));
    let is_in_time = |opponent: &Opponent| *opponent != Opponent::Perfect || variant.width() < 10;
    for opponent in
        Level::all().map(Opponent::Level).chain(Opponent::LADDER.iter().copied()).filter(is_in_time)
    {
        let whole = random_game(variant, &mut rng);
        for (seed, game) in
            (0..).zip((0..whole.moves().len()).step_by(3).map(|moves| whole.truncated(moves)))
        {
            let played = opponent
                .variant_strategy(&solver, Duration::MAX)
                .choose(&game, &mut context(seed))
                .unwrap()
                .play;
            let explained =
                opponent.explain(&solver, Duration::MAX, &game, &mut context(seed)).unwrap();
            assert_eq!(explained.play, played, "{opponent} after {game}");
            assert!(explained.candidates.contains(&played));
            assert_eq!(explained.values[played.index()], *explained.values.iter().max().unwrap());
        }
    }
}

#[test]
fn tactics_and_values_are_explained_as_a_plain_search_has_them() {
    let (solver, mut rng) = (solver(), Rng::new(2, 0));
    let wholes: Vec<_> = (0..30).map(|_| random_game(Variant::STANDARD, &mut rng)).collect();
    for game in
        wholes.iter().flat_map(|whole| (0..whole.moves().len()).map(|moves| whole.truncated(moves)))
    {
        let explain = |opponent: Opponent| {
            opponent.explain(&solver, Duration::MAX, &game, &mut context(1)).unwrap()
        };
        let (board, careful, minimax) =
            (game.position(), explain(Opponent::Careful), explain(Opponent::default()));
        assert_eq!(careful.rule == Rule::Win, wins_with(board, 1));
        for (column, next) in board.successors().filter(|(_, next)| !is_won(*next)) {
            assert_eq!(
                careful.avoided.contains(&column),
                next.play(column).is_ok_and(is_won),
                "{game}"
            );
            let verdict = minimax.values[column.index()].and_then(Value::verdict);
            assert_eq!(verdict == Some(Verdict::Loss), wins_with(next, 2), "{game} {column}");
            assert_eq!(verdict == Some(Verdict::Win), has_won_with(next, 2), "{game} {column}");
        }
    }
}

#[rstest]
fn reasons_are_those_of_a_plain_search(#[values("7x6", "5x4 connect 3")] variant: Variant) {
    let (solver, mut rng, mut seen) = (solver(), Rng::new(3, 0), std::collections::BTreeSet::new());
    for game in (0..40).map(|_| random_game(variant, &mut rng)) {
        for judged in solver.review_variant(&game, Duration::MAX, &Limits::default()).unwrap().moves
        {
            let (before, after) = (judged.position, judged.position.play(judged.column).unwrap());
            let wins_in = |column: Column| after.play(column).is_ok_and(is_won);
            let reason = match judged.quality() {
                Quality::Best => None,
                _ if wins_with(before, 1) => Some(Reason::MissedWin),
                _ if variant.columns().any(|column| column != judged.column && wins_in(column)) => {
                    Some(Reason::MissedBlock)
                }
                _ if wins_in(judged.column) => Some(Reason::EnablesWin),
                _ if wins_with(after, 2) => Some(Reason::AllowsDoubleThreat),
                _ => Some(Reason::Deep),
            };
            assert_eq!(
                judged.lesson().map(|lesson| lesson.reason),
                reason,
                "{before} {}",
                judged.column
            );
            for lesson in judged.lesson().iter().filter(|lesson| lesson.reason != Reason::Deep) {
                let (winner, board) = if lesson.reason == Reason::MissedWin {
                    (before.mover(), before)
                } else {
                    (after.mover(), after)
                };
                assert!(has_won_with(board.play(lesson.column.unwrap()).unwrap(), 1));
                assert!(lesson.cells.len() >= variant.connect() as usize);
                assert!(
                    lesson.cells.iter().all(|&cell| board.owner(cell) != Some(winner.opponent()))
                );
            }
            seen.extend(reason);
        }
    }
    assert_eq!(seen.len(), 5);
}

#[rstest]
fn a_puzzle_has_one_first_move_and_takes_as_long_as_its_difficulty(
    #[values(1, 2, 3, 4, 5)] difficulty: u32,
) {
    let (solver, difficulty) = (solver(), Difficulty::new(difficulty).unwrap());
    let puzzles = (0..).map(|seed| solver.puzzle(difficulty, seed, &Limits::default()).unwrap());
    // The plain search is too slow for the earlier ones.
    let puzzles: Vec<_> =
        puzzles.filter(|puzzle| puzzle.game.moves().len() >= 22).take(12).collect();
    assert!(
        [Goal::Win, Goal::Hold]
            .iter()
            .all(|&goal| puzzles.iter().any(|puzzle| puzzle.goal == goal))
    );
    for puzzle in puzzles {
        let board = puzzle.game.position();
        let score = |next: Board| match next.outcome() {
            Some(_) => unreachable!("no puzzle is over at once"),
            None => -alpha_beta(Position::from_board(next).unwrap(), -21, 21),
        };
        let (right, wrong): (Vec<_>, Vec<_>) =
            board.successors().partition(|(column, _)| *column == puzzle.solution[0]);
        let (best, second) =
            (score(right[0].1), wrong.iter().map(|&(_, next)| score(next)).max().unwrap());
        let discs = |player| board.bitboard(player).count_ones() as i32;
        let moves = match puzzle.goal {
            Goal::Win if best > 0 && second <= 0 => 22 - best - discs(board.mover()),
            Goal::Hold if best == 0 && second < 0 => 22 + second - discs(board.mover().opponent()),
            _ => panic!("{} scores {best}, and else {second}", puzzle.game),
        };
        assert!(difficulty.moves().contains(&(moves as u32)), "{} takes {moves}", puzzle.game);
        let end = puzzle.solution.iter().fold(board, |board, &column| board.play(column).unwrap());
        match puzzle.goal {
            Goal::Win => assert!(is_won(end) && puzzle.solution.len() as i32 == 2 * moves - 1),
            _ => assert_eq!(end.outcome(), Some(Outcome::Draw)),
        }
    }
}

/// The daily puzzle is the same for everybody, whatever their machine and their release.
#[test]
fn a_seed_names_one_puzzle() {
    for solver in [solver(), bookless(Kernel::available()[0], 1)] {
        let games = Difficulty::ALL.map(|difficulty| {
            solver.puzzle(difficulty, 20261225, &Limits::default()).unwrap().game.to_string()
        });
        assert_eq!(
            games,
            [
                "434344633744636655673",
                "44534533437656733",
                "34543444456233532167663217117",
                "43334344165336455545517227",
                "424473433435524166332"
            ]
        );
    }
}
