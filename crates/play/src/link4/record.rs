//! The record of a game of Link 4: the plain data that is stored, and that a session starts from.

use std::time::Duration;

use ai::link4::Level;
use core_board::{Column, Outcome, Player, Variant, VariantGame};

use super::players::{Computer, Opponent, Seats};
use crate::friend::player::Friend;

/// The players, the seed and the moves of one game of Link 4, on any board.
#[derive(Clone, Debug, PartialEq)]
pub struct Link4Record {
    pub(crate) seating: Seating,
    pub(super) seed: u64,
    pub(super) game: VariantGame,
    pub(super) move_time: Duration,
}

/// Who plays against the person at the screen.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Seating {
    /// Another person at the same screen.
    SharedScreen,
    Computer(SeatedComputer),
    /// A friend who answers by link, and the side that they play.
    Friend(Friend, Player),
}

/// The computer player of one game, and the side that it plays there.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SeatedComputer {
    pub computer: Computer,
    pub side: Player,
}

impl Link4Record {
    /// The [`Link4Record::move_time`] of a new record.
    pub const MOVE_TIME: Duration = Duration::from_secs(1);

    /// Makes the record of a game that goes on from the end of `game`.
    ///
    /// Without a `computer`, two people play. Otherwise [`Computer::starts`] decides who has the
    /// side that is to move, and `seed` fixes the computer's random choices.
    pub fn new(computer: Option<Computer>, game: VariantGame, seed: u64) -> Self {
        let mover = game.position().mover();
        let seating = computer.map_or(Seating::SharedScreen, |computer| {
            let side = if computer.starts { mover } else { mover.opponent() };
            Seating::Computer(SeatedComputer { computer, side })
        });
        Self { seating, seed, game, move_time: Self::MOVE_TIME }
    }

    /// Makes the record of a new game on `variant` against a friend who answers by link. The player
    /// starts. `seed` must be random, and tells this game's links from those of any other.
    pub fn by_link(variant: Variant, seed: u64) -> Self {
        Self::after_friend(Friend::unknown(seed), VariantGame::new(variant))
    }

    /// Makes the record of a game against `friend`, in which the player has the side to move.
    pub(crate) fn after_friend(friend: Friend, game: VariantGame) -> Self {
        let friends_side = game.position().mover().opponent();
        Self { seating: Seating::Friend(friend, friends_side), ..Self::new(None, game, 0) }
    }

    /// Returns the other player, if this is a game by link.
    pub fn friend(&self) -> Option<&Friend> {
        match &self.seating {
            Seating::Friend(friend, _) => Some(friend),
            _ => None,
        }
    }

    /// Returns the side that the friend plays, if this is a game by link.
    pub fn friends_side(&self) -> Option<Player> {
        match self.seating {
            Seating::Friend(_, side) => Some(side),
            _ => None,
        }
    }

    /// Returns whether this is a game by link whose last move is the player's own, so that they
    /// have a link to send.
    pub fn awaits_friend(&self) -> bool {
        self.friends_side() == Some(self.game.position().mover())
    }

    pub(crate) fn seated_computer(&self) -> Option<&SeatedComputer> {
        match &self.seating {
            Seating::Computer(seated) => Some(seated),
            _ => None,
        }
    }

    /// Returns this record with another [`Link4Record::move_time`].
    #[must_use]
    pub fn with_move_time(self, move_time: Duration) -> Self {
        Self { move_time, ..self }
    }

    /// Returns the time that an outside program gets for each move.
    ///
    /// On a board other than the standard one, it also limits `perfect`, hints and reviews.
    pub fn move_time(&self) -> Duration {
        self.move_time
    }

    /// Returns the settings of the computer player, or `None` if two people play.
    pub fn computer(&self) -> Option<&Computer> {
        self.seated_computer().map(|seated| &seated.computer)
    }

    /// Returns which sides are played by humans.
    pub fn seats(&self) -> Seats {
        match self.seated_computer() {
            Some(seated) => Seats::HumanIs(seated.side.opponent()),
            None => Seats::Neutral,
        }
    }

    /// Returns the seed that fixes the computer's random choices.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Returns the starting position and the moves so far.
    pub fn game(&self) -> &VariantGame {
        &self.game
    }

    /// Returns the next level, if the human has won this game against a level that is not the last.
    pub fn next_level(&self) -> Option<Level> {
        let SeatedComputer { computer, side } = self.seated_computer()?;
        let human_has_won = self.outcome() == Some(Outcome::Win(side.opponent()));
        match computer.opponent {
            Opponent::BuiltIn(ai::link4::Opponent::Level(level)) if human_has_won => level.next(),
            _ => None,
        }
    }

    /// Returns a phrase that says who plays, such as `against minimax` or `for two players`.
    ///
    /// A board other than the standard one comes first, as in `on 8x7 against minimax`.
    pub fn pairing(&self) -> String {
        let players = match &self.seating {
            Seating::Computer(seated) => format!("against {}", seated.computer.opponent.name()),
            Seating::Friend(friend, _) => format!("by link with {friend}"),
            Seating::SharedScreen => "for two players".into(),
        };
        match self.game.variant() {
            Variant::STANDARD => players,
            variant => format!("on {variant} {players}"),
        }
    }

    /// Returns the computer's strategy, or `None` if two people play.
    pub(crate) fn opponent(&self) -> Option<&Opponent> {
        self.computer().map(|computer| &computer.opponent)
    }

    /// Returns whether the game began on a board that had discs.
    pub(crate) fn starts_from_position(&self) -> bool {
        self.game.start().disc_count() > 0
    }

    /// Returns whether a human has moved, or has set up the starting position.
    pub(crate) fn has_begun(&self) -> bool {
        // The computer makes at most the first move on its own.
        let first_mover = self.game.start().mover();
        let computer_moves = if self.seats().is_human(first_mover) { 0 } else { 1 };
        self.starts_from_position() || self.game.moves().len() > computer_moves
    }

    /// Returns one character for each move: the number of its column, or `a` for the tenth.
    pub(crate) fn move_characters(&self) -> String {
        let character = |column: &Column| char::from(b"123456789a"[column.index()]);
        self.game.moves().iter().map(character).collect()
    }

    /// Returns how the game has ended, or `None` while it goes on.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.game.position().outcome()
    }
}
