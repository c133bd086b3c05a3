//! Every JSON format that `docs/formats.md` promises. Fields may be added, and never changed.
//!
//! Columns and players are numbered from 1.

use std::collections::BTreeMap;
use std::io::{self, Write};

use core_board::{Column, Variant};
use core_scoring::Rules;
use play::text::is_control;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::value::RawValue;

use super::board;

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

/// An answer with the `id` of its input, if that has one.
#[derive(Serialize)]
struct Identified<T> {
    #[serde(flatten)]
    answer: T,
    id: Id,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Id {
    /// As it was written, since it may have more digits than any type.
    Number(Box<RawValue>),
    Other(serde_json::Value),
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

/// What `mastermind evaluate` and `optimize` have in common. Without a strategy, all but the
/// secrets is null.
#[derive(Serialize)]
pub struct Totals {
    pub secrets: usize,
    pub total: Option<usize>,
    pub average: Option<f64>,
    pub worst: Option<usize>,
    pub distribution: Option<BTreeMap<usize, usize>>,
}

/// `mastermind evaluate`.
#[derive(Serialize)]
pub struct Evaluated {
    #[serde(flatten)]
    pub totals: Totals,
    pub strategy: &'static str,
}

/// `mastermind optimize`.
#[derive(Serialize)]
pub struct Optimized {
    #[serde(flatten)]
    pub totals: Totals,
    pub feasible: bool,
    pub opening: Option<String>,
}

/// The file of `mastermind optimize --tree`.
#[derive(Serialize)]
#[serde(tag = "format", rename = "pegdrop-tree")]
pub struct TreeFile {
    pub version: u32,
    pub rules: TreeRules,
    pub max_guesses: Option<usize>,
    pub total: usize,
    pub tree: TreeNode,
}

impl TreeFile {
    pub const VERSION: u32 = 1;
}

#[derive(Serialize)]
pub struct TreeRules {
    pub pegs: usize,
    pub colors: String,
    pub repeats: bool,
}

#[derive(Serialize)]
pub struct TreeNode {
    pub guess: String,
    /// By feedback, written `EXACT,NON-EXACT`.
    #[serde(serialize_with = "as_object")]
    pub next: Vec<(String, TreeNode)>,
}

fn as_object<S: Serializer>(
    entries: &[(String, TreeNode)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(entries.iter().map(|(key, value)| (key, value)))
}

/// Compact JSON that also escapes the characters which JSON allows and a terminal would act on.
struct Inert;

impl serde_json::ser::Formatter for Inert {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        output: &mut W,
        mut text: &str,
    ) -> io::Result<()> {
        while let Some((start, control)) =
            text.char_indices().find(|&(_, symbol)| is_control(symbol))
        {
            write!(output, "{}\\u{:04x}", &text[..start], u32::from(control))?;
            text = &text[start + control.len_utf8()..];
        }
        output.write_all(text.as_bytes())
    }
}

/// Writes `value` and a line end.
pub fn write_line(mut output: impl Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut output, Inert))?;
    output.write_all(b"\n")
}

/// `value` on one line, with its end.
pub fn line(value: &impl Serialize) -> String {
    let mut bytes = Vec::new();
    write_line(&mut bytes, value).expect("these types always serialize");
    String::from_utf8(bytes).expect("JSON is UTF-8")
}

/// The [`line()`] of `answer`, with the `id` of its input, which is JSON.
pub fn line_with_id(answer: &impl Serialize, id: Option<&str>) -> String {
    let parse = |id: &str| match id.parse::<f64>() {
        Ok(_) => RawValue::from_string(id.into()).map(Id::Number).ok(),
        Err(_) => serde_json::from_str(id).map(Id::Other).ok(),
    };
    id.and_then(parse).map_or_else(|| line(answer), |id| line(&Identified { answer, id }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_are_escaped_as_json_escapes_them() {
        let error = "a\x1b[2J\u{9b}é\u{202e}\x7f";
        let line = line(&BadLine { error });
        assert!(!line.trim_end().contains(is_control));
        assert_eq!(serde_json::from_str::<serde_json::Value>(&line).unwrap()["error"], error);
    }
}
