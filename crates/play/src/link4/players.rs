//! The players of a game of Link 4: the opponent, the sides, and the score of a series.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use ai::Strategy;
use ai::link4::{ParseOpponentError, Solver, VariantLink4};
use core_board::{Outcome, Player};
use serde::{Deserialize, Serialize};

/// The strategy that plays for the computer: a built-in one, or an outside program.
///
/// It is displayed and parsed as a player names it, such as `careful` or `engine:./bot`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Opponent {
    /// A strategy of the `ai` crate.
    BuiltIn(ai::link4::Opponent),
    /// An outside program, which only a front end can start.
    Outside(Program),
}

/// An outside program that plays Link 4. It is displayed as `engine:COMMAND` or `kaggle:FILE`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Program {
    /// The engine with this command line.
    Engine(String),
    /// The Kaggle agent in the Python file at this path.
    Kaggle(String),
}

/// A front end's function that makes a strategy of an outside program, given its time for each
/// move.
pub type StartEngine = fn(&Program, Duration) -> Box<dyn Strategy<VariantLink4>>;

impl Opponent {
    /// Returns what this opponent is called on a screen. That is its name on a command line, except
    /// that a level is written `level 3`.
    pub fn name(&self) -> String {
        match self {
            Self::BuiltIn(ai::link4::Opponent::Level(level)) => format!("level {}", level.get()),
            _ => self.to_string(),
        }
    }

    /// Makes a new instance of this strategy.
    ///
    /// A built-in strategy may search with `solver`. An outside one comes from calling `start`. A
    /// strategy that thinks by the clock gets `move_time` for each move.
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

/// The settings of the computer player. To make one, change the fields of [`Computer::default`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Computer {
    /// The strategy that it plays by. The default is `minimax`.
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

/// Which sides are played by humans. Texts use this to choose between "You" and "X", for example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seats {
    /// Humans play both sides, or the position is only being analysed.
    Neutral,
    /// A human plays this side, and the computer the other.
    HumanIs(Player),
}

impl Seats {
    /// Returns whether a human moves for `player`.
    pub fn is_human(self, player: Player) -> bool {
        self != Self::HumanIs(player.opponent())
    }
}

/// The results of a series of games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The wins of the human and of the computer. Between two humans, they are the wins of the
    /// first and of the second player.
    pub wins: [usize; 2],
    /// The number of drawn games.
    pub draws: usize,
}

impl Tally {
    /// Counts one more finished game.
    pub(super) fn add(&mut self, outcome: Outcome, seats: Seats) {
        let count = match (outcome, seats) {
            (Outcome::Draw, _) => &mut self.draws,
            (Outcome::Win(winner), Seats::Neutral) => &mut self.wins[winner.index()],
            (Outcome::Win(winner), Seats::HumanIs(human)) if winner == human => &mut self.wins[0],
            (Outcome::Win(_), Seats::HumanIs(_)) => &mut self.wins[1],
        };
        // The count may come from a damaged file.
        *count = count.saturating_add(1);
    }
}
