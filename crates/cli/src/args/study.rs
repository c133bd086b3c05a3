//! The arguments of the commands that teach Link 4.

use std::path::PathBuf;

use ai::link4::{Difficulty, Opponent};
use clap::Args;
use play::Day;
use play::puzzle::{PuzzleSession, Source};

use super::board::{MoveTimeArgs, NotationArgs};
use super::shared::SeedArgs;
use crate::system::machine;

#[derive(Args)]
pub struct ExploreArgs {
    /// The game or the position to start with, in any form [default: the empty board]
    pub position: Option<String>,
    /// Start with the first game or position in this file
    #[arg(long, conflicts_with = "position")]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub notation: NotationArgs,
    #[command(flatten)]
    pub seed: SeedArgs,
    #[command(flatten)]
    pub move_time: MoveTimeArgs,
}

#[derive(Args)]
pub struct ExplainArgs {
    /// The position in any form, such as 4453 or start
    pub position: String,
    /// Any of our own strategies, such as win-block, careful, minimax or level:3
    #[arg(long, value_name = "S", value_parser = parse_own_strategy)]
    pub strategy: Opponent,
    #[command(flatten)]
    pub notation: NotationArgs,
    #[command(flatten)]
    pub seed: SeedArgs,
    #[command(flatten)]
    pub move_time: MoveTimeArgs,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

fn parse_own_strategy(text: &str) -> Result<Opponent, String> {
    match text.parse::<play::link4::Opponent>().map_err(|error| error.to_string())? {
        play::link4::Opponent::BuiltIn(opponent) => Ok(opponent),
        _ => Err("only our own strategies can say how they decide".into()),
    }
}

#[derive(Args)]
pub struct PuzzleArgs {
    /// The puzzle of a day, which is the same for everybody [default: today]
    #[arg(long, value_name = "DATE", value_parser = machine::parse_day, conflicts_with = "seed")]
    daily: Option<Option<Day>>,
    /// Puzzles from the blunders in your latest stored games
    #[arg(long, conflicts_with_all = ["daily", "seed", "difficulty"])]
    mine: bool,
    #[command(flatten)]
    seed: SeedArgs,
    /// From 1 to 5 [default: 2, and 3 for the daily puzzle]
    #[arg(long, value_name = "1-5", allow_negative_numbers = true)]
    difficulty: Option<Difficulty>,
    /// Print the puzzle and its solution as a JSON object, without playing it
    #[arg(long)]
    pub json: bool,
}

impl PuzzleArgs {
    pub fn source(&self) -> (Source, Difficulty) {
        let (source, usual) = match self.daily {
            Some(day) => (Source::Daily(day.unwrap_or_else(machine::today)), PuzzleSession::DAILY),
            None if self.mine => (Source::Blunders, PuzzleSession::USUAL),
            None => (Source::Seed(self.seed.get()), PuzzleSession::USUAL),
        };
        (source, self.difficulty.unwrap_or(usual))
    }
}
