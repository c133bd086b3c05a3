//! A game on any board: a position together with the moves that led to it.

use crate::{Board, Column, PlayError, Variant};

/// A sequence of legal moves in any [`Variant`]. The default starts from the empty standard board.
///
/// It is shown as its moves: digits on up to nine columns (`4453`), and letters on ten (`ddjc`).
/// The format `{:#}` also shows a start other than the empty board, as in
/// `7/7/7/7/7/rry4 y 2 moves 45`. [`VariantGame::parse`] reads both. [`Game`](crate::Game) is the
/// same for the standard board alone.
///
/// ```
/// use core_board::VariantGame;
///
/// let mut game = VariantGame::parse("10x7 connect 5".parse()?, "4,10,3")?;
/// assert_eq!(game.to_string(), "djc");
/// game.undo();
/// assert_eq!(game.position().disc_count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct VariantGame {
    position: Board,
    moves: Vec<Column>,
    /// The board before each move.
    earlier_boards: Vec<Board>,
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
        self.earlier_boards.first().copied().unwrap_or(self.position)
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
        self.earlier_boards.iter().copied().zip(self.moves.iter().copied())
    }

    /// Drops the mover's disc in `column` and records the move.
    ///
    /// # Errors
    /// As for [`Board::play`]; the game is then unchanged.
    pub fn play(&mut self, column: Column) -> Result<(), PlayError> {
        let next = self.position.play(column)?;
        self.earlier_boards.push(self.position);
        self.moves.push(column);
        self.position = next;
        Ok(())
    }

    /// Reserves memory for this many `moves`, but never for more than the board has cells.
    pub(crate) fn reserve(&mut self, moves: usize) {
        let moves = moves.min(self.variant().cell_count() as usize);
        self.moves.reserve(moves);
        self.earlier_boards.reserve(moves);
    }

    /// Takes back the last move and returns it, or returns `None` if there is none.
    pub fn undo(&mut self) -> Option<Column> {
        self.position = self.earlier_boards.pop()?;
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
