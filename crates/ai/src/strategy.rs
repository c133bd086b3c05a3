//! The trait that every computer player implements, with the types that it takes and returns.

use std::time::Duration;

use crate::{Clock, Limits, Rng};

/// A game that strategies can play: [`Link4`](crate::link4::Link4) or
/// [`Mastermind`](crate::mastermind::Mastermind).
pub trait Game {
    /// Everything that a player may know about a game in progress.
    type View;
    /// What a player does on a turn.
    type Move;

    /// Draws one of the legal moves in `view` from `rng`, or returns `None` if the game is over.
    fn random_move(view: &Self::View, rng: &mut Rng) -> Option<Self::Move>;
}

/// A way to choose moves in the game `G`.
///
/// The documentation of [`mastermind`](crate::mastermind) has an example of a strategy.
pub trait Strategy<G: Game>: Send {
    /// Chooses a legal move for `view`. All randomness comes from `context`, and a long search
    /// watches its limits.
    ///
    /// # Errors
    /// If there is no move to make, or the strategy cannot find one.
    fn choose(
        &mut self,
        view: &G::View,
        context: &mut Context,
    ) -> Result<Choice<G::Move>, StrategyError>;

    /// Forgets whatever belongs to the last game. By default there is nothing to forget.
    fn new_game(&mut self) {}
}

/// What a strategy may use while it chooses.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Context {
    /// The only source of randomness that the strategy may use.
    pub rng: Rng,
    /// The limits at which a search must end.
    pub limits: Limits,
    /// The number of positions visited so far. A strategy that searches may add to it.
    pub nodes: u64,
    /// How the strategy rates the game after its latest choice. Setting this is optional.
    pub outlook: Option<Outlook>,
    /// In a game with clocks, the player's own clock and then the opponent's. The deadline in
    /// `limits` is then only a fair share of the player's time.
    pub clocks: Option<[Clock; 2]>,
    /// How long the latest choice took, if the strategy knows that better than its caller does. For
    /// example, a strategy that runs another program can leave out the time to start it.
    pub time_taken: Option<Duration>,
}

/// How a game stands for the player who chooses a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outlook {
    /// The player can force a win within this many moves of their own.
    WinsIn(u32),
    /// The opponent can force a win within this many moves of their own.
    LosesIn(u32),
    /// No forced win is known. A value above 0 favours the player. The units are the strategy's
    /// own.
    Estimate(i32),
}

impl Context {
    /// Creates a context that draws from `rng` and has no limits.
    pub fn new(rng: Rng) -> Self {
        Self {
            rng,
            limits: Limits::default(),
            nodes: 0,
            outlook: None,
            clocks: None,
            time_taken: None,
        }
    }
}

/// The move that a strategy has chosen, and whether it is known to be the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Choice<M> {
    /// The move to make.
    pub play: M,
    /// Whether it is proved that no move is better.
    pub proved: bool,
}

impl<M> Choice<M> {
    /// Chooses `play`, with no claim that it is the best.
    pub const fn estimated(play: M) -> Self {
        Self { play, proved: false }
    }

    /// Chooses `play`, which is proved to be as good as any move.
    pub const fn proved(play: M) -> Self {
        Self { play, proved: true }
    }
}

/// Why a strategy gave no move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StrategyError {
    /// The game is over, or no code fits the clues.
    #[error("there is no move to make")]
    NoMove,
    /// A limit was reached before there was an answer.
    #[error("the search was stopped")]
    Stopped,
    /// The strategy cannot play, for this reason.
    #[error("{0}")]
    Failed(String),
}

/// The strategy that plays a random legal move, in either game.
#[derive(Clone, Copy, Debug, Default)]
pub struct Random;

impl<G: Game> Strategy<G> for Random {
    fn choose(
        &mut self,
        view: &G::View,
        context: &mut Context,
    ) -> Result<Choice<G::Move>, StrategyError> {
        let play = G::random_move(view, &mut context.rng).ok_or(StrategyError::NoMove)?;
        Ok(Choice::estimated(play))
    }
}
