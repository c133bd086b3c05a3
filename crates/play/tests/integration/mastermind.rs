//! Games of Mastermind in which the player breaks the code.

use core_scoring::{Color, Rules};
use play::mastermind::{
    Advice, Ask, Command, Event, Hue, MastermindRecord, MastermindSession, Origin, Step,
    parse_guess, words,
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

#[test]
fn hard_mode_refuses_a_guess_for_nothing_and_names_the_clue() {
    let rules = Rules::default().with_hard_mode(true);
    let record = MastermindRecord::new(rules, code("YOBR"), Origin::Fleeting).unwrap();
    let mut session = MastermindSession::new(record.with_guesses("GGGG,RRYY").unwrap());

    for repeated_or_new in ["RRYY", "RYBO"] {
        let refusal = session.handle(Command::Propose(code(repeated_or_new))).unwrap_err();
        assert!(refusal.to_string().contains("contradicts clue 2"), "{refusal}");
    }
    assert_eq!(session.history().clues().len(), 2);
    assert!(session.allows(Command::Guess(code("YOBR"))));
}

#[rstest]
#[case("", "No peg or colour is certain yet.")]
#[case("GGGG", "No peg is G (green). Clue 1 proves it: a row of one kind")]
#[case("RRYY", "Peg 1 is not R (red). Clue 1 proves it: none of its pegs is in the right place.")]
#[case("ROBY", "Exactly 1 peg is R (red). Clue 1 proves it: all its pegs are in the code.")]
#[case("RRYY,BBOO", "Clues 1 and 2 together prove it.")]
fn the_middle_step_of_a_hint_is_never_skipped(
    mut worker: Worker,
    #[case] guesses: &str,
    #[case] expected: &str,
) {
    let record = session_with_secret("YOBR").game().clone().with_guesses(guesses).unwrap();
    let mut session = MastermindSession::new(record);
    for _ in 0..2 {
        handle_fully(&mut session, &mut worker, Command::Coach(Ask::HintStep));
    }
    assert_eq!(session.coach().step(), Step::Fact);

    let lines = words::hint(session.rules(), session.coach().hint().ready().unwrap(), Step::Fact);
    let text_of = |line: &play::text::Styled| line.spans().iter().map(|it| &*it.1).collect();
    let text = lines.iter().map(text_of).collect::<Vec<String>>().join(" ");
    assert!(text.contains(expected), "{text}");
}

#[rstest]
#[case("RY*", Ok("RYYY"))]
#[case("green *", Ok("GGGG"))]
#[case("RYBO*", Ok("RYBO"))]
#[case("*", Err("not a code"))]
#[case("RYBOG*", Err("5 pegs"))]
#[case("RX*", Err("\"X\" is not a colour"))]
fn a_star_fills_the_rest_of_a_guess(#[case] text: &str, #[case] expected: Result<&str, &str>) {
    match (parse_guess(Rules::default(), text), expected) {
        (Err(refusal), Err(cause)) => assert!(refusal.to_string().contains(cause), "{refusal}"),
        (guess, expected) => assert_eq!(guess.ok(), expected.ok().map(code)),
    }
}

#[rstest]
#[case("plum,dark red,red,teal", [Hue::Pink, Hue::Brown, Hue::Red, Hue::Teal])]
#[case("grey,gray,silver,fig", [Hue::Grey, Hue::White, Hue::Teal, Hue::Pink])]
fn no_two_named_colours_look_alike(#[case] symbols: &str, #[case] hues: [Hue; 4]) {
    let rules = Rules::default().change().symbols(symbols.parse().unwrap()).build().unwrap();
    let drawn: Vec<_> = Color::ALL[..4].iter().map(|&color| Hue::of_peg(rules, color)).collect();
    assert_eq!(drawn, hues.map(Some));
}
