//! Who plays, on which side, and with what success.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use ai::Strategy;
use ai::link4::{ParseOpponentError, Solver, VariantLink4};
use core_board::{Outcome, Player};
use serde::{Deserialize, Serialize};

/// A strategy as a player names it. It is shown and parsed as `careful`, or as a [`Program`] is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Opponent {
    /// One of ours.
    BuiltIn(ai::link4::Opponent),
    /// A program, which only a front end can start.
    Outside(Program),
}

/// An outside program that plays. It is shown as `engine:COMMAND` or `kaggle:FILE`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Program {
    /// The engine with this command line.
    Engine(String),
    /// The Kaggle agent in the Python file at this path.
    Kaggle(String),
}

/// Makes a strategy of an outside program, with its time for each move.
pub type StartEngine = fn(&Program, Duration) -> Box<dyn Strategy<VariantLink4>>;

impl Opponent {
    /// What this opponent is called on a screen. That is its name on a command line, except that a
    /// level is written `level 3`.
    pub fn name(&self) -> String {
        match self {
            Self::BuiltIn(ai::link4::Opponent::Level(level)) => format!("level {}", level.get()),
            _ => self.to_string(),
        }
    }

    /// A new player with this strategy. One of ours may ask `solver`, and an outside one comes
    /// from `start`. One that thinks by the clock has `move_time` for each move.
    pub fn strategy(
        &self,
        solver: &Solver,
        move_time: Duration,
        start: StartEngine,
    ) -> Box<dyn Strategy<VariantLink4>> {
        match self {
            Self::BuiltIn(opponent) => opponent.variant_strategy(solver, move_time),
            Self::Outside(program) => start(program, move_time),
        }
    }
}

impl FromStr for Opponent {
    type Err = ParseOpponentError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_once(':') {
            Some(("engine", command)) => Ok(Self::Outside(Program::Engine(command.into()))),
            Some(("kaggle", path)) => Ok(Self::Outside(Program::Kaggle(path.into()))),
            _ => text.parse().map(Self::BuiltIn),
        }
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(opponent) => opponent.fmt(f),
            Self::Outside(program) => program.fmt(f),
        }
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Engine(command) => write!(f, "engine:{command}"),
            Self::Kaggle(path) => write!(f, "kaggle:{path}"),
        }
    }
}

/// How the computer plays. Change the fields of the default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Computer {
    /// Its strategy. The default is `minimax`.
    pub opponent: Opponent,
    /// Whether it makes the next move when a game opens. By default the human does.
    pub starts: bool,
}

impl Default for Computer {
    fn default() -> Self {
        let opponent = Opponent::BuiltIn(ai::link4::Opponent::default());
        Self { opponent, starts: false }
    }
}

/// Who sits where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seats {
    /// Two humans, or nobody in particular.
    Neutral,
    /// A human has this side, and the computer the other.
    HumanIs(Player),
}

impl Seats {
    /// Whether a human moves for `player`.
    pub fn is_human(self, player: Player) -> bool {
        self != Self::HumanIs(player.opponent())
    }
}

/// The results of a series of games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The wins of the human and of the computer, or else of the first and the second player.
    pub wins: [usize; 2],
    /// The drawn games.
    pub draws: usize,
}

impl Tally {
    pub(super) fn add(&mut self, outcome: Outcome, seats: Seats) {
        match (outcome, seats) {
            (Outcome::Draw, _) => self.draws += 1,
            (Outcome::Win(winner), Seats::Neutral) => self.wins[winner.index()] += 1,
            (Outcome::Win(winner), Seats::HumanIs(human)) => {
                self.wins[usize::from(winner != human)] += 1;
            }
        }
    }
}
