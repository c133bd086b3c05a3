//! The commands that a Link 4 session takes, and the events that it returns.

use core_board::{Column, VariantGame};

use crate::record::Record;

/// An action that a player can ask of a [`Link4Session`](super::Link4Session).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Drops the human's disc in this column.
    Drop(Column),
    /// Takes back the last human move, and any reply to it.
    Undo,
    /// Plays the moves that the last undo took back.
    Redo,
    /// Asks for the value of each column in the current position.
    Hint,
    /// Turns automatic hints, which come on every human turn, on or off.
    KeepHints(bool),
    /// Asks for a review of the moves so far. The computer does not move until that is closed.
    Review,
    /// Closes the review, or stops waiting for it.
    CloseReview,
    /// Shows the reviewed move with this index, from 0.
    ShowMove(usize),
    /// Steps this many moves along the shown line of play, or back if it is negative.
    StepLine(isize),
    /// Shows the line of a better move in place of the shown one, or goes back to that one.
    ShowBetter(bool),
    /// Turns the marks on the board's threats on or off. During a game, they count as a hint.
    ShowThreats(bool),
    /// Starts a new game that keeps this many moves from the start of the current one.
    PlayOnFrom(usize),
    /// Starts a new game just before the review's
    /// [turning point](super::review_words::turning_point).
    Retry,
    /// Starts a new game at the end of the given one, with the human to move.
    Open(VariantGame),
    /// Starts the next game from the empty board, once this one is over.
    Rematch,
    /// Starts the next game against the next level, after a win against a level.
    NextLevel,
}

/// A change in a [`Link4Session`](super::Link4Session).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A human has played this column.
    Dropped(Column),
    /// The computer has played this column.
    Replied(Column),
    /// An undo, a redo or a new game has changed the board.
    Rearranged,
    /// A new game has replaced the one in this record, which the front end should store.
    SetAside(Record),
    /// [`Link4Session::hint`](super::Link4Session::hint) is ready.
    Hinted,
    /// [`Link4Session::review`](super::Link4Session::review) is ready.
    Reviewed,
    /// [`Link4Session::shown`](super::Link4Session::shown) has changed.
    Shown,
    /// The marks on the threats have been turned on or off.
    ThreatsSwitched,
}
