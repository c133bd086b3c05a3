//! The arguments of `pegdrop link4 arena`. The comments on the flags are the help that users read.

use std::path::PathBuf;

use ai::Clock;
use ai::link4::arena::Sprt;
use clap::{Args, value_parser};
use play::link4::Opponent;

use super::board::NotationArgs;
use super::opponent::{TimeArgs, parse_opponent, strategy_help};
use super::shared::{SeedArgs, ThreadArgs};

#[derive(Args)]
pub struct ArenaArgs {
    #[arg(value_name = "[NAME=]S", required = true, num_args = 2.., value_parser = parse_entrant)]
    #[arg(help = strategy_help("The entrants, each perhaps with a name: "))]
    pub entrants: Vec<EntrantArg>,
    #[command(flatten)]
    pub notation: NotationArgs,
    /// The games for each pair; an odd number is rounded up, so that both get each colour [default:
    /// 100, or twice each opening of a file; with --sprt, at most 40000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub games: Option<u32>,
    /// Where games begin: random moves, positions proved to be drawn, the empty board, or those in a
    /// file
    #[arg(long, value_name = "random|balanced|start|FILE", default_value = "random")]
    pub openings: PathBuf,
    /// The first entrant plays all others, and they do not play each other
    #[arg(long)]
    pub gauntlet: bool,
    /// Play two entrants until it is clear whether the first leads by ELO0 or by ELO1, such as 0,20
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    pub sprt: Option<Sprt>,
    /// Give each side a clock, such as 10+0.1; a side that runs out forfeits
    #[arg(long, value_name = "SECONDS+INCREMENT", allow_hyphen_values = true)]
    pub tc: Option<Clock>,
    #[command(flatten)]
    pub times: TimeArgs,
    #[command(flatten)]
    pub seed: SeedArgs,
    #[command(flatten)]
    pub threads: ThreadArgs,
    /// Also show each entrant's share of perfect moves, and its blunders
    #[arg(long)]
    pub accuracy: bool,
    /// Write the games to this file, a JSON object to a line
    #[arg(long, value_name = "FILE")]
    pub games_file: Option<PathBuf>,
    /// Keep the games that the games file has, and play the rest of the match
    #[arg(long, requires = "games_file")]
    pub resume: bool,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

/// One entrant on the command line, written as `STRATEGY` or `NAME=STRATEGY`.
#[derive(Clone)]
pub struct EntrantArg {
    pub name: Option<String>,
    pub opponent: Opponent,
}

fn parse_entrant(text: &str) -> Result<EntrantArg, String> {
    match text.split_once('=') {
        // An `=` after a colon belongs to an engine's command or an agent's path.
        Some((name, strategy)) if !name.contains(':') => {
            let name = name.trim();
            if name.is_empty() {
                return Err("the name before = is empty".into());
            }
            Ok(EntrantArg { name: Some(name.into()), opponent: parse_opponent(strategy)? })
        }
        _ => Ok(EntrantArg { name: None, opponent: parse_opponent(text)? }),
    }
}
