//! The arguments of `pegdrop link4 explore` and `pegdrop link4 explain`.

use std::path::PathBuf;

use ai::link4::Opponent;
use clap::Args;

use super::board::{MoveTimeArgs, NotationArgs};
use super::shared::SeedArgs;

/// The arguments of `pegdrop link4 explore`, which opens the analysis board.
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

/// The arguments of `pegdrop link4 explain`, which shows how a strategy chooses its move.
#[derive(Args)]
pub struct ExplainArgs {
    /// The position in any form, such as 4453 or start
    pub position: String,
    /// Any of our own strategies, such as win-block, careful, minimax or level:3
    #[arg(long, value_name = "S", value_parser = parse_built_in_strategy)]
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

/// Parses the name of a strategy, and refuses an outside program.
fn parse_built_in_strategy(text: &str) -> Result<Opponent, String> {
    match text.parse::<play::link4::Opponent>().map_err(|error| error.to_string())? {
        play::link4::Opponent::BuiltIn(opponent) => Ok(opponent),
        _ => Err("only our own strategies can say how they decide".into()),
    }
}
