//! Tests of `play::mastermind`, in which the player breaks the code.

use core_scoring::{Clue, Color, Preset, Rules};
use play::mastermind::{Advice, Ask, Coach, Command, Draft, Event, Hole, Hue, MastermindRecord};
use play::mastermind::{MastermindSession, Origin, Score, Step, words};
use play::text::{Styled, Tone};
use play::{Day, Record, Refusal, Session};

use crate::support::{DAY, assert_has_words, assert_serde_form, carry_out, code, feedback};
use crate::support::{text_of, text_of_all};

const RED: Color = Color::ALL[0];
const YELLOW: Color = Color::ALL[1];
const BLUE: Color = Color::ALL[2];

/// Returns a game against the secret `YOBR`, after these `guesses`.
fn record(guesses: &str) -> MastermindRecord {
    let record = MastermindRecord::new(Rules::default(), code("YOBR"), Origin::Fleeting).unwrap();
    record.with_guesses(guesses).unwrap()
}

/// Returns a session against the secret `YOBR`, after these `guesses`.
fn session(guesses: &str) -> MastermindSession {
    MastermindSession::new(record(guesses))
}

/// Gives up the game in `record` to learn its secret.
fn secret_of(record: MastermindRecord) -> String {
    let mut session = MastermindSession::new(record);
    session.handle(Command::GiveUp).unwrap();
    format!("{:#}", session.game().revealed().unwrap())
}

/// Returns the hues of the pegs that `line` draws.
fn hues(line: &Styled) -> Vec<Hue> {
    let mut hues = Vec::new();
    for (tone, _) in line.spans() {
        if let Tone::Peg(hue) = tone {
            hues.push(*hue);
        }
    }
    hues
}

#[test]
fn a_seed_fixes_the_secret() {
    let record = MastermindRecord::from_seed(Rules::default(), 7);
    assert_eq!(record.origin(), &Origin::Seed(7));
    assert_eq!(secret_of(record), "OGRB");
    assert_eq!(secret_of(MastermindRecord::from_seed(Preset::BullsAndCows.rules(), 7)), "7581");
}

#[test]
fn a_day_fixes_the_secret() {
    let record = MastermindRecord::daily(Rules::default(), DAY);
    assert_eq!(record.origin(), &Origin::Daily(DAY));
    assert_eq!(secret_of(record), "YOOR");

    let leap_day = Day { year: 2028, month: 2, day: 29 };
    assert_eq!(secret_of(MastermindRecord::daily(Preset::Super.rules(), leap_day)), "PPBRB");
}

#[test]
fn a_record_takes_a_list_of_guesses() {
    let open = record("rryy, Y,B,O,B");
    assert_eq!(open.guess_list(), "RRYY,YBOB");
    assert_eq!(open.history().clues()[1].feedback, feedback(1, 2));
    assert!(!open.is_over() && !open.awaits_secret());
    assert_eq!(open.revealed(), None);
    assert_eq!(open.score(), None);

    let after_the_end = record("").with_guesses("YOBR,RRRR").unwrap_err();
    assert!(matches!(after_the_end, Refusal::InList(_, 2, cause) if *cause == Refusal::GameOver));

    let too_short = MastermindRecord::new(Preset::Super.rules(), code("YOBR"), Origin::Fleeting);
    assert!(matches!(too_short, Err(Refusal::Code(_))));
}

#[test]
fn guesses_are_scored_until_the_code_is_found() {
    let mut session = session("");
    assert_eq!(session.rules(), Rules::default());

    let events = carry_out(&mut session, Command::Guess(code("YBOB")));
    assert_eq!(events, [Event::Scored(feedback(1, 2))]);
    assert_eq!(session.handle(Command::NextGame(0)), Err(Refusal::GameNotOver));

    carry_out(&mut session, Command::Guess(code("YOBR")));
    assert!(session.is_over() && session.history().is_solved());
    assert_eq!(session.handle(Command::Guess(code("RRRR"))), Err(Refusal::GameOver));
}

#[test]
fn a_repeated_guess_gets_one_warning() {
    let mut session = session("RRYY,YBOB");
    let again = Command::Propose(code("YBOB"));
    assert_eq!(carry_out(&mut session, again.clone()), [Event::Repeats(1)]);
    assert_eq!(carry_out(&mut session, again), [Event::Scored(feedback(1, 2))]);
}

