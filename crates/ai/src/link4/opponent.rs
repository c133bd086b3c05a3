//! The registry of built-in Link 4 strategies.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use super::minimax::Minimax;
use super::perfect::Perfect;
use super::standard::Narrowed;
use super::tactics::{Careful, WinBlock};
use super::{Link4, Solver, VariantLink4};
use crate::{Random, Strategy};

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

/// A built-in strategy. It is shown and parsed as its name, such as `careful` or `minimax:8`.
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
}

impl Opponent {
    /// The built-in strategies, weakest first, with `minimax` at two depths.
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
        }
    }

    /// A new player with this strategy. Only `Perfect` uses `solver`, and shares its memory.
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
            Self::WinBlock => Box::new(WinBlock),
            Self::Careful => Box::new(Careful),
            Self::Minimax(depth) => Box::new(Minimax(depth)),
            Self::Perfect => Box::new(Perfect { solver: solver.clone(), move_time }),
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
    #[error("no such strategy; choose from {}", Opponent::LADDER.iter().map(Opponent::to_string).collect::<Vec<_>>().join(", "))]
    Unknown,
    /// The depth of `minimax` is no number or out of range.
    #[error(
        "the depth of minimax is a number from 1 to {}; to see further, choose perfect",
        Depth::MAX
    )]
    Depth,
}

impl FromStr for Opponent {
    type Err = ParseOpponentError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = text.trim().to_ascii_lowercase();
        if let Some(depth) = name.strip_prefix("minimax:") {
            let depth = depth.parse().ok().and_then(Depth::new);
            return depth.map(Self::Minimax).ok_or(ParseOpponentError::Depth);
        }
        let known = Self::LADDER.iter().find(|opponent| opponent.to_string() == name);
        known.copied().ok_or(ParseOpponentError::Unknown)
    }
}
