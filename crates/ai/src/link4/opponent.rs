//! The registry of built-in Link 4 strategies.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use core_board::VariantGame;

use super::explanation::{Explanation, Rule};
use super::level::{Level, Person};
use super::minimax::{Detail, Minimax};
use super::perfect::Perfect;
use super::standard::Narrowed;
use super::tactics::Tactician;
use super::{Link4, Solver, VariantLink4};
use crate::{Context, Random, Strategy, StrategyError};

/// How many moves `minimax` looks ahead, both players' counted: 1 to 12. The default is 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Depth(u32);

impl Depth {
    pub(super) const MAX: u32 = 12;
    const DEFAULT: Self = Self(4);

    /// The depth `moves`, or `None` if that is out of range.
    pub fn new(moves: u32) -> Option<Self> {
        (1..=Self::MAX).contains(&moves).then_some(Self(moves))
    }

    /// This depth as a number.
    pub const fn get(self) -> u32 {
        self.0
    }
}

impl Default for Depth {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// A built-in strategy. It is shown and parsed as its name, such as `careful`, `minimax:8` or
/// `level:3`.
/// The default is `minimax`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(into = "String", try_from = "String")
)]
pub enum Opponent {
    /// Any legal move.
    Random,
    /// Wins at once if it can, else blocks, else plays at random.
    WinBlock,
    /// As `WinBlock`, and avoids the moves that let the opponent win on top.
    Careful,
    /// Alpha-beta search to this depth.
    Minimax(Depth),
    /// A move with the best exact score, where there is time to prove it.
    Perfect,
    /// Plays and errs as a person of this strength does.
    Level(Level),
}

impl Opponent {
    /// The built-in strategies but the levels, weakest first, with `minimax` at two depths.
    pub const LADDER: &[Self] = &[
        Self::Random,
        Self::WinBlock,
        Self::Careful,
        Self::Minimax(Depth::DEFAULT),
        Self::Minimax(Depth(8)),
        Self::Perfect,
    ];

    /// How this strategy plays, in one short line.
    pub fn summary(self) -> String {
        match self {
            Self::Random => "plays anywhere".into(),
            Self::WinBlock => "takes a win, blocks yours, else plays anywhere".into(),
            Self::Careful => "also avoids moves that let you win on top".into(),
            Self::Minimax(Depth(depth)) => format!("looks {depth} moves ahead"),
            Self::Perfect => "never makes a mistake".into(),
            Self::Level(level) => level.summary().into(),
        }
    }

    /// A new player with this strategy. Only `Perfect` and the top levels use `solver`, and share its memory.
    ///
    /// When a limit is reached, the player answers with its best estimate.
    pub fn strategy(self, solver: &Solver) -> Box<dyn Strategy<Link4>> {
        Box::new(Narrowed(self.variant_strategy(solver, Duration::MAX)))
    }

    /// [`Opponent::strategy`], for any variant.
    ///
    /// On a board other than the standard one, `Perfect` thinks for `move_time` unless its context
    /// has a deadline or a number of nodes. Without a proof by then, it plays its best estimate.
    pub fn variant_strategy(
        self,
        solver: &Solver,
        move_time: Duration,
    ) -> Box<dyn Strategy<VariantLink4>> {
        match self {
            Self::Random => Box::new(Random),
            Self::WinBlock => Box::new(Tactician { avoids_gifts: false }),
            Self::Careful => Box::new(Tactician { avoids_gifts: true }),
            Self::Minimax(depth) => Box::new(Minimax(depth)),
            Self::Perfect => Box::new(Perfect { solver: solver.clone(), move_time }),
            Self::Level(level) => Box::new(Person { level, solver: solver.clone() }),
        }
    }

    /// The move that [`Opponent::variant_strategy`] makes in `game` with this `context`, and how it
    /// comes to that. Its side effects are the same too.
    ///
    /// # Errors
    /// If the game is over, or the solver cannot answer.
    pub fn explain(
        self,
        solver: &Solver,
        move_time: Duration,
        game: &VariantGame,
        context: &mut Context,
    ) -> Result<Explanation, StrategyError> {
        let (board, solver) = (game.position(), solver.clone());
        match self {
            Self::Random => {
                let play = self.variant_strategy(&solver, move_time).choose(game, context)?.play;
                let candidates = board.legal_moves().collect();
                Ok(Explanation { candidates, ..Explanation::new(board, Rule::Chance, play) })
            }
            Self::WinBlock => Tactician { avoids_gifts: false }.decide(board, &mut context.rng),
            Self::Careful => Tactician { avoids_gifts: true }.decide(board, &mut context.rng),
            Self::Minimax(depth) => Minimax(depth).decide(board, context, Detail::Every),
            Self::Perfect => Perfect { solver, move_time }.explain(game, context),
            Self::Level(level) => Person { level, solver }.decide(board, context, Detail::Every),
        }
    }
}

impl Default for Opponent {
    fn default() -> Self {
        Self::Minimax(Depth::DEFAULT)
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random => f.pad("random"),
            Self::WinBlock => f.pad("win-block"),
            Self::Careful => f.pad("careful"),
            Self::Minimax(Depth::DEFAULT) => f.pad("minimax"),
            Self::Minimax(Depth(depth)) => f.pad(&format!("minimax:{depth}")),
            Self::Perfect => f.pad("perfect"),
            Self::Level(level) => f.pad(&format!("level:{}", level.get())),
        }
    }
}

impl From<Opponent> for String {
    fn from(opponent: Opponent) -> Self {
        opponent.to_string()
    }
}

impl TryFrom<String> for Opponent {
    type Error = ParseOpponentError;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        name.parse()
    }
}

/// Why a text names no built-in strategy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseOpponentError {
    /// The name is unknown.
    #[error("no such strategy; choose from level:1 to level:10, easy, medium, hard, {}", Opponent::LADDER.iter().map(Opponent::to_string).collect::<Vec<_>>().join(", "))]
    Unknown,
    /// The depth of `minimax` is no number or out of range.
    #[error(
        "the depth of minimax is a number from 1 to {}; to see further, choose perfect",
        Depth::MAX
    )]
    Depth,
    /// The level is no number or out of range.
    #[error("a level is a number from 1 to 10")]
    Level,
}

impl FromStr for Opponent {
    type Err = ParseOpponentError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = text.trim().to_ascii_lowercase();
        if let Some(depth) = name.strip_prefix("minimax:") {
            let depth = depth.parse().ok().and_then(Depth::new);
            return depth.map(Self::Minimax).ok_or(ParseOpponentError::Depth);
        }
        let named = Level::NAMES.iter().find(|(word, _)| *word == name).map(|&(_, level)| level);
        if let Some(number) = name.strip_prefix("level:") {
            let level = number.parse().ok().and_then(Level::new);
            return level.map(Self::Level).ok_or(ParseOpponentError::Level);
        } else if let Some(level) = named {
            return Ok(Self::Level(level));
        }
        let known = Self::LADDER.iter().find(|opponent| opponent.to_string() == name);
        known.copied().ok_or(ParseOpponentError::Unknown)
    }
}
