//! The JSON output of the Link 4 commands that answer positions and games.
//!
//! A score is exact and from the view of the player to move: above 0 is a win, 0 a draw and below 0
//! a loss, and a quicker win scores more.

use core_board::{Column, Variant};
use serde::{Deserialize, Serialize};

use crate::formats::board;

/// The two fields that name the board. They are flattened into the object of a game or a match.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct BoardFields {
    size: String,
    connect: u32,
}

impl BoardFields {
    /// Returns the fields for `variant`, or `None` for the standard board, which is not named.
    pub fn unless_standard(variant: Variant) -> Option<Self> {
        if variant == Variant::STANDARD {
            return None;
        }
        Some(Self { size: board::size_text(variant), connect: variant.connect() })
    }
}

/// An answer of `link4 solve`. If the time limit came first, all but the position is null.
#[derive(Serialize)]
pub struct SolveOutput<'a> {
    pub position: &'a str,
    pub score: Option<i32>,
    pub result: Option<String>,
    /// This field is left out with `--weak`, and is null for a draw.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves_to_win: Option<Option<u32>>,
}

/// An answer of `link4 analyze`. If the time limit came first, all but the position is null.
#[derive(Serialize)]
pub struct AnalyzeOutput<'a> {
    pub position: &'a str,
    /// The score of each column from left to right, with null for a full one.
    pub scores: Option<Vec<Option<i32>>>,
    /// The columns with the highest score.
    pub best: Option<Vec<u8>>,
}

/// The object that takes the place of an answer, when a position or a game cannot be used.
#[derive(Serialize)]
pub struct ErrorOutput<'a> {
    pub error: &'a str,
}

/// An answer of `link4 review`.
#[derive(Serialize)]
pub struct ReviewOutput {
    pub game: String,
    pub moves: Vec<MoveOutput>,
    /// The share of best moves of the first and of the second player.
    pub accuracy: [Option<f64>; 2],
    /// The number of the last blunder, which settled the result.
    pub turning_point: Option<usize>,
    #[serde(flatten)]
    pub board: Option<BoardFields>,
}

/// One move of a [`ReviewOutput`], beside the best move in the same position.
#[derive(Serialize)]
pub struct MoveOutput {
    pub number: usize,
    pub player: usize,
    pub column: u8,
    pub quality: String,
    pub score: Option<i32>,
    pub best: u8,
    pub best_score: Option<i32>,
    /// This field is left out on the standard board, where every judgement is proved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proved: Option<bool>,
    /// What was wrong with the move. It is null for a best move.
    pub reason: Option<String>,
    /// How the game goes on after the move, with perfect play.
    pub line: Vec<u8>,
    /// The perfect play from before the move, which starts with `best`.
    pub best_line: Vec<u8>,
    /// For a blunder that loses, how the opponent now wins.
    pub plan: Option<PlanOutput>,
    /// For a blunder that gives away a win, how the mover would have won.
    pub missed_plan: Option<PlanOutput>,
}

/// How a position is won. [`ai::link4::Plan`] describes its fields.
#[derive(Serialize)]
pub struct PlanOutput {
    pub line: Vec<u8>,
    pub cell: String,
    pub ending: String,
    pub rule_from: Option<usize>,
}

/// The output of `link4 puzzle`.
#[derive(Serialize)]
pub struct PuzzleOutput {
    pub position: String,
    pub goal: String,
    pub difficulty: u32,
    pub solution: Vec<u8>,
    /// It is null for a win at once, which only a puzzle from a blunder can be.
    pub theme: Option<&'static str>,
}

/// The output of `link4 explain`. [`ai::link4::Explanation`] describes its fields.
#[derive(Serialize)]
pub struct ExplainOutput {
    pub position: String,
    pub strategy: String,
    pub seed: u64,
    pub column: u8,
    pub rule: &'static str,
    /// The depth of the rule `look-ahead`. It is null for the other rules.
    pub depth: Option<u32>,
    pub candidates: Vec<u8>,
    pub avoided: Vec<u8>,
    pub values: Vec<Option<ColumnValue>>,
    /// How many playouts of `mcts` began with each column.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub visits: Vec<u32>,
    #[serde(flatten)]
    pub board: Option<BoardFields>,
}

/// The output of `link4 rate`.
#[derive(Serialize)]
pub struct RateOutput {
    pub strategy: String,
    pub seed: u64,
    pub rating: i32,
    /// Half the width of the 95% confidence interval.
    pub margin: u32,
    pub games: usize,
    /// The number of the level whose rating is nearest.
    pub level: u32,
    pub forfeits: usize,
}

/// The output of `link4 check`.
#[derive(Serialize)]
pub struct CheckOutput {
    pub ok: bool,
    pub problems: Vec<String>,
}

/// What a strategy thinks of one column, written as an object such as `{"score": 3}`.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ColumnValue {
    Score(i32),
    Result(String),
    Estimate(i32),
}

/// Returns `columns` as the output numbers them, from 1.
pub fn column_numbers(columns: &[Column]) -> Vec<u8> {
    columns.iter().map(|column| column.number()).collect()
}
