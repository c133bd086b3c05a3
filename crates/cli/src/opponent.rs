//! A Link 4 strategy as the command line names it: one of ours, or an outside program.

use std::fmt;
use std::num::NonZeroUsize;
use std::str::FromStr;
use std::time::Duration;

use ai::Strategy;
use ai::link4::{Link4, Opponent, ParseOpponentError, Solver, SolverOptions};

use crate::failure::{Failure, Result};
use crate::ugi::{EngineCommand, OutsideEngine};

/// Each thread adds a small table, and a game must stay small.
const MAX_GAME_THREADS: NonZeroUsize = NonZeroUsize::new(4).unwrap();

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OpponentSpec {
    BuiltIn(Opponent),
    Outside(EngineCommand),
}

impl OpponentSpec {
    /// Checks that an outside program can be started at all.
    pub fn check(&self) -> Result {
        match self {
            Self::BuiltIn(_) => Ok(()),
            Self::Outside(command) => command.check().map_err(Failure::data),
        }
    }

    /// `move_time` is what an outside program gets for each move.
    pub fn strategy(&self, solver: &Solver, move_time: Duration) -> Box<dyn Strategy<Link4>> {
        match self {
            Self::BuiltIn(opponent) => opponent.strategy(solver),
            Self::Outside(command) => Box::new(OutsideEngine::new(command.clone(), move_time)),
        }
    }
}

impl FromStr for OpponentSpec {
    type Err = String;

    fn from_str(text: &str) -> std::result::Result<Self, String> {
        match text.strip_prefix("engine:") {
            Some(command) => command.parse().map(Self::Outside),
            None => text.parse().map(Self::BuiltIn).map_err(|error| match error {
                ParseOpponentError::Unknown => format!("{error}, or engine:COMMAND"),
                _ => error.to_string(),
            }),
        }
    }
}

impl fmt::Display for OpponentSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(opponent) => opponent.fmt(f),
            Self::Outside(command) => write!(f, "engine:{command}"),
        }
    }
}

/// The solver behind a game's opponent, hints and review.
pub fn game_solver() -> Result<Solver> {
    let mut options = SolverOptions::default();
    options.threads = crate::args::cores().min(MAX_GAME_THREADS);
    Solver::new(&options).map_err(Failure::data)
}
