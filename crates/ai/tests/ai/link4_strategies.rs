//! Tests of what every Link 4 strategy must do, and of what each one promises.

use std::collections::HashSet;

use ai::link4::Opponent;
use ai::{Limits, StrategyError};
use core_board::{Game, Outcome, Player};
use rstest::rstest;

use crate::support::{careful_games, context, game, solver};

/// The numbers of all columns that the strategy `name` plays after `moves`, over many seeds.
fn replies(name: &str, moves: &str) -> HashSet<u8> {
    let mut strategy = name.parse::<Opponent>().unwrap().strategy(&solver());
    let game = game(moves);
    let mut columns = HashSet::new();
    for seed in 0..60 {
        let choice = strategy.choose(&game, &mut context(seed)).unwrap();
        columns.insert(choice.play.number());
    }
    columns
}

#[rstest]
#[case::wins("112233", 4)]
#[case::blocks("14131125", 6)]
#[case::blocks_when_lost("41414", 4)]
#[case::wins_rather_than_blocks("121212", 1)]
fn all_but_random_see_one_move_ahead(
    #[values("win-block", "careful", "minimax:1", "minimax", "minimax:7", "perfect")] name: &str,
    #[case] moves: &str,
    #[case] column: u8,
) {
    assert_eq!(replies(name, moves), HashSet::from([column]));
}

#[rstest]
fn against_two_threats_one_is_still_blocked(
    #[values("win-block", "careful", "minimax", "perfect")] name: &str,
) {
    assert_eq!(replies(name, "44553"), HashSet::from([2, 6]));
}

#[test]
fn only_careful_avoids_playing_under_the_opponents_win() {
    // The second player has columns 2, 3 and 4 of the second row, and so wins on top of 1 or 5.
    assert_eq!(replies("win-block", "34227374").len(), 7);
    assert_eq!(replies("careful", "34227374"), HashSet::from([2, 3, 4, 6, 7]));
}

#[rstest]
#[case("random", "start")]
#[case("minimax", "444444")]
#[case("perfect", "444444")]
fn equal_replies_vary_with_the_seed(#[case] name: &str, #[case] moves: &str) {
    assert!(replies(name, moves).len() > 1);
}

#[test]
fn every_strategy_is_legal_repeatable_and_answers_when_stopped() {
    let solver = solver();
    for opponent in Opponent::LADDER {
        assert_eq!(opponent.to_string().parse(), Ok(*opponent));
        let mut strategy = opponent.strategy(&solver);
        let finished = game("7171717");
        assert_eq!(strategy.choose(&finished, &mut context(0)), Err(StrategyError::NoMove));

        for game in careful_games(1, 12..=41).take(60) {
            let first = strategy.choose(&game, &mut context(0)).unwrap().play;
            let again = strategy.choose(&game, &mut context(0)).unwrap().play;
            assert_eq!(first, again, "{opponent} after {game}");
            assert!(game.position().play(first).is_ok(), "{opponent} after {game}");

            let mut stopped = context(0);
            stopped.limits.stop.raise();
            let hurried = strategy.choose(&game, &mut stopped).unwrap().play;
            assert!(game.position().play(hurried).is_ok(), "{opponent} after {game}");
        }
    }
}

#[test]
fn minimax_wins_fastest_and_resists_longest_within_its_depth() {
    let solver = solver();
    let mut minimax = "minimax:6".parse::<Opponent>().unwrap().strategy(&solver);
    let mut checked = 0;
    for game in careful_games(2, 16..=30).take(300) {
        let scores = solver.analyze(game.position(), &Limits::default()).unwrap();
        let best = scores.into_iter().max().unwrap();
        let moves_to_win = best.unwrap().moves_to_win(game.position());
        // Six moves of search cover three moves of the winner, whichever player that is.
        let ends_within_depth = moves_to_win.is_some_and(|moves| moves <= 3);

        let choice = minimax.choose(&game, &mut context(0)).unwrap();
        if choice.proved || ends_within_depth {
            assert_eq!(scores[choice.play.index()], best, "after {game}");
            checked += 1;
        }
    }
    assert!(checked > 50);
}

#[test]
fn perfect_wins_every_game_that_it_starts_and_never_lowers_a_value() {
    let solver = solver();
    for (seed, opponent) in (0..).zip(Opponent::LADDER.iter().cycle().take(18)) {
        let mut players = [Opponent::Perfect, *opponent].map(|player| player.strategy(&solver));
        let mut context = context(seed);
        let mut game = Game::default();
        while game.position().outcome().is_none() {
            let player = &mut players[game.position().mover().index()];
            let choice = player.choose(&game, &mut context).unwrap();
            game.play(choice.play).unwrap();
        }

        assert_eq!(game.position().outcome(), Some(Outcome::Win(Player::First)), "{game}");
        let review = solver.review(&game, &Limits::default()).unwrap();
        assert_eq!(review.accuracy(Player::First), Some(1.0), "{game}");
    }
}
