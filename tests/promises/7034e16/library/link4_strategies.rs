//! Tests of the Link 4 strategies in `ai::link4`, and of the clocks and samples that they use.

use std::time::Duration;

use ai::link4::{Explanation, Level, Opponent, ParseOpponentError, Rule, Sample, SampleError};
use ai::link4::{VariantLink4, share_of_clock};
use ai::{Clock, Context, Game, Outlook, ParseClockError, Rng};
use core_board::{Board, Variant, VariantGame};

use crate::support::{AMPLE_TIME, assert_serde_form, column, digits, game, solver, variant};

fn opponent(name: &str) -> Opponent {
    name.parse().unwrap()
}

fn context() -> Context {
    Context::new(Rng::new(7, 0))
}

/// Returns the moves of a game in which the strategy with this `name` plays both sides.
fn self_play(name: &str, variant: Variant, seed: u64) -> String {
    let mut strategy = opponent(name).variant_strategy(&solver(), AMPLE_TIME);
    let mut context = Context::new(Rng::new(seed, 0));
    let mut game = VariantGame::new(variant);
    while game.position().outcome().is_none() {
        let choice = strategy.choose(&game, &mut context).unwrap();
        game.play(choice.play).unwrap();
    }
    game.to_string()
}

/// Returns how the strategy with this `name` decides after these `moves`.
fn explain(name: &str, moves: &str) -> Explanation {
    opponent(name).explain(&solver(), AMPLE_TIME, &game(moves), &mut context()).unwrap()
}

#[test]
fn the_cores_are_exported_again() {
    assert_eq!(ai::core_board::Board::default(), Board::default());
    assert_eq!(ai::core_scoring::Rules::default(), core_scoring::Rules::default());
}

#[test]
fn levels_have_numbers_and_names() {
    let numbers: Vec<u32> = Level::all().map(Level::get).collect();
    assert_eq!(numbers, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    assert_eq!(Level::new(1), Some(Level::FIRST));
    assert_eq!(Level::new(0), None);
    assert_eq!(Level::FIRST.next(), Level::new(2));
    assert_eq!(Level::new(10).unwrap().next(), None);

    let names = Level::NAMES.map(|(name, level)| (name, level.get()));
    assert_eq!(names, [("easy", 2), ("medium", 5), ("hard", 8)]);
}

#[test]
fn a_level_is_an_opponent() {
    let medium = Opponent::Level(Level::new(5).unwrap());
    assert_eq!(opponent("medium"), medium);
    assert_eq!(String::from(medium), "level:5");
    assert_eq!(Opponent::try_from("level:5".to_owned()), Ok(medium));
    assert_eq!("level:0".parse::<Opponent>(), Err(ParseOpponentError::Level));
    assert_serde_form(&[medium, opponent("minimax:8")], r#"["level:5", "minimax:8"]"#);
}

#[test]
fn a_seed_fixes_the_game_of_each_level() {
    for (name, seed, moves) in [
        ("level:1", 11, "54644454324135733"),
        ("level:2", 12, "445423647"),
        ("level:3", 13, "44324365533"),
        ("level:4", 14, "4335334455224242243355662175676116611"),
        ("level:5", 15, "5246433544355676662422111"),
        ("level:6", 16, "54544553321533424426335772226666611"),
        ("level:7", 17, "45355254335533444342161226621112177"),
        ("level:8", 18, "2453444535336243535451711777711716666"),
        ("level:9", 19, "464444432267376622266337733211551155551177"),
        ("level:10", 20, "634444333746761413113666121777722"),
    ] {
        assert_eq!(self_play(name, Variant::STANDARD, seed), moves, "{name}");
    }
}

#[test]
fn a_seed_fixes_the_games_on_other_boards() {
    for (name, size, moves) in [
        ("random", "8x7", "74134332585642853126322"),
        ("win-block", "10x10", "headdddbcjggecjfcbbhcbbchjadee"),
        ("careful", "9x6 connect 5", "7513444269664296312732227916535"),
        ("minimax", "6x5", "433344644663355555661111122"),
        ("level:5", "8x7", "54433216251"),
        ("perfect", "4x4 connect 3", "313342221"),
    ] {
        assert_eq!(self_play(name, variant(size), 7), moves, "{name}");
    }

    let wide = VariantGame::new(variant("10x6"));
    assert_eq!(VariantLink4::random_move(&wide, &mut Rng::new(7, 1)), Some(column(10)));
    assert_eq!(VariantLink4::random_move(&game("1122334"), &mut Rng::new(7, 1)), None);
}

#[test]
fn a_strategy_names_the_rule_of_its_move() {
    for (name, moves, rule, play) in [
        ("random", "4453", Rule::Chance, 6),
        ("win-block", "414141", Rule::Win, 4),
        ("win-block", "41414", Rule::Block, 4),
        ("careful", "4453", Rule::Safe, 6),
        ("minimax", "4453", Rule::LookAhead(4), 4),
        ("perfect", "", Rule::Solve, 4),
    ] {
        let explanation = explain(name, moves);
        assert_eq!(explanation.rule, rule, "{name}");
        assert_eq!(explanation.play, column(play), "{name}");
    }
}

#[test]
fn an_explanation_has_the_grounds_of_a_move() {
    let careful = explain("careful", "11227373");
    assert_eq!(digits(&careful.candidates), "123567");
    assert_eq!(digits(&careful.avoided), "4");

    assert_serde_form(
        &explain("perfect", "444444"),
        r#"{"play": 5, "rule": "solve", "candidates": [3, 5], "avoided": [], "values": [
            {"exact": -1}, {"exact": 0}, {"exact": 1}, null, {"exact": 1}, {"exact": 0},
            {"exact": -1}]}"#,
    );
    assert_serde_form(
        &[Rule::Chance, Rule::Win, Rule::Block, Rule::Safe, Rule::LookAhead(4)],
        r#"["chance", "win", "block", "safe", {"look-ahead": 4}]"#,
    );
}

