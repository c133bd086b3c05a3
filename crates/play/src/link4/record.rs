//! A game of Link 4 at rest.

use std::time::Duration;

use ai::link4::Level;
use core_board::{Outcome, Player, Variant, VariantGame};

use super::players::{Computer, Opponent, Seats};

/// The players, the seed and the moves of one game.
#[derive(Clone, Debug, PartialEq)]
pub struct Link4Record {
    /// With the side that it plays.
    pub(crate) computer: Option<(Computer, Player)>,
    pub(super) seed: u64,
    pub(super) game: VariantGame,
    pub(super) move_time: Duration,
}

impl Link4Record {
    /// The [`Link4Record::move_time`] of a new record.
    pub const MOVE_TIME: Duration = Duration::from_secs(1);

    /// A game that goes on from `game`, against a `computer` that draws on `seed`, or else
    /// between two people.
    pub fn new(computer: Option<Computer>, game: VariantGame, seed: u64) -> Self {
        let mover = game.position().mover();
        let seated = |computer: Computer| {
            let side = if computer.starts { mover } else { mover.opponent() };
            (computer, side)
        };
        Self { computer: computer.map(seated), seed, game, move_time: Self::MOVE_TIME }
    }

    /// This record with another [`Link4Record::move_time`].
    #[must_use]
    pub fn with_move_time(self, move_time: Duration) -> Self {
        Self { move_time, ..self }
    }

    /// What an outside program gets for each move. On a board other than the standard one, so do
    /// `perfect`, hints and reviews.
    pub fn move_time(&self) -> Duration {
        self.move_time
    }

    /// How the computer plays, unless two people do.
    pub fn computer(&self) -> Option<&Computer> {
        self.computer.as_ref().map(|(computer, _)| computer)
    }

    /// Who sits where.
    pub fn seats(&self) -> Seats {
        self.computer.as_ref().map_or(Seats::Neutral, |(_, side)| Seats::HumanIs(side.opponent()))
    }

    /// What fixes the computer's random choices.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The moves so far.
    pub fn game(&self) -> &VariantGame {
        &self.game
    }

    /// The level after the one that this game was won against, if there is one.
    pub fn next_level(&self) -> Option<Level> {
        let (computer, side) = self.computer.as_ref()?;
        let has_won = self.game.position().outcome() == Some(Outcome::Win(side.opponent()));
        match computer.opponent {
            Opponent::BuiltIn(ai::link4::Opponent::Level(level)) if has_won => level.next(),
            _ => None,
        }
    }

    /// `against minimax`, or `for two players`, after `on 8x7` unless the board is the standard one.
    pub fn pairing(&self) -> String {
        let players = self.computer().map_or("for two players".into(), |computer| {
            format!("against {}", computer.opponent.name())
        });
        match self.game.variant() {
            Variant::STANDARD => players,
            variant => format!("on {variant} {players}"),
        }
    }
}
