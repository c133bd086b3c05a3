//! A board together with the moves that led to it.

use crate::{Board, Column, PlayError, Variant};

/// A sequence of legal moves in any [`Variant`]. The default starts from the empty standard board.
///
/// It is shown as its moves: digits on up to nine columns (`4453`), and letters on ten (`ddjc`).
/// The format `{:#}` also shows a start other than the empty board, as in
/// `7/7/7/7/7/rry4 y 2 moves 45`. [`VariantGame::parse`] reads both.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct VariantGame {
    position: Board,
    moves: Vec<Column>,
    /// The board before each move.
    earlier: Vec<Board>,
}

impl VariantGame {
    /// A game of `variant` with no moves yet.
    pub fn new(variant: Variant) -> Self {
        Self::starting_at(Board::empty(variant))
    }

    /// A game with no moves yet that begins at `start`.
    pub fn starting_at(start: Board) -> Self {
        Self { position: start, ..Self::default() }
    }

    /// The rules of this game.
    pub fn variant(&self) -> Variant {
        self.position.variant()
    }

    /// The board before the first move.
    pub fn start(&self) -> Board {
        self.earlier.first().copied().unwrap_or(self.position)
    }

    /// The board after the last move.
    pub fn position(&self) -> Board {
        self.position
    }

    /// The moves so far, oldest first.
    pub fn moves(&self) -> &[Column] {
        &self.moves
    }

    /// Each move, oldest first, with the board on which it was played.
    pub fn turns(&self) -> impl DoubleEndedIterator<Item = (Board, Column)> + '_ {
        self.earlier.iter().copied().zip(self.moves.iter().copied())
    }

    /// Drops the mover's disc in `column` and records the move.
    ///
    /// # Errors
    /// As for [`Board::play`]; the game is then unchanged.
    pub fn play(&mut self, column: Column) -> Result<(), PlayError> {
        let next = self.position.play(column)?;
        self.earlier.push(std::mem::replace(&mut self.position, next));
        self.moves.push(column);
        Ok(())
    }

    /// Makes room for so many `moves`, as far as the board has any.
    pub(crate) fn reserve(&mut self, moves: usize) {
        let moves = moves.min(self.variant().cell_count() as usize);
        self.moves.reserve(moves);
        self.earlier.reserve(moves);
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
