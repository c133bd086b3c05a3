//! The output of the Link 4 commands.

use core_board::{Column, Variant};
use serde::{Deserialize, Serialize};

use crate::formats::board;

/// The board of a game or a match, which is left out if it is the standard one.
#[derive(Serialize)]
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

/// `link4 arena`. `B` is a list of [`Blunder`], which may be too long to hold.
#[derive(Serialize)]
pub struct Arena<'a, B> {
    pub seed: u64,
    pub games: usize,
    pub complete: bool,
    pub entrants: Vec<Entrant<'a, B>>,
    #[serde(flatten)]
    pub board: Option<Board>,
}

#[derive(Serialize)]
pub struct Entrant<'a, B> {
    pub name: &'a str,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    pub elo: f64,
    pub elo_margin: f64,
    pub ms_per_move: Option<f64>,
    pub forfeits: Vec<Forfeits<'a>>,
    pub accuracy: Option<f64>,
    /// The moves that `accuracy` is a share of, if a judge could not prove them all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proved_moves: Option<usize>,
    pub blunders: Option<B>,
}

#[derive(Serialize)]
pub struct Forfeits<'a> {
    pub reason: &'a str,
    pub games: usize,
    pub stderr: &'a [String],
}

#[derive(Serialize, Deserialize)]
pub struct Blunder {
    pub moves: String,
    pub better: u8,
}

/// A line of `--games-file`.
#[derive(Serialize)]
pub struct GameLine<'a> {
    pub first: &'a str,
    pub second: &'a str,
    pub moves: String,
    pub opening_moves: usize,
    pub result: &'static str,
    pub forfeit: Option<&'a str>,
    /// The game's place in the schedule, from 1.
    pub number: usize,
    #[serde(flatten)]
    pub board: Option<Board>,
}

/// As much of a [`GameLine`] as it takes to sort them.
#[derive(Deserialize)]
pub struct GameNumber {
    pub number: usize,
}
