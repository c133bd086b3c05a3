//! The arguments of `pegdrop link4 rate` and `pegdrop link4 check`. The comments on the flags are
//! the help that users read.

use clap::{Args, value_parser};
use play::link4::Opponent;

use super::opponent::{TimeArgs, parse_opponent, strategy_help};
use super::shared::{SeedArgs, ThreadArgs};

#[derive(Args)]
pub struct RateArgs {
    #[arg(value_name = "S", value_parser = parse_opponent, help = strategy_help("The strategy: "))]
    pub strategy: Opponent,
    /// The games to play; four times as many halve the interval [default: 200]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub games: Option<u32>,
    #[command(flatten)]
    pub times: TimeArgs,
    #[command(flatten)]
    pub seed: SeedArgs,
    #[command(flatten)]
    pub threads: ThreadArgs,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct CheckArgs {
    /// The agent's Python file, or a submission.tar.gz
    pub file: String,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}