#[test]
fn a_guess_is_taken_back_and_made_again() {
    let mut session = session("YBOB");
    let clue = Clue { guess: code("YBOB"), feedback: feedback(1, 2) };
    assert!(carry_out(&mut session, Command::Undo).contains(&Event::TakenBack(clue)));
    assert!(carry_out(&mut session, Command::Redo).contains(&Event::Scored(clue.feedback)));

    let daily = MastermindRecord::daily(Rules::default(), DAY).with_guesses("RRYY").unwrap();
    assert_eq!(MastermindSession::new(daily).handle(Command::Undo), Err(Refusal::GuessStands));
}

#[test]
fn a_seeded_series_goes_on_with_the_next_seed() {
    let record = MastermindRecord::from_seed(Rules::default(), 7).with_guesses("RRYY").unwrap();
    let mut session = MastermindSession::new(record);
    assert!(carry_out(&mut session, Command::GiveUp).contains(&Event::GivenUp));

    let events = carry_out(&mut session, Command::NextGame(100));
    let set_aside = events.into_iter().find(MastermindSession::is_set_aside);
    let Some(Event::SetAside(Record::Mastermind(old))) = set_aside else { panic!("{set_aside:?}") };
    assert!(old.is_given_up());
    assert_eq!(session.game().origin(), &Origin::Seed(8));
}

