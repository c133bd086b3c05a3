//! The signatures of `ai::link4`.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{Neg, RangeInclusive};
use std::str::FromStr;
use std::time::Duration;

use ai::link4::{BookError, BookPart, Difficulty, Direction, Explanation, Goal, JudgedMove};
use ai::link4::{Lesson, Level, Opponent, ParseOpponentError, Puzzle, Quality, Query, Reason};
use ai::link4::{Review, ReviewedMove, Rule, Sample, SampleError, Score, ScoreError, SolveError};
use ai::link4::{Solver, SolverOptions, Value, VariantLink4, VariantReview, Verdict};
use ai::{Clock, Context, Game, Limits, Strategy, StrategyError, link4};
use core_board::{Board, Cell, Column, Player, Position, Variant, VariantGame};
use serde::Serialize;
use serde::de::DeserializeOwned;

const_functions! {
    Level::get: fn(Level) -> u32;
    Difficulty::get: fn(Difficulty) -> u32;
    Difficulty::moves: fn(Difficulty) -> RangeInclusive<u32>;
    Score::new: fn(i32) -> Option<Score>;
    Score::on: fn(Variant, i32) -> Option<Score>;
    Score::quickest_win: fn(Variant) -> Score;
}

functions! {
    BookError::Length: fn(usize, usize) -> BookError;
    BookPart::embedded: fn() -> Vec<BookPart>;
    Rule::LookAhead: fn(u32) -> Rule;
    Level::new: fn(u32) -> Option<Level>;
    Level::next: fn(Level) -> Option<Level>;
    Opponent::Level: fn(Level) -> Opponent;
    Opponent::variant_strategy: fn(Opponent, &Solver, Duration) -> Box<dyn Strategy<VariantLink4>>;
    Opponent::explain:
        fn(Opponent, &Solver, Duration, &VariantGame, &mut Context)
            -> Result<Explanation, StrategyError>;
    Difficulty::new: fn(u32) -> Option<Difficulty>;
    Puzzle::accepts: fn(&Puzzle, &JudgedMove) -> bool;
    JudgedMove::quality: fn(&JudgedMove) -> Quality;
    JudgedMove::is_proved: fn(&JudgedMove) -> bool;
    JudgedMove::lesson: fn(&JudgedMove) -> Option<Lesson>;
    JudgedMove::proved_quality: fn(&JudgedMove) -> Option<Quality>;
    VariantReview::accuracy: fn(&VariantReview, Player) -> Option<f64>;
    VariantReview::turning_point: fn(&VariantReview) -> Option<usize>;
    Sample::new: fn(Variant, RangeInclusive<u32>, u64) -> Result<Sample, SampleError>;
    Sample::usual_discs: fn(Variant) -> RangeInclusive<u32>;
    SampleError::Backwards: fn(u32, u32) -> SampleError;
    SampleError::TooManyDiscs: fn(Variant, u32) -> SampleError;
    SampleError::TooLarge: fn(usize) -> SampleError;
    SampleError::RanOut: fn(usize) -> SampleError;
    Score::moves_to_win_on: fn(Score, Board) -> Option<u32>;
    Query::<'static>::score: fn(&mut Query<'static>, Board) -> Result<Score, SolveError>;
    Query::<'static>::verdict: fn(&mut Query<'static>, Board) -> Result<Verdict, SolveError>;
    Query::<'static>::scores:
        fn(&mut Query<'static>, Board) -> Result<Vec<Option<Score>>, SolveError>;
    Query::<'static>::verdicts:
        fn(&mut Query<'static>, Board) -> Result<Vec<Option<Verdict>>, SolveError>;
    Query::<'static>::best_line: fn(&mut Query<'static>, Board) -> Result<Vec<Column>, SolveError>;
    Solver::puzzle: fn(&Solver, Difficulty, u64, &Limits) -> Result<Puzzle, SolveError>;
    Solver::puzzle_from_blunder:
        fn(&Solver, &VariantGame, usize, &JudgedMove, &Limits)
            -> Result<Option<Puzzle>, SolveError>;
    Solver::review_variant:
        fn(&Solver, &VariantGame, Duration, &Limits) -> Result<VariantReview, SolveError>;
    Solver::analyze_all:
        fn(&Solver, &[Position], &Limits) -> Vec<Result<[Option<Score>; 7], SolveError>>;
    Solver::query: for<'a> fn(&'a Solver, &'a Limits) -> Query<'a>;
    Solver::reset: fn(&Solver);
    Solver::verdicts: fn(&Solver, Position, &Limits) -> Result<[Option<Verdict>; 7], SolveError>;
    Solver::line: fn(&Solver, Board, Duration, &Limits) -> Result<Vec<Column>, SolveError>;
    Solver::hint: fn(&Solver, Board, Duration, &Limits) -> Result<Vec<Option<Value>>, SolveError>;
    link4::share_of_clock: fn(Clock, Board) -> Duration;
    Value::Exact: fn(Score) -> Value;
    Value::Weak: fn(Verdict) -> Value;
    Value::Estimate: fn(i32) -> Value;
    Value::score: fn(Value) -> Option<Score>;
    Value::verdict: fn(Value) -> Option<Verdict>;
    Value::leaning: fn(Value) -> Verdict;
}

