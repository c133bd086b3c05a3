//! The arguments of `pegdrop link4`.

use std::path::PathBuf;
use std::time::Duration;

use ai::link4::{Opponent, Solver, SolverOptions};
use clap::{Args, Subcommand, ValueEnum, value_parser};

use super::{SeedArgs, ThreadArgs};
use crate::failure::{Failure, Result};
use crate::opponent::OpponentSpec;

pub const DEFAULT_MOVE_TIME: Duration = Duration::from_secs(1);

const EXAMPLES: &str = "\
Examples:
  pegdrop link4 --strategy careful               Play an easy opponent
  pegdrop link4 --strategy perfect --moves 3     Try to hold a draw
  pegdrop link4 solve 4453                       Print a position's exact score
  pegdrop link4 review 4453623                   Judge every move of a game
  pegdrop link4 arena minimax 'engine:./mybot'   Rate your own program";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Link4Args {
    #[command(subcommand)]
    pub command: Option<Link4Command>,
    #[command(flatten)]
    pub play: PlayArgs,
}

#[derive(Subcommand)]
pub enum Link4Command {
    /// Print the exact score of positions
    Solve(OracleArgs),
    /// Print the exact score of every column in positions
    Analyze(OracleArgs),
    /// Judge every move of a game
    Review {
        /// The game's moves, such as 4453
        #[arg(required = true)]
        moves: Vec<String>,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Play strategies against each other and rate them
    Arena(ArenaArgs),
    /// Play for another program, over the Universal Game Interface
    Engine {
        #[arg(long, value_name = "S", default_value = "perfect", help = strategy_help(""))]
        strategy: OpponentSpec,
        #[command(flatten)]
        seed: SeedArgs,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Starter {
    Human,
    Computer,
}

fn strategy_help(lead: &str) -> String {
    let names: Vec<_> = Opponent::LADDER
        .iter()
        .map(Opponent::to_string)
        .filter(|name| !name.contains(':'))
        .collect();
    format!("{lead}{}, minimax:DEPTH or engine:COMMAND", names.join(", "))
}

#[derive(Args)]
pub struct PlayArgs {
    #[arg(long, value_name = "S", default_value = "minimax", help = strategy_help("The opponent: "))]
    pub strategy: OpponentSpec,
    /// Who moves next
    #[arg(long, value_name = "WHO", default_value = "human")]
    pub first: Starter,
    /// Two humans play each other
    #[arg(long, conflicts_with_all = ["strategy", "first"])]
    pub two_player: bool,
    /// Start after these moves, such as 4453
    #[arg(long)]
    pub moves: Option<String>,
    #[command(flatten)]
    pub seed: SeedArgs,
    #[command(flatten)]
    pub move_time: MoveTimeArgs,
}

#[derive(Args)]
pub struct MoveTimeArgs {
    /// The milliseconds that an outside engine gets for each move
    #[arg(long, value_name = "MS", default_value_t = DEFAULT_MOVE_TIME.as_millis() as u64, value_parser = value_parser!(u64).range(1..=3_600_000))]
    move_time: u64,
}

impl MoveTimeArgs {
    pub fn get(&self) -> Duration {
        Duration::from_millis(self.move_time)
    }
}

#[derive(Args)]
pub struct OracleArgs {
    /// Moves such as 4453, start, or a ConnectX JSON object [default: lines of standard input]
    #[arg(value_name = "POSITION")]
    pub positions: Vec<String>,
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
    /// The size of the solver's table in MB
    #[arg(long, value_name = "MB", default_value_t = SolverOptions::default().table_megabytes)]
    hash: usize,
    /// Print a JSON object for each position
    #[arg(long)]
    pub json: bool,
}

impl OracleArgs {
    pub fn solver(&self) -> Result<Solver> {
        let mut options = SolverOptions::default();
        (options.book, options.table_megabytes) = (!self.no_book, self.hash);
        options.threads = self.threads.count();
        Solver::new(&options).map_err(|error| Failure::usage(format_args!("--hash: {error}")))
    }
}

fn parse_seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("give a number of seconds above 0, like 0.5 or 60")
}

#[derive(Args)]
pub struct ArenaArgs {
    #[arg(value_name = "S", required = true, num_args = 2..=32, help = strategy_help("The entrants: "))]
    pub entrants: Vec<OpponentSpec>,
    /// The games for each pair; an odd number is rounded up, so that both get each colour
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    pub games: u32,
    #[command(flatten)]
    pub seed: SeedArgs,
    #[command(flatten)]
    pub threads: ThreadArgs,
    #[command(flatten)]
    pub move_time: MoveTimeArgs,
    /// Also show each entrant's share of perfect moves, and its blunders
    #[arg(long)]
    pub accuracy: bool,
    /// Write the games to this file, a JSON object to a line
    #[arg(long, value_name = "FILE")]
    pub games_file: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}
