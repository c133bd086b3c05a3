//! Parses the name of a Link 4 strategy, which is either built in or an outside program, and
//! defines the time limits for one.

use std::time::Duration;

use ai::link4::ParseOpponentError;
use clap::Args;
use play::link4::{Opponent, Program};

use super::board::MoveTimeArgs;
use super::shared::parse_seconds;
use crate::formats::command_line;

/// Returns the help of an argument that takes a strategy: `introduction`, and then all the names.
pub(super) fn strategy_help(introduction: &str) -> String {
    // The names with a parameter, such as `minimax:2`, are covered by the patterns below.
    let plain_names: Vec<String> = ai::link4::Opponent::LADDER
        .iter()
        .map(ToString::to_string)
        .filter(|name| !name.contains(':'))
        .collect();
    format!(
        "{introduction}level:1 to level:10, easy, medium, hard, {}, minimax:DEPTH, mcts, \
         mcts:PLAYOUTS, \
         engine:COMMAND or kaggle:FILE",
        plain_names.join(", ")
    )
}

/// Parses a strategy. The command or the path of an outside program is checked only for its form.
pub(super) fn parse_opponent(text: &str) -> Result<Opponent, String> {
    let opponent = text.parse().map_err(|error| match error {
        ParseOpponentError::Unknown if text.ends_with(".py") && !text.contains(' ') => {
            format!("no such strategy; for a Kaggle agent, write kaggle:{text}")
        }
        // The error lists the built-in strategies, and this completes its list.
        ParseOpponentError::Unknown => format!("{error}, engine:COMMAND or kaggle:FILE"),
        _ => error.to_string(),
    })?;

    match &opponent {
        Opponent::Outside(Program::Engine(command)) => {
            command_line::split(command)?;
        }
        Opponent::Outside(Program::Kaggle(path)) if path.is_empty() => {
            return Err("kaggle: needs a Python file, as in kaggle:agent.py".into());
        }
        _ => {}
    }
    Ok(opponent)
}

/// The time limits of a strategy that `arena` or `grade` tests.
#[derive(Args)]
pub struct TimeArgs {
    #[command(flatten)]
    pub move_time: MoveTimeArgs,
    /// The time that an outside program gets to start, which is not charged to its moves [default:
    /// 5 for an engine, 60 for a Kaggle agent]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, allow_negative_numbers = true)]
    pub startup_time: Option<Duration>,
}
