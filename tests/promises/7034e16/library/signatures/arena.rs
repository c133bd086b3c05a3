//! The signatures of `ai::link4::arena`.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::num::NonZeroUsize;
use std::ops::AddAssign;
use std::str::FromStr;
use std::time::Duration;

use ai::link4::arena::{Blunder, Fixture, GradeError, GradeOptions, Grades, HeadToHead};
use ai::link4::arena::{Hypothesis, Marks, MatchOptions, Mistake, Opening, OpeningError, Openings};
use ai::link4::arena::{Scoreboard, Sprt, SprtError, Standing, VariantRecord};
use ai::link4::{Reason, SolveError, Solver, VariantReview, arena};
use ai::{Clock, StopFlag};
use core_board::{Column, MoveOrderError, Outcome, Player, Variant, VariantGame};

functions! {
    GradeError::Broken: fn(String) -> GradeError;
    GradeError::Judge: fn(SolveError) -> GradeError;
    Grades::by_reason: fn(&Grades) -> BTreeMap<Reason, usize>;
    Marks::accuracy: fn(&Marks) -> Option<f64>;
    HeadToHead::elo: fn(&HeadToHead) -> f64;
    HeadToHead::elo_margin: fn(&HeadToHead) -> f64;
    HeadToHead::verdict: fn(&HeadToHead) -> Option<Ordering>;
    Opening::new: fn(VariantGame, Variant) -> Result<Opening, OpeningError>;
    OpeningError::GameOver: fn(Outcome) -> OpeningError;
    OpeningError::OtherBoard: fn(Variant, Variant) -> OpeningError;
    OpeningError::NoMoves: fn(MoveOrderError) -> OpeningError;
    Openings::Balanced: fn(Solver) -> Openings;
    Openings::Given: fn(Vec<Opening>) -> Openings;
    Openings::usual_count: fn(&Openings, Option<Sprt>) -> usize;
    MatchOptions::pairs: fn(&MatchOptions, usize) -> Vec<[usize; 2]>;
    VariantRecord::forfeit_of: fn(&VariantRecord, Player) -> Option<&str>;
    Fixture::settle: fn(&mut Fixture, VariantGame, Option<String>) -> Option<Outcome>;
    Scoreboard::new: fn(usize, &MatchOptions) -> Scoreboard;
    Scoreboard::add: fn(&mut Scoreboard, usize, &VariantRecord);
    Scoreboard::standings: fn(&Scoreboard) -> Vec<Standing>;
    Scoreboard::repeats: fn(&Scoreboard) -> usize;
    Sprt::new: fn(f64, f64) -> Result<Sprt, SprtError>;
    Sprt::elos: fn(Sprt) -> [f64; 2];
    Sprt::bounds: fn(Sprt) -> [f64; 2];
    Sprt::llr: fn(Sprt, &HeadToHead) -> f64;
    Sprt::result: fn(Sprt, &HeadToHead) -> Option<Hypothesis>;
    Sprt::is_over: fn(Sprt, &HeadToHead) -> bool;
    Sprt::conclusion: fn(Sprt, &HeadToHead, [&str; 2]) -> String;
    Standing::move_time: fn(&Standing) -> Option<Duration>;
}

values! {
    arena::OUT_OF_TIME: &str;
}

unit_variants! {
    Openings { Random, Start }
    Hypothesis { H0, H1 }
}

fields! {
    GradeOptions { seed: u64, threads: NonZeroUsize, judge_time: Duration, stop: StopFlag }
    Grades { total: Marks, by_discs: BTreeMap<u32, Marks>, mistakes: Vec<Mistake>,
        first_failure: Option<(VariantGame, String)> }
    Marks { positions: usize, best: usize, slower: usize, blunders: usize, failed: usize,
        unproved: usize }
    Mistake { game: VariantGame, column: Column, better: Column, reason: Reason }
    HeadToHead { entrants: [usize; 2], wins: usize, draws: usize, losses: usize,
        trials: [usize; 5] }
    MatchOptions { source: Openings, gauntlet: bool, clock: Option<Clock>, judge_time: Duration }
    VariantRecord { game: VariantGame, is_earlier: bool, review: Option<VariantReview> }
    Fixture { index: usize, entrants: [usize; 2], opening: VariantGame }
    Blunder<VariantGame> { game: VariantGame }
    Standing { timed_moves: usize, judged_moves: usize }
}

exhaustive_enums! {
    Hypothesis { H0, H1 }
}

traits! {
    VariantRecord: [Send + Sync + Clone + Debug];
    Blunder<VariantGame>: [Send + Sync + Clone + Debug + Eq];
    GradeError: [Send + Sync + Clone + Eq + Error + From<SolveError>];
    GradeOptions: [Send + Sync + Clone + Debug + Default];
    Grades: [Send + Sync + Clone + Debug + Default + Eq];
    Marks: [Send + Sync + Copy + Debug + Default + Eq + AddAssign];
    Mistake: [Send + Sync + Clone + Debug + Eq];
    HeadToHead: [Send + Sync + Clone + Debug + Default + Eq];
    Opening: [Send + Sync + Clone + Debug + Eq];
    OpeningError: [Send + Sync + Copy + Eq + Error + From<MoveOrderError>];
    Openings: [Send + Sync + Clone + Debug];
    Fixture: [Send + Sync + Clone + Debug];
    Scoreboard: [Send + Sync + Clone + Debug];
    Hypothesis: [Send + Sync + Copy + Debug + Eq + Display];
    Sprt: [Send + Sync + Copy + Debug + PartialEq + Display + FromStr<Err = SprtError>];
    SprtError: [Send + Sync + Copy + Eq + Error];
}
