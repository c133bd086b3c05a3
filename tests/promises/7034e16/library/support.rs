//! The values and the assertions that several modules of tests share.

use std::time::Duration;

use ai::link4::{Solver, SolverOptions, VariantReview};
use ai::{Limits, StopFlag};
use core_board::{Board, Cell, Column, Variant, VariantGame};
use core_scoring::{Clue, Code, Feedback, History, Rules};
use play::link4::{Command, Computer, Link4Record, Link4Session, Turn};
use play::mastermind::MastermindRecord;
use play::text::Styled;
use play::{Day, Record, Session, Watch, Worker};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value as Json;

/// A time limit that no search of these tests reaches, even on a busy machine.
pub const AMPLE_TIME: Duration = Duration::from_secs(600);

/// The day whose puzzle and code the tests play.
pub const DAY: Day = Day { year: 2026, month: 12, day: 25 };

/// A game with one blunder by the first player, who then loses. The seventh move, in column 2,
/// passes over a win in column 4.
pub const MISSED_WIN: &str = "41414121";

/// The index of the blunder in [`MISSED_WIN`].
pub const MISSED_WIN_INDEX: usize = 6;

/// Returns the variant that `text` names, such as `8x7`.
pub fn variant(text: &str) -> Variant {
    text.parse().unwrap()
}

/// Returns the game with these `moves` on the standard board.
pub fn game(moves: &str) -> VariantGame {
    VariantGame::parse(Variant::STANDARD, moves).unwrap()
}

/// Returns the standard board after these `moves`.
pub fn board(moves: &str) -> Board {
    game(moves).position()
}

/// Returns the column with this `number`, from 1 to 10.
pub fn column(number: usize) -> Column {
    variant("10x10").column(number - 1).unwrap()
}

/// Returns the cell in the column and the row with these numbers, which count from 1.
pub fn cell(column_number: usize, row_number: usize) -> Cell {
    let row = variant("10x10").rows().nth(row_number - 1).unwrap();
    Cell { column: column(column_number), row }
}

/// Writes `columns` as a list of moves, such as `4453`.
pub fn digits(columns: &[Column]) -> String {
    columns.iter().map(Column::to_string).collect()
}

/// Returns the code that `text` is under the default rules.
pub fn code(text: &str) -> Code {
    Rules::default().parse_code(text).unwrap()
}

/// Returns the feedback with these numbers of pegs.
pub fn feedback(exact: usize, non_exact: usize) -> Feedback {
    Feedback::new(exact, non_exact).unwrap()
}

/// Returns the clues that these `guesses` get from `secret` under the default rules.
pub fn history(secret: &str, guesses: &[&str]) -> History {
    let mut history = History::new(Rules::default());
    for text in guesses {
        let guess = code(text);
        history.push(Clue { guess, feedback: code(secret).score(&guess) }).unwrap();
    }
    history
}

/// Returns a solver with a small table, since many tests make one at the same time.
pub fn solver() -> Solver {
    let mut options = SolverOptions::default();
    options.table_megabytes = 8;
    Solver::new(&options).unwrap()
}

/// Returns the review of these `moves` on the standard board.
pub fn review(moves: &str) -> VariantReview {
    solver().review_variant(&game(moves), AMPLE_TIME, &Limits::default()).unwrap()
}

/// Returns a flag that stops a search at once.
pub fn raised_flag() -> StopFlag {
    let flag = StopFlag::default();
    flag.raise();
    flag
}

/// Returns a computer that plays the strategy with this `name`, and lets the human start.
pub fn computer(name: &str) -> Computer {
    let mut computer = Computer::default();
    computer.opponent = name.parse().unwrap();
    computer
}

/// Runs the jobs of `session` until it has none, and returns the events that they caused.
pub fn run_jobs<S: Session>(session: &mut S) -> Vec<S::Event> {
    let mut worker = Worker::new(solver());
    let mut events = Vec::new();
    while let Some(job) = session.job() {
        let finished = worker.run(job, &Watch::default()).unwrap();
        events.extend(session.accept(finished).unwrap());
    }
    events
}

/// Carries out `command` and the jobs that follow from it, and returns all their events.
pub fn carry_out<S: Session>(session: &mut S, command: S::Command) -> Vec<S::Event> {
    let mut events = session.handle(command).unwrap();
    events.extend(run_jobs(session));
    events
}

/// Plays a whole game against the strategy with this `name`. The human starts, and plays the
/// column that `choose` gives for each board.
pub fn play_link4(name: &str, seed: u64, choose: impl Fn(Board) -> Column) -> Link4Session {
    let mut session = Link4Session::new(Link4Record::new(Some(computer(name)), game(""), seed));
    while session.turn() == Turn::Human {
        let column = choose(session.game().position());
        carry_out(&mut session, Command::Drop(column));
    }
    session
}

/// Plays a game in which the human makes only best moves, and so beats level 1.
pub fn won_link4(seed: u64) -> Link4Session {
    let solver = solver();
    play_link4("level:1", seed, |board| {
        solver.line(board, AMPLE_TIME, &Limits::default()).unwrap()[0]
    })
}

/// Plays a game in which the human always takes the leftmost column, and so loses to `minimax`.
pub fn lost_link4(seed: u64) -> Link4Session {
    play_link4("minimax", seed, |board| board.legal_moves().next().unwrap())
}

/// Returns the game against the secret of `seed` under the default rules, after these `guesses`.
pub fn mastermind_record(seed: u64, guesses: &str) -> Record {
    let record = MastermindRecord::from_seed(Rules::default(), seed);
    Record::Mastermind(record.with_guesses(guesses).unwrap())
}

/// Returns the text of `line` without its tones.
pub fn text_of(line: &Styled) -> String {
    line.spans().iter().map(|(_, text)| text.as_str()).collect()
}

/// Returns the text of `lines` without their tones.
pub fn text_of_all(lines: &[Styled]) -> String {
    lines.iter().map(text_of).collect::<Vec<_>>().join("\n")
}

/// Asserts that `text`, which is meant for people, is not blank. Its wording may change.
#[track_caller]
pub fn assert_has_words(text: impl AsRef<str>) {
    assert!(!text.as_ref().trim().is_empty());
}

/// Asserts that `value` is written as `json`, and that `json` is read with nothing lost. An object
/// may gain fields in a later release.
#[track_caller]
pub fn assert_serde_form<T: Serialize + DeserializeOwned>(value: &T, json: &str) {
    let released: Json = serde_json::from_str(json).unwrap();
    let written = serde_json::to_value(value).unwrap();
    assert!(includes(&written, &released), "{written} is written in place of {released}");

    let read: T = serde_json::from_str(json).unwrap();
    let rewritten = serde_json::to_value(read).unwrap();
    assert!(includes(&rewritten, &released), "{released} is read as {rewritten}");
}

/// Tells whether `actual` equals `expected`, apart from further fields in its objects.
fn includes(actual: &Json, expected: &Json) -> bool {
    match (actual, expected) {
        (Json::Object(actual), Json::Object(expected)) => expected
            .iter()
            .all(|(name, value)| actual.get(name).is_some_and(|field| includes(field, value))),
        (Json::Array(actual), Json::Array(expected)) => {
            actual.len() == expected.len()
                && actual.iter().zip(expected).all(|(item, value)| includes(item, value))
        }
        _ => actual == expected,
    }
}
