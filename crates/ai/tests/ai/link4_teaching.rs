//! Tests of what teaches a player. Explanations are checked against the moves that are played, and
//! they, the reasons for mistakes and the puzzles are checked against plain searches.

use std::collections::BTreeSet;
use std::time::Duration;

use ai::link4::{
    Difficulty, Goal, JudgedMove, Lesson, Level, Opponent, Puzzle, Quality, Reason, Rule, Value,
    VariantLink4, Verdict,
};
use ai::{Game as _, Kernel, Limits, Rng};
use core_board::{Board, Column, Outcome, Position, Variant, VariantGame};
use rstest::rstest;

use crate::plain_link4::{WIN_SCORE_BASE, alpha_beta_score};
use crate::support::{bookless, context, solver};

fn is_won(board: Board) -> bool {
    matches!(board.outcome(), Some(Outcome::Win(_)))
}

/// Whether the mover can force a win with at most `discs` more discs, found by trying every move.
fn mover_wins_within(board: Board, discs: u32) -> bool {
    discs > 0 && board.successors().any(|(_, next)| last_mover_wins_within(next, discs - 1))
}

/// Whether the player who has just moved has won, or can force a win with at most `discs` more
/// discs.
fn last_mover_wins_within(board: Board, discs: u32) -> bool {
    if board.outcome().is_some() {
        return is_won(board);
    }
    discs > 0 && board.successors().all(|(_, next)| mover_wins_within(next, discs))
}

/// `game` as it stood before each of its moves.
fn prefixes(game: &VariantGame) -> impl Iterator<Item = VariantGame> {
    (0..game.moves().len()).map(|moves| game.truncated(moves))
}

