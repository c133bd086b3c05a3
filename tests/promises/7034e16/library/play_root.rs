//! Tests of the root of `play`: sessions in general, their jobs and the worker, and records.

use std::time::Duration;

use ai::link4::{VariantLink4, Verdict};
use ai::{Choice, Context, Strategy, StrategyError};
use core_board::{Column, PlayError, Variant, VariantGame};
use core_scoring::GuessError;
use play::link4::{Command, Event, Link4Record, Link4Session, Program, StartEngine};
use play::{Breakdown, Day, Finished, Job, Record, Refusal, Request, Session, Watch, Worker};

use crate::support::{DAY, MISSED_WIN, assert_has_words, assert_serde_form, column, computer};
use crate::support::{game, mastermind_record, raised_flag, solver, text_of, text_of_all};

/// A user's session that counts down to zero. It implements only the required methods.
#[derive(Clone)]
struct Countdown(u32);

impl Session for Countdown {
    type Command = u32;
    type Event = u32;

    fn handle(&mut self, steps: u32) -> Result<Vec<u32>, Refusal> {
        self.0 = self.0.checked_sub(steps).ok_or(Refusal::GameOver)?;
        Ok(vec![self.0])
    }

    fn job(&self) -> Option<Job> {
        None
    }

    fn accept(&mut self, _: Finished) -> Result<Vec<u32>, Breakdown> {
        Ok(Vec::new())
    }
}

/// A user's session that implements every method. It is neither `Clone` nor `Send`, and its
/// commands and events implement no trait, so the trait can gain no bound.
struct Wrapper(std::rc::Rc<Record>);

struct Opaque;

impl Session for Wrapper {
    type Command = Opaque;
    type Event = Opaque;

    fn handle(&mut self, command: Opaque) -> Result<Vec<Opaque>, Refusal> {
        Ok(vec![command])
    }

    fn job(&self) -> Option<Job> {
        None
    }

    fn accept(&mut self, _: Finished) -> Result<Vec<Opaque>, Breakdown> {
        Ok(Vec::new())
    }

    fn record(&self) -> Option<Record> {
        Some(Record::clone(&self.0))
    }

    fn is_set_aside(_: &Opaque) -> bool {
        true
    }
}

/// Stands for an outside engine, and always plays one column.
struct FixedColumn(Column);

impl Strategy<VariantLink4> for FixedColumn {
    fn choose(
        &mut self,
        _: &VariantGame,
        _: &mut Context,
    ) -> Result<Choice<Column>, StrategyError> {
        Ok(Choice::estimated(self.0))
    }
}

/// Starts a [`FixedColumn`] whose column is the engine's command line.
fn start_engine(program: &Program, _: Duration) -> Box<dyn Strategy<VariantLink4>> {
    let Program::Engine(command) = program else { panic!("{program} is no engine") };
    Box::new(FixedColumn(command.parse().unwrap()))
}

/// Returns a session in which the strategy with this `name` must answer a first move in column 4.
fn waiting_session(name: &str) -> Link4Session {
    let mut session = Link4Session::new(Link4Record::new(Some(computer(name)), game(""), 7));
    session.handle(Command::Drop(column(4))).unwrap();
    session
}

/// Returns the record of a game against the strategy with this `name`, with the human to move.
fn link4_record(name: &str, moves: &str) -> Record {
    Record::Link4(Link4Record::new(Some(computer(name)), game(moves), 7))
}

#[test]
fn a_users_session_gets_the_provided_methods() {
    let mut session = Countdown(3);
    assert_eq!(session.handle(1), Ok(vec![2]));
    assert!(session.allows(2) && !session.allows(3));
    assert!(session.record().is_none());
    assert!(!Countdown::is_set_aside(&0));
}

#[test]
fn a_users_session_may_replace_the_provided_methods() {
    let session = Wrapper(std::rc::Rc::new(link4_record("careful", "44")));
    assert_eq!(session.record().unwrap().turns(), 2);
    assert!(Wrapper::is_set_aside(&Opaque));
}

