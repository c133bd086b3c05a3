//! Whole games through `play` alone.

use ai::link4::{Solver, SolverOptions};
use ai::mastermind::Codebreaker;
use core_board::{Outcome, Player, Variant, VariantGame};
use core_scoring::Rules;
use play::crack::{self, CrackRecord, CrackSession, Phase};
use play::link4::{self, Computer, Link4Record, Link4Session, Opponent, Seats, Turn};
use play::mastermind::{self, Advice, Ask, MastermindRecord, MastermindSession, Origin};
use play::{Finished, Record, Refusal, Request, Session, Watch, Worker};
use rstest::{fixture, rstest};

#[fixture]
fn worker() -> Worker {
    Worker::new(Solver::new(&SolverOptions::default()).unwrap())
}

/// Runs the session's job, and holds the result back.
fn held(session: &impl Session, worker: &mut Worker) -> Finished {
    worker.run(session.job().unwrap(), &Watch::default()).unwrap()
}

/// The events of `command` and of every job that follows from it.
fn settle<S: Session>(session: &mut S, worker: &mut Worker, command: S::Command) -> Vec<S::Event> {
    let mut events = session.handle(command).unwrap();
    events.extend(run_jobs(session, worker));
    events
}

fn run_jobs<S: Session>(session: &mut S, worker: &mut Worker) -> Vec<S::Event> {
    let mut events = Vec::new();
    while session.job().is_some() {
        let finished = held(session, worker);
        events.extend(session.accept(finished).unwrap());
    }
    events
}

fn game(moves: &str) -> VariantGame {
    VariantGame::parse(Variant::STANDARD, moves).unwrap()
}

fn against(opponent: &str, moves: &str) -> Link4Session {
    let mut computer = Computer::default();
    computer.opponent = opponent.parse::<Opponent>().unwrap();
    Link4Session::new(Link4Record::new(Some(computer), game(moves), 1))
}

fn drop_in(column: &str) -> link4::Command {
    link4::Command::Drop(column.parse().unwrap())
}

#[rstest]
fn link4_is_won_by_its_hints_though_a_reply_comes_after_an_undo(mut worker: Worker) {
    let mut session = against("careful", "");
    session.handle(drop_in("1")).unwrap();
    assert_eq!(session.handle(drop_in("1")), Err(Refusal::Thinking));
    let late = held(&session, &mut worker);
    session.handle(link4::Command::Undo).unwrap();
    assert_eq!(session.accept(late.clone()), Ok(Vec::new()));
    // Nor is it the reply to another move, though one is awaited again.
    session.handle(drop_in("4")).unwrap();
    assert_eq!((session.accept(late), session.turn()), (Ok(Vec::new()), Turn::Computer));

    settle(&mut session, &mut worker, link4::Command::KeepHints(true));
    while let Request::Ready(scores) = session.hint() {
        let best =
            session.game().position().legal_moves().max_by_key(|column| scores[column.index()]);
        settle(&mut session, &mut worker, link4::Command::Drop(best.unwrap()));
    }
    assert_eq!(session.turn(), Turn::Over(Outcome::Win(Player::First)));
    assert_eq!(settle(&mut session, &mut worker, link4::Command::Review), [link4::Event::Reviewed]);
    assert_eq!(session.review().ready().unwrap().accuracy(Player::First), Some(1.0));

    let won = session.record().unwrap();
    let events = session.handle(link4::Command::Rematch).unwrap();
    assert_eq!(events, [link4::Event::SetAside(won), link4::Event::Rearranged]);
    assert_eq!((session.tally().wins, session.game().moves().len()), ([1, 0], 0));
}

#[rstest]
#[case::play_on(link4::Command::PlayOnFrom(1), "4", Player::First)]
#[case::retry(link4::Command::Retry, "43", Player::First)]
#[case::open(link4::Command::Open(game("777")), "777", Player::Second)]
fn a_game_that_another_replaces_is_handed_over(
    mut worker: Worker,
    #[case] command: link4::Command,
    #[case] moves: &str,
    #[case] human: Player,
) {
    let mut session = against("minimax", "434444");
    assert_eq!(session.handle(link4::Command::Retry), Err(Refusal::NoTurningPoint));
    settle(&mut session, &mut worker, link4::Command::Review);
    let reviewed = session.record().unwrap();
    assert_eq!(session.handle(command).unwrap()[0], link4::Event::SetAside(reviewed));
    assert_eq!((&*session.game().to_string(), session.seats()), (moves, Seats::HumanIs(human)));
}

#[rstest]
fn a_stopped_or_failed_job_leaves_the_game_as_it_was(mut worker: Worker) {
    let mut session = against("engine:bot", "");
    session.handle(drop_in("4")).unwrap();
    let (before, watch) = (session.record().unwrap(), Watch::default());
    watch.stop.raise();
    assert!(worker.run(session.job().unwrap(), &watch).is_none());
    let breakdown = session.accept(held(&session, &mut worker)).unwrap_err();
    assert_eq!(breakdown.to_string(), "the opponent cannot go on: no engine can be run here");
    assert_eq!(session.record().unwrap(), before);
}

