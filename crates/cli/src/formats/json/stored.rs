//! The JSON output of `history` and `stats`, which describe the stored games.

use std::collections::BTreeMap;

use core_scoring::Rules;
use play::stored::GameId;
use serde::Serialize;

use super::link4::BoardFields;

/// One game in the output of `history`.
#[derive(Serialize)]
pub struct HistoryLine {
    /// The game's place in the history, where 1 is the newest.
    pub number: usize,
    /// When the game was last saved, in UTC.
    pub updated: String,
    /// The kind of game: `link4`, `mastermind`, `crack` if the computer breaks the code, or
    /// `analysis`.
    pub game: &'static str,
    pub opponent: Option<String>,
    pub moves: String,
    pub over: bool,
    pub result: Option<String>,
    /// The command line that opens the game again.
    pub command: String,
    #[serde(flatten)]
    pub board: Option<BoardFields>,
    pub id: GameId,
    /// Whether any of `assistance` is true.
    pub assisted: bool,
    pub assistance: AssistanceFields,
    /// For a practice game, the id of the game that it comes from.
    pub practice_of: Option<GameId>,
}

/// The kinds of help that the player had in a game.
#[derive(Serialize)]
pub struct AssistanceFields {
    pub hints: bool,
    pub undos: bool,
    pub given_start: bool,
}

/// The output of `stats`.
#[derive(Serialize)]
pub struct StatsOutput<'a> {
    pub link4: Link4Stats<'a>,
    pub mastermind: MastermindStats<'a>,
    /// It is null until the player has finished a rated game.
    pub rating: Option<RatingStats>,
    pub puzzles: PuzzleStats,
    /// The names of the finished lessons.
    pub lessons: Vec<&'static str>,
    /// The number of blunders with each simple reason, and of deep ones with each ending.
    pub blunders: BTreeMap<String, usize>,
    pub daily_streaks: DailyStreaks,
}

/// The player's rating in Link 4. [`play::statistics::Rating`] describes its fields.
#[derive(Serialize)]
pub struct RatingStats {
    pub value: i32,
    pub margin: u32,
    pub games: usize,
}

/// The player's results in puzzles. A puzzle is solved only without a slip.
#[derive(Serialize)]
pub struct PuzzleStats {
    pub rating: u32,
    pub solved: usize,
    pub tried: usize,
    pub streak: usize,
}

/// The days in a row, up to today, on which the player has solved each daily task.
#[derive(Serialize)]
pub struct DailyStreaks {
    pub puzzle: usize,
    pub code: usize,
}

/// The player's results in Link 4. A streak is a run of wins.
#[derive(Serialize)]
pub struct Link4Stats<'a> {
    pub opponents: Vec<OpponentStats>,
    pub streak: usize,
    pub best_streak: usize,
    /// The player's share of best moves in each of the latest games, oldest first.
    pub accuracy: &'a [f64],
}

/// The results against one opponent on one board.
#[derive(Serialize)]
pub struct OpponentStats {
    pub opponent: String,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    #[serde(flatten)]
    pub board: Option<BoardFields>,
}

/// The player's results in Mastermind.
#[derive(Serialize)]
pub struct MastermindStats<'a> {
    pub rules: Vec<RulesStats<'a>>,
    pub streak: usize,
    pub best_streak: usize,
    /// The player's skill in each of the latest games without help, oldest first.
    pub skill: &'a [f64],
}

/// The results under one set of rules.
#[derive(Serialize)]
pub struct RulesStats<'a> {
    #[serde(flatten)]
    pub rules: Rules,
    pub wins: usize,
    pub losses: usize,
    /// The average number of guesses in the games that were won.
    pub average: Option<f64>,
    /// How many games were won with one guess, with two, and so on.
    pub distribution: &'a [usize],
}
