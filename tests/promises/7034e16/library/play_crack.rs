//! Tests of `play::crack`, in which the computer breaks the player's code.

use std::path::PathBuf;
use std::sync::Arc;

use ai::mastermind::{self, Codebreaker, SearchOptions};
use core_scoring::Rules;
use play::crack::{Breaker, Command, CrackRecord, CrackSession, Event, Phase, words};
use play::mastermind::{Advice, Ask};
use play::{Record, Refusal, Session};

use crate::support::{assert_has_words, carry_out, code, feedback, run_jobs, text_of};

/// Returns a new game for `knuth` under the default rules.
fn new_record() -> CrackRecord {
    CrackRecord::new(Rules::default(), Codebreaker::Knuth, 7)
}

/// Returns a session for `record` that has run its first jobs.
fn start(record: CrackRecord) -> CrackSession {
    let mut session = CrackSession::new(record);
    run_jobs(&mut session);
    session
}

/// Returns a session for `knuth` after these `clues`.
fn session_after(clues: &str) -> CrackSession {
    start(new_record().with_clues(clues).unwrap())
}

/// Answers every guess as `secret` does, and returns the session when it asks no more.
fn answer_all(record: CrackRecord, secret: &str) -> CrackSession {
    let secret = record.history().rules().parse_code(secret).unwrap();
    let mut session = start(record);
    while let &Phase::Asking(guess) = session.phase() {
        carry_out(&mut session, Command::Answer(secret.score(&guess)));
    }
    session
}

fn clue_list(session: &CrackSession) -> String {
    let Some(Record::Crack(record)) = session.record() else { panic!("{session:?}") };
    record.clue_list()
}

#[test]
fn a_record_takes_a_list_of_clues() {
    let record = new_record().with_clues("RRYY=10,rboo 0 2").unwrap();
    assert_eq!(record.clue_list(), "RRYY=10,RBOO=02");
    assert_eq!(record.history().clues()[1].feedback, feedback(0, 2));
    assert_eq!(record.breaker(), &Breaker::BuiltIn(Codebreaker::Knuth));
    assert_eq!(record.seed(), 7);

    assert_eq!(new_record().with_clues("RRYY=10,RBOO").unwrap_err(), Refusal::NoFeedback(2));
    assert!(matches!(new_record().with_clues("@=10"), Err(Refusal::InList(_, 1, _))));
    let too_many = ["RRYY=10"; 11].join(",");
    assert_eq!(new_record().with_clues(&too_many).unwrap_err(), Refusal::TooManyClues(11, 10));
}

#[test]
fn a_seed_fixes_the_guesses() {
    for (codebreaker, clues) in [
        (Codebreaker::Consistent, "RRRR=10,RYYY=02,YRBB=21,YORB=22,YOBR=40"),
        (Codebreaker::Knuth, "RRYY=02,YBRO=13,YOBR=40"),
        (Codebreaker::Optimal, "RRYB=03,YBRO=13,YOBR=40"),
    ] {
        let session = answer_all(CrackRecord::new(Rules::default(), codebreaker, 7), "YOBR");
        assert_eq!(clue_list(&session), clues);
        assert_eq!(session.phase(), &Phase::Cracked(code("YOBR")));
        assert_eq!(session.breaker().name(), codebreaker.name());
        assert_eq!(session.breaker().to_string(), codebreaker.name());
    }
}

#[test]
fn the_guesses_can_run_out() {
    let rules = Rules::default().change().guesses(2).build().unwrap();
    let session = answer_all(CrackRecord::new(rules, Codebreaker::Random, 7), "YOBR");
    assert_eq!(clue_list(&session), "GOYO=11,RRYY=02");
    assert_eq!(session.phase(), &Phase::OutOfGuesses);
    assert!(session.is_over());
}

