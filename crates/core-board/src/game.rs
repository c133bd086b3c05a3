//! A position together with the moves that led to it, and the move-list notation.

use std::fmt;
use std::str::FromStr;

use crate::{Column, FenError, PlayError, Position, Row};

/// A sequence of legal moves. The default starts from the empty board.
///
/// It is shown as its column numbers (`4453`). It parses from that form, from numbers separated
/// by white space, commas or semicolons, and from `start` for no moves.
///
/// The format `{:#}` also shows a start other than the empty board, as in
/// `7/7/7/7/7/rry4 y 2 moves 45`. That parses back to the same game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Game {
    position: Position,
    moves: Vec<Column>,
    /// The position before each move.
    earlier: Vec<Position>,
}

impl Game {
    /// A game with no moves yet that begins at `start`.
    pub fn starting_at(start: Position) -> Self {
        Self { position: start, ..Self::default() }
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        self.earlier.first().copied().unwrap_or(self.position)
    }

    /// The position after the last move.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The moves so far, oldest first.
    pub fn moves(&self) -> &[Column] {
        &self.moves
    }

    /// Each move, oldest first, with the position in which it was played.
    pub fn turns(&self) -> impl Iterator<Item = (Position, Column)> + '_ {
        self.earlier.iter().copied().zip(self.moves.iter().copied())
    }

    /// Drops the mover's disc in `column` and records the move.
    ///
    /// # Errors
    /// If the game is over or the column is full; the game is then unchanged.
    pub fn play(&mut self, column: Column) -> Result<(), PlayError> {
        let next = self.position.play(column)?;
        self.earlier.push(std::mem::replace(&mut self.position, next));
        self.moves.push(column);
        Ok(())
    }

    /// Takes back the last move and returns it, or returns `None` if there is none.
    pub fn undo(&mut self) -> Option<Column> {
        self.position = self.earlier.pop()?;
        self.moves.pop()
    }

    /// This game as it was after its first `moves` moves, or whole if it has no more.
    #[must_use]
    pub fn truncated(&self, moves: usize) -> Self {
        let mut game = self.clone();
        while game.moves.len() > moves {
            game.undo();
        }
        game
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() && self.start() != Position::default() {
            write!(f, "{}{}", self.start(), if self.moves.is_empty() { "" } else { " moves " })?;
        }
        self.moves.iter().try_for_each(|column| write!(f, "{column}"))
    }
}

/// Why a text is not a list of moves. Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseMovesError {
    /// The move with this number is this character, which names no column.
    #[error("move {0}: {1:?} is not a column; write moves as numbers from 1 to 7, like 4453")]
    NotAColumn(usize, char),
    /// The move with this number breaks the rules.
    #[error("move {0}: {1}")]
    Illegal(usize, PlayError),
    /// The text starts like a FEN, and is none.
    #[error(transparent)]
    Start(FenError),
}

impl FromStr for Game {
    type Err = ParseMovesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut game = Self::default();
        if text.trim().eq_ignore_ascii_case("start") {
            return Ok(game);
        }
        let mut moves = text;
        if text.matches('/').count() >= Row::ALL.len() - 1 {
            let fen;
            (fen, moves) = text.split_once("moves").unwrap_or((text, ""));
            game = Self::starting_at(fen.parse().map_err(ParseMovesError::Start)?);
        }
        let symbols = moves.chars().filter(|&c| !(c.is_whitespace() || c == ',' || c == ';'));
        for (number, symbol) in (1..).zip(symbols) {
            let column =
                Column::from_digit(symbol).ok_or(ParseMovesError::NotAColumn(number, symbol))?;
            game.play(column).map_err(|error| ParseMovesError::Illegal(number, error))?;
        }
        Ok(game)
    }
}
