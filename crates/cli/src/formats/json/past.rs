//! The output of `history` and `stats`.

use core_scoring::Rules;
use serde::Serialize;

use super::link4::Board;

/// A line of `history`.
#[derive(Serialize)]
pub struct PastGame {
    pub number: usize,
    pub updated: String,
    pub game: &'static str,
    pub opponent: Option<String>,
    pub moves: String,
    pub over: bool,
    pub result: Option<String>,
    pub command: String,
    #[serde(flatten)]
    pub board: Option<Board>,
}

/// `stats`.
#[derive(Serialize)]
pub struct Stats<'a> {
    pub link4: Link4Stats<'a>,
    pub mastermind: MastermindStats<'a>,
}

#[derive(Serialize)]
pub struct Link4Stats<'a> {
    pub opponents: Vec<OpponentStats>,
    pub streak: usize,
    pub best_streak: usize,
    pub accuracy: &'a [f64],
}

#[derive(Serialize)]
pub struct OpponentStats {
    pub opponent: String,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    #[serde(flatten)]
    pub board: Option<Board>,
}

#[derive(Serialize)]
pub struct MastermindStats<'a> {
    pub rules: Vec<RulesStats<'a>>,
    pub streak: usize,
    pub best_streak: usize,
}

#[derive(Serialize)]
pub struct RulesStats<'a> {
    #[serde(flatten)]
    pub rules: Rules,
    pub wins: usize,
    pub losses: usize,
    pub average: Option<f64>,
    pub distribution: &'a [usize],
}
