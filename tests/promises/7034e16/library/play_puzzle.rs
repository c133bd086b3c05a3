//! Tests of `play::puzzle`.

use ai::link4::Difficulty;
use core_board::Outcome;
use play::link4::Link4Record;
use play::puzzle::{Command, PuzzleSession, Source, State, words};
use play::{Record, Refusal, Session};

use crate::support::{DAY, MISSED_WIN, assert_has_words, carry_out, column, computer, game};
use crate::support::{run_jobs, text_of};

/// Returns a session that has found its first puzzle, or that there is none.
fn session(source: Source, difficulty: Difficulty, records: &[Record]) -> PuzzleSession {
    let mut session = PuzzleSession::new(source, difficulty, records.iter());
    assert_eq!(session.state(), State::Finding);
    run_jobs(&mut session);
    session
}

/// Returns a session with the easiest puzzle of the seed 7, a win in two moves.
fn easy_session() -> PuzzleSession {
    session(Source::Seed(7), Difficulty::ALL[0], &[])
}

#[test]
fn a_seed_and_a_day_fix_their_puzzles() {
    assert_eq!([PuzzleSession::USUAL, PuzzleSession::DAILY].map(Difficulty::get), [2, 3]);

    let seeded = session(Source::Seed(7), PuzzleSession::USUAL, &[]);
    assert_eq!(seeded.state(), State::Posed);
    assert_eq!(seeded.game().to_string(), "4655324445355445122336662");

    let daily = session(Source::Daily(DAY), PuzzleSession::DAILY, &[]);
    assert_eq!(daily.source(), Source::Daily(DAY));
    assert_eq!(daily.difficulty(), PuzzleSession::DAILY);
    assert_eq!(daily.game().to_string(), "34543444456233532167663217117");
}

#[test]
fn the_right_moves_solve_a_puzzle() {
    let mut session = easy_session();
    let puzzle = session.puzzle().unwrap().clone();
    let &[first, reply, last] = puzzle.solution.as_slice() else { panic!("{puzzle:?}") };
    assert_eq!(session.handle(Command::Try(first)), Ok(vec![State::Checking(first)]));
    assert_eq!(run_jobs(&mut session), [State::Answered(reply)]);
    assert!(session.wants_move());

    carry_out(&mut session, Command::Try(last));
    assert_eq!(session.state(), State::Solved);
    assert_eq!(session.slips(), 0);
    assert!(!session.wants_move() && session.marked().len() >= 4);
    assert_eq!(session.analysis().variations().game(), puzzle.game);
    assert_eq!(session.handle(Command::Try(first)), Err(Refusal::PuzzleDone));
}

#[test]
fn a_wrong_move_is_a_slip_and_is_not_played() {
    let mut session = easy_session();
    let puzzle = session.puzzle().unwrap().clone();
    let mut columns = puzzle.game.position().legal_moves();
    let wrong = columns.find(|&column| column != puzzle.solution[0]).unwrap();

    carry_out(&mut session, Command::Try(wrong));
    assert!(matches!(session.state(), State::Wrong(judged) if judged.column == wrong));
    assert_eq!(session.slips(), 1);
    assert_eq!(session.game(), &puzzle.game);
}

#[test]
fn hints_name_the_right_move_in_the_end() {
    const MOST_HINTS: usize = 5;

    let mut session = easy_session();
    let told = State::Hinted(session.puzzle().unwrap().solution[0]);
    for _ in 0..MOST_HINTS {
        if session.state() != told {
            carry_out(&mut session, Command::Hint);
        }
    }
    assert_eq!(session.state(), told);
    assert!(session.wants_move() && session.slips() > 0);
}

#[test]
fn giving_up_plays_the_solution() {
    let mut session = easy_session();
    let mover = session.game().position().mover();
    carry_out(&mut session, Command::Solve);
    assert_eq!(session.state(), State::GivenUp);
    assert_eq!(session.game().position().outcome(), Some(Outcome::Win(mover)));
}

#[test]
fn the_next_puzzle_has_the_next_seed() {
    let mut session = easy_session();
    carry_out(&mut session, Command::Next);
    assert_eq!(session.source(), Source::Seed(8));

    carry_out(&mut session, Command::NextOf(Difficulty::ALL[1]));
    assert_eq!(session.source(), Source::Seed(9));
    assert_eq!(session.puzzle().unwrap().difficulty, Difficulty::ALL[1]);
}

#[test]
fn the_players_blunders_are_puzzles() {
    let lost = Record::Link4(Link4Record::new(Some(computer("careful")), game(MISSED_WIN), 7));
    let mut own = session(Source::Blunders, PuzzleSession::USUAL, &[lost]);
    assert_eq!(own.game(), &game("414141"));
    carry_out(&mut own, Command::Try(column(4)));
    assert_eq!(own.state(), State::Solved);

    let mut none = session(Source::Blunders, PuzzleSession::USUAL, &[]);
    assert_eq!(none.state(), State::Missing);
    assert_eq!(none.handle(Command::Hint), Err(Refusal::NoPuzzle));
}

#[test]
fn a_puzzle_is_put_into_words() {
    let mut session = easy_session();
    assert_has_words(words::RULES);
    assert_has_words(words::title(&session));
    assert_has_words(text_of(&words::task(session.puzzle().unwrap())));

    carry_out(&mut session, Command::Solve);
    assert_has_words(text_of(&words::news(&session).unwrap()));
}
