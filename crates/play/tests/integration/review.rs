//! A review that teaches: where it opens, its two lines, and its marks on threats.

use play::link4::{Command, Computer, Link4Record, Link4Session, teaching_words};
use play::{Refusal, Session, Worker};
use rstest::rstest;

use crate::support::{game, handle_fully, worker};

/// Returns the review of a game that the computer has won with the last of these `moves`.
fn review_of_loss(moves: &str, worker: &mut Worker) -> Link4Session {
    let mut session =
        Link4Session::new(Link4Record::new(Some(Computer::default()), game(moves), 0));
    handle_fully(&mut session, worker, Command::Review);
    session
}

#[rstest]
fn a_review_opens_on_the_move_that_lost_and_not_on_a_later_oversight(mut worker: Worker) {
    let session = review_of_loss("454433325455", &mut worker);
    let shown = session.shown().unwrap();
    let judged = shown.judged();
    assert!(judged.best_value.leaning() > judged.value.leaning());
    assert!(shown.index < 10 && shown.index.is_multiple_of(2));

    let (kept, total) = shown.review.kept_results(judged.position.mover());
    assert!(kept < total && total <= shown.index / 2 + 1);
}

#[rstest]
fn a_game_that_was_lost_from_the_start_was_never_the_players_to_save(mut worker: Worker) {
    let mut computer = Computer::default();
    computer.opponent = "perfect".parse().unwrap();
    computer.starts = true;
    let mut session = Link4Session::new(Link4Record::new(Some(computer), game(""), 0));
    crate::support::finish_jobs(&mut session, &mut worker);
    while let Some(column) = session.game().position().legal_moves().next() {
        handle_fully(&mut session, &mut worker, Command::Drop(column));
    }

    handle_fully(&mut session, &mut worker, Command::Review);
    let shown = session.shown().unwrap();
    assert_eq!(shown.index, 1);
    assert!(teaching_words::summary(shown.review, session.seats()).contains("never yours to save"));
    assert_eq!(session.handle(Command::Retry), Err(Refusal::NoTurningPoint));
}

#[rstest]
fn both_lines_can_be_stepped_to_their_winners(mut worker: Worker) {
    let mut session = review_of_loss("41414121", &mut worker);
    let mover = session.shown().unwrap().judged().position.mover();
    for (is_better, winner) in [(true, mover), (false, mover.opponent())] {
        session.handle(Command::ShowBetter(is_better)).unwrap();
        while session.handle(Command::StepLine(1)).is_ok() {}
        let outcome = session.shown().unwrap().game.position().outcome();
        assert_eq!(outcome, Some(core_board::Outcome::Win(winner)));
    }

    handle_fully(&mut session, &mut worker, Command::ShowMove(0));
    assert_eq!(session.handle(Command::ShowBetter(true)), Err(Refusal::NoBetterMove));
}

#[rstest]
fn a_review_marks_the_threats_of_the_shown_position_on_request(mut worker: Worker) {
    let mut session = review_of_loss("41414121", &mut worker);
    assert_eq!(session.shown().unwrap().threats, []);
    session.handle(Command::ShowThreats(true)).unwrap();
    assert_eq!(session.shown().unwrap().threats.len(), 2);
}
