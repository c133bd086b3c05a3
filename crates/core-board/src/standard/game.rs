//! A game on the standard board, as an adapter over [`VariantGame`].

use std::fmt;
use std::str::FromStr;

use super::position::Position;
use crate::{Column, ParseMovesError, PlayError, Variant, VariantGame};

/// A sequence of legal moves on the standard board. The default starts from the empty board.
///
/// It is shown as its column numbers (`4453`), and parses as in [`VariantGame::parse`].
///
/// The format `{:#}` also shows a start other than the empty board, as in
/// `7/7/7/7/7/rry4 y 2 moves 45`. That parses back to the same game.
///
/// ```
/// use core_board::Game;
///
/// let mut game: Game = "4 4 5 3".parse()?;
/// game.undo();
/// assert_eq!(game.to_string(), "445");
/// # Ok::<(), core_board::ParseMovesError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Game(VariantGame);

impl Game {
    /// A game with no moves yet that begins at `start`.
    pub fn starting_at(start: Position) -> Self {
        Self(VariantGame::starting_at(start.to_board()))
    }

    /// Converts `game` to this type, or returns `None` unless its variant is the standard one.
    pub fn from_variant_game(game: VariantGame) -> Option<Self> {
        (game.variant() == Variant::STANDARD).then_some(Self(game))
    }

    /// This game as the general type.
    pub fn as_variant_game(&self) -> &VariantGame {
        &self.0
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        Position::from_standard_board(self.0.start())
    }

    /// The position after the last move.
    pub fn position(&self) -> Position {
        Position::from_standard_board(self.0.position())
    }

    /// The moves so far, oldest first.
    pub fn moves(&self) -> &[Column] {
        self.0.moves()
    }

    /// Each move, oldest first, with the position in which it was played.
    pub fn turns(&self) -> impl Iterator<Item = (Position, Column)> + '_ {
        self.0.turns().map(|(board, column)| (Position::from_standard_board(board), column))
    }

    /// Drops the mover's disc in `column` and records the move.
    ///
    /// # Errors
    /// As for [`Position::play`]; the game is then unchanged.
    pub fn play(&mut self, column: Column) -> Result<(), PlayError> {
        self.0.play(column)
    }

    /// Takes back the last move and returns it, or returns `None` if there is none.
    pub fn undo(&mut self) -> Option<Column> {
        self.0.undo()
    }

    /// This game as it was after its first `moves` moves, or whole if it has no more.
    #[must_use]
    pub fn truncated(&self, moves: usize) -> Self {
        Self(self.0.truncated(moves))
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Game {
    type Err = ParseMovesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        VariantGame::parse(Variant::STANDARD, text).map(Self)
    }
}
