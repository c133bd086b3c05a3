//! Grading a strategy.

use ai::link4::arena::{self, Entrant, GradeError, GradeOptions, Grades, Marks};
use ai::link4::{Link4, Opponent, Sample};
use ai::{Choice, Context, Limits, Strategy, StrategyError};
use core_board::{Column, Game, Variant, VariantGame};

use crate::support::{solver, threads};

const POSITIONS: usize = 200;

/// Always plays this column, or without one always fails.
struct FixedAnswer(Option<Column>);

impl Strategy<Link4> for FixedAnswer {
    fn choose(&mut self, _: &Game, _: &mut Context) -> Result<Choice<Column>, StrategyError> {
        match self.0 {
            Some(column) => Ok(Choice::estimated(column)),
            None => Err(StrategyError::Failed("no idea".into())),
        }
    }
}

/// Games that are late enough to be solved quickly.
fn sampled_games() -> impl Iterator<Item = VariantGame> + Send {
    Sample::new(Variant::STANDARD, 18..=36, 1).unwrap().take(POSITIONS)
}

fn grade(entrant: &Entrant, thread_count: usize) -> Result<Grades, GradeError> {
    let mut options = GradeOptions::default();
    options.threads = threads(thread_count);
    arena::grade(entrant, sampled_games(), &solver(), &options, |_| {})
}

/// The marks for always playing `column`, worked out from the scores of all columns.
fn expected_marks(column: Column) -> Marks {
    let solver = solver();
    let mut marks = Marks::default();
    for game in sampled_games() {
        let scores = solver.query(&Limits::default()).scores(game.position()).unwrap();
        let best = scores.iter().flatten().max().unwrap();
        marks.positions += 1;
        match scores[column.index()] {
            Some(score) if score == *best => marks.best += 1,
            Some(score) if score.verdict() == best.verdict() => marks.slower += 1,
            Some(_) => marks.blunders += 1,
            None => marks.failed += 1,
        }
    }
    marks
}

#[test]
fn the_marks_are_those_of_the_scores_of_all_columns() {
    let centre = Column::ALL[3];
    let expected = expected_marks(centre);
    let kinds = [expected.best, expected.slower, expected.blunders, expected.failed];
    assert!(!kinds.contains(&0), "the sample lacks a kind of mark");

    let entrant = Entrant::new("centre", move || Box::new(FixedAnswer(Some(centre))));
    let grades = grade(&entrant, 2).unwrap();
    assert_eq!(grades.total, expected);
    assert_eq!(grades.by_reason().values().sum::<usize>(), expected.blunders);
    assert_eq!(grades.by_discs.values().map(|marks| marks.positions).sum::<usize>(), POSITIONS);
}

#[test]
fn perfect_is_always_best_and_a_seed_fixes_the_grades_of_random() {
    let [perfect, random] = [Opponent::Perfect, Opponent::Random].map(|opponent| {
        let solver = solver();
        Entrant::new(opponent, move || opponent.strategy(&solver))
    });
    assert_eq!(grade(&perfect, 1).unwrap().total.best, POSITIONS);
    assert_eq!(grade(&random, 1).unwrap(), grade(&random, 3).unwrap());
}

#[test]
fn a_strategy_that_never_moves_gets_no_grades() {
    let broken = Entrant::new("broken", || Box::new(FixedAnswer(None)));
    assert_eq!(grade(&broken, 2), Err(GradeError::Broken("no idea".into())));
}
