//! What goes into a Link 4 session, and what comes out.

use core_board::{Column, VariantGame};

use crate::record::Record;

/// What a player can ask for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Drops the human's disc in this column.
    Drop(Column),
    /// Takes back the last human move, and any reply to it.
    Undo,
    /// Plays the moves that the last undo took back.
    Redo,
    /// Scores the columns of this position.
    Hint,
    /// Scores the columns on every human turn from now on, or stops that.
    KeepHints(bool),
    /// Judges the moves so far. The computer waits meanwhile.
    Review,
    /// Drops the review, or gives up waiting for it.
    CloseReview,
    /// Shows the review's move with this index.
    ShowMove(usize),
    /// Shows so many moves more, or fewer, of the best play after the shown move.
    StepLine(isize),
    /// Goes on from the position after this many moves, as a new game.
    PlayOnFrom(usize),
    /// Goes on from the review's turning point, as a new game.
    Retry,
    /// Goes on from the end of this game, as a new one in which the human moves next.
    Open(VariantGame),
    /// Starts the next game from the empty board, once this one is over.
    Rematch,
    /// Starts it against the next level, after a win.
    NextLevel,
}

/// What has happened.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A human has played this column.
    Dropped(Column),
    /// The computer has.
    Replied(Column),
    /// The board has changed in another way: by an undo, a redo or a new game.
    Rearranged,
    /// A new game has taken the place of this one, which the front end should keep.
    SetAside(Record),
    /// [`Link4Session::hint`](super::Link4Session::hint) is ready.
    Hinted,
    /// [`Link4Session::review`](super::Link4Session::review) is ready.
    Reviewed,
    /// [`Link4Session::shown`](super::Link4Session::shown) has changed.
    Shown,
}
