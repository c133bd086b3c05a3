//! Tests of the reviews, lessons and puzzles in `ai::link4`.

use ai::Limits;
use ai::link4::{Difficulty, Direction, Goal, JudgedMove, Puzzle, Quality, Reason, Score, Value};
use core_board::{Game, Player, VariantGame};

use crate::support::{AMPLE_TIME, MISSED_WIN, MISSED_WIN_INDEX, assert_serde_form, board, cell};
use crate::support::{column, digits, game, review, solver, variant};

/// Returns the judgement of the last of these `moves`.
fn judge_last(moves: &str) -> JudgedMove {
    *review(moves).moves.last().unwrap()
}

fn puzzle(difficulty: u32, seed: u64) -> Puzzle {
    solver().puzzle(Difficulty::new(difficulty).unwrap(), seed, &Limits::default()).unwrap()
}

#[test]
fn a_review_judges_every_move() {
    let review = review("4453623");
    let marks: Vec<String> = review.moves.iter().map(|mark| mark.quality().to_string()).collect();
    assert_eq!(marks, ["best", "best", "blunder", "best", "best", "blunder", "slower"]);
    assert_eq!(review.turning_point(), Some(5));
    assert_eq!(review.accuracy(Player::First), Some(0.5));

    let blunder = review.moves[2];
    assert_eq!(blunder.position, board("44"));
    assert_eq!([blunder.column, blunder.best], [column(5), column(4)]);
    assert_eq!(blunder.value, Value::Exact(Score::new(-2).unwrap()));
    assert_eq!(blunder.best_value, Value::Exact(Score::new(1).unwrap()));
    assert!(blunder.is_best_proved && blunder.is_proved());
    assert_eq!(blunder.proved_quality(), Some(Quality::Blunder));
}

#[test]
fn a_game_on_another_board_is_reviewed() {
    let small = VariantGame::parse(variant("4x4 connect 3"), "22144").unwrap();
    let review = solver().review_variant(&small, AMPLE_TIME, &Limits::default()).unwrap();
    let marks: Vec<String> = review.moves.iter().map(|mark| mark.quality().to_string()).collect();
    assert_eq!(marks, ["best", "slower", "blunder", "blunder", "slower"]);
}

#[test]
fn a_mistake_has_a_reason() {
    for (moves, reason, name) in [
        ("4141412", Reason::MissedWin, "missed-win"),
        ("414142", Reason::MissedBlock, "missed-block"),
        ("112273734", Reason::EnablesWin, "enables-win"),
        ("4451", Reason::AllowsDoubleThreat, "allows-double-threat"),
        ("44551", Reason::Deep, "deep"),
    ] {
        assert_eq!(judge_last(moves).lesson().unwrap().reason, reason, "{moves}");
        assert_eq!(reason.to_string(), name);
    }
    assert!(Reason::MissedWin < Reason::Deep);
    assert_eq!(judge_last("4").lesson(), None);
}

#[test]
fn a_lesson_shows_the_line() {
    let lesson = judge_last("4141412").lesson().unwrap();
    assert_eq!(lesson.column, Some(column(4)));
    assert_eq!(lesson.direction, Some(Direction::Upright));
    assert_eq!(lesson.cells, [1, 2, 3, 4].map(|row| cell(4, row)));
}

#[test]
fn difficulties_have_numbers() {
    assert_eq!(Difficulty::ALL.map(Difficulty::get), [1, 2, 3, 4, 5]);
    assert_eq!(Difficulty::ALL.map(Difficulty::moves), [2..=2, 3..=3, 4..=5, 6..=7, 8..=10]);
    assert_eq!(Difficulty::new(0), None);

    let third = Difficulty::ALL[2];
    assert_eq!(third.to_string(), "3");
    assert_eq!(u32::from(third), 3);
    assert_eq!("3".parse::<Difficulty>(), Ok(third));
    assert_eq!(Difficulty::try_from(3_u32), Ok(third));
}

#[test]
fn a_seed_fixes_a_puzzle() {
    for (difficulty, seed, moves, goal, solution) in [
        (1, 7, "34553444334552345351262", Goal::Win, "627"),
        (2, 7, "4655324445355445122336662", Goal::Hold, "32263611111777777"),
        (3, 8, "54456444242522235665532336", Goal::Hold, "3366111111777777"),
        (4, 9, "45254554564454313227", Goal::Win, "2622661711133"),
        (5, 10, "632542443546435523", Goal::Win, "345356117777622"),
    ] {
        let puzzle = puzzle(difficulty, seed);
        assert_eq!(puzzle.game.to_string(), moves);
        assert_eq!(puzzle.goal, goal);
        assert_eq!(puzzle.difficulty.get(), difficulty);
        assert_eq!(digits(&puzzle.solution), solution);
    }
    assert_eq!([Goal::Win, Goal::Hold].map(|goal| goal.to_string()), ["win", "hold"]);
}

#[test]
fn a_blunder_becomes_a_puzzle() {
    let solver = solver();
    let played = game(MISSED_WIN);
    let review = review(MISSED_WIN);
    let puzzle_at = |index: usize| {
        let judged = &review.moves[index];
        solver.puzzle_from_blunder(&played, index, judged, &Limits::default()).unwrap()
    };
    assert_eq!(puzzle_at(0), None);

    let puzzle = puzzle_at(MISSED_WIN_INDEX).unwrap();
    assert_eq!(puzzle.game, game("414141"));
    assert_eq!(puzzle.solution, [column(4)]);
    assert!(puzzle.accepts(&judge_last("4141414")));
    assert!(!puzzle.accepts(&judge_last("4141412")));
}

#[test]
fn serde_forms() {
    assert_serde_form(&[Goal::Win, Goal::Hold], r#"["win", "hold"]"#);
    assert_serde_form(
        &[Quality::Best, Quality::Slower, Quality::Blunder],
        r#"["best", "slower", "blunder"]"#,
    );
    assert_serde_form(
        &puzzle(1, 7),
        r#"{"game": "7x6: 34553444334552345351262", "goal": "win", "difficulty": 1,
            "solution": [6, 2, 7]}"#,
    );
    assert_serde_form(
        &review("3"),
        r#"{"moves": [{"position": "7x6: 7/7/7/7/7/7 r 1", "column": 3, "value": {"exact": 0},
            "best": 4, "best_value": {"exact": 1}, "is_best_proved": true}]}"#,
    );

    let standard: Game = "3".parse().unwrap();
    assert_serde_form(
        &solver().review(&standard, &Limits::default()).unwrap(),
        r#"{"moves": [{"position": "7/7/7/7/7/7 r 1", "column": 3, "score": 0, "best": 4,
            "best_score": 1}]}"#,
    );
}
