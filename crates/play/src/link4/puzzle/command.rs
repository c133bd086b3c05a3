//! The commands that a series of puzzles takes, and the states that it goes through.

use ai::link4::{Difficulty, JudgedMove};
use core_board::Column;

/// An action that a player can ask of a [`PuzzleSession`](super::PuzzleSession).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Tries a move in this column.
    Try(Column),
    /// Asks for a nudge, and after that to be told a right move.
    Hint,
    /// Gives up, and plays the solution on the board.
    Solve,
    /// Goes on to the next puzzle.
    Next,
    /// Goes on to the next generated puzzle, with this difficulty. A series of blunders refuses it.
    NextOf(Difficulty),
    /// Goes on as [`Command::NextOf`] does, but from now on the puzzles follow the player's rating.
    NextByRating,
}

/// The state of the current puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum State {
    /// A job is finding the puzzle.
    Finding,
    /// There is no puzzle, because the player's games have no suitable blunder.
    Missing,
    /// The puzzle waits for the first move.
    Posed,
    /// A job is checking the move in this column.
    Checking(Column),
    /// The last move was right, and the opponent has replied in this column.
    Answered(Column),
    /// This move was wrong, and has not been played.
    Wrong(JudgedMove),
    /// The player has been told what to look for.
    Nudged,
    /// The player has been told that this column is right.
    Hinted(Column),
    /// The player has solved the puzzle.
    Solved,
    /// The player has given up.
    GivenUp,
}
