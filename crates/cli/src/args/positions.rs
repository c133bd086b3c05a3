//! The arguments of the Link 4 commands that read positions or games and answer each one: `solve`,
//! `analyze`, `convert` and `review`.

use std::path::PathBuf;
use std::time::Duration;

use ai::link4::{Solver, SolverOptions};
use clap::{Args, ValueEnum};
use core_board::Variant;

use super::board::{MoveTimeArgs, NotationArgs};
use super::shared::{ThreadArgs, parse_seconds};
use crate::system::failure::{Failure, Result};

/// The arguments that say where positions come from.
#[derive(Args)]
pub struct PositionArgs {
    /// Moves such as 4453, start, a FEN, a ConnectX object or any other form [default: lines of
    /// standard input]
    #[arg(value_name = "POSITION")]
    pub texts: Vec<String>,
    /// Read this file, which may also be a grid, indented JSON, an episode or a table; - is
    /// standard input
    #[arg(long, conflicts_with = "texts")]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub notation: NotationArgs,
}

/// The arguments of `pegdrop link4 convert`.
#[derive(Args)]
pub struct ConvertArgs {
    #[command(flatten)]
    pub positions: PositionArgs,
    /// The form to write
    #[arg(long, value_name = "FORM", default_value = "moves")]
    pub to: PositionFormat,
}

/// The values of `--to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum PositionFormat {
    Moves,
    Fen,
    Grid,
    Connectx,
}

/// The arguments of `pegdrop link4 solve` and `pegdrop link4 analyze`.
#[derive(Args)]
pub struct SolveArgs {
    #[command(flatten)]
    pub positions: PositionArgs,
    /// Tell only a win (1), a draw (0) or a loss (-1), which is faster
    #[arg(long)]
    pub weak: bool,
    /// Answer "unknown" for a position that takes longer than this
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, allow_negative_numbers = true)]
    pub time_limit: Option<Duration>,
    /// Search without the opening book
    #[arg(long)]
    no_book: bool,
    #[command(flatten)]
    threads: ThreadArgs,
    /// Save the search in this file every few seconds, and go on from there if it exists
    #[arg(long, value_name = "FILE")]
    pub checkpoint: Option<PathBuf>,
    /// The size that the solver's table may grow to, in MB
    #[arg(long, value_name = "MB", default_value_t = SolverOptions::default().table_megabytes)]
    hash: usize,
    /// Print a JSON object for each position
    #[arg(long)]
    pub json: bool,
}

impl SolveArgs {
    /// Makes the solver that the flags describe. Fails if its transposition table cannot be made.
    pub fn solver(&self, variant: Variant) -> Result<Solver> {
        let mut options = SolverOptions::default();
        options.book = !self.no_book;
        options.table_megabytes = self.hash;
        options.threads = self.threads.count();
        options.variant = variant;
        Solver::new(&options).map_err(|error| Failure::usage(format_args!("--hash: {error}")))
    }
}

/// The arguments of `pegdrop link4 review`.
#[derive(Args)]
pub struct ReviewArgs {
    /// The game in any form, such as 4453 or "d1 d2 e1 c1"
    #[arg(value_name = "GAME", required_unless_present = "file")]
    pub words: Vec<String>,
    /// Review each game in this file, such as a Kaggle episode or a games file; - is standard input
    #[arg(long, conflicts_with = "words")]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub notation: NotationArgs,
    #[command(flatten)]
    pub move_time: MoveTimeArgs,
    /// Print a JSON object for each game
    #[arg(long)]
    pub json: bool,
}
