//! Grading a strategy.

use ai::link4::arena::{self, Entrant, GradeError, GradeOptions, Grades};
use ai::link4::{Link4, Opponent, Sample};
use ai::{Choice, Context, Limits, Strategy, StrategyError};
use core_board::{Column, Game, Variant, VariantGame};

use crate::support::{solver, threads};

struct Always(Option<Column>);

impl Strategy<Link4> for Always {
    fn choose(&mut self, _: &Game, _: &mut Context) -> Result<Choice<Column>, StrategyError> {
        self.0.map(Choice::estimated).ok_or(StrategyError::Failed("no idea".into()))
    }
}

fn games() -> impl Iterator<Item = VariantGame> + Send {
    Sample::new(Variant::STANDARD, 18..=36, 1).unwrap().take(200)
}

fn grade(entrant: &Entrant, count: usize) -> Result<Grades, GradeError> {
    let mut options = GradeOptions::default();
    options.threads = threads(count);
    arena::grade(entrant, games(), &solver(), &options, |_| {})
}

#[test]
fn the_marks_are_those_of_the_scores_of_all_columns() {
    let (solver, mut expected) = (solver(), [0; 4]);
    for game in games() {
        let scores = solver.query(&Limits::default()).scores(game.position()).unwrap();
        let best = scores.iter().flatten().max().unwrap();
        expected[match scores[3] {
            Some(score) if score == *best => 0,
            Some(score) if score.verdict() == best.verdict() => 1,
            Some(_) => 2,
            None => 3,
        }] += 1;
    }
    let grades =
        grade(&Entrant::new("centre", || Box::new(Always(Some(Column::ALL[3])))), 2).unwrap();
    let total = grades.total;
    assert_eq!([total.best, total.slower, total.blunders, total.failed], expected);
    assert!(expected.iter().all(|&count| count > 0));
    assert_eq!(grades.by_reason().values().sum::<usize>(), total.blunders);
    assert_eq!(grades.by_discs.values().map(|marks| marks.positions).sum::<usize>(), 200);
}

#[test]
fn perfect_is_always_best_and_a_seed_fixes_the_grades_of_random() {
    let [perfect, random] = [Opponent::Perfect, Opponent::Random].map(|opponent| {
        let solver = solver();
        Entrant::new(opponent, move || opponent.strategy(&solver))
    });
    assert_eq!(grade(&perfect, 1).unwrap().total.best, 200);
    assert_eq!(grade(&random, 1).unwrap(), grade(&random, 3).unwrap());
}

#[test]
fn a_strategy_that_never_moves_gets_no_grades() {
    let broken = Entrant::new("broken", || Box::new(Always(None)));
    assert_eq!(grade(&broken, 2), Err(GradeError::Broken("no idea".into())));
}
