//! Games of Mastermind in which the computer breaks the code.

use ai::mastermind::Codebreaker;
use core_scoring::Rules;
use play::crack::{Command, CrackRecord, CrackSession, Event, Phase};
use play::mastermind::Ask;
use play::{Refusal, Session, Worker};
use rstest::rstest;

use crate::support::{code, finish_jobs, handle_fully, run_job, worker};

#[rstest]
fn a_code_is_cracked_through_a_conflict_and_a_guess_that_comes_after_an_undo(mut worker: Worker) {
    let secret = code("YOBR");
    let record = CrackRecord::new(Rules::default(), Codebreaker::Knuth, 1);
    let mut session = CrackSession::new(record.with_clues("RRRR=00,RRYY=20,YYYY=00").unwrap());

    // Opening a session searches nothing: a job finds the conflict.
    assert_eq!(session.phase(), &Phase::Checking(None));
    let events = finish_jobs(&mut session, &mut worker);
    assert_eq!(events, [Event::Entered(Phase::Conflict(vec![0, 1, 2]))]);
    assert_eq!(session.handle(Command::Coach(Ask::Hint)), Err(Refusal::ClueUnsettled));

    // The player corrects all three clues, and a job checks them.
    for line in ["1 1 0", "fix 2 0 2", "fix 3 1 0"] {
        session.handle(session.read(line).unwrap()).unwrap();
    }
    session.accept(run_job(&session, &mut worker)).unwrap();

    let late_guess = run_job(&session, &mut worker);
    handle_fully(&mut session, &mut worker, Command::Undo);
    assert_eq!(session.accept(late_guess), Ok(Vec::new()));
    assert_eq!(session.phase(), &Phase::Asking(code("YYYY")));

    while let Phase::Asking(guess) = *session.phase() {
        handle_fully(&mut session, &mut worker, Command::Answer(secret.score(&guess)));
    }
    assert_eq!(session.phase(), &Phase::Cracked(secret));
    assert!(session.record().unwrap().is_over());
}

/// `expected` is a part of the command's debug form, or of the refusal's message.
#[rstest]
#[case("BBWW", "Answer(Feedback { exact: 2, non_exact: 2 })")]
#[case("guess BBWW", "Played(Code(BBWW), None)")]
#[case("RYBO bw", "Played(Code(RYBO), Some(Feedback { exact: 1, non_exact: 1 }))")]
#[case("R Y B O 1A0B", "Played(Code(RYBO), Some(Feedback { exact: 1, non_exact: 0 }))")]
#[case("R Y B O = b", "Played(Code(RYBO), Some(Feedback { exact: 1, non_exact: 0 }))")]
#[case("R Y B O B", "that is 5 pegs")]
#[case("red red blue blue white", "that is 5 pegs")]
#[case("RYBX", "is not a colour")]
#[case("two and one", "like 1 2, bww, 1A2B")]
#[case("1 2 3", "like 1 2, bww, 1A2B")]
fn a_line_at_the_feedback_prompt_has_one_reading(#[case] text: &str, #[case] expected: &str) {
    // With eight colours, B and W are pegs as well as key pegs.
    let rules = Rules::default().change().colors(8).build().unwrap();
    let session = CrackSession::new(CrackRecord::new(rules, Codebreaker::Entropy, 1));

    let reading = match session.read(text) {
        Ok(command) => format!("{command:?}"),
        Err(refusal) => refusal.to_string(),
    };
    assert!(reading.contains(expected), "{reading}");
}
