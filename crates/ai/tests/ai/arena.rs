//! Matches as a library: whole ones on the standard board, and the runner with its report.

use std::num::NonZeroUsize;

use ai::link4::arena::{
    self, Entrant, EntrantName, Forfeit, ForfeitCause, Hypothesis, Match, MatchError, MatchLength,
    MatchOptions, MatchPlayer, MatchReport, Openings,
};
use ai::link4::{Link4, Opponent};
use ai::{Choice, Context, Limits, Strategy, StrategyError};
use core_board::{Column, Game, PlayError, Variant, VariantGame};
use rstest::rstest;

use crate::support::{solver, threads};

fn entrant(opponent: Opponent) -> Entrant {
    let solver = solver();
    Entrant::new(opponent.to_string(), move || opponent.strategy(&solver))
}

/// So many random players, who are called "0", "1" and so on.
fn random_entrants(count: usize) -> Vec<Entrant> {
    (0..count).map(|index| Entrant::new(index.to_string(), || Box::new(ai::Random))).collect()
}

fn options_with_openings(openings: usize) -> MatchOptions {
    let mut options = MatchOptions::default();
    options.openings = openings;
    options
}

fn games_per_pair(games: usize) -> MatchLength {
    let mut length = MatchLength::default();
    length.games_per_pair = NonZeroUsize::new(games);
    length
}

fn standard_match(entrants: Vec<Entrant>, length: MatchLength) -> Result<Match, MatchError> {
    Match::new(Variant::STANDARD, entrants, MatchOptions::default(), length)
}

/// Plays the first column, even when it is full.
struct AlwaysFirstColumn;

impl Strategy<Link4> for AlwaysFirstColumn {
    fn choose(&mut self, _: &Game, _: &mut Context) -> Result<Choice<Column>, StrategyError> {
        Ok(Choice::estimated(Column::ALL[0]))
    }
}

fn always_first_column() -> Entrant {
    Entrant::new("first column", || Box::new(AlwaysFirstColumn))
}

#[test]
fn a_seed_gives_the_same_games_on_any_number_of_threads_with_both_colours() {
    let entrants = [Opponent::Random, Opponent::default(), Opponent::Perfect].map(entrant);
    let [on_one_thread, on_three] = [1, 3].map(|count| {
        let mut options = options_with_openings(4);
        options.threads = threads(count);
        arena::play(&entrants, &options, |_| {})
    });
    assert_eq!([on_one_thread.len(), on_three.len()], [24, 24]);
    for (one, other) in on_one_thread.iter().zip(&on_three) {
        assert_eq!(one.entrants, other.entrants);
        assert_eq!(one.opening_moves, other.opening_moves);
        assert_eq!(one.game, other.game);
    }

    for [first_game, second_game] in on_one_thread.as_chunks().0 {
        let [a, b] = first_game.entrants;
        let opening = &first_game.game.moves()[..first_game.opening_moves];
        assert_eq!(second_game.entrants, [b, a]);
        assert!(second_game.game.moves().starts_with(opening));
    }
}

#[test]
fn an_outside_strategy_forfeits_by_an_illegal_move_and_the_match_goes_on() {
    let entrants = [always_first_column(), entrant(Opponent::WinBlock)];
    let games = arena::play(&entrants, &options_with_openings(5), |_| {});
    let standings = arena::standings(2, &games);

    assert_eq!(games.len(), 10);
    assert_eq!(standings[1].wins, 10);
    assert!(standings[1].elo_margin.is_finite());
    assert!(standings[0].forfeits > 0);
    for reason in games.iter().filter_map(|record| record.forfeit.as_ref()) {
        assert_eq!(reason, "it played an illegal move: column 1 is full");
    }
}

#[test]
fn a_judge_finds_no_fault_in_perfect_and_real_blunders_in_random() {
    let mut options = options_with_openings(3);
    options.judge = Some(solver());
    let games = arena::play(&[Opponent::Perfect, Opponent::Random].map(entrant), &options, |_| {});
    let standings = arena::standings(2, &games);

    assert_eq!(standings[0].best_moves, standings[0].moves);
    assert!(standings[0].blunders.is_empty());
    let blunder = &standings[1].blunders[0];
    let review = solver().review(&blunder.game, &Limits::default()).unwrap();
    assert_eq!(review.turning_point(), Some(blunder.game.moves().len() - 1));
}

#[test]
fn a_stopped_match_keeps_its_finished_games() {
    let options = options_with_openings(50);
    let games = arena::play(&random_entrants(2), &options, |_| options.stop.raise());
    assert_eq!(games.len(), 1);

    let runner = standard_match(random_entrants(2), MatchLength::default()).unwrap();
    let report = runner.run(|_| runner.options().stop.raise()).unwrap();
    assert_eq!(report.games, 1);
    assert!(!report.is_complete);
}

#[test]
fn a_repeated_strategy_is_numbered_and_a_repeated_chosen_name_is_refused() {
    let of_strategy = |name: &str| EntrantName::OfStrategy(name.into());
    let chosen = |name: &str| EntrantName::Chosen(name.into());

    let requested = [of_strategy("a"), chosen("b"), of_strategy("a"), of_strategy("a")];
    assert_eq!(arena::entrant_names(&requested).unwrap(), ["a", "b", "a (2)", "a (3)"]);
    for requested in [[chosen("a"), chosen("a")], [chosen("a"), of_strategy("a")]] {
        assert_eq!(arena::entrant_names(&requested), Err(MatchError::DuplicateName("a".into())));
    }
}

