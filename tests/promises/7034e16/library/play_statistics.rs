//! Tests of `play::statistics`.

use core_board::Variant;
use core_scoring::Rules;
use play::mastermind::{Command, MastermindRecord, MastermindSession};
use play::statistics::{StatisticsSession, Streak, Totals, words};
use play::{Record, Session};

use crate::support::{assert_has_words, carry_out, code, lost_link4, mastermind_record, run_jobs};
use crate::support::{text_of, text_of_all, won_link4};

/// Returns the record of a seeded game of Mastermind in which the player gave these `commands`.
fn played_mastermind(seed: u64, commands: &[Command]) -> Record {
    let mut session = MastermindSession::new(MastermindRecord::from_seed(Rules::default(), seed));
    for command in commands {
        carry_out(&mut session, command.clone());
    }
    session.record().unwrap()
}

/// Returns the statistics of a loss and then two wins in Link 4.
fn link4_statistics() -> StatisticsSession {
    let sessions = [lost_link4(7), won_link4(8), won_link4(9)];
    let records = sessions.map(|session| session.record().unwrap());
    StatisticsSession::new(records.iter())
}

/// Returns the statistics of a win with two guesses and then a loss in Mastermind.
fn mastermind_statistics() -> StatisticsSession {
    let won = played_mastermind(7, &[Command::Guess(code("RRYY")), Command::Guess(code("OGRB"))]);
    let lost = played_mastermind(8, &[Command::Guess(code("RRYY")), Command::GiveUp]);
    StatisticsSession::new([won, lost].iter())
}

#[test]
fn an_unfinished_game_counts_for_nothing() {
    let mut session = StatisticsSession::new([mastermind_record(7, "RRYY")].iter());
    assert!(session.totals().link4.is_empty() && session.totals().mastermind.is_empty());
    assert_eq!(session.totals().mastermind_streak, Streak::default());
    assert!(session.handle(()).is_ok());
    assert!(Totals::default().link4.is_empty());
    assert_has_words(words::NO_RESULTS);
}

#[test]
fn link4_is_counted_by_opponent_with_the_levels_first() {
    let session = link4_statistics();
    let totals = session.totals();
    assert_eq!([totals.link4_streak.current, totals.link4_streak.best], [2, 2]);

    let [level, minimax] = totals.link4.as_slice() else { panic!("{totals:?}") };
    assert_eq!(level.opponent.to_string(), "level:1");
    assert_eq!(level.variant, Variant::STANDARD);
    assert_eq!([level.wins, level.draws, level.losses], [2, 0, 0]);
    assert_eq!([minimax.wins, minimax.draws, minimax.losses], [0, 0, 1]);
    assert_has_words(words::opponent(level));
}

#[test]
fn the_accuracy_of_each_game_comes_from_a_job() {
    let mut session = link4_statistics();
    assert_eq!(session.accuracies(), None);
    run_jobs(&mut session);

    let accuracies = session.accuracies().unwrap();
    assert!(accuracies[0] < 1.0);
    assert_eq!(accuracies[1..], [1.0, 1.0]);
    assert_has_words(text_of(&words::progress(accuracies).unwrap()));
    assert_eq!(words::progress(&[]), None);
    assert_has_words(text_of_all(&words::report(&session)));
}

#[test]
fn mastermind_is_counted_by_rules() {
    let session = mastermind_statistics();
    let totals = session.totals();
    assert_eq!([totals.mastermind_streak.current, totals.mastermind_streak.best], [0, 1]);
    assert_has_words(words::streak(totals.mastermind_streak));

    let [results] = totals.mastermind.as_slice() else { panic!("{totals:?}") };
    assert_eq!(results.rules, Rules::default());
    assert_eq!(results.wins, [0, 1, 0, 0, 0, 0, 0, 0, 0, 0]);
    assert_eq!(results.losses, 1);
    assert_eq!(results.average(), Some(2.0));
    assert_has_words(words::codes_broken(results));
}
