//! The arguments of `pegdrop link4`.

use std::path::PathBuf;
use std::time::Duration;

use ai::link4::{Solver, SolverOptions};
use clap::{Args, Subcommand, ValueEnum};
use core_board::Variant;
use play::link4::{Computer, Link4Record, Opponent};

use super::arena::ArenaArgs;
use super::board::{BoardArgs, MoveTimeArgs, NotationArgs};
use super::grade::{GradeArgs, SampleArgs};
use super::opponent::{parse_opponent, strategy_help};
use super::shared::{SeedArgs, ThreadArgs, parse_seconds};
use super::study::{ExplainArgs, ExploreArgs, PuzzleArgs};
use crate::system::failure::{Failure, Result};

const EXAMPLES: &str = "\
Examples:
  pegdrop link4 --strategy level:3               Play an easy opponent
  pegdrop link4 puzzle --daily                   Solve today's puzzle
  pegdrop link4 --strategy perfect --moves 3     Try to hold a draw
  pegdrop link4 --size 9x7 --connect 5           Play on another board
  pegdrop link4 solve 4453                       Print a position's exact score
  pegdrop link4 review 4453623                   Judge every move of a game
  pegdrop link4 arena minimax 'engine:./mybot'   Rate your own program
  pegdrop link4 grade kaggle:agent.py            Find a Kaggle agent's blunders";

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
    Review(ReviewArgs),
    /// Try moves on the analysis board
    Explore(ExploreArgs),
    /// Show how a strategy decides in a position
    Explain(ExplainArgs),
    /// Solve puzzles
    Puzzle(PuzzleArgs),
    /// Write positions in another form
    Convert(ConvertArgs),
    /// Play strategies against each other and rate them
    Arena(ArenaArgs),
    /// Count a strategy's best moves and blunders in many positions
    Grade(GradeArgs),
    /// Print different unfinished positions
    Sample(SampleArgs),
    /// Play for another program, over the Universal Game Interface
    Engine(EngineArgs),
}

#[derive(Args)]
pub struct EngineArgs {
    #[arg(long, value_name = "S", default_value = "perfect", value_parser = parse_opponent, help = strategy_help(""))]
    pub strategy: Opponent,
    #[command(flatten)]
    pub board: BoardArgs,
    #[command(flatten)]
    pub seed: SeedArgs,
    #[command(flatten)]
    pub move_time: MoveTimeArgs,
}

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

/// Where positions come from.
#[derive(Args)]
pub struct PositionArgs {
    /// Moves such as 4453, start, a FEN, a ConnectX object or any other form [default: lines of
    /// standard input]
    #[arg(value_name = "POSITION")]
    pub texts: Vec<String>,
    /// Read this file, which may also be a grid, indented JSON, an episode or a table; - is standard
    /// input
    #[arg(long, conflicts_with = "texts")]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub notation: NotationArgs,
}

#[derive(Args)]
pub struct ConvertArgs {
    #[command(flatten)]
    pub positions: PositionArgs,
    /// The form to write
    #[arg(long, value_name = "FORM", default_value = "moves")]
    pub to: Target,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Target {
    Moves,
    Fen,
    Grid,
    Connectx,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Starter {
    Human,
    Computer,
}

#[derive(Args)]
pub struct PlayArgs {
    #[arg(long, value_name = "S", default_value = "minimax", value_parser = parse_opponent, help = strategy_help("The opponent: "))]
    strategy: Opponent,
    /// Who moves next
    #[arg(long, value_name = "WHO", default_value = "human")]
    first: Starter,
    /// Two humans play each other
    #[arg(long, conflicts_with_all = ["strategy", "first"])]
    two_player: bool,
    /// Start after these moves, such as 4453, or from a position in any other form
    #[arg(long, visible_alias = "position", value_name = "POSITION")]
    moves: Option<String>,
    #[command(flatten)]
    notation: NotationArgs,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    move_time: MoveTimeArgs,
}

impl PlayArgs {
    pub fn record(self) -> Result<Link4Record> {
        let game = self.notation.read_game(self.moves.as_deref().unwrap_or_default())?.game;
        let mut computer = Computer::default();
        computer.opponent = self.strategy;
        computer.starts = self.first == Starter::Computer;
        let record =
            Link4Record::new((!self.two_player).then_some(computer), game, self.seed.get());
        Ok(record.with_move_time(self.move_time.get()))
    }
}

#[derive(Args)]
pub struct OracleArgs {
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
    /// The size of the solver's table in MB
    #[arg(long, value_name = "MB", default_value_t = SolverOptions::default().table_megabytes)]
    hash: usize,
    /// Print a JSON object for each position
    #[arg(long)]
    pub json: bool,
}

impl OracleArgs {
    pub fn solver(&self, variant: Variant) -> Result<Solver> {
        let mut options = SolverOptions::default();
        (options.book, options.table_megabytes) = (!self.no_book, self.hash);
        (options.threads, options.variant) = (self.threads.count(), variant);
        Solver::new(&options).map_err(|error| Failure::usage(format_args!("--hash: {error}")))
    }
}
