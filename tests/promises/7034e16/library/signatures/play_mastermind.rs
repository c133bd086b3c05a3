//! The signatures of `play::mastermind`.

use std::fmt::Debug;
use std::path::PathBuf;

use ai::mastermind::{Hint, ReviewedGuess};
use core_scoring::{Clue, Code, Color, Feedback, History, Rules};
use play::mastermind::{Advice, Ask, Coach, Command, Draft, Event, Hole, Hue, MastermindRecord};
use play::mastermind::{MastermindSession, Origin, Score, Step, words};
use play::text::Styled;
use play::{Day, Record, Refusal, Request, Session};
use serde::Serialize;
use serde::de::DeserializeOwned;

functions! {
    words::hint: fn(Rules, &Hint, Step) -> Vec<Styled>;
    words::review: fn(Rules, &[ReviewedGuess]) -> Vec<Styled>;
    words::reviewed: fn(Rules, usize, &ReviewedGuess) -> Vec<Styled>;
    words::pegs: fn(Rules, &[Color], bool) -> Styled;
    words::code: fn(Rules, &Code) -> Styled;
    words::feedback_lines: fn(Feedback) -> [String; 2];
    words::clue_line: fn(Rules, usize, &Clue) -> Styled;
    words::clue_lines: fn(&History) -> Vec<Styled>;
    words::legend: fn(Rules) -> Option<Styled>;
    words::repeat_warning: fn(usize) -> Styled;
    words::title: fn(&MastermindRecord) -> String;
    words::score: fn(Score) -> String;
    words::ending: fn(&MastermindRecord) -> Option<Styled>;
    words::share: fn(&MastermindRecord) -> Vec<String>;
    words::example: fn(Rules) -> String;
    Coach::hint: fn(&Coach) -> &Request<Hint>;
    Coach::step: fn(&Coach) -> Step;
    Coach::review: fn(&Coach) -> &Request<Vec<ReviewedGuess>>;
    Draft::new: fn(Rules) -> Draft;
    Draft::holes: fn(&Draft) -> &[Hole];
    Draft::cursor: fn(&Draft) -> usize;
    Draft::point_at: fn(&mut Draft, usize);
    Draft::put: fn(&mut Draft, Color);
    Draft::turn: fn(&mut Draft, isize);
    Draft::erase: fn(&mut Draft);
    Draft::place_to_hold: fn(&Draft) -> Option<usize>;
    Draft::toggle_hold: fn(&mut Draft);
    Draft::clear: fn(&mut Draft);
    Draft::fill: fn(&mut Draft, &Code);
    Draft::code: fn(&Draft) -> Result<Code, Refusal>;
    Hole::Filled: fn(Color) -> Hole;
    Hole::Held: fn(Color) -> Hole;
    Hole::color: fn(Hole) -> Option<Color>;
    Hole::is_held: fn(Hole) -> bool;
    Hue::of: fn(Rules, Color) -> Option<Hue>;
    MastermindRecord::new: fn(Rules, Code, Origin) -> Result<MastermindRecord, Refusal>;
    MastermindRecord::from_seed: fn(Rules, u64) -> MastermindRecord;
    MastermindRecord::daily: fn(Rules, Day) -> MastermindRecord;
    MastermindRecord::for_two: fn(Rules, Score) -> MastermindRecord;
    MastermindRecord::with_guesses: fn(MastermindRecord, &str) -> Result<MastermindRecord, Refusal>;
    MastermindRecord::guess_list: fn(&MastermindRecord) -> String;
    MastermindRecord::origin: fn(&MastermindRecord) -> &Origin;
    MastermindRecord::history: fn(&MastermindRecord) -> &History;
    MastermindRecord::awaits_secret: fn(&MastermindRecord) -> bool;
    MastermindRecord::is_over: fn(&MastermindRecord) -> bool;
    MastermindRecord::is_given_up: fn(&MastermindRecord) -> bool;
    MastermindRecord::revealed: fn(&MastermindRecord) -> Option<Code>;
    MastermindRecord::score: fn(&MastermindRecord) -> Option<Score>;
    Origin::Seed: fn(u64) -> Origin;
    Origin::File: fn(PathBuf) -> Origin;
    Origin::Daily: fn(Day) -> Origin;
    Origin::Player: fn(Score) -> Origin;
    Score::points: fn(Score) -> [u32; 2];
    Score::setter: fn(Score) -> u32;
    Score::breaker: fn(Score) -> u32;
    Command::Guess: fn(Code) -> Command;
    Command::Propose: fn(Code) -> Command;
    Command::SetSecret: fn(Code) -> Command;
    Command::Coach: fn(Ask) -> Command;
    Command::NextGame: fn(u64) -> Command;
    Event::Scored: fn(Feedback) -> Event;
    Event::Repeats: fn(usize) -> Event;
    Event::TakenBack: fn(Clue) -> Event;
    Event::Advised: fn(Advice) -> Event;
    Event::SetAside: fn(Record) -> Event;
    MastermindSession::new: fn(MastermindRecord) -> MastermindSession;
    MastermindSession::game: fn(&MastermindSession) -> &MastermindRecord;
    MastermindSession::history: fn(&MastermindSession) -> &History;
    MastermindSession::rules: fn(&MastermindSession) -> Rules;
    MastermindSession::is_over: fn(&MastermindSession) -> bool;
    MastermindSession::coach: fn(&MastermindSession) -> &Coach;
}

values! {
    words::SCORING: &str;
}

unit_variants! {
    Advice { Hint, Review }
    Ask { Hint, HintStep, CloseHint, Review, CloseReview }
    Step { Count, Fact, Guess }
    Hole { Empty }
    Hue { Red, Yellow, Blue, Orange, Green, Purple, White, Cyan, Magenta, Black, Pink, Brown, Grey,
        Lime, Teal, Navy, Sky, Gold }
    Origin { Fleeting }
    Command { GiveUp, Undo, Redo }
    Event { SecretSet, GivenUp }
}

exhaustive_enums! {
    Advice { Hint, Review }
    Step { Count, Fact, Guess }
    Hole { Empty, Filled, Held }
    Hue { Red, Yellow, Blue, Orange, Green, Purple, White, Cyan, Magenta, Black, Pink, Brown, Grey,
        Lime, Teal, Navy, Sky, Gold }
}

traits! {
    Advice: [Send + Sync + Copy + Debug + Eq];
    Ask: [Send + Sync + Copy + Debug + Eq];
    Coach: [Send + Sync + Clone + Debug + Default];
    Step: [Send + Sync + Copy + Debug + Default + Ord];
    Draft: [Send + Sync + Clone + Debug];
    Hole: [Send + Sync + Copy + Debug + Eq];
    Hue: [Send + Sync + Copy + Debug + Eq];
    MastermindRecord: [Send + Sync + Clone + Debug + PartialEq];
    Origin: [Send + Sync + Clone + Debug + Eq];
    Score: [Send + Sync + Copy + Debug + Default + Eq + Serialize + DeserializeOwned];
    Command: [Send + Sync + Clone + Debug + Eq];
    Event: [Send + Sync + Clone + Debug + PartialEq];
    MastermindSession: [Send + Sync + Clone + Debug + Session<Command = Command, Event = Event>];
}