#[test]
fn a_strategy_tells_its_outlook() {
    let mut strategy = Opponent::Perfect.variant_strategy(&solver(), AMPLE_TIME);
    let mut context = context();
    assert_eq!(context.nodes, 0);
    assert!(context.outlook.is_none() && context.clocks.is_none() && context.time_taken.is_none());

    strategy.choose(&game("4455"), &mut context).unwrap();
    assert_eq!(context.outlook, Some(Outlook::WinsIn(2)));
    strategy.choose(&game("44553"), &mut context).unwrap();
    assert_eq!(context.outlook, Some(Outlook::LosesIn(1)));
}

#[test]
fn a_clock_runs_down_and_gains_its_increment() {
    let clock = Clock { time: Duration::from_secs(10), increment: Duration::from_millis(500) };
    assert_eq!(clock.to_string(), "10+0.5");
    assert_eq!("10+0.5".parse::<Clock>(), Ok(clock));
    assert!(matches!("@".parse::<Clock>(), Err(ParseClockError { .. })));

    assert_eq!(clock.after(Duration::from_secs(3)).unwrap().time, Duration::from_millis(7500));
    assert_eq!(clock.after(Duration::from_secs(11)), None);

    let share = share_of_clock(clock, Board::default());
    assert!(!share.is_zero() && share <= clock.time / 2);
}

#[test]
fn a_seed_fixes_a_sample() {
    let discs = Sample::usual_discs(Variant::STANDARD);
    assert_eq!(discs, 4..=36);

    let standard = Sample::new(Variant::STANDARD, discs, 7).unwrap();
    let games: Vec<String> = standard.take(3).map(|game| game.to_string()).collect();
    assert_eq!(games, ["13355372221644332261264561711", "763151551", "7723716176511"]);

    let wide = Sample::new(variant("8x7"), 6..=9, 7).unwrap().exactly(2).unwrap();
    let games: Vec<String> = wide.map(|game| game.unwrap().to_string()).collect();
    assert_eq!(games, ["143554832", "22842747"]);
}

#[test]
fn an_impossible_sample_is_refused() {
    let sample = |least: u32, most: u32| Sample::new(Variant::STANDARD, least..=most, 7);
    assert_eq!(sample(9, 6).unwrap_err(), SampleError::Backwards(9, 6));
    assert_eq!(sample(6, 42).unwrap_err(), SampleError::TooManyDiscs(Variant::STANDARD, 42));

    let too_many = Sample::MAX + 1;
    let error = sample(6, 9).unwrap().exactly(too_many).err();
    assert_eq!(error, Some(SampleError::TooLarge(too_many)));

    // Three of the seven first moves are mirror images of others.
    let last = sample(1, 1).unwrap().exactly(7).unwrap().last();
    assert_eq!(last, Some(Err(SampleError::RanOut(4))));
}
