//! The levels: their ladder, their habits, and their variety.

use std::time::Duration;

use ai::link4::arena::{self, Entrant, MatchOptions};
use ai::link4::{Level, Opponent, Solver};
use ai::{Context, Rng};
use core_board::{Column, Outcome, Player, Variant, VariantGame};
use rstest::rstest;

use crate::support::solver;

fn level(number: u32) -> Opponent {
    Opponent::Level(Level::new(number).unwrap())
}

fn game(moves: &str) -> VariantGame {
    VariantGame::parse(Variant::STANDARD, moves).unwrap()
}

/// As in a game with this `seed`.
fn reply(opponent: Opponent, solver: &Solver, game: &VariantGame, seed: u64) -> Column {
    let mut context = Context::new(Rng::new(seed, game.moves().len() as u64));
    opponent.variant_strategy(solver, Duration::ZERO).choose(game, &mut context).unwrap().play
}

/// In how many of 400 seeds `opponent` plays one of the `columns` after `moves`.
fn times(opponent: Opponent, moves: &str, columns: &[u8]) -> usize {
    let (solver, game) = (solver(), game(moves));
    (0..400)
        .filter(|&seed| columns.contains(&reply(opponent, &solver, &game, seed).number()))
        .count()
}

#[rstest]
fn each_level_scores_60_to_80_percent_against_the_one_below(
    #[values(2, 3, 4, 5, 6, 7, 8, 9, 10)] number: u32,
) {
    let entrants = [number, number - 1].map(|number| {
        let solver = solver();
        Entrant::new(number.to_string(), move || level(number).strategy(&solver))
    });
    let mut options = MatchOptions::default();
    (options.openings, options.seed) = (200, 1);
    let standing = arena::standings(2, &arena::play(&entrants, &options, |_| {})).remove(0);
    let points = 2 * standing.wins + standing.draws;
    assert!((480..=640).contains(&points), "{}%", points as f64 / 8.0);
}

#[test]
fn every_level_takes_a_win_and_likes_the_centre() {
    for opponent in Level::all().map(Opponent::Level) {
        assert_eq!(times(opponent, "717172", &[7]), 400, "{opponent}");
    }
    for number in 1..=6 {
        assert!(
            times(level(number), "", &[3, 4, 5]) > 10 * times(level(number), "", &[1, 7]),
            "{number}"
        );
    }
}

#[test]
fn short_and_straight_tactics_are_seen_more_often() {
    let misses = |number, moves, columns: &[u8]| 400 - times(level(number), moves, columns);
    let (stack, diagonal, trap) = ("76757", "454433325415", "445");
    for number in 1..=3 {
        assert!(misses(number + 1, stack, &[7]) < misses(number, stack, &[7]), "{number}");
        assert!(misses(number, stack, &[7]) < misses(number, trap, &[3, 6]), "{number}");
        assert!(misses(number, "54565", &[5]) < misses(number, diagonal, &[5]), "{number}");
    }
}

/// The line is the one with which `perfect` beats the first seed, or else a trap that beats any.
#[rstest]
fn a_winning_line_does_not_win_again(
    #[values(4, 5, 7, 10)] number: u32,
    #[values("", "4536", "4532", "2222")] trap: &str,
) {
    let solver = solver();
    let play = |seed, choose: &dyn Fn(&VariantGame) -> Option<Column>| {
        let mut game = VariantGame::default();
        while game.position().outcome().is_none() {
            let is_ours = game.position().mover() == Player::First;
            let column = if is_ours {
                choose(&game)
            } else {
                Some(reply(level(number), &solver, &game, seed))
            };
            game.play(column?).ok()?;
        }
        (game.position().outcome() == Some(Outcome::Win(Player::First))).then_some(game)
    };
    let line: Vec<Column> = match trap {
        "" => play(0, &|game| Some(reply(Opponent::Perfect, &solver, game, 0)))
            .unwrap()
            .moves()
            .iter()
            .copied()
            .step_by(2)
            .collect(),
        _ => trap.chars().filter_map(Column::from_digit).collect(),
    };
    let wins =
        (1..=100).filter_map(|seed| play(seed, &|game| line.get(game.moves().len() / 2).copied()));
    assert!(wins.count() <= 10);
}

/// Resume commands hold seeds, so these games must never change.
#[test]
fn seeded_games_stay_as_they_are() {
    let solver = solver();
    let games = Level::all().map(|level| {
        let mut game = VariantGame::default();
        while game.position().outcome().is_none() {
            game.play(reply(Opponent::Level(level), &solver, &game, 7)).unwrap();
        }
        game.to_string()
    });
    assert_eq!(
        games.collect::<Vec<_>>(),
        [
            "6542445566433",
            "334544454535",
            "4345414",
            "4445442343325536255335677111122",
            "434454354654755665677622122332777621111133",
            "4453447643633556463556653711111177",
            "433446534344233656666211221112725551577777",
            "6334152345441211434336555666657221177",
            "6334152523414433552244137226661661155",
            "633414433442555221664232321111776667755577"
        ]
    );
}

#[rstest]
#[case("easy", Ok("level:2"))]
#[case("Medium", Ok("level:5"))]
#[case("hard", Ok("level:8"))]
#[case("level:10", Ok("level:10"))]
#[case("level:0", Err(()))]
#[case("level:11", Err(()))]
fn levels_are_named(#[case] text: &str, #[case] name: Result<&str, ()>) {
    assert_eq!(text.parse::<Opponent>().map(String::from).map_err(drop), name.map(String::from));
}
