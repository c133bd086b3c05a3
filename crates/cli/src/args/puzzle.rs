//! The arguments of `pegdrop link4 puzzle`.

use ai::link4::Difficulty;
use clap::Args;
use play::Day;
use play::puzzle::Source;

use super::shared::SeedArgs;
use crate::system::clock;

/// The flags that choose the puzzles.
#[derive(Args)]
pub struct PuzzleArgs {
    /// The puzzle of a day, which is the same for everybody [default: today]
    #[arg(long, value_name = "DATE", value_parser = clock::parse_day, conflicts_with = "seed")]
    daily: Option<Option<Day>>,
    /// Puzzles from the blunders in your latest stored games
    #[arg(long, conflicts_with_all = ["daily", "seed", "difficulty"])]
    mine: bool,
    #[command(flatten)]
    seed: SeedArgs,
    /// From 1 to 5 [default: 2, and 3 for the daily puzzle]
    #[arg(long, value_name = "1-5", allow_negative_numbers = true)]
    pub difficulty: Option<Difficulty>,
    /// Print the puzzle and its solution as a JSON object, without playing it
    #[arg(long)]
    pub json: bool,
}

impl PuzzleArgs {
    /// Returns where the puzzles come from.
    pub fn source(&self) -> Source {
        match self.daily {
            Some(Some(day)) => Source::Daily(day),
            // The flag was given without a date.
            Some(None) => Source::Daily(clock::today()),
            None if self.mine => Source::Blunders,
            None => Source::Seed(self.seed.given_or_random()),
        }
    }
}
