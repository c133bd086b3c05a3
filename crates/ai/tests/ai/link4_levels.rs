//! Tests of the levels: how strong each is, which mistakes it makes, and how much its play varies.

use std::time::Duration;

use ai::link4::arena::{self, Entrant, MatchOptions};
use ai::link4::{Level, Opponent, Solver};
use ai::{Context, Rng};
use core_board::{Column, Outcome, Player, Variant, VariantGame};
use rstest::rstest;

use crate::support::solver;

/// The number of seeds over which a level's replies are counted.
const SEEDS: usize = 400;

fn level(number: u32) -> Opponent {
    Opponent::Level(Level::new(number).unwrap())
}

fn game(moves: &str) -> VariantGame {
    VariantGame::parse(Variant::STANDARD, moves).unwrap()
}

/// The move that `opponent` makes in a game with this `seed`, in which each move has its own
/// stream.
fn reply(opponent: Opponent, solver: &Solver, game: &VariantGame, seed: u64) -> Column {
    let mut context = Context::new(Rng::new(seed, game.moves().len() as u64));
    opponent.variant_strategy(solver, Duration::ZERO).choose(game, &mut context).unwrap().play
}

/// For how many of the [`SEEDS`] `opponent` plays one of the `columns` after `moves`.
fn count_replies(opponent: Opponent, moves: &str, columns: &[u8]) -> usize {
    let solver = solver();
    let game = game(moves);
    let replies = (0..SEEDS as u64).map(|seed| reply(opponent, &solver, &game, seed));
    replies.filter(|column| columns.contains(&column.number())).count()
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
    options.openings = 200;
    options.seed = 1;
    let games = arena::play(&entrants, &options, |_| {});

    let standing = arena::standings(entrants.len(), &games).remove(0);
    let half_points = 2 * standing.wins + standing.draws;
    let percent = 50.0 * half_points as f64 / games.len() as f64;
    assert!((60.0..=80.0).contains(&percent), "{percent}%");
}

#[test]
fn every_level_takes_a_win_and_likes_the_centre() {
    for opponent in Level::all().map(Opponent::Level) {
        assert_eq!(count_replies(opponent, "717172", &[7]), SEEDS, "{opponent}");
    }
    for number in 1..=6 {
        let central = count_replies(level(number), "", &[3, 4, 5]);
        let at_the_edge = count_replies(level(number), "", &[1, 7]);
        assert!(central > 10 * at_the_edge, "{number}");
    }
}

#[test]
fn short_and_straight_tactics_are_seen_more_often() {
    // Each of these counts how often a level misses the defence against one kind of threat.
    let misses =
        |number, moves, defences: &[u8]| SEEDS - count_replies(level(number), moves, defences);
    let vertical_at_edge = |number| misses(number, "76757", &[7]);
    let vertical_in_column_5 = |number| misses(number, "54565", &[5]);
    let diagonal_in_column_5 = |number| misses(number, "454433325415", &[5]);
    let double_threat = |number| misses(number, "445", &[3, 6]);

    for number in 1..=3 {
        assert!(vertical_at_edge(number + 1) < vertical_at_edge(number), "{number}");
        assert!(vertical_at_edge(number) < double_threat(number), "{number}");
        assert!(vertical_in_column_5(number) < diagonal_in_column_5(number), "{number}");
    }
}

/// Plays the moves of `first_player` against `opponent`, and returns the game if the first player
/// wins. The first player gives up by naming no move, or an illegal one.
fn win_against(
    opponent: Opponent,
    solver: &Solver,
    seed: u64,
    first_player: impl Fn(&VariantGame) -> Option<Column>,
) -> Option<VariantGame> {
    let mut game = VariantGame::default();
    while game.position().outcome().is_none() {
        let column = match game.position().mover() {
            Player::First => first_player(&game)?,
            Player::Second => reply(opponent, solver, &game, seed),
        };
        game.play(column).ok()?;
    }
    (game.position().outcome() == Some(Outcome::Win(Player::First))).then_some(game)
}

/// The first player repeats one line of moves against many seeds. It is a simple `trap`, or without
/// one, the line with which `perfect` has beaten the seed 0.
#[rstest]
fn a_winning_line_does_not_win_again(
    #[values(4, 5, 7, 10)] number: u32,
    #[values("", "4536", "4532", "2222")] trap: &str,
) {
    let solver = solver();
    let line: Vec<Column> = if trap.is_empty() {
        let perfect = |game: &VariantGame| Some(reply(Opponent::Perfect, &solver, game, 0));
        let won = win_against(level(number), &solver, 0, perfect).unwrap();
        won.moves().iter().copied().step_by(2).collect()
    } else {
        trap.chars().filter_map(Column::from_digit).collect()
    };

    let follow_line = |game: &VariantGame| line.get(game.moves().len() / 2).copied();
    let wins = (1..=100).filter_map(|seed| win_against(level(number), &solver, seed, follow_line));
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
#[case("easy", Some("level:2"))]
#[case("Medium", Some("level:5"))]
#[case("hard", Some("level:8"))]
#[case("level:10", Some("level:10"))]
#[case("level:0", None)]
#[case("level:11", None)]
fn levels_are_named(#[case] text: &str, #[case] expected: Option<&str>) {
    let name = text.parse::<Opponent>().ok().map(String::from);
    assert_eq!(name.as_deref(), expected);
}