/// A game of random moves, played to its end.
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
    let solver = solver();
    let mut rng = Rng::new(1, 0);
    let opponents = Level::all().map(Opponent::Level).chain(Opponent::LADDER.iter().copied());
    for opponent in opponents {
        if opponent == Opponent::Perfect && variant.width() == 10 {
            // Its proofs would not end on a board of this size.
            continue;
        }

        let whole_game = random_game(variant, &mut rng);
        for (seed, game) in (0..).zip(prefixes(&whole_game).step_by(3)) {
            let mut player = opponent.variant_strategy(&solver, Duration::MAX);
            let played = player.choose(&game, &mut context(seed)).unwrap().play;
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
    let solver = solver();
    let mut rng = Rng::new(2, 0);
    let whole_games: Vec<_> = (0..30).map(|_| random_game(Variant::STANDARD, &mut rng)).collect();
    for game in whole_games.iter().flat_map(prefixes) {
        let explain = |opponent: Opponent| {
            opponent.explain(&solver, Duration::MAX, &game, &mut context(1)).unwrap()
        };
        let careful = explain(Opponent::Careful);
        let minimax = explain(Opponent::default());
        let board = game.position();
        assert_eq!(careful.rule == Rule::Win, mover_wins_within(board, 1));

        for (column, next) in board.successors().filter(|(_, next)| !is_won(*next)) {
            let loses_on_top = next.play(column).is_ok_and(is_won);
            assert_eq!(careful.avoided.contains(&column), loses_on_top, "{game}");

            let verdict = minimax.values[column.index()].and_then(Value::verdict);
            let loses = mover_wins_within(next, 2);
            let wins = last_mover_wins_within(next, 2);
            assert_eq!(verdict == Some(Verdict::Loss), loses, "{game} {column}");
            assert_eq!(verdict == Some(Verdict::Win), wins, "{game} {column}");
        }
    }
}

/// Why `judged` is a mistake according to a plain search, or `None` if it is a best move.
fn plain_reason(judged: &JudgedMove) -> Option<Reason> {
    let before = judged.position;
    let after = before.play(judged.column).unwrap();
    let reply_wins = |column: Column| after.play(column).is_ok_and(is_won);
    let mut other_columns = before.variant().columns().filter(|&column| column != judged.column);

    if judged.quality() == Quality::Best {
        None
    } else if mover_wins_within(before, 1) {
        Some(Reason::MissedWin)
    } else if other_columns.any(reply_wins) {
        Some(Reason::MissedBlock)
    } else if reply_wins(judged.column) {
        Some(Reason::EnablesWin)
    } else if mover_wins_within(after, 2) {
        Some(Reason::AllowsDoubleThreat)
    } else {
        Some(Reason::Deep)
    }
}

/// Checks that the column of `lesson` wins, and that its cells could be lines of that winner.
fn assert_shows_a_win(lesson: &Lesson, judged: &JudgedMove) {
    let board = match lesson.reason {
        Reason::MissedWin => judged.position,
        _ => judged.position.play(judged.column).unwrap(),
    };
    let loser = board.mover().opponent();
    assert!(last_mover_wins_within(board.play(lesson.column.unwrap()).unwrap(), 1));
    assert!(lesson.cells.len() >= board.variant().connect() as usize);
    assert!(lesson.cells.iter().all(|&cell| board.owner(cell) != Some(loser)));
}

#[rstest]
fn reasons_are_those_of_a_plain_search(#[values("7x6", "5x4 connect 3")] variant: Variant) {
    let solver = solver();
    let mut rng = Rng::new(3, 0);
    let mut reasons_met = BTreeSet::new();
    for _ in 0..40 {
        let game = random_game(variant, &mut rng);
        let review = solver.review_variant(&game, Duration::MAX, &Limits::default()).unwrap();
        for judged in &review.moves {
            let lesson = judged.lesson();
            let reason = lesson.as_ref().map(|lesson| lesson.reason);
            assert_eq!(reason, plain_reason(judged), "{} {}", judged.position, judged.column);

            let Some(lesson) = lesson else { continue };
            reasons_met.insert(lesson.reason);
            if lesson.reason != Reason::Deep {
                assert_shows_a_win(&lesson, judged);
            }
        }
    }
    assert_eq!(reasons_met.len(), 5);
}

/// Checks by a plain search that only the first move of the solution reaches the goal of `puzzle`.
/// It returns the length of the win at stake, in moves of the winner.
fn check_first_move(puzzle: &Puzzle) -> i32 {
    let board = puzzle.game.position();
    let score_of = |column: Column| {
        let next = board.play(column).unwrap();
        assert_eq!(next.outcome(), None, "no puzzle is over at once");
        -alpha_beta_score(Position::from_board(next).unwrap())
    };
    let right_move = puzzle.solution[0];
    let best = score_of(right_move);
    let wrong_moves = board.legal_moves().filter(|&column| column != right_move);
    let second_best = wrong_moves.map(score_of).max().unwrap();

    let (winner, win_score) = match puzzle.goal {
        Goal::Win if best > 0 && second_best <= 0 => (board.mover(), best),
        Goal::Hold if best == 0 && second_best < 0 => (board.mover().opponent(), -second_best),
        _ => panic!("{} scores {best}, and else {second_best}", puzzle.game),
    };
    WIN_SCORE_BASE - win_score - board.bitboard(winner).count_ones() as i32
}

#[rstest]
fn a_puzzle_has_one_first_move_and_takes_as_long_as_its_difficulty(
    #[values(1, 2, 3, 4, 5)] difficulty: u32,
) {
    let solver = solver();
    let difficulty = Difficulty::new(difficulty).unwrap();
    let puzzles = (0..).map(|seed| solver.puzzle(difficulty, seed, &Limits::default()).unwrap());
    // The plain search is too slow for puzzles with fewer discs.
    let puzzles: Vec<_> =
        puzzles.filter(|puzzle| puzzle.game.moves().len() >= 22).take(12).collect();
    for goal in [Goal::Win, Goal::Hold] {
        assert!(puzzles.iter().any(|puzzle| puzzle.goal == goal));
    }

    for puzzle in puzzles {
        let moves = check_first_move(&puzzle);
        assert!(difficulty.moves().contains(&(moves as u32)), "{} takes {moves}", puzzle.game);

        let mut end = puzzle.game.position();
        for &column in &puzzle.solution {
            end = end.play(column).unwrap();
        }
        if puzzle.goal == Goal::Win {
            assert!(is_won(end));
            assert_eq!(puzzle.solution.len() as i32, 2 * moves - 1);
        } else {
            assert_eq!(end.outcome(), Some(Outcome::Draw));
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
