//! Tests of `play::explore`, the analysis board.

use ai::link4::{Opponent, Rule, Score, Value};
use core_board::{Player, SetupError, Variant};
use play::explore::{Command, Edit, ExploreSession, Go, words};
use play::{Refusal, Session};

use crate::support::{AMPLE_TIME, assert_has_words, board, carry_out, cell, column, digits, game};
use crate::support::{run_jobs, text_of, text_of_all};

/// Returns a board with the main line `4453`, which stands at the end of the variation `4412`.
fn session_in_a_variation() -> ExploreSession {
    let mut session = ExploreSession::new(&game("4453"), 2, 7, AMPLE_TIME);
    session.handle(Command::Play(column(1))).unwrap();
    session.handle(Command::Play(column(2))).unwrap();
    session
}

/// Returns a board whose editor is open on the position after `44`.
fn session_in_the_editor() -> ExploreSession {
    let mut session = ExploreSession::at_end(&game("44"), 7);
    session.handle(Command::BeginEditing).unwrap();
    session
}

fn lines(session: &ExploreSession) -> Vec<String> {
    session.variations().lines().iter().map(|line| digits(line)).collect()
}

#[test]
fn every_column_is_scored() {
    let mut session = ExploreSession::at_end(&game(""), 7);
    assert!(!run_jobs(&mut session).is_empty());

    let values = [-2, -1, 0, 1, 0, -1, -2].map(|score| Score::new(score).map(Value::Exact));
    assert_eq!(session.scores().ready().unwrap(), &values);
}

#[test]
fn a_strategy_is_explained_in_place_of_the_scores() {
    let mut session = ExploreSession::at_end(&game("41414"), 7);
    carry_out(&mut session, Command::Explain(Some(Opponent::Careful)));
    assert_eq!(session.explained(), Some(Opponent::Careful));
    assert_eq!(session.explanation().ready().unwrap().rule, Rule::Block);
    assert!(!session.scores().is_on());

    carry_out(&mut session, Command::Explain(None));
    assert!(session.scores().is_on() && !session.explanation().is_on());
}

#[test]
fn another_move_starts_a_variation() {
    let session = session_in_a_variation();
    assert_eq!(lines(&session), ["4453", "4412"]);

    let variations = session.variations();
    assert_eq!(variations.variant(), Variant::STANDARD);
    assert_eq!(variations.game(), game("4412"));
    assert_eq!(variations.shown_place(), (1, 4));
    assert_eq!(variations.fork(1), 2);
}

#[test]
fn the_player_moves_between_the_lines() {
    let mut session = session_in_a_variation();
    for (step, moves) in [
        (Go::By(-1), "441"),
        (Go::MainLine, "44"),
        (Go::By(1), "445"),
        (Go::NextLine, "441"),
        (Go::To(0, 4), "4453"),
    ] {
        session.handle(Command::Go(step)).unwrap();
        assert_eq!(session.variations().game(), game(moves), "{step:?}");
    }
    assert_eq!(session.handle(Command::Go(Go::By(1))), Err(Refusal::EndOfLine));
}

#[test]
fn a_variation_is_deleted() {
    let mut session = session_in_a_variation();
    session.handle(Command::DeleteVariation).unwrap();
    assert_eq!(lines(&session), ["4453"]);
    assert_eq!(session.handle(Command::DeleteVariation), Err(Refusal::NoVariation));
}

#[test]
fn an_opened_game_replaces_all_lines() {
    let mut session = session_in_a_variation();
    session.handle(Command::Open(game("123"))).unwrap();
    assert_eq!(lines(&session), ["123"]);
}

#[test]
fn the_editor_sets_up_a_position() {
    let mut session = session_in_the_editor();
    for edit in [Edit::Remove(column(4)), Edit::Add(column(5), Player::Second)] {
        session.handle(Command::Edit(edit)).unwrap();
    }
    assert_eq!(session.editor().unwrap().board(), Ok(board("45")));

    session.handle(Command::Edit(Edit::Cycle(cell(1, 1)))).unwrap();
    assert_eq!(session.editor().unwrap().owner(cell(1, 1)), Some(Player::First));

    session.handle(Command::FinishEditing).unwrap();
    assert!(session.editor().is_none());
    assert_eq!(session.variations().game().position(), board("451"));
}

#[test]
fn the_editor_refuses_what_is_no_position() {
    let mut session = session_in_the_editor();
    session.handle(Command::Edit(Edit::Clear)).unwrap();
    let remove = Command::Edit(Edit::Remove(column(4)));
    assert_eq!(session.handle(remove), Err(Refusal::ColumnEmpty(column(4))));
    assert_eq!(session.handle(Command::Play(column(4))), Err(Refusal::Editing));

    session.handle(Command::Edit(Edit::Add(column(1), Player::Second))).unwrap();
    let wrong_counts = Refusal::Setup(SetupError::DiscCounts(0, 1));
    assert_eq!(session.handle(Command::FinishEditing), Err(wrong_counts));

    session.handle(Command::CancelEditing).unwrap();
    assert_eq!(session.variations().game(), game("44"));
    assert_eq!(session.handle(Command::Edit(Edit::Clear)), Err(Refusal::NotEditing));
}

#[test]
fn the_board_is_put_into_words() {
    assert_has_words(text_of(&words::status(board("44"))));
    assert_has_words(text_of(&words::editor_status(session_in_the_editor().editor().unwrap())));

    let session = session_in_a_variation();
    assert_has_words(text_of(&words::heading(session.variations(), 1)));
    assert_has_words(text_of_all(&words::lines(session.variations())));
}