values! {
    VariantLink4: VariantLink4;
    Level::FIRST: Level;
    Level::NAMES: [(&str, Level); 3];
    Difficulty::ALL: [Difficulty; 5];
    Sample::MAX: usize;
    Value::CLEAR_LEAD: i32;
}

unit_variants! {
    BookError { Unknown, Damaged }
    Rule { Chance, Win, Block, Safe, Solve }
    Direction { Across, Upright, Diagonal }
    Reason { MissedWin, MissedBlock, EnablesWin, AllowsDoubleThreat, Deep }
    ParseOpponentError { Level }
    Goal { Win, Hold }
    SolveError { NoMemory }
}

fields! {
    Explanation { play: Column, rule: Rule, candidates: Vec<Column>, avoided: Vec<Column>,
        values: Vec<Option<Value>> }
    Lesson { reason: Reason, column: Option<Column>, direction: Option<Direction>,
        cells: Vec<Cell> }
    Puzzle { game: VariantGame, goal: Goal, difficulty: Difficulty, solution: Vec<Column> }
    JudgedMove { position: Board, column: Column, value: Value, best: Column, best_value: Value,
        is_best_proved: bool }
    VariantReview { moves: Vec<JudgedMove> }
    SolverOptions { book_parts: Vec<BookPart>, variant: Variant }
}

exhaustive_enums! {
    Direction { Across, Upright, Diagonal }
    Value { Exact, Weak, Estimate }
}

traits! {
    BookError: [Send + Sync + Copy + Eq + Error];
    BookPart: [Send + Sync + Clone + Debug];
    Explanation: [Send + Sync + Clone + Debug + Eq + Serialize + DeserializeOwned];
    Rule: [Send + Sync + Copy + Debug + Eq + Serialize + DeserializeOwned];
    Direction: [Send + Sync + Copy + Debug + Eq];
    Lesson: [Send + Sync + Clone + Debug + Eq];
    Reason: [Send + Sync + Copy + Debug + Ord + Hash + Display];
    Level: [Send + Sync + Copy + Debug + Ord + Hash];
    String: [From<Opponent>];
    Opponent: [Serialize + DeserializeOwned + TryFrom<String, Error = ParseOpponentError>];
    u32: [From<Difficulty>];
    Difficulty: [Send + Sync + Copy + Debug + Ord + Hash + Display + Serialize + DeserializeOwned +
        TryFrom<u32, Error = &'static str> + FromStr<Err = &'static str>];
    Goal: [Send + Sync + Copy + Debug + Eq + Display + Serialize + DeserializeOwned];
    Puzzle: [Send + Sync + Clone + Debug + Eq + Serialize + DeserializeOwned];
    JudgedMove: [Send + Sync + Copy + Debug + Eq + Serialize + DeserializeOwned];
    Quality: [Display + Serialize + DeserializeOwned];
    Review: [Serialize + DeserializeOwned];
    ReviewedMove: [Serialize + DeserializeOwned];
    VariantReview: [Send + Sync + Clone + Debug + Eq + Serialize + DeserializeOwned];
    Sample: [Send + Sync + Clone + Debug + Iterator<Item = VariantGame>];
    SampleError: [Send + Sync + Copy + Eq + Error];
    i32: [From<Score>];
    Score: [Serialize + DeserializeOwned + TryFrom<i32, Error = ScoreError> +
        FromStr<Err = ScoreError>];
    ScoreError: [Send + Sync + Copy + Eq + Error];
    Verdict: [Display + Serialize + DeserializeOwned];
    Query<'static>: [Send + Sync + Debug];
    Value: [Send + Sync + Copy + Debug + Hash + Ord + Serialize + DeserializeOwned +
        Neg<Output = Value>];
    VariantLink4: [Send + Sync + Copy + Debug + Game<View = VariantGame, Move = Column>];
}