#[test]
fn a_job_and_its_result_travel_as_json() {
    let mut session = waiting_session("minimax");
    let job = session.job().unwrap();
    let sent: Job = serde_json::from_str(&serde_json::to_string(&job).unwrap()).unwrap();

    let finished = Worker::new(solver()).run(sent, &Watch::default()).unwrap();
    let json = serde_json::to_string(&finished).unwrap();
    let received: Finished = serde_json::from_str(&json).unwrap();
    assert_eq!(received.job(), &job);
    assert_eq!(session.accept(received), Ok(vec![Event::Replied(column(3))]));
}

#[test]
fn an_outdated_result_changes_nothing() {
    let mut session = waiting_session("minimax");
    let finished = Worker::new(solver()).run(session.job().unwrap(), &Watch::default()).unwrap();
    session.handle(Command::Undo).unwrap();
    assert_eq!(session.accept(finished), Ok(Vec::new()));
    assert_eq!(session.game(), &game(""));
}

#[test]
fn a_stopped_job_has_no_result() {
    let mut watch = Watch::default();
    watch.stop = raised_flag();
    let job = waiting_session("minimax").job().unwrap();
    assert!(Worker::new(solver()).run(job, &watch).is_none());
}

#[test]
fn only_a_worker_with_engines_plays_an_outside_one() {
    let mut session = waiting_session("engine:7");
    let job = session.job().unwrap();
    let failed = Worker::new(solver()).run(job.clone(), &Watch::default()).unwrap();
    let breakdown = session.accept(failed).unwrap_err();
    assert_has_words(breakdown.to_string());
    assert_serde_form(&breakdown, &serde_json::to_string(&breakdown.to_string()).unwrap());

    let start: StartEngine = start_engine;
    let finished = Worker::new(solver()).with_engines(start).run(job, &Watch::default()).unwrap();
    assert_eq!(session.accept(finished), Ok(vec![Event::Replied(column(7))]));
}

#[test]
fn a_day_has_a_seed() {
    assert_eq!(DAY.seed(), 20_261_225);
    assert_eq!(Day { year: 2027, month: 1, day: 2 }.to_string(), "2027-01-02");
    assert_serde_form(&DAY, r#"{"year": 2026, "month": 12, "day": 25}"#);
}

#[test]
fn a_request_is_off_waiting_or_ready() {
    let requests = [Request::default(), Request::Waiting, Request::Ready(7)];
    assert_eq!(requests[0], Request::Off);
    assert_eq!(requests.each_ref().map(Request::is_on), [false, true, true]);
    assert_eq!(requests.each_ref().map(Request::ready), [None, None, Some(&7)]);
}

#[test]
fn errors_of_the_rules_become_refusals() {
    assert_eq!(Refusal::from(PlayError::ColumnFull(column(4))), Refusal::ColumnFull(column(4)));
    assert_eq!(Refusal::from(GuessError::GameOver), Refusal::GameOver);

    let off_board = PlayError::OffBoard(column(8), Variant::STANDARD);
    assert_eq!(Refusal::from(off_board), Refusal::NoSuchColumn(7));
    assert_has_words(Refusal::GameOver.to_string());
}

#[test]
fn a_record_tells_how_its_game_stands() {
    assert!(link4_record("careful", "").is_blank());

    let open = link4_record("careful", "44");
    assert!(!open.is_blank() && !open.is_over());
    assert_eq!(open.verdict(), None);
    assert!(open.goes_on_as(&open.clone()));
    assert!(!open.goes_on_as(&link4_record("careful", "45")));

    let lost = link4_record("careful", MISSED_WIN);
    assert!(lost.is_over());
    assert_eq!(lost.turns(), 8);
    assert_eq!(lost.verdict(), Some(Verdict::Loss));
    assert_eq!(mastermind_record(7, "RRYY,OGRB").verdict(), Some(Verdict::Win));
}

#[test]
fn a_record_names_its_outside_program() {
    assert_eq!(link4_record("careful", "").outside_program(), None);
    assert_eq!(link4_record("engine:./bot --fast", "").outside_program(), Some("./bot --fast"));
    assert_eq!(link4_record("kaggle:main.py", "").outside_program(), Some("main.py"));
}

#[test]
fn a_record_is_described_with_its_moves() {
    let lost = link4_record("careful", MISSED_WIN);
    assert_has_words(lost.title());
    assert!(text_of(&lost.summary()).contains(MISSED_WIN));
    assert!(text_of_all(&lost.parting()).contains(MISSED_WIN));
}
