//! A game of Link 4 at rest.

use core_board::{Game, Player};

use super::players::{Computer, Seats};

/// The players, the seed and the moves of one game.
#[derive(Clone, Debug, PartialEq)]
pub struct Link4Record {
    /// With the side that it plays.
    pub(super) computer: Option<(Computer, Player)>,
    pub(super) seed: u64,
    pub(super) game: Game,
}

impl Link4Record {
    /// A game that goes on from `game`, against a `computer` that draws on `seed`, or else
    /// between two people.
    pub fn new(computer: Option<Computer>, game: Game, seed: u64) -> Self {
        let mover = game.position().mover();
        let seated = |computer: Computer| {
            let side = if computer.starts { mover } else { mover.opponent() };
            (computer, side)
        };
        Self { computer: computer.map(seated), seed, game }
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
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// `against minimax`, or `for two players`.
    pub fn pairing(&self) -> String {
        self.computer()
            .map_or("for two players".into(), |computer| format!("against {}", computer.opponent))
    }
}
