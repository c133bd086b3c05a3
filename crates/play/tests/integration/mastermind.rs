//! Games of Mastermind in which the player breaks the code.

use core_scoring::Rules;
use play::mastermind::{
    Advice, Ask, Command, Event, MastermindRecord, MastermindSession, Origin, words,
};
use play::{Day, Record, Refusal, Request, Session, Worker};
use rstest::rstest;

use crate::support::{code, handle_fully, run_job, worker};

fn session_with_secret(secret: &str) -> MastermindSession {
    let record = MastermindRecord::new(Rules::default(), code(secret), Origin::Fleeting);
    MastermindSession::new(record.unwrap())
}

#[rstest]
fn a_hint_that_comes_after_an_undo_is_ignored(mut worker: Worker) {
    let mut session = session_with_secret("YOBR");
    session.handle(Command::Guess(code("BOGB"))).unwrap();
    session.handle(Command::Coach(Ask::Hint)).unwrap();
    let late_hint = run_job(&session, &mut worker);

    session.handle(Command::Undo).unwrap();
    session.handle(Command::Coach(Ask::Hint)).unwrap();
    assert_eq!(session.accept(late_hint), Ok(Vec::new()));
    assert_eq!(session.coach().hint(), &Request::Waiting);
}

#[rstest]
fn following_the_hints_wins_and_the_next_game_has_the_given_seed(mut worker: Worker) {
    let mut session = session_with_secret("YOBR");
    while !session.is_over() {
        let events = handle_fully(&mut session, &mut worker, Command::Coach(Ask::Hint));
        assert_eq!(events, [Event::Advised(Advice::Hint)]);
        let guess = session.coach().hint().ready().unwrap().best.play;
        session.handle(Command::Guess(guess)).unwrap();
    }
    assert!(session.history().is_solved());
    assert_eq!(session.handle(Command::Undo), Err(Refusal::CodeShown));

    let won = session.record().unwrap();
    assert_eq!(session.handle(Command::NextGame(5)), Ok(vec![Event::SetAside(won)]));
    let next = MastermindRecord::from_seed(Rules::default(), 5);
    assert_eq!(session.record().unwrap(), Record::Mastermind(next));
}

#[test]
fn the_code_of_a_day_never_changes_and_its_result_has_no_symbol_of_a_guess() {
    let day = Day { year: 2026, month: 12, day: 25 };
    let unfinished = MastermindRecord::daily(Rules::default(), day).with_guesses("RRYY").unwrap();
    assert!(words::share(&unfinished).is_empty());

    let won = unfinished.with_guesses("YOOR").unwrap();
    assert_eq!(
        words::share(&won),
        ["To share:", "pegdrop Mastermind 2026-12-25 (4x5) 2/10", "○○··", "●●●●"]
    );
}