#[rstest]
#[case::by_default(2, None, None, Ok(100))]
#[case::odd_games_are_rounded_up(3, Some(5), None, Ok(18))]
#[case::with_a_test(2, None, Some("0,10"), Ok(40_000))]
#[case::the_longest(2, Some(1_000_000), None, Ok(1_000_000))]
#[case::too_long(3, Some(400_000), None, Err(MatchError::TooManyGames { games: 1_200_000, limit: 1_000_000 }))]
#[case::too_few(1, None, None, Err(MatchError::TooFewEntrants(1)))]
#[case::too_many(33, None, None, Err(MatchError::TooManyEntrants(33)))]
#[case::a_test_of_three(3, None, Some("0,10"), Err(MatchError::SprtNeedsTwoEntrants(3)))]
fn a_match_has_the_games_that_its_length_asks_for(
    #[case] entrant_count: usize,
    #[case] games: Option<usize>,
    #[case] sprt: Option<&str>,
    #[case] expected: Result<usize, MatchError>,
) {
    let mut length = games.map_or_else(MatchLength::default, games_per_pair);
    length.sprt = sprt.map(|text| text.parse().unwrap());
    let runner = standard_match(random_entrants(entrant_count), length);
    assert_eq!(runner.map(|runner| runner.scheduled_games()), expected);
}

#[test]
fn a_match_without_openings_is_an_error() {
    let mut options = MatchOptions::default();
    options.source = Openings::Given(Vec::new());
    let runner = Match::new(Variant::STANDARD, random_entrants(2), options, games_per_pair(2));
    assert_eq!(runner.unwrap().run(|_| {}), Err(MatchError::NoOpenings(Variant::STANDARD)));
}

#[test]
fn a_test_ends_the_match_at_the_same_game_on_any_number_of_threads() {
    let [on_one_thread, on_three] = [1, 3].map(|count| {
        let mut options = MatchOptions::default();
        options.threads = threads(count);
        let mut length = MatchLength::default();
        length.sprt = Some("0,50".parse().unwrap());
        let entrants = [Opponent::Careful, Opponent::Random].map(entrant).into();
        Match::new(Variant::STANDARD, entrants, options, length).unwrap().run(|_| {}).unwrap()
    });
    assert_eq!(on_one_thread.pairs, on_three.pairs);

    let sprt = on_three.sprt.unwrap();
    assert_eq!(sprt.result, Some(Hypothesis::H1));
    assert_eq!(sprt.ended_after, Some(on_three.games - 1));
    assert!(on_three.is_complete && on_three.games < 100);
}

#[test]
fn a_resumed_match_reports_the_same_causes_of_forfeits() {
    let entrants = vec![always_first_column(), entrant(Opponent::WinBlock)];
    let runner = standard_match(entrants, games_per_pair(10)).unwrap();
    let mut records = Vec::new();
    let played = runner.run(|record| records.push(record)).unwrap();

    let mut fixtures: Vec<_> = runner.schedule().collect();
    for (fixture, record) in fixtures.iter_mut().zip(records) {
        assert_eq!(fixture.settle(record.game, record.forfeit), Some(record.outcome));
    }
    let resumed = runner.run_fixtures(fixtures.into_iter(), |_, _| {}, |_, _| {}).unwrap();

    let forfeits = &played.entrants[0].forfeits;
    assert_eq!(forfeits[0].cause, ForfeitCause::IllegalMove(PlayError::ColumnFull(Column::ALL[0])));
    assert_eq!(resumed.entrants[0].forfeits, *forfeits);
    assert_eq!(resumed.entrants[0].standing.timed_moves, 0);
}

/// Forfeits every game for a new cause, and writes the number of that game to its standard error.
struct EverNewFaults {
    forfeits: usize,
}

impl MatchPlayer for EverNewFaults {
    fn choose_move(&mut self, _: &VariantGame, _: &mut Context) -> Result<Column, Forfeit> {
        self.forfeits += 1;
        let mut forfeit = Forfeit::from(ForfeitCause::NotAColumn(format!("x{}", self.forfeits)));
        forfeit.stderr.push(self.forfeits.to_string());
        Err(forfeit)
    }
}

#[test]
fn causes_past_the_twentieth_are_counted_together() {
    let faulty = Entrant::for_player("faulty", || Box::new(EverNewFaults { forfeits: 0 }));
    let runner = standard_match(vec![faulty, entrant(Opponent::Random)], games_per_pair(30));
    let MatchReport { entrants, .. } = runner.unwrap().run(|_| {}).unwrap();

    let first_forfeit = entrants[0].first_forfeit.as_ref().unwrap();
    assert_eq!(first_forfeit.cause, ForfeitCause::NotAColumn("x1".into()));
    assert_eq!(entrants[0].forfeits.len(), 21);
    let further = entrants[0].forfeits.last().unwrap();
    assert_eq!(further.cause.to_string(), "other reasons");
    assert_eq!(further.games, 10);
    assert_eq!(further.stderr, ["21"]);
    assert!(entrants[1].forfeits.is_empty());
}
