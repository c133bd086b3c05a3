//! The subcommands of `pegdrop link4`, and the arguments for playing or serving as an engine.

use clap::{Args, Subcommand, ValueEnum};
use play::course::Lesson;
use play::link4::{Computer, Link4Record, Opponent};

use super::arena::ArenaArgs;
use super::board::{BoardArgs, MoveTimeArgs, NotationArgs};
use super::bots::{CheckArgs, RateArgs};
use super::explore::{ExplainArgs, ExploreArgs};
use super::grade::{GradeArgs, SampleArgs};
use super::opponent::{parse_opponent, strategy_help};
use super::positions::{ConvertArgs, ReviewArgs, SolveArgs};
use super::puzzle::PuzzleArgs;
use super::shared::SeedArgs;
use crate::system::failure::Result;

const EXAMPLES: &str = "\
Examples:
  pegdrop link4 --strategy level:3               Play an easy opponent
  pegdrop link4 learn                            Take the course
  pegdrop link4 puzzle --daily                   Solve today's puzzle
  pegdrop link4 --strategy perfect --moves 3     Try to hold a draw
  pegdrop link4 --size 9x7 --connect 5           Play on another board
  pegdrop link4 solve 4453                       Print a position's exact score
  pegdrop link4 review 4453623                   Judge every move of a game
  pegdrop link4 rate 'engine:./mybot'            Rate your own program
  pegdrop link4 grade kaggle:agent.py            Find a Kaggle agent's blunders";

/// The arguments of `pegdrop link4`, which plays a game if it has no subcommand.
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Link4Args {
    #[command(subcommand)]
    pub command: Option<Link4Command>,
    #[command(flatten)]
    pub play: Link4PlayArgs,
}

/// The subcommands of `pegdrop link4`.
#[derive(Subcommand)]
pub enum Link4Command {
    /// Print the exact score of positions
    Solve(SolveArgs),
    /// Print the exact score of every column in positions
    Analyze(SolveArgs),
    /// Judge every move of a game
    Review(ReviewArgs),
    /// Try moves on the analysis board
    Explore(ExploreArgs),
    /// Show how a strategy decides in a position
    Explain(ExplainArgs),
    /// Take lessons, from the rules to beating the perfect opponent
    Learn(LearnArgs),
    /// Solve puzzles
    Puzzle(PuzzleArgs),
    /// Write positions in another form
    Convert(ConvertArgs),
    /// Play strategies against each other and rate them
    Arena(ArenaArgs),
    /// Count a strategy's best moves and blunders in many positions
    Grade(GradeArgs),
    /// Put a strategy on the fixed scale of the levels
    Rate(RateArgs),
    /// Run an agent as Kaggle would, and name what would fail there
    Check(CheckArgs),
    /// Print different unfinished positions
    Sample(SampleArgs),
    /// Play for another program, over the Universal Game Interface
    Engine(EngineArgs),
}

/// The arguments of `pegdrop link4 learn`.
#[derive(Args)]
pub struct LearnArgs {
    /// The name or the number of a lesson [default: choose from a list]
    pub lesson: Option<Lesson>,
    /// Print the lessons, and which of them you have done
    #[arg(long, conflicts_with = "lesson")]
    pub list: bool,
}

/// The arguments of `pegdrop link4 engine`.
#[derive(Args)]
pub struct EngineArgs {
    #[arg(
        long,
        value_name = "S",
        default_value = "perfect",
        value_parser = parse_opponent,
        help = strategy_help("")
    )]
    pub strategy: Opponent,
    #[command(flatten)]
    pub board: BoardArgs,
    #[command(flatten)]
    pub seed: SeedArgs,
    #[command(flatten)]
    pub move_time: MoveTimeArgs,
}

/// The values of `--first`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Starter {
    Human,
    Computer,
}

/// The flags that set up a game of Link 4.
#[derive(Args)]
pub struct Link4PlayArgs {
    #[arg(
        long,
        value_name = "S",
        default_value = "minimax",
        value_parser = parse_opponent,
        help = strategy_help("The opponent: ")
    )]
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

impl Link4PlayArgs {
    /// Returns the game that the flags describe, and prints any notes on how `--moves` was read.
    pub fn record(self) -> Result<Link4Record> {
        let game = self.notation.read_game(self.moves.as_deref().unwrap_or_default())?.game;
        let computer = if self.two_player {
            None
        } else {
            let mut computer = Computer::default();
            computer.opponent = self.strategy;
            computer.starts = self.first == Starter::Computer;
            Some(computer)
        };
        let record = Link4Record::new(computer, game, self.seed.given_or_random());
        Ok(record.with_move_time(self.move_time.duration()))
    }
}