#[test]
fn a_tree_chooses_the_guesses() {
    let rules = Rules::default().change().pegs(2).colors(3).build().unwrap();
    let tree = mastermind::optimize(rules, None, &SearchOptions::default()).unwrap().unwrap();
    let opening = tree.guess;
    let breaker = Breaker::Tree(Arc::new(tree), PathBuf::from("tree.json"));
    assert_eq!(breaker.name(), "tree");
    assert_eq!(Breaker::PastTree(PathBuf::from("tree.json")).name(), "tree");

    let session = answer_all(CrackRecord::new(rules, breaker, 7), "BY");
    assert_eq!(session.history().clues()[0].guess, opening);
    assert!(session.history().is_solved());
}

#[test]
fn typed_lines_become_commands() {
    let session = session_after("RRYY=10");
    for (text, command) in [
        ("1 2", Command::Answer(feedback(1, 2))),
        ("guess YOBR", Command::Played(code("YOBR"), None)),
        ("YOBR=12", Command::Played(code("YOBR"), Some(feedback(1, 2)))),
        ("fix 1", Command::Correct(0, None)),
        ("fix 1 0 2", Command::Correct(0, Some(feedback(0, 2)))),
    ] {
        assert_eq!(session.read(text), Ok(command), "{text}");
    }
    assert!(matches!(session.read("4 4"), Err(Refusal::Feedback(_))));
    assert_eq!(session.read("fix 2"), Err(Refusal::NoSuchClue(1)));
    assert_eq!(start(new_record()).read("fix 1"), Err(Refusal::NoClueYet));
}

#[test]
fn the_player_may_name_the_guess_that_was_made() {
    let mut session = start(new_record());
    let events = carry_out(&mut session, Command::Played(code("GGGB"), None));
    assert_eq!(events, [Event::Entered(Phase::Asking(code("GGGB")))]);
    carry_out(&mut session, Command::Answer(feedback(0, 1)));
    assert_eq!(clue_list(&session), "GGGB=01");
}

#[test]
fn feedback_is_taken_back_and_given_again() {
    let mut session = session_after("GGGB=01");
    carry_out(&mut session, Command::Undo);
    assert_eq!(session.phase(), &Phase::Asking(code("GGGB")));
    carry_out(&mut session, Command::Redo);
    assert_eq!(clue_list(&session), "GGGB=01");
}

#[test]
fn conflicting_clues_must_be_corrected() {
    let mut session = session_after("RRYB=00,GGGG=10,RRRR=10");
    assert_eq!(session.phase(), &Phase::Conflict(vec![0, 2]));
    assert_eq!(session.handle(Command::Answer(feedback(0, 0))), Err(Refusal::NoGuessWaiting));
    assert_eq!(session.handle(Command::Coach(Ask::Hint)), Err(Refusal::ClueUnsettled));

    carry_out(&mut session, Command::Correct(2, None));
    assert_eq!(session.phase(), &Phase::Correcting(2));
    carry_out(&mut session, Command::Answer(feedback(0, 0)));
    assert_eq!(clue_list(&session), "RRYB=00,GGGG=10,RRRR=00");
    assert!(matches!(session.phase(), Phase::Asking(_)));
}

#[test]
fn the_coach_advises_here_too() {
    let mut session = session_after("RRRR=10");
    assert_eq!(carry_out(&mut session, Command::Coach(Ask::Hint)), [Event::Advised(Advice::Hint)]);
    assert_eq!(session.coach().hint().ready().unwrap().codes_left, 256);
}

#[test]
fn the_next_game_sets_the_finished_one_aside() {
    let mut session = answer_all(new_record(), "YOBR");
    let events = carry_out(&mut session, Command::NextGame);
    let set_aside = events.iter().find(|event| CrackSession::is_set_aside(event));
    assert!(matches!(set_aside, Some(Event::SetAside(record)) if record.is_over()));
    assert!(session.history().clues().is_empty());
    assert_eq!(session.handle(Command::NextGame), Err(Refusal::GameNotOver));
}

#[test]
fn a_game_is_put_into_words() {
    let conflict = words::conflict(&[0, 2]);
    assert!(conflict.contains('1') && conflict.contains('3'));
    assert_eq!(words::ending(&start(new_record())), None);
    assert_has_words(text_of(&words::ending(&answer_all(new_record(), "YOBR")).unwrap()));
}
