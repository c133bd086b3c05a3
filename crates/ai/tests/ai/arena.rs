//! Matches as a library function.

use ai::link4::arena::{self, Entrant, MatchOptions};
use ai::link4::{Link4, Opponent};
use ai::{Choice, Context, Strategy, StrategyError};
use core_board::{Column, Game};

use crate::support::{solver, threads};

fn entrant(opponent: Opponent) -> Entrant {
    let solver = solver();
    Entrant::new(opponent.to_string(), move || opponent.strategy(&solver))
}

fn options(openings: usize) -> MatchOptions {
    let mut options = MatchOptions::default();
    options.openings = openings;
    options
}

#[test]
fn a_seed_gives_the_same_games_on_any_number_of_threads_with_both_colours() {
    let entrants = [Opponent::Random, Opponent::default(), Opponent::Perfect].map(entrant);
    let play = |count| {
        let mut options = options(4);
        options.threads = threads(count);
        arena::play(&entrants, &options, |_| {})
            .into_iter()
            .map(|record| (record.entrants, record.opening_moves, record.game))
            .collect::<Vec<_>>()
    };
    let games = play(1);
    assert_eq!(games, play(3));
    assert_eq!(games.len(), 24);
    for [([a, b], opening, there), (swapped, _, back)] in games.as_chunks().0 {
        assert_eq!((&[*b, *a], &there.moves()[..*opening]), (swapped, &back.moves()[..*opening]));
    }
}

#[test]
fn an_outside_strategy_forfeits_by_an_illegal_move_and_the_match_goes_on() {
    struct Stubborn;
    impl Strategy<Link4> for Stubborn {
        fn choose(&mut self, _: &Game, _: &mut Context) -> Result<Choice<Column>, StrategyError> {
            Ok(Choice::estimated(Column::ALL[0]))
        }
    }
    let games = arena::play(
        &[Entrant::new("stubborn", || Box::new(Stubborn)), entrant(Opponent::WinBlock)],
        &options(5),
        |_| {},
    );
    let standings = arena::standings(2, &games);
    assert_eq!((games.len(), standings[1].wins), (10, 10));
    assert!(standings[0].forfeits > 0 && standings[1].elo_margin.is_finite());
    assert!(
        games
            .iter()
            .filter_map(|record| record.forfeit.as_ref())
            .all(|reason| reason.contains("column 1 is full"))
    );
}

#[test]
fn a_judge_finds_no_fault_in_perfect_and_real_blunders_in_random() {
    let mut options = options(3);
    options.judge = Some(solver());
    let standings = arena::standings(
        2,
        &arena::play(&[Opponent::Perfect, Opponent::Random].map(entrant), &options, |_| {}),
    );
    assert_eq!((standings[0].best_moves, standings[0].blunders.len()), (standings[0].moves, 0));
    let blunder = &standings[1].blunders[0];
    let review = solver().review(&blunder.game, &ai::Limits::default()).unwrap();
    assert_eq!(review.turning_point(), Some(blunder.game.moves().len() - 1));
}

#[test]
fn a_stopped_match_keeps_its_finished_games() {
    let options = options(50);
    let games = arena::play(&[Opponent::Random, Opponent::Careful].map(entrant), &options, |_| {
        options.stop.raise()
    });
    assert_eq!(games.len(), 1);
}
