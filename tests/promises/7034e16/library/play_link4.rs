//! Tests of the records and the sessions of `play::link4`.

use std::time::Duration;

use ai::link4::{Level, Value};
use ai::{Context, Rng};
use core_board::{Outcome, Player};
use play::link4::{Command, Computer, Event, Link4Record, Link4Session, Opponent, Program, Seats};
use play::link4::{ShownMove, Tally, Turn};
use play::{Record, Refusal, Request, Session};

use crate::support::{AMPLE_TIME, MISSED_WIN, MISSED_WIN_INDEX, assert_has_words};
use crate::support::{assert_serde_form, carry_out, cell, column, computer, digits, game};
use crate::support::{lost_link4, review, run_jobs, solver, won_link4};

/// Returns a session against `minimax` after these `moves`, with the human to move.
fn against_minimax(moves: &str) -> Link4Session {
    Link4Session::new(Link4Record::new(Some(computer("minimax")), game(moves), 7))
}

/// Returns a session between two people after these `moves`.
fn for_two(moves: &str) -> Link4Session {
    Link4Session::new(Link4Record::new(None, game(moves), 7))
}

#[test]
fn an_opponent_is_built_in_or_an_outside_program() {
    for (name, opponent) in [
        ("careful", Opponent::BuiltIn(ai::link4::Opponent::Careful)),
        ("engine:./bot", Opponent::Outside(Program::Engine("./bot".to_owned()))),
        ("kaggle:main.py", Opponent::Outside(Program::Kaggle("main.py".to_owned()))),
    ] {
        assert_eq!(opponent.to_string(), name);
        assert_eq!(name.parse::<Opponent>(), Ok(opponent));
    }

    let opponent = Computer::default().opponent;
    assert_eq!(opponent.to_string(), "minimax");
    let mut strategy = opponent.strategy(&solver(), AMPLE_TIME, |_, _| unreachable!());
    let choice = strategy.choose(&game("414141"), &mut Context::new(Rng::new(7, 0))).unwrap();
    assert_eq!(choice.play, column(4));
}

#[test]
fn serde_forms() {
    assert_serde_form(&Program::Kaggle("main.py".to_owned()), r#"{"Kaggle": "main.py"}"#);
    assert_serde_form(
        &[computer("careful"), computer("engine:./bot")],
        r#"[{"opponent": {"BuiltIn": "careful"}, "starts": false},
            {"opponent": {"Outside": {"Engine": "./bot"}}, "starts": false}]"#,
    );
}

#[test]
fn a_record_has_the_players_and_the_moves() {
    let record = Link4Record::new(Some(computer("careful")), game("445"), 7);
    assert_eq!(record.computer(), Some(&computer("careful")));
    assert_eq!(record.seats(), Seats::HumanIs(Player::Second));
    assert_eq!(Player::ALL.map(|player| record.seats().is_human(player)), [false, true]);
    assert_eq!(record.seed(), 7);
    assert_eq!(record.game(), &game("445"));
    assert_eq!(record.next_level(), None);
    assert_has_words(record.pairing());

    assert_eq!(record.move_time(), Link4Record::MOVE_TIME);
    assert_eq!(Link4Record::MOVE_TIME, Duration::from_secs(1));
    assert_eq!(record.with_move_time(AMPLE_TIME).move_time(), AMPLE_TIME);
}

#[test]
fn the_computer_replies_by_way_of_a_job() {
    let mut session = against_minimax("");
    assert_eq!(session.turn(), Turn::Human);
    assert_eq!(session.handle(Command::Drop(column(4))), Ok(vec![Event::Dropped(column(4))]));
    assert_eq!(session.turn(), Turn::Computer);
    assert_eq!(session.handle(Command::Drop(column(4))), Err(Refusal::Thinking));
    assert_eq!(run_jobs(&mut session), [Event::Replied(column(3))]);
    assert_eq!(session.current().game(), &game("43"));
}

#[test]
fn the_computer_may_start() {
    let mut starter = computer("perfect");
    starter.starts = true;
    let mut session = Link4Session::new(Link4Record::new(Some(starter), game(""), 7));
    assert_eq!(session.seats(), Seats::HumanIs(Player::Second));
    assert_eq!(run_jobs(&mut session), [Event::Replied(column(4))]);
}

#[test]
fn a_seed_fixes_the_replies() {
    assert_eq!(won_link4(7).game().to_string(), "4522143");
    assert_eq!(lost_link4(7).game().to_string(), "1415111613");
}

#[test]
fn commands_that_cannot_be_carried_out_are_refused() {
    let mut session = for_two("444444");
    assert_eq!(session.seats(), Seats::Neutral);
    for (command, refusal) in [
        (Command::Drop(column(4)), Refusal::ColumnFull(column(4))),
        (Command::Drop(column(8)), Refusal::NoSuchColumn(7)),
        (Command::Rematch, Refusal::GameNotOver),
        (Command::NextLevel, Refusal::NoNextLevel),
        (Command::ShowMove(0), Refusal::NoReview),
        (Command::Retry, Refusal::NoTurningPoint),
    ] {
        assert!(!session.allows(command.clone()));
        assert_eq!(session.handle(command), Err(refusal));
    }

    let mut blank = for_two("");
    assert!(matches!(blank.handle(Command::Undo), Err(Refusal::NothingToUndo(_))));
    assert!(matches!(blank.handle(Command::Redo), Err(Refusal::NothingToRedo(_))));
    assert!(matches!(blank.handle(Command::Review), Err(Refusal::NothingToReview(_))));
    assert_eq!(for_two(MISSED_WIN).handle(Command::Drop(column(5))), Err(Refusal::GameOver));
}