#[test]
fn two_people_take_turns_to_set_the_code() {
    let record = MastermindRecord::for_two(Rules::default(), Score::default());
    let mut session = MastermindSession::new(record);
    assert!(session.game().awaits_secret());
    assert_eq!(session.handle(Command::Guess(code("RRYY"))), Err(Refusal::NoSecret));
    assert_eq!(carry_out(&mut session, Command::SetSecret(code("YOBR"))), [Event::SecretSet]);
    assert_eq!(session.handle(Command::SetSecret(code("RRRR"))), Err(Refusal::SecretSet));

    carry_out(&mut session, Command::Guess(code("RRYY")));
    carry_out(&mut session, Command::Guess(code("YOBR")));
    let score = session.game().score().unwrap();
    assert_eq!(score.points(), [2, 0]);
    assert_eq!([score.setter(), score.breaker()], [2, 1]);
    assert_serde_form(&score, r#"{"codes": 1, "points": [2, 0]}"#);

    carry_out(&mut session, Command::NextGame(0));
    assert_eq!(session.game().origin(), &Origin::Player(score));
}

#[test]
fn a_hint_is_given_whole_or_step_by_step() {
    assert!(!Coach::default().hint().is_on());
    assert!(Step::default() == Step::Count && Step::Count < Step::Fact && Step::Fact < Step::Guess);

    let mut session = session("RRRR");
    let events = carry_out(&mut session, Command::Coach(Ask::HintStep));
    assert_eq!(events, [Event::Advised(Advice::Hint)]);
    assert_eq!(session.coach().step(), Step::Count);
    assert_eq!(session.coach().hint().ready().unwrap().codes_left, 256);

    carry_out(&mut session, Command::Coach(Ask::HintStep));
    assert_eq!(session.coach().step(), Step::Fact);
    carry_out(&mut session, Command::Coach(Ask::CloseHint));
    assert!(!session.coach().hint().is_on());
    carry_out(&mut session, Command::Coach(Ask::Hint));
    assert_eq!(session.coach().step(), Step::Guess);
}

#[test]
fn a_review_judges_each_guess() {
    let mut session = session("RRRR,YOBR");
    let events = carry_out(&mut session, Command::Coach(Ask::Review));
    assert!(events.contains(&Event::Advised(Advice::Review)));

    let review = session.coach().review().ready().unwrap();
    assert_eq!([review[0].codes_after, review[1].codes_after], [256, 1]);

    carry_out(&mut session, Command::Coach(Ask::CloseReview));
    assert!(!session.coach().review().is_on());
}

#[test]
fn a_draft_is_filled_peg_by_peg() {
    let mut draft = Draft::new(Rules::default());
    draft.put(RED);
    draft.put(BLUE);
    draft.erase();
    assert_eq!(draft.holes(), [Hole::Filled(RED), Hole::Empty, Hole::Empty, Hole::Empty]);
    assert_eq!(draft.cursor(), 1);
    assert_eq!(draft.code(), Err(Refusal::PegMissing));

    draft.fill(&code("YOBR"));
    draft.point_at(3);
    draft.turn(1);
    assert_eq!(draft.code(), Ok(code("YOBY")));
}

#[test]
fn a_held_peg_stays_for_the_next_guess() {
    let mut draft = Draft::new(Rules::default());
    assert_eq!(draft.place_to_hold(), None);
    draft.put(YELLOW);
    assert_eq!(draft.place_to_hold(), Some(0));
    draft.toggle_hold();
    draft.put(BLUE);
    draft.clear();
    assert_eq!(draft.holes(), [Hole::Held(YELLOW), Hole::Empty, Hole::Empty, Hole::Empty]);
    assert_eq!(draft.cursor(), 1);

    let holes = [Hole::Empty, Hole::Filled(RED), Hole::Held(BLUE)];
    assert_eq!(holes.map(Hole::color), [None, Some(RED), Some(BLUE)]);
    assert_eq!(holes.map(Hole::is_held), [false, false, true]);
}

#[test]
fn a_color_is_drawn_in_the_hue_of_its_name() {
    let rules = Rules::default();
    assert_eq!(Hue::of(rules, BLUE), Some(Hue::Blue));
    assert_eq!(hues(&words::pegs(rules, &[RED, BLUE], true)), [Hue::Red, Hue::Blue]);

    let line = words::code(rules, &code("YOBG"));
    assert_eq!(hues(&line), [Hue::Yellow, Hue::Orange, Hue::Blue, Hue::Green]);

    let own = rules.change().symbols("gold,deep red,gray".parse().unwrap()).build().unwrap();
    assert_eq!(hues(&words::legend(own).unwrap()), [Hue::Gold, Hue::Red, Hue::Grey]);
    assert_eq!(words::legend(rules), None);
}

#[test]
fn scripts_can_find_the_feedback() {
    assert_eq!(words::feedback_lines(feedback(1, 2)), ["Exact: 1", "Non-exact: 2"]);
}

#[test]
fn a_finished_daily_game_is_shared_as_key_pegs() {
    let rules = Rules::default();
    assert_eq!(words::key_pegs(rules, feedback(1, 2)).collect::<String>(), "●○○·");

    let daily = MastermindRecord::daily(rules, DAY);
    assert!(words::share(&daily).is_empty());
    let shared = words::share(&daily.with_guesses("YOOR").unwrap()).join("\n");
    assert!(shared.contains("2026-12-25") && shared.contains("●●●●"));
}

#[test]
fn a_game_is_put_into_words() {
    let rules = Rules::default();
    let won = record("RRYY,YOBR");
    assert_has_words(words::title(&won));
    assert_has_words(text_of(&words::ending(&won).unwrap()));
    assert_eq!(words::ending(&record("RRYY")), None);

    let first_line = words::clue_line(rules, 0, &won.history().clues()[0]);
    assert_eq!(hues(&first_line), [Hue::Red, Hue::Red, Hue::Yellow, Hue::Yellow]);
    assert_eq!(words::clue_lines(won.history())[0], first_line);

    assert!(rules.parse_code(&words::example(rules)).is_ok());
    assert_has_words(text_of(&words::repeat_warning(0)));
    assert_has_words(words::SCORING);
    assert_has_words(words::score(Score::default()));
}

#[test]
fn advice_is_put_into_words() {
    let mut session = session("RRRR");
    let rules = session.rules();
    carry_out(&mut session, Command::Coach(Ask::Hint));
    let hint = session.coach().hint().ready().unwrap();
    assert!(text_of_all(&words::hint(rules, hint, Step::Count)).contains("256"));

    carry_out(&mut session, Command::Coach(Ask::Review));
    let review = session.coach().review().ready().unwrap();
    assert_has_words(text_of_all(&words::review(rules, review)));
    assert_has_words(text_of_all(&words::reviewed(rules, 0, &review[0])));
}
