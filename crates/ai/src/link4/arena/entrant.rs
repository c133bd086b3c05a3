//! Who plays.

use std::fmt;
use std::time::Duration;

use core_board::{Column, VariantGame};
use web_time::Instant;

use crate::link4::standard::Widened;
use crate::link4::{Link4, VariantLink4};
use crate::{Context, Strategy};

pub(super) type Player = Box<dyn Strategy<VariantLink4>>;

/// A named strategy in a match.
pub struct Entrant {
    name: String,
    make: Box<dyn Fn() -> Player + Sync>,
}

impl Entrant {
    /// An entrant called `name`. Each thread of a match calls `make` for a player of its own. On
    /// a board other than the standard one, it forfeits.
    pub fn new(
        name: impl Into<String>,
        make: impl Fn() -> Box<dyn Strategy<Link4>> + Sync + 'static,
    ) -> Self {
        Self::for_any_variant(name, move || Box::new(Widened(make())))
    }

    /// [`Entrant::new`], for a strategy that plays on any board.
    pub fn for_any_variant(
        name: impl Into<String>,
        make: impl Fn() -> Box<dyn Strategy<VariantLink4>> + Sync + 'static,
    ) -> Self {
        Self { name: name.into(), make: Box::new(make) }
    }

    pub(super) fn player(&self) -> Player {
        (self.make)()
    }

    /// The name that this entrant was given.
    pub fn name(&self) -> &str {
        &self.name
    }
}

impl fmt::Debug for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entrant").field("name", &self.name).finish_non_exhaustive()
    }
}

/// The legal move that `player` makes in `game` and the time for it, or why it makes none.
pub(super) fn ask(
    player: &mut Player,
    game: &VariantGame,
    context: &mut Context,
) -> Result<(Column, Duration), String> {
    let started = Instant::now();
    let choice = player.choose(game, context);
    let taken = context.time_taken.take().unwrap_or_else(|| started.elapsed());
    let column = choice.map_err(|error| error.to_string())?.play;
    game.position().play(column).map_err(|error| format!("it played an illegal move: {error}"))?;
    Ok((column, taken))
}
