//! The arguments of `pegdrop link4 grade` and `pegdrop link4 sample`. The comments on the flags are
//! the help that users read.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use ai::link4::Sample;
use clap::{Args, value_parser};
use core_board::Variant;
use play::link4::Opponent;

use super::board::{BoardArgs, NotationArgs};
use super::opponent::{TimeArgs, parse_opponent, strategy_help};
use super::shared::{SeedArgs, ThreadArgs};
use crate::system::failure::{self, Failure};

#[derive(Args)]
pub struct GradeArgs {
    #[arg(value_name = "S", value_parser = parse_opponent, help = strategy_help("The strategy: "))]
    pub strategy: Opponent,
    /// Take the positions in this file, and no sample; - is standard input
    #[arg(long, conflicts_with_all = ["positions", "discs"])]
    pub file: Option<PathBuf>,
    /// How many positions to sample
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
    pub positions: u32,
    #[command(flatten)]
    pub discs: DiscArgs,
    #[command(flatten)]
    pub notation: NotationArgs,
    #[command(flatten)]
    pub times: TimeArgs,
    #[command(flatten)]
    pub seed: SeedArgs,
    #[command(flatten)]
    pub threads: ThreadArgs,
    /// Print one JSON object, with every blunder
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct SampleArgs {
    /// How many positions to print, up to a million
    #[arg(value_name = "N")]
    pub count: usize,
    #[command(flatten)]
    pub discs: DiscArgs,
    #[command(flatten)]
    pub board: BoardArgs,
    #[command(flatten)]
    pub seed: SeedArgs,
}

// The flag that both commands have for the positions of a sample.
#[derive(Args)]
pub struct DiscArgs {
    /// The least and the most discs of a sampled position, or one number [default: 4-36 on 7x6]
    #[arg(long, value_name = "A-B", value_parser = parse_discs)]
    discs: Option<RangeInclusive<u32>>,
}

impl DiscArgs {
    /// The positions on `variant` that this flag and `seed` choose. Fails if that board has none
    /// with that many discs.
    pub fn sample(&self, variant: Variant, seed: u64) -> failure::Result<Sample> {
        let discs = self.discs.clone().unwrap_or_else(|| Sample::usual_discs(variant));
        Sample::new(variant, discs, seed)
            .map_err(|error| Failure::usage(format_args!("--discs: {error}")))
    }
}

/// Reads a range such as `8-20`, or one number, which is both of its ends.
fn parse_discs(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    let parse_end =
        |text: &str| text.trim().parse().map_err(|_| "give a range of discs, like 8-20");
    Ok(parse_end(least)?..=parse_end(most)?)
}
