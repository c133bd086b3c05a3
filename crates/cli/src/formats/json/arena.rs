//! The output of `link4 arena` and `link4 grade`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::link4::BoardFields;

/// `link4 arena`. `B` is a list of [`Blunder`], which may be too long to hold.
#[derive(Serialize)]
pub struct Arena<'a, B> {
    pub seed: u64,
    pub games: usize,
    pub complete: bool,
    pub entrants: Vec<Entrant<'a, B>>,
    pub pairs: Vec<Pair<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sprt: Option<Sprt>,
    pub repeated_games: usize,
    #[serde(flatten)]
    pub board: Option<BoardFields>,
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

/// All figures are for `first`.
#[derive(Serialize)]
pub struct Pair<'a> {
    pub first: &'a str,
    pub second: &'a str,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    pub elo: f64,
    pub elo_margin: f64,
    pub trials: [usize; 5],
}

#[derive(Serialize)]
pub struct Sprt {
    pub llr: f64,
    pub lower: f64,
    pub upper: f64,
    pub result: Option<String>,
}

/// A line of `--games-file`. The first release wrote no `number`, `seed` or `terms`.
#[derive(Serialize, Deserialize)]
pub struct GameLine {
    pub first: String,
    pub second: String,
    pub moves: String,
    pub opening_moves: usize,
    pub result: String,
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

/// `link4 grade`.
#[derive(Serialize)]
pub struct Graded {
    pub strategy: String,
    pub seed: u64,
    pub complete: bool,
    #[serde(flatten)]
    pub marks: Marks,
    pub accuracy: Option<f64>,
    pub by_discs: BTreeMap<u32, Marks>,
    pub by_reason: BTreeMap<String, usize>,
    pub mistakes: Vec<Mistake>,
    #[serde(flatten)]
    pub board: Option<BoardFields>,
}

#[derive(Serialize)]
pub struct Marks {
    pub positions: usize,
    pub best: usize,
    pub slower: usize,
    pub blunders: usize,
    pub failed: usize,
    pub unproved: usize,
}

#[derive(Serialize)]
pub struct Mistake {
    pub position: String,
    pub column: u8,
    pub better: u8,
    pub reason: String,
}
