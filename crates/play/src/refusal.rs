//! Why a command is not carried out, and why a game cannot go on.

use core_board::{Column, PlayError, SetupError};
use core_scoring::{ClueError, CodeError, FeedbackError, GuessError};

/// Why a command changed nothing. It is shown as a phrase for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The next game must wait for the end of this one.
    #[error("finish this game first")]
    GameNotOver,
    /// The computer's move or guess must come first.
    #[error("the computer is still thinking")]
    Thinking,
    /// This column takes no more discs.
    #[error("column {0} is full; choose another")]
    ColumnFull(Column),
    /// The board has only this many columns.
    #[error("columns are numbered 1 to {0}")]
    NoSuchColumn(u32),
    /// There is no such thing (a move, a guess, feedback) to take back.
    #[error("there is no {0} to take back")]
    NothingToUndo(&'static str),
    /// There is no such thing to redo.
    #[error("there is no {0} to redo")]
    NothingToRedo(&'static str),
    /// There is no such thing to review.
    #[error("there is no {0} to review")]
    NothingToReview(&'static str),
    /// No review of the game as it stands has found a turning point.
    #[error("there is no turning point to go back to; a review finds it")]
    NoTurningPoint,
    /// The game has not been won against a level that has a next one.
    #[error("win against a level first")]
    NoNextLevel,
    /// The command needs a review of the game as it stands.
    #[error("review the game first")]
    NoReview,
    /// The game has only this many moves.
    #[error("give the number of a move, from 1 to {0}")]
    NoSuchMove(usize),
    /// A line of moves goes no further that way.
    #[error("there is no further move that way")]
    EndOfLine,
    /// The command needs a variation, or that one is shown.
    #[error("this is the main line; play another move to start a variation")]
    NoVariation,
    /// The command needs the editor.
    #[error("open the editor first")]
    NotEditing,
    /// The command must wait until the editor is closed.
    #[error("finish the position first")]
    Editing,
    /// This column has no disc to take.
    #[error("column {0} is empty")]
    ColumnEmpty(Column),
    /// The editor's board is no position.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// There is no puzzle to work on, or no further one.
    #[error("there is no puzzle left")]
    NoPuzzle,
    /// The puzzle has been solved, or its solution shown.
    #[error("this puzzle is done")]
    PuzzleDone,
    /// An undo would let the player guess a secret that they have seen.
    #[error("the code has been shown, so this game cannot go back")]
    CodeShown,
    /// An undo would change a result that is compared with somebody else's.
    #[error("every guess counts in this game, so none can be taken back")]
    GuessStands,
    /// The other player has yet to set the code.
    #[error("the code is not set yet")]
    NoSecret,
    /// There is a code to break already.
    #[error("the code is set already")]
    SecretSet,
    /// A row has an empty hole.
    #[error("fill every peg first")]
    PegMissing,
    /// The text or the pegs are no code of this game.
    #[error(transparent)]
    Code(#[from] CodeError),
    /// The text or the numbers are no feedback of this game.
    #[error(transparent)]
    Feedback(#[from] FeedbackError),
    /// The clues conflict, or one is being corrected.
    #[error("correct the clue first, or type undo")]
    ClueUnsettled,
    /// Feedback came with no guess before it.
    #[error("no guess is waiting for feedback")]
    NoGuessWaiting,
    /// A correction came before any clue.
    #[error("there is no clue to correct yet")]
    NoClueYet,
    /// A correction names none of this many clues.
    #[error("give the number of the wrong clue, from 1 to {0}")]
    NoSuchClue(usize),
    /// In a list, the clue with this number has only a guess.
    #[error("clue {0} has no feedback; write it like RRYY=10")]
    NoFeedback(usize),
    /// A list has this many clues, where the rules allow that many.
    #[error("there are {0} clues, and the rules allow {1} guesses")]
    TooManyClues(usize, usize),
    /// In a list of such things, the one with this number is refused.
    #[error("{0} {1}: {2}")]
    InList(&'static str, usize, Box<Self>),
}

impl From<PlayError> for Refusal {
    fn from(error: PlayError) -> Self {
        match error {
            PlayError::ColumnFull(column) => Self::ColumnFull(column),
            PlayError::OffBoard(_, variant) => Self::NoSuchColumn(variant.width()),
            _ => Self::GameOver,
        }
    }
}

impl From<GuessError> for Refusal {
    fn from(error: GuessError) -> Self {
        match error {
            GuessError::Code(error) => Self::Code(error),
            _ => Self::GameOver,
        }
    }
}

impl From<ClueError> for Refusal {
    fn from(error: ClueError) -> Self {
        match error {
            ClueError::Guess(error) => Self::Code(error),
            ClueError::Feedback(error) => Self::Feedback(error),
            _ => Self::NoGuessWaiting,
        }
    }
}

/// A search that the game needs has failed, as when an outside engine crashes. It is shown as the
/// cause. The game's record is as it was before that search.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize)]
#[error("{0}")]
pub struct Breakdown(pub(crate) String);

impl Breakdown {
    pub(crate) fn of(cause: impl std::fmt::Display) -> Self {
        Self(cause.to_string())
    }

    pub(crate) fn of_opponent(cause: impl std::fmt::Display) -> Self {
        Self(format!("the opponent cannot go on: {cause}"))
    }
}
