//! The signatures of `play::link4`.

use std::fmt::{Debug, Display};
use std::ops::Range;
use std::str::FromStr;
use std::time::Duration;

use ai::Strategy;
use ai::link4::{Explanation, JudgedMove, Level, ParseOpponentError, Solver, Value, VariantLink4};
use ai::link4::{VariantReview, Verdict};
use core_board::{Board, Cell, Column, Outcome, Player, Variant, VariantGame};
use play::explore::ExploreSession;
use play::link4::graph::Graph;
use play::link4::{Command, Computer, Event, Link4Record, Link4Session, Opponent, Program, Seats};
use play::link4::{ShownMove, StartEngine, Tally, Turn, explain_words, graph, review_words, words};
use play::text::{Styled, Tone};
use play::{Record, Request, Session};
use serde::Serialize;
use serde::de::DeserializeOwned;

functions! {
    explain_words::avoided_cells: fn(Board, &Explanation) -> Vec<Cell>;
    explain_words::board: fn(Board, &Explanation) -> Vec<Styled>;
    explain_words::grounds: fn(ai::link4::Opponent, Board, &Explanation) -> Vec<Styled>;
    explain_words::values: fn(Board, &Explanation) -> Vec<Styled>;
    explain_words::report: fn(ai::link4::Opponent, Board, &Explanation) -> Vec<Styled>;
    Graph::lines: fn(&Graph, &VariantReview, Seats) -> Vec<Styled>;
    Graph::left_of: fn(&Graph, usize) -> usize;
    graph::bar: fn(&JudgedMove, Player, usize) -> usize;
    review_words::move_mark: fn(usize, &JudgedMove, Seats) -> Styled;
    review_words::effect: fn(&JudgedMove, Seats) -> String;
    review_words::verdict: fn(&ShownMove<'_>, Seats) -> Styled;
    review_words::refutation: fn(&ShownMove<'_>) -> Option<Styled>;
    review_words::lesson: fn(&ShownMove<'_>, Seats) -> Vec<Styled>;
    review_words::key_mistake: fn(&VariantReview, Seats) -> Option<usize>;
    review_words::has_estimate: fn(&VariantReview) -> bool;
    review_words::accuracy: fn(&VariantReview, Seats) -> String;
    review_words::turning_point: fn(&VariantReview, Seats) -> Option<usize>;
    review_words::report: fn(&VariantReview, Seats) -> Vec<Styled>;
    words::letter: fn(Player, Seats) -> char;
    words::name: fn(Player, Seats) -> &'static str;
    words::disc: fn(Player, Seats) -> Styled;
    words::result: fn(Outcome, Seats) -> Styled;
    words::tally: fn(Tally, Seats) -> String;
    words::reply: fn(Column) -> String;
    words::last_cell: fn(&VariantGame) -> Option<Cell>;
    words::board: fn(Board, Seats, Option<Cell>) -> Vec<Styled>;
    words::marked_board: fn(Board, Seats, Option<Cell>, &[Cell]) -> Vec<Styled>;
    words::numbers: fn(&[Column]) -> String;
    words::line_of_play: fn(&[Column], usize) -> Styled;
    words::rules: fn(Variant) -> String;
    words::numbered_column: fn(Variant, &str) -> Option<Column>;
    words::tone: fn(Value) -> Tone;
    words::look: fn(Verdict) -> &'static str;
    words::prospect: fn(Value, Board) -> String;
    words::badge: fn(Value, Board) -> [String; 2];
    words::hint_heading: fn(&[Option<Value>]) -> &'static str;
    words::has_estimate: fn(&[Option<Value>]) -> bool;
    words::hint: fn(Board, &[Option<Value>]) -> Vec<Styled>;
    Command::Drop: fn(Column) -> Command;
    Command::KeepHints: fn(bool) -> Command;
    Command::ShowMove: fn(usize) -> Command;
    Command::StepLine: fn(isize) -> Command;
    Command::PlayOnFrom: fn(usize) -> Command;
    Command::Open: fn(VariantGame) -> Command;
    Event::Dropped: fn(Column) -> Event;
    Event::Replied: fn(Column) -> Event;
    Event::SetAside: fn(Record) -> Event;
    Opponent::BuiltIn: fn(ai::link4::Opponent) -> Opponent;
    Opponent::Outside: fn(Program) -> Opponent;
    Opponent::strategy:
        fn(&Opponent, &Solver, Duration, StartEngine) -> Box<dyn Strategy<VariantLink4>>;
    Program::Engine: fn(String) -> Program;
    Program::Kaggle: fn(String) -> Program;
    Seats::HumanIs: fn(Player) -> Seats;
    Seats::is_human: fn(Seats, Player) -> bool;
    Link4Record::new: fn(Option<Computer>, VariantGame, u64) -> Link4Record;
    Link4Record::with_move_time: fn(Link4Record, Duration) -> Link4Record;
    Link4Record::move_time: fn(&Link4Record) -> Duration;
    Link4Record::computer: fn(&Link4Record) -> Option<&Computer>;
    Link4Record::seats: fn(&Link4Record) -> Seats;
    Link4Record::seed: fn(&Link4Record) -> u64;
    Link4Record::game: fn(&Link4Record) -> &VariantGame;
    Link4Record::next_level: fn(&Link4Record) -> Option<Level>;
    Link4Record::pairing: fn(&Link4Record) -> String;
    Link4Session::new: fn(Link4Record) -> Link4Session;
    Link4Session::current: fn(&Link4Session) -> &Link4Record;
    Link4Session::game: fn(&Link4Session) -> &VariantGame;
    Link4Session::seats: fn(&Link4Session) -> Seats;
    Link4Session::turn: fn(&Link4Session) -> Turn;
    Link4Session::tally: fn(&Link4Session) -> Tally;
    Link4Session::keeps_hints: fn(&Link4Session) -> bool;
    Link4Session::hint: fn(&Link4Session) -> &Request<Vec<Option<Value>>>;
    Link4Session::review: fn(&Link4Session) -> &Request<VariantReview>;
    Link4Session::shown: fn(&Link4Session) -> Option<ShownMove<'_>>;
    Link4Session::analysis: fn(&Link4Session) -> ExploreSession;
    Turn::Over: fn(Outcome) -> Turn;
    ShownMove::<'static>::new:
        fn(&VariantGame, &'static VariantReview, usize, &'static [Column])
            -> Option<ShownMove<'static>>;
    ShownMove::<'static>::judged: fn(&ShownMove<'static>) -> &'static JudgedMove;
    ShownMove::<'static>::marked: fn(&ShownMove<'static>) -> Vec<Cell>;
}

values! {
    graph::LEGEND: &str;
    graph::INDENT: usize;
    review_words::ESTIMATES: &str;
    Link4Record::MOVE_TIME: Duration;
}

unit_variants! {
    Command { Undo, Redo, Hint, Review, CloseReview, Retry, Rematch, NextLevel }
    Event { Rearranged, Hinted, Reviewed, Shown }
    Seats { Neutral }
    Turn { Human, Computer }
}

fields! {
    Graph { moves: Range<usize>, height: usize, step: usize }
    Computer { opponent: Opponent, starts: bool }
    Tally { wins: [usize; 2], draws: usize }
    ShownMove<'static> { review: &'static VariantReview, index: usize, line: &'static [Column],
        steps: usize, game: VariantGame }
}

exhaustive_enums! {
    Program { Engine, Kaggle }
    Seats { Neutral, HumanIs }
    Turn { Human, Computer, Over }
}

exhaustive_structs! {
    Graph { moves, height, step }
}

traits! {
    Graph: [Send + Sync + Clone + Debug + Eq];
    Command: [Send + Sync + Clone + Debug + Eq];
    Event: [Send + Sync + Clone + Debug + PartialEq];
    Computer: [Send + Sync + Clone + Debug + Eq + Default + Serialize + DeserializeOwned];
    Opponent: [Send + Sync + Clone + Debug + Eq + Display + Serialize + DeserializeOwned +
        FromStr<Err = ParseOpponentError>];
    Program: [Send + Sync + Clone + Debug + Eq + Display + Serialize + DeserializeOwned];
    Seats: [Send + Sync + Copy + Debug + Eq];
    Tally: [Send + Sync + Copy + Debug + Default + Eq];
    Link4Record: [Send + Sync + Clone + Debug + PartialEq];
    Link4Session: [Send + Sync + Clone + Debug + Session<Command = Command, Event = Event>];
    Turn: [Send + Sync + Copy + Debug + Eq];
    ShownMove<'static>: [Send + Sync + Clone + Debug];
}
