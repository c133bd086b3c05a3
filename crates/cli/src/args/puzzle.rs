//! The arguments of `pegdrop link4 puzzle`.

use ai::link4::{Difficulty, Theme};
use clap::Args;
use play::Day;
use play::puzzle::{PuzzleSession, Source};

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
    /// From 1 to 5 [default: by your rating; 2 with --seed or --json, and 3 with --daily]
    #[arg(long, value_name = "1-5", allow_negative_numbers = true)]
    difficulty: Option<Difficulty>,
    /// Only puzzles about double-threat, stacked-threat, zugzwang or defence
    #[arg(long, value_name = "THEME", conflicts_with_all = ["daily", "mine"])]
    pub theme: Option<Theme>,
    /// Print the puzzle and its solution as a JSON object, without playing it
    #[arg(long)]
    pub json: bool,
}

impl PuzzleArgs {
    /// Returns the difficulty, or `None` if it is left to the source and the player's rating. A
    /// seed names the same puzzle for everybody, and a script has no rating.
    pub fn difficulty(&self) -> Option<Difficulty> {
        let is_impersonal = self.seed.is_given() || (self.json && self.daily.is_none());
        self.difficulty.or(is_impersonal.then_some(PuzzleSession::USUAL))
    }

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