#[test]
fn an_undo_takes_back_a_move_and_its_reply() {
    let mut session = against_minimax("4453");
    assert!(carry_out(&mut session, Command::Undo).contains(&Event::Rearranged));
    assert_eq!(session.game(), &game("44"));
    assert!(carry_out(&mut session, Command::Redo).contains(&Event::Rearranged));
    assert_eq!(session.game(), &game("4453"));
}

#[test]
fn a_hint_scores_the_columns() {
    let mut session = for_two("444444");
    session.handle(Command::Hint).unwrap();
    assert_eq!(session.hint(), &Request::Waiting);
    assert!(run_jobs(&mut session).contains(&Event::Hinted));

    let score = |value: &Option<Value>| Some((*value)?.score()?.value());
    let scores: Vec<Option<i32>> = session.hint().ready().unwrap().iter().map(score).collect();
    assert_eq!(scores, [Some(-1), Some(0), Some(1), None, Some(1), Some(0), Some(-1)]);

    carry_out(&mut session, Command::Drop(column(3)));
    assert_eq!(session.hint(), &Request::Off);
}

#[test]
fn hints_can_be_kept_on() {
    let mut session = for_two("");
    assert!(!session.keeps_hints());
    carry_out(&mut session, Command::KeepHints(true));
    carry_out(&mut session, Command::Drop(column(4)));
    assert!(session.keeps_hints() && session.hint().ready().is_some());
}

#[test]
fn a_review_opens_on_the_only_blunder() {
    let mut session = against_minimax(MISSED_WIN);
    assert!(session.shown().is_none());
    assert!(carry_out(&mut session, Command::Review).contains(&Event::Reviewed));
    assert_eq!(session.review().ready().unwrap().moves.len(), 8);

    let shown = session.shown().unwrap();
    assert_eq!(shown.index, MISSED_WIN_INDEX);
    assert_eq!(shown.judged().column, column(2));
    assert_eq!(session.analysis().variations().game(), game("414141"));

    carry_out(&mut session, Command::CloseReview);
    assert!(!session.review().is_on());
}

#[test]
fn a_review_steps_along_the_best_play_after_a_move() {
    let mut session = against_minimax(MISSED_WIN);
    carry_out(&mut session, Command::Review);
    assert_eq!(session.handle(Command::ShowMove(8)), Err(Refusal::NoSuchMove(8)));
    assert!(carry_out(&mut session, Command::ShowMove(MISSED_WIN_INDEX)).contains(&Event::Shown));
    assert!(carry_out(&mut session, Command::StepLine(1)).contains(&Event::Shown));

    let shown = session.shown().unwrap();
    assert_eq!(digits(shown.line), "1");
    assert_eq!(shown.steps, 1);
    assert_eq!(shown.game, game(MISSED_WIN));
    assert_eq!(session.handle(Command::StepLine(1)), Err(Refusal::EndOfLine));
}

#[test]
fn a_move_of_any_review_can_be_shown() {
    let played = game(MISSED_WIN);
    let review = review(MISSED_WIN);
    assert!(ShownMove::new(&played, &review, 8, &[]).is_none());

    let last = ShownMove::new(&played, &review, 7, &[]).unwrap();
    assert_eq!(last.review, &review);

    let mut marked = last.marked();
    marked.sort();
    assert_eq!(marked, [1, 2, 3, 4].map(|row| cell(1, row)));
}

#[test]
fn a_game_goes_on_from_another_position() {
    let mut session = against_minimax(MISSED_WIN);
    carry_out(&mut session, Command::Review);
    carry_out(&mut session, Command::Retry);
    assert_eq!(session.game(), &game("414141"));

    carry_out(&mut session, Command::PlayOnFrom(2));
    assert_eq!(session.game(), &game("41"));

    carry_out(&mut session, Command::Open(game("445")));
    assert_eq!(session.game(), &game("445"));
    assert_eq!(session.seats(), Seats::HumanIs(Player::Second));
}

#[test]
fn a_rematch_sets_the_finished_game_aside() {
    let mut session = lost_link4(7);
    let finished = session.game().clone();
    assert_eq!(session.turn(), Turn::Over(Outcome::Win(Player::Second)));

    let events = carry_out(&mut session, Command::Rematch);
    let set_aside = events.into_iter().find(Link4Session::is_set_aside);
    let Some(Event::SetAside(Record::Link4(record))) = set_aside else { panic!("{set_aside:?}") };
    assert_eq!(record.game(), &finished);
    assert_eq!(session.game(), &game(""));
    assert_eq!(session.current().seed(), 8);
    assert_eq!(session.tally().wins, [0, 1]);
    assert_eq!(session.tally().draws, 0);
    assert_eq!(for_two("").tally(), Tally::default());
}

#[test]
fn a_win_leads_to_the_next_level() {
    let mut session = won_link4(7);
    assert_eq!(session.current().next_level(), Level::new(2));
    carry_out(&mut session, Command::NextLevel);
    assert_eq!(session.current().computer(), Some(&computer("level:2")));
}
