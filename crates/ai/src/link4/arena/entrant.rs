//! The entrants of a match, and the players that make their moves.
//!
//! A player may remember its game, so threads cannot share one. An entrant is therefore a name and
//! a function that makes players, and each thread makes its own.

use std::fmt;
use std::time::Duration;

use core_board::{Column, VariantGame};
use web_time::Instant;

use super::forfeit::{Forfeit, ForfeitCause};
use crate::link4::strategies::adapters::AsVariantStrategy;
use crate::link4::{Link4, VariantLink4};
use crate::{Context, Strategy};

/// A named strategy in a match.
pub struct Entrant {
    name: String,
    make_player: Box<dyn Fn() -> Box<dyn MatchPlayer> + Sync>,
}

impl Entrant {
    /// An entrant called `name`. Each thread of a match calls `make` for a player of its own. On
    /// a board other than the standard one, the entrant forfeits.
    pub fn new(
        name: impl Into<String>,
        make: impl Fn() -> Box<dyn Strategy<Link4>> + Sync + 'static,
    ) -> Self {
        Self::for_any_variant(name, move || Box::new(AsVariantStrategy(make())))
    }

    /// Like [`Entrant::new`], for a strategy that plays on any board.
    pub fn for_any_variant(
        name: impl Into<String>,
        make: impl Fn() -> Box<dyn Strategy<VariantLink4>> + Sync + 'static,
    ) -> Self {
        Self::for_player(name, move || Box::new(StrategyPlayer(make())))
    }

    /// Like [`Entrant::for_any_variant`], for a player that names the causes of its own forfeits.
    pub fn for_player(
        name: impl Into<String>,
        make: impl Fn() -> Box<dyn MatchPlayer> + Sync + 'static,
    ) -> Self {
        Self { name: name.into(), make_player: Box::new(make) }
    }

    /// The name that this entrant was given.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn new_player(&self) -> Box<dyn MatchPlayer> {
        (self.make_player)()
    }
}

impl fmt::Debug for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entrant").field("name", &self.name).finish_non_exhaustive()
    }
}

/// What a match asks for moves. It is a [`Strategy`] whose error is a [`Forfeit`].
///
/// Most players are simply strategies. Implement this trait for one that stands for an outside
/// program, which can fail in ways that a report should tell apart.
pub trait MatchPlayer: Send {
    /// Chooses a move in `game`, which is not over. The match checks that the move is legal.
    ///
    /// # Errors
    /// If the player has no move to give, and so loses the game.
    fn choose_move(&mut self, game: &VariantGame, context: &mut Context)
    -> Result<Column, Forfeit>;

    /// Forgets whatever belongs to the last game. By default there is nothing to forget.
    fn new_game(&mut self) {}
}

/// A strategy as a player. Each of its errors is a forfeit with that error's message.
struct StrategyPlayer(Box<dyn Strategy<VariantLink4>>);

impl MatchPlayer for StrategyPlayer {
    fn choose_move(
        &mut self,
        game: &VariantGame,
        context: &mut Context,
    ) -> Result<Column, Forfeit> {
        match self.0.choose(game, context) {
            Ok(choice) => Ok(choice.play),
            Err(error) => Err(ForfeitCause::Other(error.to_string()).into()),
        }
    }

    fn new_game(&mut self) {
        self.0.new_game();
    }
}

/// A legal move, and the time that a player took to choose it.
pub(super) struct TimedMove {
    pub column: Column,
    pub time_taken: Duration,
}

/// Asks `player` for its move in `game`, times it, and checks that it is legal.
pub(super) fn request_move(
    player: &mut dyn MatchPlayer,
    game: &VariantGame,
    context: &mut Context,
) -> Result<TimedMove, Forfeit> {
    let started = Instant::now();
    let answer = player.choose_move(game, context);
    let time_taken = context.time_taken.take().unwrap_or_else(|| started.elapsed());

    let column = answer?;
    game.position().play(column).map_err(ForfeitCause::IllegalMove)?;
    Ok(TimedMove { column, time_taken })
}
