//! Openings, gauntlets, clocks and repeats.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::time::Duration;

use ai::link4::arena::{
    self, Entrant, MatchOptions, OUT_OF_TIME, Opening, OpeningError, Openings, Scoreboard,
};
use ai::link4::{VariantLink4, Verdict};
use ai::{Choice, Clock, Context, Limits, Strategy, StrategyError};
use core_board::{Column, Variant, VariantGame};
use rstest::rstest;

use crate::support::solver;

/// Plays the first open column from one side, and claims to take so many milliseconds.
#[derive(Clone, Copy)]
struct Edge {
    is_left: bool,
    milliseconds: u64,
}

impl Strategy<VariantLink4> for Edge {
    fn choose(
        &mut self,
        game: &VariantGame,
        context: &mut Context,
    ) -> Result<Choice<Column>, StrategyError> {
        context.time_taken = Some(Duration::from_millis(self.milliseconds));
        let mut moves = game.position().legal_moves();
        Ok(Choice::estimated(if self.is_left { moves.next() } else { moves.last() }.unwrap()))
    }
}

fn edges(milliseconds: [u64; 2]) -> [Entrant; 2] {
    [0, 1].map(|index| {
        let edge = Edge { is_left: index == 0, milliseconds: milliseconds[index] };
        Entrant::for_any_variant("edge", move || Box::new(edge))
    })
}

fn options(source: Openings, openings: usize) -> MatchOptions {
    let mut options = MatchOptions::default();
    (options.source, options.openings) = (source, openings);
    options
}

fn played(entrants: &[Entrant], options: &MatchOptions) -> Scoreboard {
    let mut scoreboard = Scoreboard::new(entrants.len(), options);
    let fixtures = arena::schedule(Variant::STANDARD, entrants.len(), options);
    arena::stream(
        fixtures,
        entrants,
        options,
        |_, _| {},
        |index, record| {
            scoreboard.add(index, &record);
            ControlFlow::Continue(())
        },
    );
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
    let (options, judge, mut seen) =
        (options(Openings::Balanced(solver()), count), solver(), HashSet::new());
    for board in
        arena::schedule(variant, 2, &options).step_by(2).map(|game| game.opening.position())
    {
        assert_eq!(judge.query(&Limits::default()).verdict(board), Ok(Verdict::Draw));
        assert!(!seen.contains(&board.mirrored()) && seen.insert(board));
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
    let opening = |text| {
        Opening::new(VariantGame::parse(Variant::STANDARD, text).unwrap(), Variant::STANDARD)
    };
    assert!(matches!(opening("1212121"), Err(OpeningError::GameOver(_))));
    assert_eq!(opening("7/7/7/7/3y3/3r3 r 2"), opening("44"));
    let small = VariantGame::new("5x4".parse().unwrap());
    assert!(matches!(Opening::new(small, Variant::STANDARD), Err(OpeningError::OtherBoard(..))));
    assert_eq!(
        arena::schedule(Variant::STANDARD, 2, &options(Openings::Given(Vec::new()), 5)).count(),
        0
    );
}

#[test]
fn repeated_games_count_but_narrow_no_interval() {
    // The last two are one position.
    let given = ["1", "44", "123", "321"].map(|moves| {
        Opening::new(VariantGame::parse(Variant::STANDARD, moves).unwrap(), Variant::STANDARD)
            .unwrap()
    });
    let [once, often] = [3, 400]
        .map(|count| played(&edges([0; 2]), &options(Openings::Given(given.to_vec()), count)));
    assert_eq!((once.repeats(), often.repeats()), (0, 800 - 6));
    assert_eq!(once.standings()[0].elo_margin, often.standings()[0].elo_margin);
    let [once, often] = [&once, &often].map(|scoreboard| scoreboard.pairs().next().unwrap());
    assert_eq!((once.trials, often.wins + often.draws + often.losses), (often.trials, 800));
}

#[test]
fn a_gauntlet_rates_each_rival_by_its_games_against_the_first() {
    let entrants: Vec<_> = edges([0; 2])
        .into_iter()
        .chain([Entrant::new("random", || Box::new(ai::Random))])
        .collect();
    let mut options = options(Openings::Random, 20);
    options.gauntlet = true;
    let scoreboard = played(&entrants, &options);
    let standings = scoreboard.standings();
    assert!(scoreboard.pairs().map(|pair| pair.entrants).eq([[0, 1], [0, 2]]));
    for pair in scoreboard.pairs() {
        assert!((standings[0].elo - standings[pair.entrants[1]].elo - pair.elo()).abs() < 1e-6);
    }
}

// Whoever starts wins with a fourth move.
#[rstest]
#[case("0.4", 0)]
#[case("0.399", 1)]
#[case("0.299", 2)]
#[case("0.1+0.1", 0)]
#[case("0.099+5", 2)]
fn a_side_whose_clock_runs_out_forfeits(#[case] clock: Clock, #[case] forfeits: usize) {
    let mut options = options(Openings::Start, 1);
    options.clock = Some(clock);
    let games = arena::play(&edges([100, 0]), &options, |_| {});
    let standings = arena::standings(2, &games);
    assert_eq!([standings[0].forfeits, standings[1].forfeits], [forfeits, 0]);
    assert!(
        games.iter().filter_map(|game| game.forfeit.as_ref()).all(|reason| reason == OUT_OF_TIME)
    );
}

#[rstest]
fn a_clock_is_seconds_in_range(
    #[values("", "0", "-1", "1+", "+1", "1+-1", "nan", "1e9", "1+2+3")] text: &str,
) {
    assert!(text.parse::<Clock>().is_err());
}
