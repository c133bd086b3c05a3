//! Tests of the Link 4 solver in `ai::link4`: its scores, queries and opening book.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::rc::Rc;

use ai::Limits;
use ai::link4::{BookError, BookPart, Score, ScoreError, SolveError, Solver, SolverOptions};
use ai::link4::{Value, Verdict};
use core_board::{Board, Outcome, Player, Position, Variant};

use crate::support::{AMPLE_TIME, assert_serde_form, board, digits, raised_flag, solver, variant};

/// The shallow part of the book, from the place that `BookPart::from_bytes` documents.
const SHALLOW_BOOK: &[u8] = include_bytes!("../../../../crates/ai/data/link4-shallow.bin");

fn position(moves: &str) -> Position {
    Position::from_board(board(moves)).unwrap()
}

fn score(value: i32) -> Score {
    Score::new(value).unwrap()
}

#[test]
fn scores_are_made_from_numbers_and_text() {
    assert_eq!(i32::from(score(-18)), -18);
    assert_eq!(Score::new(19), None);
    assert_eq!(Score::try_from(5_i32), Ok(score(5)));
    assert_eq!("-2".parse::<Score>(), Ok(score(-2)));
    assert!(matches!("@".parse::<Score>(), Err(ScoreError { .. })));

    let large = variant("10x10");
    assert_eq!(Score::quickest_win(large).value(), 47);
    assert_eq!(Score::on(large, 47), Some(Score::quickest_win(large)));
    assert_eq!(Score::on(large, 48), None);
    assert_eq!(Score::quickest_win(large).moves_to_win_on(Board::empty(large)), Some(4));
}

#[test]
fn a_value_is_proved_or_estimated() {
    let exact = Value::Exact(score(2));
    assert_eq!(exact.score(), Some(score(2)));
    assert_eq!(exact.verdict(), Some(Verdict::Win));
    assert_eq!(-exact, Value::Exact(score(-2)));

    let weak = Value::Weak(Verdict::Loss);
    assert_eq!(weak.score(), None);
    assert_eq!(weak.verdict(), Some(Verdict::Loss));

    let estimate = Value::Estimate(Value::CLEAR_LEAD);
    assert_eq!(estimate.verdict(), None);
    assert_eq!(estimate.leaning(), Verdict::Win);
    assert_eq!(Value::Estimate(0).leaning(), Verdict::Draw);
    assert!(weak < estimate && estimate < exact);
}

#[test]
fn a_query_solves_any_variant() {
    let solver = solver();
    let limits = Limits::default();
    let mut query = solver.query(&limits);

    let small = Board::empty(variant("4x4 connect 3"));
    assert_eq!(query.score(small).map(Score::value), Ok(4));
    assert_eq!(query.verdict(small), Ok(Verdict::Win));
    assert_eq!(query.scores(small).unwrap(), [1, 4, 4, 1].map(Score::new));
    assert_eq!(query.verdicts(small).unwrap(), [Some(Verdict::Win); 4]);
    assert_eq!(digits(&query.best_line(small).unwrap()), "232232331");

    assert_eq!(query.score(board("4453")), Ok(score(-2)));
    let won = SolveError::GameOver(Outcome::Win(Player::First));
    assert_eq!(query.score(board("1122334")), Err(won));
}

#[test]
fn a_query_can_be_stopped() {
    let limits = Limits::until(&raised_flag());
    let large = Board::empty(variant("10x10"));
    assert_eq!(solver().query(&limits).score(large), Err(SolveError::Stopped));
}

#[test]
fn hints_and_lines_are_exact_on_the_standard_board() {
    let solver = solver();
    let limits = Limits::default();
    let scores = [Some(-1), Some(0), Some(1), None, Some(1), Some(0), Some(-1)];
    let values = scores.map(|value| Some(Value::Exact(score(value?))));
    assert_eq!(solver.hint(board("444444"), AMPLE_TIME, &limits).unwrap(), values);

    let verdicts = scores.map(|value| Some(score(value?).verdict()));
    assert_eq!(solver.verdicts(position("444444"), &limits), Ok(verdicts));

    assert_eq!(digits(&solver.line(board("4455"), AMPLE_TIME, &limits).unwrap()), "342");
    assert!(solver.line(board("1122334"), AMPLE_TIME, &limits).unwrap().is_empty());
}

#[test]
fn many_positions_are_analyzed_at_once() {
    let solver = solver().with_threads(NonZeroUsize::new(2).unwrap());
    let limits = Limits::default();
    let positions = ["4453", "1122334"].map(position);
    let one_by_one = positions.map(|position| solver.analyze(position, &limits));

    solver.reset();
    assert_eq!(solver.analyze_all(&positions, &limits), one_by_one);
}

#[test]
fn a_stream_gives_its_results_in_order_until_it_is_ended() {
    let solver = solver().with_threads(NonZeroUsize::new(2).unwrap());
    // The items need not be `Send`, as long as their iterator is.
    let endless = ["", "4", "4453"].into_iter().cycle().map(Rc::new);
    let solve = |solver: &Solver, moves: Rc<&str>| {
        solver.solve(position(&moves), &Limits::default()).unwrap().value()
    };

    let mut scores = Vec::new();
    solver.stream(endless, solve, |value: i32| {
        scores.push(value);
        if scores.len() < 4 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    assert_eq!(scores, [1, -1, -2, 1]);
}

#[test]
fn a_solver_takes_its_book_from_bytes() {
    let mut options = SolverOptions::default();
    assert_eq!(options.variant, Variant::STANDARD);
    assert_eq!(options.book_parts.len(), BookPart::embedded().len());

    options.table_megabytes = 1;
    options.book_parts = vec![BookPart::from_bytes(SHALLOW_BOOK).unwrap()];
    let solver = Solver::new(&options).unwrap();
    assert_eq!(solver.solve(Position::default(), &Limits::default()), Ok(score(1)));
}

#[test]
fn a_bad_book_is_refused() {
    assert_eq!(BookPart::from_bytes(vec![0_u8; 100]).unwrap_err(), BookError::Unknown);

    let cut_short = BookPart::from_bytes(&SHALLOW_BOOK[..100]).unwrap_err();
    assert_eq!(cut_short, BookError::Length(100, SHALLOW_BOOK.len()));

    let mut changed = SHALLOW_BOOK.to_vec();
    changed[SHALLOW_BOOK.len() / 2] ^= 1;
    assert_eq!(BookPart::from_bytes(changed).unwrap_err(), BookError::Damaged);
}

#[test]
fn names_and_serde_forms() {
    let verdicts = [Verdict::Win, Verdict::Draw, Verdict::Loss];
    assert_eq!(verdicts.map(|verdict| verdict.to_string()), ["win", "draw", "loss"]);
    assert_serde_form(&verdicts, r#"["win", "draw", "loss"]"#);
    assert_serde_form(&score(-2), "-2");
    assert_serde_form(&Score::quickest_win(variant("10x10")), "47");
    assert_serde_form(
        &[Value::Exact(score(-2)), Value::Weak(Verdict::Win), Value::Estimate(30)],
        r#"[{"exact": -2}, {"weak": "win"}, {"estimate": 30}]"#,
    );
}
