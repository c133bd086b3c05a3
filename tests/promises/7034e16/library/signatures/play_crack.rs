//! The signatures of `play::crack`.

use std::fmt::{Debug, Display};
use std::path::PathBuf;
use std::sync::Arc;

use ai::mastermind::{Codebreaker, Tree};
use core_scoring::{Code, Feedback, History};
use play::crack::{Breaker, Command, CrackRecord, CrackSession, Event, Phase, words};
use play::mastermind::{Advice, Ask, Coach};
use play::text::Styled;
use play::{Record, Refusal, Session};

functions! {
    words::conflict: fn(&[usize]) -> String;
    words::ending: fn(&CrackSession) -> Option<Styled>;
    Breaker::BuiltIn: fn(Codebreaker) -> Breaker;
    Breaker::Tree: fn(Arc<Tree>, PathBuf) -> Breaker;
    Breaker::PastTree: fn(PathBuf) -> Breaker;
    Breaker::name: fn(&Breaker) -> &'static str;
    CrackRecord::with_clues: fn(CrackRecord, &str) -> Result<CrackRecord, Refusal>;
    CrackRecord::clue_list: fn(&CrackRecord) -> String;
    CrackRecord::breaker: fn(&CrackRecord) -> &Breaker;
    CrackRecord::seed: fn(&CrackRecord) -> u64;
    CrackRecord::history: fn(&CrackRecord) -> &History;
    Command::Answer: fn(Feedback) -> Command;
    Command::Played: fn(Code, Option<Feedback>) -> Command;
    Command::Correct: fn(usize, Option<Feedback>) -> Command;
    Command::Coach: fn(Ask) -> Command;
    CrackSession::new: fn(CrackRecord) -> CrackSession;
    CrackSession::history: fn(&CrackSession) -> &History;
    CrackSession::breaker: fn(&CrackSession) -> &Breaker;
    CrackSession::phase: fn(&CrackSession) -> &Phase;
    CrackSession::is_over: fn(&CrackSession) -> bool;
    CrackSession::coach: fn(&CrackSession) -> &Coach;
    CrackSession::read: fn(&CrackSession, &str) -> Result<Command, Refusal>;
    Event::Entered: fn(Phase) -> Event;
    Event::Advised: fn(Advice) -> Event;
    Event::SetAside: fn(Record) -> Event;
    Phase::Checking: fn(Option<Code>) -> Phase;
    Phase::Asking: fn(Code) -> Phase;
    Phase::Conflict: fn(Vec<usize>) -> Phase;
    Phase::Correcting: fn(usize) -> Phase;
    Phase::Cracked: fn(Code) -> Phase;
}

unit_variants! {
    Command { Undo, Redo, NextGame }
    Phase { Thinking, OutOfGuesses }
}

exhaustive_enums! {
    Breaker { BuiltIn, Tree, PastTree }
}

traits! {
    Breaker: [Send + Sync + Clone + Debug + Eq + Display + From<Codebreaker>];
    CrackRecord: [Send + Sync + Clone + Debug + PartialEq];
    Command: [Send + Sync + Clone + Debug + Eq];
    CrackSession: [Send + Sync + Clone + Debug + Session<Command = Command, Event = Event>];
    Event: [Send + Sync + Clone + Debug + PartialEq];
    Phase: [Send + Sync + Clone + Debug + Eq];
}
