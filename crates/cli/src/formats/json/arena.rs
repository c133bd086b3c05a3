//! The JSON output of `link4 arena` and `link4 grade`, and the lines of a games file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::link4::BoardFields;

/// The output of `link4 arena`. `B` serializes as a list of [`BlunderOutput`]; it is no `Vec`,
/// because the list may be too long to hold in memory.
#[derive(Serialize)]
pub struct ArenaOutput<'a, B> {
    pub seed: u64,
    pub games: usize,
    /// Whether the match reached its end, and was not interrupted.
    pub complete: bool,
    /// The entrants, with the strongest first.
    pub entrants: Vec<EntrantOutput<'a, B>>,
    pub pairs: Vec<PairOutput<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sprt: Option<SprtOutput>,
    pub repeated_games: usize,
    #[serde(flatten)]
    pub board: Option<BoardFields>,
}

/// One entrant's results in a match.
#[derive(Serialize)]
pub struct EntrantOutput<'a, B> {
    pub name: &'a str,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    pub elo: f64,
    /// Half the width of the 95% confidence interval of `elo`.
    pub elo_margin: f64,
    pub ms_per_move: Option<f64>,
    pub forfeits: Vec<ForfeitOutput<'a>>,
    /// The share of best moves, with `--accuracy`.
    pub accuracy: Option<f64>,
    /// The moves that `accuracy` is a share of, if a judge could not prove them all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proved_moves: Option<usize>,
    /// Every blunder, with `--accuracy`.
    pub blunders: Option<B>,
}

/// The games that an entrant forfeited for one reason.
#[derive(Serialize)]
pub struct ForfeitOutput<'a> {
    pub reason: String,
    pub games: usize,
    /// The last lines of the program's standard error in one of those games.
    pub stderr: &'a [String],
}

/// A game whose last move is a blunder, and a better column for that move.
#[derive(Serialize, Deserialize)]
pub struct BlunderOutput {
    pub moves: String,
    pub better: u8,
}

/// The games between two entrants. All figures are from the side of `first`.
#[derive(Serialize)]
pub struct PairOutput<'a> {
    pub first: &'a str,
    pub second: &'a str,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    pub elo: f64,
    /// Half the width of the 95% confidence interval of `elo`.
    pub elo_margin: f64,
    /// How many openings gave 0, 0.5, 1, 1.5 and 2 points in their two games.
    pub trials: [usize; 5],
}

/// The sequential test of a match: its log-likelihood ratio, and the bounds at which it ends.
#[derive(Serialize)]
pub struct SprtOutput {
    pub llr: f64,
    pub lower: f64,
    pub upper: f64,
    /// The hypothesis that the test has accepted, `H0` or `H1`, if it has an answer.
    pub result: Option<String>,
}

/// A line of `--games-file`. The first release wrote no `number`, `seed` or `terms`.
#[derive(Serialize, Deserialize)]
pub struct GameLine {
    /// The entrant who had the first player's discs.
    pub first: String,
    pub second: String,
    pub moves: String,
    /// How many of the moves were the opening.
    pub opening_moves: usize,
    /// `p1win`, `p2win` or `draw`.
    pub result: String,
    /// Why the loser forfeited, if so.
    pub forfeit: Option<String>,
    /// The game's place in the schedule, from 1.
    #[serde(default)]
    pub number: usize,
    pub seed: Option<u64>,
    /// A checksum of the strategies and their times.
    pub terms: Option<String>,
    #[serde(flatten)]
    pub board: Option<BoardFields>,
}

/// The output of `link4 grade`.
#[derive(Serialize)]
pub struct GradeOutput {
    pub strategy: String,
    pub seed: u64,
    pub complete: bool,
    #[serde(flatten)]
    pub marks: MarksOutput,
    pub accuracy: Option<f64>,
    /// The counts for each number of discs on the board.
    pub by_discs: BTreeMap<u32, MarksOutput>,
    /// The number of blunders for each reason.
    pub by_reason: BTreeMap<String, usize>,
    pub mistakes: Vec<MistakeOutput>,
    #[serde(flatten)]
    pub board: Option<BoardFields>,
}

/// Positions, counted by what the strategy did in them.
#[derive(Serialize)]
pub struct MarksOutput {
    pub positions: usize,
    pub best: usize,
    /// The move keeps the result, but wins later or loses sooner than the best one.
    pub slower: usize,
    pub blunders: usize,
    /// The strategy gave no legal move.
    pub failed: usize,
    /// The move could not be judged in time.
    pub unproved: usize,
}

/// A position in which the strategy's move in `column` was a blunder.
#[derive(Serialize)]
pub struct MistakeOutput {
    pub position: String,
    pub column: u8,
    pub better: u8,
    pub reason: String,
}
