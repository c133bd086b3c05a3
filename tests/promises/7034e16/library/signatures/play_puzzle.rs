//! The signatures of `play::puzzle`.

use std::fmt::Debug;

use ai::link4::{Difficulty, JudgedMove, Puzzle};
use core_board::{Cell, Column, VariantGame};
use play::explore::ExploreSession;
use play::puzzle::{Command, PuzzleSession, Source, State, words};
use play::text::Styled;
use play::{Day, Session};

functions! {
    words::title: fn(&PuzzleSession) -> String;
    words::task: fn(&Puzzle) -> Styled;
    words::news: fn(&PuzzleSession) -> Option<Styled>;
    Command::Try: fn(Column) -> Command;
    Command::NextOf: fn(Difficulty) -> Command;
    PuzzleSession::source: fn(&PuzzleSession) -> Source;
    PuzzleSession::difficulty: fn(&PuzzleSession) -> Difficulty;
    PuzzleSession::puzzle: fn(&PuzzleSession) -> Option<&Puzzle>;
    PuzzleSession::game: fn(&PuzzleSession) -> &VariantGame;
    PuzzleSession::state: fn(&PuzzleSession) -> State;
    PuzzleSession::wants_move: fn(&PuzzleSession) -> bool;
    PuzzleSession::slips: fn(&PuzzleSession) -> usize;
    PuzzleSession::marked: fn(&PuzzleSession) -> Vec<Cell>;
    PuzzleSession::analysis: fn(&PuzzleSession) -> ExploreSession;
    State::Checking: fn(Column) -> State;
    State::Answered: fn(Column) -> State;
    State::Wrong: fn(JudgedMove) -> State;
    State::Hinted: fn(Column) -> State;
    Source::Seed: fn(u64) -> Source;
    Source::Daily: fn(Day) -> Source;
}

values! {
    words::RULES: &str;
    PuzzleSession::USUAL: Difficulty;
    PuzzleSession::DAILY: Difficulty;
}

unit_variants! {
    Command { Hint, Solve, Next }
    State { Finding, Missing, Posed, Solved, GivenUp }
    Source { Blunders }
}

traits! {
    Command: [Send + Sync + Copy + Debug + Eq];
    PuzzleSession: [Send + Sync + Clone + Debug + Session<Command = Command, Event = State>];
    State: [Send + Sync + Copy + Debug + Eq];
    Source: [Send + Sync + Copy + Debug + Eq];
}