#[rstest]
fn mastermind_is_won_by_its_hints_though_one_comes_after_an_undo(mut worker: Worker) {
    use mastermind::{Command, Event};
    let code = |text| Rules::default().parse_code(text).unwrap();
    let record = MastermindRecord::new(Rules::default(), code("YOBR"), Origin::Fleeting).unwrap();
    let mut session = MastermindSession::new(record);
    session.handle(Command::Guess(code("BOGB"))).unwrap();
    session.handle(Command::Coach(Ask::Hint)).unwrap();
    let late = held(&session, &mut worker);
    session.handle(Command::Undo).unwrap();
    session.handle(Command::Coach(Ask::Hint)).unwrap();
    assert_eq!((session.accept(late), session.coach().hint()), (Ok(Vec::new()), &Request::Waiting));

    while !session.is_over() {
        let events = settle(&mut session, &mut worker, Command::Coach(Ask::Hint));
        assert_eq!(events, [Event::Advised(Advice::Hint)]);
        let guess = session.coach().hint().ready().unwrap().best.play;
        session.handle(Command::Guess(guess)).unwrap();
    }
    assert!(session.history().is_solved());
    assert_eq!(session.handle(Command::Undo), Err(Refusal::CodeShown));
    let won = session.record().unwrap();
    assert_eq!(session.handle(Command::NextGame(5)), Ok(vec![Event::SetAside(won)]));
    assert_eq!(
        session.record().unwrap(),
        Record::Mastermind(MastermindRecord::from_seed(Rules::default(), 5))
    );
}

#[rstest]
fn a_code_is_cracked_through_a_conflict_and_a_guess_that_comes_after_an_undo(mut worker: Worker) {
    use crack::{Command, Event};
    let secret = Rules::default().parse_code("YOBR").unwrap();
    let record = CrackRecord::new(Rules::default(), Codebreaker::Knuth, 1);
    let mut session = CrackSession::new(record.with_clues("RRRR=00,RRYY=20,YYYY=00").unwrap());
    // Opening a session searches nothing: a job finds the conflict.
    assert_eq!(session.phase(), &Phase::Checking(None));
    assert_eq!(
        run_jobs(&mut session, &mut worker),
        [Event::Entered(Phase::Conflict(vec![0, 1, 2]))]
    );
    assert_eq!(session.handle(Command::Coach(Ask::Hint)), Err(Refusal::ClueUnsettled));
    for line in ["1 1 0", "fix 2 0 2", "fix 3 1 0"] {
        session.handle(session.read(line).unwrap()).unwrap();
    }
    session.accept(held(&session, &mut worker)).unwrap();
    let late = held(&session, &mut worker);
    settle(&mut session, &mut worker, Command::Undo);
    assert_eq!(session.accept(late), Ok(Vec::new()));
    assert_eq!(session.phase(), &Phase::Asking("YYYY".parse().unwrap()));

    while let Phase::Asking(guess) = *session.phase() {
        settle(&mut session, &mut worker, Command::Answer(secret.score(&guess)));
    }
    assert_eq!(session.phase(), &Phase::Cracked(secret));
    assert!(session.record().unwrap().is_over());
}

/// These texts are of version 1 of the format, and must always read so.
#[rstest]
#[case(
    r#""code":{"daily":{"year":2026,"month":12,"day":25}},"guesses":"1122","given_up":true"#,
    "Mastermind of 2026-12-25, lost after 1 guess"
)]
#[case(
    r#""code":{"score":{"codes":3,"points":[9,4]},"secret":null},"guesses":"""#,
    "Mastermind for two at 9-4, left after 0 guesses"
)]
#[case(
    r#""code":{"score":{"codes":3,"points":[9,4]},"secret":"1233"},"guesses":"1111,1233""#,
    "Mastermind for two at 9-6, over after 2 guesses"
)]
#[case(
    r#""code":{"score":{"codes":0,"points":[0,0]},"secret":"1233"},"guesses":"","given_up":true"#,
    "Mastermind for two at 11-0, over after 0 guesses"
)]
fn every_kind_of_mastermind_game_is_stored_whole(#[case] fields: &str, #[case] title: &str) {
    let rules =
        r#"{"pegs":4,"colors":3,"guesses":10,"repeats":true,"alphabet":"letters","symbols":"123"}"#;
    let text = format!(
        r#"{{"format":"pegdrop-game","version":1,"updated":7,"game":"mastermind","rules":{rules},{fields}}}"#
    );
    let game = play::stored::StoredGame::from_json(&text).unwrap();
    assert_eq!((game.record.title(), game.to_json().trim_end()), (title.to_owned(), &*text));
    assert!(!game.record.is_blank() && game.record.outside_program().is_none());
}

#[test]
fn the_code_of_a_day_never_changes_and_its_result_has_no_symbol_of_a_guess() {
    use play::mastermind::{MastermindRecord, words};
    let day = play::Day { year: 2026, month: 12, day: 25 };
    let record =
        MastermindRecord::daily(core_scoring::Rules::default(), day).with_guesses("RRYY").unwrap();
    assert_eq!(words::share(&record), [""; 0]);
    assert_eq!(
        words::share(&record.with_guesses("YOOR").unwrap()),
        ["To share:", "pegdrop Mastermind 2026-12-25 (4x5) 2/10", "○○··", "●●●●"]
    );
}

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
fn a_line_at_the_feedback_prompt_has_one_reading(#[case] text: &str, #[case] reading: &str) {
    let rules = Rules::default().change().colors(8).build().unwrap();
    let read = CrackSession::new(CrackRecord::new(rules, Codebreaker::Entropy, 1)).read(text);
    let found = read.map_or_else(|refusal| refusal.to_string(), |command| format!("{command:?}"));
    assert!(found.contains(reading), "{found}");
}
