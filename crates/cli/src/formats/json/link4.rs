//! The output of the Link 4 commands.

use core_board::{Column, Variant};
use serde::{Deserialize, Serialize};

use crate::formats::board;

/// The board of a game or a match, which is left out if it is the standard one.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Board {
    size: String,
    connect: u32,
}

impl Board {
    pub fn of(variant: Variant) -> Option<Self> {
        (variant != Variant::STANDARD)
            .then(|| Self { size: board::size(variant), connect: variant.connect() })
    }
}

/// `link4 solve`. Past the time limit, all but the position is null.
#[derive(Serialize)]
pub struct Solved<'a> {
    pub position: &'a str,
    pub score: Option<i32>,
    pub result: Option<String>,
    /// Left out with `--weak`, and null for a draw.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves_to_win: Option<Option<u32>>,
}

/// `link4 analyze`. Past the time limit, all but the position is null.
#[derive(Serialize)]
pub struct Analyzed<'a> {
    pub position: &'a str,
    pub scores: Option<Vec<Option<i32>>>,
    pub best: Option<Vec<u8>>,
}

/// What stands for a position or a game that cannot be answered.
#[derive(Serialize)]
pub struct BadLine<'a> {
    pub error: &'a str,
}

/// `link4 review`.
#[derive(Serialize)]
pub struct Review {
    pub game: String,
    pub moves: Vec<ReviewedMove>,
    pub accuracy: [Option<f64>; 2],
    pub turning_point: Option<usize>,
    #[serde(flatten)]
    pub board: Option<Board>,
}

#[derive(Serialize)]
pub struct ReviewedMove {
    pub number: usize,
    pub player: usize,
    pub column: u8,
    pub quality: String,
    pub score: Option<i32>,
    pub best: u8,
    pub best_score: Option<i32>,
    /// Left out on the standard board, where all is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proved: Option<bool>,
    /// Null for a best move.
    pub reason: Option<String>,
    pub line: Vec<u8>,
}

/// `link4 puzzle`.
#[derive(Serialize)]
pub struct Puzzle {
    pub position: String,
    pub goal: String,
    pub difficulty: u32,
    pub solution: Vec<u8>,
}

/// `link4 explain`.
#[derive(Serialize)]
pub struct Explained {
    pub position: String,
    pub strategy: String,
    pub seed: u64,
    pub column: u8,
    pub rule: &'static str,
    pub depth: Option<u32>,
    pub candidates: Vec<u8>,
    pub avoided: Vec<u8>,
    pub values: Vec<Option<ColumnValue>>,
    #[serde(flatten)]
    pub board: Option<Board>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ColumnValue {
    Score(i32),
    Result(String),
    Estimate(i32),
}

pub fn numbers(columns: &[Column]) -> Vec<u8> {
    columns.iter().map(|column| column.number()).collect()
}
