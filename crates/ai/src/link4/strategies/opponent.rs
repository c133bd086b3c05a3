//! The one list of the built-in Link 4 strategies, with their names. Flags, help, the menu and the
//! arena all read it.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use core_board::VariantGame;

use super::adapters::AsStandardStrategy;
use super::alpha_beta::ValuesNeeded;
use super::explanation::{Explanation, Rule};
use super::level::{Level, LevelPlayer};
use super::mcts::{MctsPlayer, Playouts};
use super::minimax::{Depth, MinimaxPlayer};
use super::one_ply::OnePlyPlayer;
use super::parity::ParityPlayer;
use super::perfect::PerfectPlayer;
use crate::link4::{Link4, Solver, VariantLink4};
use crate::{Context, Random, Strategy, StrategyError};

/// A built-in strategy. It is shown and parsed as its name, such as `careful`, `minimax:8` or
/// `level:3`. The default is `minimax`.
///
/// ```
/// use std::time::Duration;
///
/// use ai::link4::{Opponent, Solver, SolverOptions};
/// use ai::{Context, Rng};
/// use core_board::{Game, VariantGame};
///
/// let solver = Solver::new(&SolverOptions::default())?;
/// let mut context = Context::new(Rng::new(7, 0));
/// let opponent: Opponent = "careful".parse()?;
///
/// // On a board of any variant, it blocks the three discs in the first column.
/// let game = VariantGame::parse("9x7".parse()?, "12121")?;
/// let mut player = opponent.variant_strategy(&solver, Duration::from_secs(1));
/// assert_eq!(player.choose(&game, &mut context)?.play.number(), 1);
///
/// // It does the same with the standard types.
/// let game: Game = "12121".parse()?;
/// let mut player = opponent.strategy(&solver);
/// assert_eq!(player.choose(&game, &mut context)?.play.number(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(into = "String", try_from = "String")
)]
pub enum Opponent {
    /// Plays any legal move.
    Random,
    /// Wins at once if it can, else blocks, else plays at random.
    WinBlock,
    /// Plays as `WinBlock` does, but avoids the moves that let the opponent win on top.
    Careful,
    /// Plays the best move of an alpha-beta search to this depth.
    Minimax(Depth),
    /// Plays a move with the best exact score, where there is time to prove it.
    Perfect,
    /// Plays and errs as a person of this strength does.
    Level(Level),
    /// Follows seven rules about threats and rows, without search or randomness.
    Parity,
    /// Plays by plain Monte Carlo tree search, with so many random games for a move.
    Mcts(Playouts),
}

impl Opponent {
    /// The built-in strategies other than the levels and `mcts`, weakest first, with `minimax` at
    /// two depths.
    pub const LADDER: &[Self] = &[
        Self::Random,
        Self::WinBlock,
        Self::Careful,
        Self::Parity,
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
            Self::Parity => "follows seven rules that you can learn".into(),
            Self::Minimax(Depth(depth)) => format!("looks {depth} moves ahead"),
            Self::Mcts(Playouts(count)) => format!("judges its moves by {count} random games"),
            Self::Perfect => "never makes a mistake".into(),
            Self::Level(level) => level.summary().into(),
        }
    }

    /// [`Opponent::variant_strategy`] for the standard board, which needs no time limit.
    pub fn strategy(self, solver: &Solver) -> Box<dyn Strategy<Link4>> {
        Box::new(AsStandardStrategy(self.variant_strategy(solver, Duration::MAX)))
    }

    /// A new player with this strategy, for any variant. Only `Perfect` and the top levels use
    /// `solver`, and they share its memory. When a limit is reached, the player answers with its
    /// best estimate.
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
            Self::WinBlock => Box::new(OnePlyPlayer::WIN_BLOCK),
            Self::Careful => Box::new(OnePlyPlayer::CAREFUL),
            Self::Parity => Box::new(ParityPlayer),
            Self::Minimax(depth) => Box::new(MinimaxPlayer { depth }),
            Self::Mcts(playouts) => Box::new(MctsPlayer { playouts }),
            Self::Perfect => Box::new(PerfectPlayer { solver: solver.clone(), move_time }),
            Self::Level(level) => Box::new(LevelPlayer { level, solver: solver.clone() }),
        }
    }

    /// The move that the player from [`Opponent::variant_strategy`] makes in `game` with this
    /// `context`, and how it comes to that move. It changes `context` as the player would.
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
        let board = game.position();
        let solver = solver.clone();
        let needed = ValuesNeeded::AllMoves;
        match self {
            Self::Random => {
                let play = self.variant_strategy(&solver, move_time).choose(game, context)?.play;
                let candidates = board.legal_moves().collect();
                Ok(Explanation { candidates, ..Explanation::new(board, Rule::Chance, play) })
            }
            Self::WinBlock => OnePlyPlayer::WIN_BLOCK.decide(board, &mut context.rng),
            Self::Careful => OnePlyPlayer::CAREFUL.decide(board, &mut context.rng),
            Self::Parity => ParityPlayer::decide(game),
            Self::Minimax(depth) => MinimaxPlayer { depth }.decide(board, context, needed),
            Self::Mcts(playouts) => MctsPlayer { playouts }.decide(board, context),
            Self::Perfect => PerfectPlayer { solver, move_time }.explain(game, context),
            Self::Level(level) => LevelPlayer { level, solver }.decide(board, context, needed),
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
            Self::Parity => f.pad("parity"),
            Self::Minimax(Depth::DEFAULT) => f.pad("minimax"),
            Self::Minimax(Depth(depth)) => f.pad(&format!("minimax:{depth}")),
            Self::Mcts(Playouts::DEFAULT) => f.pad("mcts"),
            Self::Mcts(Playouts(count)) => f.pad(&format!("mcts:{count}")),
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
    #[error(
        "no such strategy; choose from level:1 to level:10, easy, medium, hard, {}, mcts",
        ladder_names()
    )]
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
    /// The playouts of `mcts` are no number or out of range.
    #[error("the playouts of mcts are a number from 1 to {}", Playouts::MAX)]
    Playouts,
}

/// The names of [`Opponent::LADDER`], separated by commas.
fn ladder_names() -> String {
    let names: Vec<String> = Opponent::LADDER.iter().map(Opponent::to_string).collect();
    names.join(", ")
}

impl FromStr for Opponent {
    type Err = ParseOpponentError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = text.trim().to_ascii_lowercase();
        if let Some(depth) = name.strip_prefix("minimax:") {
            let depth = depth.parse().ok().and_then(Depth::new);
            return depth.map(Self::Minimax).ok_or(ParseOpponentError::Depth);
        }
        if name == "mcts" {
            return Ok(Self::Mcts(Playouts::DEFAULT));
        }
        if let Some(count) = name.strip_prefix("mcts:") {
            let playouts = count.parse().ok().and_then(Playouts::new);
            return playouts.map(Self::Mcts).ok_or(ParseOpponentError::Playouts);
        }
        if let Some(number) = name.strip_prefix("level:") {
            let level = number.parse().ok().and_then(Level::new);
            return level.map(Self::Level).ok_or(ParseOpponentError::Level);
        }
        if let Some(&(_, level)) = Level::NAMES.iter().find(|(word, _)| *word == name) {
            return Ok(Self::Level(level));
        }
        let known = Self::LADDER.iter().find(|opponent| opponent.to_string() == name);
        known.copied().ok_or(ParseOpponentError::Unknown)
    }
}
