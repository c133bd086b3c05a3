//! The terms of a match: openings, gauntlets, clocks and repeated games.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::time::Duration;

use ai::link4::arena::{
    self, Entrant, MatchOptions, OUT_OF_TIME, Opening, OpeningError, Openings, Scoreboard,
    TimeAllowance,
};
use ai::link4::{VariantLink4, Verdict};
use ai::{Choice, Clock, Context, Limits, Rng, Strategy, StrategyError};
use core_board::{Column, Variant, VariantGame};
use rstest::rstest;

use crate::support::solver;

/// Plays the open column nearest to one edge, and claims to take a fixed time for it.
#[derive(Clone, Copy)]
struct EdgePlayer {
    prefers_left: bool,
    claimed_time: Duration,
}

impl Strategy<VariantLink4> for EdgePlayer {
    fn choose(
        &mut self,
        game: &VariantGame,
        context: &mut Context,
    ) -> Result<Choice<Column>, StrategyError> {
        context.time_taken = Some(self.claimed_time);
        let mut moves = game.position().legal_moves();
        let column = if self.prefers_left { moves.next() } else { moves.last() };
        Ok(Choice::estimated(column.unwrap()))
    }
}

/// A player on the left edge who takes `left_time` for a move, and one on the right who takes none.
fn edge_entrants(left_time: Duration) -> Vec<Entrant> {
    let left = EdgePlayer { prefers_left: true, claimed_time: left_time };
    let right = EdgePlayer { prefers_left: false, claimed_time: Duration::ZERO };
    [left, right].map(|player| Entrant::for_any_variant("edge", move || Box::new(player))).into()
}

fn options(source: Openings, openings: usize) -> MatchOptions {
    let mut options = MatchOptions::default();
    options.source = source;
    options.openings = openings;
    options
}

fn standard_opening(text: &str) -> Result<Opening, OpeningError> {
    Opening::new(VariantGame::parse(Variant::STANDARD, text).unwrap(), Variant::STANDARD)
}

fn play_and_score(entrants: &[Entrant], options: &MatchOptions) -> Scoreboard {
    let mut scoreboard = Scoreboard::new(entrants.len(), options);
    let fixtures = arena::schedule(Variant::STANDARD, entrants.len(), options);
    let add_game = |index, record| {
        scoreboard.add(index, &record);
        ControlFlow::Continue(())
    };
    arena::stream(fixtures, entrants, options, |_, _| {}, add_game);
    scoreboard
}

#[rstest]
#[case("7x6", 1000)]
#[case("5x4", 100)]
#[case("8x5 connect 5", 3)]
fn balanced_openings_are_drawn_and_differ_up_to_mirroring(
    #[case] variant: Variant,
    #[case] count: usize,
) {
    let options = options(Openings::Balanced(solver()), count);
    let judge = solver();
    let mut seen = HashSet::new();
    // Each opening has two games in a row.
    for fixture in arena::schedule(variant, 2, &options).step_by(2) {
        let board = fixture.opening.position();
        assert_eq!(judge.query(&Limits::default()).verdict(board), Ok(Verdict::Draw));
        assert!(!seen.contains(&board.mirrored()));
        seen.insert(board);
    }
    assert_eq!(seen.len(), count);
}

#[test]
fn the_search_for_a_draw_ends_on_a_board_that_has_none() {
    let options = options(Openings::Balanced(solver()), 1);
    assert_eq!(arena::schedule("7x6 connect 3".parse().unwrap(), 2, &options).count(), 0);
}

#[test]
fn an_opening_is_an_unfinished_game_from_the_empty_board() {
    assert!(matches!(standard_opening("1212121"), Err(OpeningError::GameOver(_))));
    assert_eq!(standard_opening("7/7/7/7/3y3/3r3 r 2"), standard_opening("44"));
    let small = VariantGame::new("5x4".parse().unwrap());
    assert!(matches!(Opening::new(small, Variant::STANDARD), Err(OpeningError::OtherBoard(..))));
}

#[test]
fn an_empty_list_of_openings_gives_no_games() {
    let options = options(Openings::Given(Vec::new()), 5);
    assert_eq!(arena::schedule(Variant::STANDARD, 2, &options).count(), 0);
}

#[test]
fn repeated_games_count_but_narrow_no_interval() {
    // The last two are one position, so there are six different games.
    let given = ["1", "44", "123", "321"].map(|moves| standard_opening(moves).unwrap());
    let [once, often] = [3, 400].map(|count| {
        let options = options(Openings::Given(given.to_vec()), count);
        play_and_score(&edge_entrants(Duration::ZERO), &options)
    });
    assert_eq!(once.repeats(), 0);
    assert_eq!(often.repeats(), 800 - 6);
    assert_eq!(once.standings()[0].elo_margin, often.standings()[0].elo_margin);

    let [once, often] = [&once, &often].map(|scoreboard| scoreboard.pairs().next().unwrap());
    assert_eq!(once.trials, often.trials);
    assert_eq!(often.wins + often.draws + often.losses, 800);
}

#[test]
fn a_gauntlet_rates_each_rival_by_its_games_against_the_first() {
    let mut entrants = edge_entrants(Duration::ZERO);
    entrants.push(Entrant::new("random", || Box::new(ai::Random)));
    let mut options = options(Openings::Random, 20);
    options.gauntlet = true;
    let scoreboard = play_and_score(&entrants, &options);

    assert!(scoreboard.pairs().map(|pair| pair.entrants).eq([[0, 1], [0, 2]]));
    let standings = scoreboard.standings();
    for pair in scoreboard.pairs() {
        let lead = standings[0].elo - standings[pair.entrants[1]].elo;
        assert!((lead - pair.elo()).abs() < 1e-6);
    }
}

// Whoever starts wins with a fourth move, so the slow player needs 0.4 s in one game and 0.3 s in
// the other.
#[rstest]
#[case("0.4", 0)]
#[case("0.399", 1)]
#[case("0.299", 2)]
#[case("0.1+0.1", 0)]
#[case("0.099+5", 2)]
fn a_side_whose_clock_runs_out_forfeits(#[case] clock: Clock, #[case] forfeits: usize) {
    let mut options = options(Openings::Start, 1);
    options.clock = Some(clock);
    let games = arena::play(&edge_entrants(Duration::from_millis(100)), &options, |_| {});

    let standings = arena::standings(2, &games);
    assert_eq!([standings[0].forfeits, standings[1].forfeits], [forfeits, 0]);
    for reason in games.iter().filter_map(|game| game.forfeit.as_ref()) {
        assert_eq!(reason, OUT_OF_TIME);
    }
}

#[test]
fn a_move_may_take_the_whole_clock_or_without_one_a_second_more() {
    let move_time = Duration::from_secs(3);
    let mut context = Context::new(Rng::new(0, 0));
    let without_clock = TimeAllowance::starting_now(&context, move_time);
    assert_eq!(without_clock.target, move_time);
    assert_eq!(without_clock.reserve(), Duration::from_secs(1));

    context.clocks = Some(["10+1", "20+1"].map(|text| text.parse().unwrap()));
    assert_eq!(TimeAllowance::starting_now(&context, move_time).limit, Duration::from_secs(10));
}

#[rstest]
fn a_clock_is_seconds_in_range(
    #[values("", "0", "-1", "1+", "+1", "1+-1", "nan", "1e9", "1+2+3")] text: &str,
) {
    assert!(text.parse::<Clock>().is_err());
}
