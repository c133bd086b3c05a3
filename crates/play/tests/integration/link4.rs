//! Games of Link 4 against the computer.

use core_board::{Outcome, Player};
use play::link4::{Command, Computer, Event, Link4Record, Link4Session, Seats, Turn};
use play::{JobHandle, Refusal, Request, Session, Worker};
use rstest::rstest;

use crate::support::{game, handle_fully, run_job, worker};

/// Opens a game against `opponent` after `moves`, with the human to move.
fn session_against(opponent: &str, moves: &str) -> Link4Session {
    let mut computer = Computer::default();
    computer.opponent = opponent.parse().unwrap();
    Link4Session::new(Link4Record::new(Some(computer), game(moves), 1))
}

fn drop_in(column: &str) -> Command {
    Command::Drop(column.parse().unwrap())
}

#[rstest]
fn a_reply_that_comes_after_an_undo_is_ignored(mut worker: Worker) {
    let mut session = session_against("careful", "");
    session.handle(drop_in("1")).unwrap();
    assert_eq!(session.handle(drop_in("1")), Err(Refusal::Thinking));

    let late_reply = run_job(&session, &mut worker);
    session.handle(Command::Undo).unwrap();
    assert_eq!(session.accept(late_reply.clone()), Ok(Vec::new()));

    // The session waits for a reply again, but to another move.
    session.handle(drop_in("4")).unwrap();
    assert_eq!(session.accept(late_reply), Ok(Vec::new()));
    assert_eq!(session.turn(), Turn::Computer);
}

#[rstest]
fn following_the_hints_wins_with_full_accuracy_and_the_win_is_counted(mut worker: Worker) {
    let mut session = session_against("careful", "");
    session.handle(drop_in("4")).unwrap();
    handle_fully(&mut session, &mut worker, Command::KeepHints(true));
    while let Request::Ready(scores) = session.hint() {
        let columns = session.game().position().legal_moves();
        let best = columns.max_by_key(|column| scores[column.index()]).unwrap();
        handle_fully(&mut session, &mut worker, Command::Drop(best));
    }
    assert_eq!(session.turn(), Turn::Over(Outcome::Win(Player::First)));

    assert_eq!(handle_fully(&mut session, &mut worker, Command::Review), [Event::Reviewed]);
    assert_eq!(session.review().ready().unwrap().accuracy(Player::First), Some(1.0));

    let won = session.record().unwrap();
    let events = session.handle(Command::Rematch).unwrap();
    assert_eq!(events, [Event::SetAside(won), Event::Rearranged]);
    assert_eq!(session.tally().wins, [1, 0]);
    assert!(session.game().moves().is_empty());
}

#[rstest]
#[case::play_on(Command::PlayOnFrom(1), "4", Player::First)]
#[case::retry(Command::Retry, "43", Player::First)]
#[case::open(Command::Open(game("777")), "777", Player::Second)]
fn a_game_that_another_replaces_is_handed_over(
    mut worker: Worker,
    #[case] command: Command,
    #[case] new_moves: &str,
    #[case] human: Player,
) {
    let mut session = session_against("minimax", "434444");
    assert_eq!(session.handle(Command::Retry), Err(Refusal::NoTurningPoint));
    handle_fully(&mut session, &mut worker, Command::Review);
    let reviewed = session.record().unwrap();

    assert_eq!(session.handle(command).unwrap()[0], Event::SetAside(reviewed));
    assert_eq!(session.game().to_string(), new_moves);
    assert_eq!(session.seats(), Seats::HumanIs(human));
}

#[rstest]
fn a_stopped_or_failed_job_leaves_the_game_as_it_was(mut worker: Worker) {
    let mut session = session_against("engine:bot", "");
    session.handle(drop_in("4")).unwrap();
    let before = session.record().unwrap();

    let stopped = JobHandle::default();
    stopped.stop.raise();
    assert!(worker.run(session.job().unwrap(), &stopped).is_none());

    let error = session.accept(run_job(&session, &mut worker)).unwrap_err();
    assert_eq!(error.to_string(), "the opponent cannot go on: no engine can be run here");
    assert_eq!(session.record().unwrap(), before);
}
