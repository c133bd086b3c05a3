//! The signatures of the root of `play`.

use std::error::Error;
use std::fmt::{Debug, Display};

use ai::StopFlag;
use ai::link4::{Solver, Verdict};
use ai::mastermind::Progress;
use core_board::{Column, PlayError, SetupError};
use core_scoring::{ClueError, CodeError, FeedbackError, GuessError};
use play::crack::CrackRecord;
use play::explore::ExploreSession;
use play::link4::{Link4Record, StartEngine};
use play::mastermind::MastermindRecord;
use play::puzzle::PuzzleSession;
use play::statistics::StatisticsSession;
use play::text::Styled;
use play::{Activity, Breakdown, Day, Finished, Job, Record, Refusal, Request, Watch, Worker};
use serde::Serialize;
use serde::de::DeserializeOwned;

functions! {
    Activity::Game: fn(Record) -> Activity;
    Activity::Explore: fn(ExploreSession) -> Activity;
    Activity::Puzzles: fn(PuzzleSession) -> Activity;
    Activity::Statistics: fn(StatisticsSession) -> Activity;
    Day::seed: fn(Day) -> u64;
    Finished::job: fn(&Finished) -> &Job;
    Record::Link4: fn(Link4Record) -> Record;
    Record::Mastermind: fn(MastermindRecord) -> Record;
    Record::Crack: fn(CrackRecord) -> Record;
    Record::is_over: fn(&Record) -> bool;
    Record::turns: fn(&Record) -> usize;
    Record::is_blank: fn(&Record) -> bool;
    Record::goes_on_as: fn(&Record, &Record) -> bool;
    Record::verdict: fn(&Record) -> Option<Verdict>;
    Record::outside_program: fn(&Record) -> Option<&str>;
    Record::title: fn(&Record) -> String;
    Record::parting: fn(&Record) -> Vec<Styled>;
    Record::summary: fn(&Record) -> Styled;
    Refusal::ColumnFull: fn(Column) -> Refusal;
    Refusal::NoSuchColumn: fn(u32) -> Refusal;
    Refusal::NothingToUndo: fn(&'static str) -> Refusal;
    Refusal::NothingToRedo: fn(&'static str) -> Refusal;
    Refusal::NothingToReview: fn(&'static str) -> Refusal;
    Refusal::NoSuchMove: fn(usize) -> Refusal;
    Refusal::ColumnEmpty: fn(Column) -> Refusal;
    Refusal::Setup: fn(SetupError) -> Refusal;
    Refusal::Code: fn(CodeError) -> Refusal;
    Refusal::Feedback: fn(FeedbackError) -> Refusal;
    Refusal::NoSuchClue: fn(usize) -> Refusal;
    Refusal::NoFeedback: fn(usize) -> Refusal;
    Refusal::TooManyClues: fn(usize, usize) -> Refusal;
    Refusal::InList: fn(&'static str, usize, Box<Refusal>) -> Refusal;
    Request::<u8>::Ready: fn(u8) -> Request<u8>;
    Request::<u8>::ready: fn(&Request<u8>) -> Option<&u8>;
    Request::<u8>::is_on: fn(&Request<u8>) -> bool;
    Worker::new: fn(Solver) -> Worker;
    Worker::with_engines: fn(Worker, StartEngine) -> Worker;
    Worker::run: fn(&mut Worker, Job, &Watch) -> Option<Finished>;
}

unit_variants! {
    Refusal { GameOver, GameNotOver, Thinking, NoTurningPoint, NoNextLevel, NoReview, EndOfLine,
        NoVariation, NotEditing, Editing, NoPuzzle, PuzzleDone, CodeShown, GuessStands, NoSecret,
        SecretSet, PegMissing, ClueUnsettled, NoGuessWaiting, NoClueYet }
    Request<u8> { Off, Waiting }
}

fields! {
    Day { year: u16, month: u8, day: u8 }
    Watch { stop: StopFlag, progress: Progress }
}

exhaustive_enums! {
    Activity { Game, Explore, Puzzles, Statistics }
    Record { Link4, Mastermind, Crack }
    Request<u8> { Off, Waiting, Ready }
}

exhaustive_structs! {
    Day { year, month, day }
}

traits! {
    Activity: [Send + Sync + Clone + Debug];
    Day: [Send + Sync + Copy + Debug + Eq + Display + Serialize + DeserializeOwned];
    Finished: [Send + Sync + Clone + Debug + Serialize + DeserializeOwned];
    Job: [Send + Sync + Clone + Debug + PartialEq + Serialize + DeserializeOwned];
    Record: [Send + Sync + Clone + Debug + PartialEq];
    Breakdown: [Send + Sync + Clone + Eq + Error + Serialize + DeserializeOwned];
    Refusal: [Send + Sync + Clone + Eq + Error + From<SetupError> + From<CodeError> +
        From<FeedbackError> + From<PlayError> + From<GuessError> + From<ClueError>];
    Request<u8>: [Send + Sync + Clone + Debug + Default + PartialEq];
    Watch: [Send + Sync + Clone + Debug + Default];
    Worker: [Send + Debug];
}
