//! The error of a command that a session does not carry out.

use core_board::{Column, PlayError, SetupError};
use core_scoring::{ClueError, CodeError, FeedbackError, GuessError, HardModeError};

/// The reason why a session refused a command, which has then changed nothing.
///
/// It is displayed as a phrase for the player.
/// [`Styled::warning`](crate::text::Styled::warning) makes a sentence of it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The next game must wait for the end of this one.
    #[error("finish this game first")]
    GameNotOver,
    /// The command must wait for a job, such as the computer's move or guess.
    #[error("the computer is still thinking")]
    Thinking,
    /// In a game by link, the friend is to move.
    #[error("it is your friend's move; send your link, and open the reply")]
    FriendsTurn,
    /// A game by link allows no advice while it is under way, and no undo at all.
    #[error("a game by link has no hints and no undos")]
    NoHelpByLink,
    /// This column is full.
    #[error("column {0} is full; choose another")]
    ColumnFull(Column),
    /// The column is off the board. The field is the width of the board.
    #[error("columns are numbered 1 to {0}")]
    NoSuchColumn(u32),
    /// There is nothing to take back. The field is the noun: `move`, `guess` or `feedback`.
    #[error("there is no {0} to take back")]
    NothingToUndo(&'static str),
    /// There is nothing to redo. The field is the noun: `move`, `guess` or `feedback`.
    #[error("there is no {0} to redo")]
    NothingToRedo(&'static str),
    /// There is nothing to review. The field is the noun: `move` or `guess`.
    #[error("there is no {0} to review")]
    NothingToReview(&'static str),
    /// The game has no review, or its review has found no turning point.
    #[error("there is no turning point to go back to; a review finds it")]
    NoTurningPoint,
    /// The game has not been won against a level that has a next one.
    #[error("win against a level first")]
    NoNextLevel,
    /// The command needs a review of the game as it stands.
    #[error("review the game first")]
    NoReview,
    /// The move is not in the game. The field is the number of moves that the game has.
    #[error("give the number of a move, from 1 to {0}")]
    NoSuchMove(usize),
    /// A step would pass the start or the end of a line of moves.
    #[error("there is no further move that way")]
    EndOfLine,
    /// The command needs a variation, but there is none or the main line is the current one.
    #[error("this is the main line; play another move to start a variation")]
    NoVariation,
    /// The command needs the position editor to be open.
    #[error("open the editor first")]
    NotEditing,
    /// The command must wait until the editor is closed.
    #[error("finish the position first")]
    Editing,
    /// This column has no disc to remove.
    #[error("column {0} is empty")]
    ColumnEmpty(Column),
    /// The discs in the editor do not make a legal position.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// There is no puzzle to work on, or no further one.
    #[error("there is no puzzle left")]
    NoPuzzle,
    /// The puzzle has been solved, or its solution shown.
    #[error("this puzzle is done")]
    PuzzleDone,
    /// The command needs a lesson of the course to be open.
    #[error("choose a lesson first")]
    NoLesson,
    /// The exercise needs no further move.
    #[error("this exercise is done; go on to the next")]
    ExerciseDone,
    /// The next exercise must wait for the end of this one.
    #[error("finish this exercise first; a hint helps")]
    ExerciseNotDone,
    /// The review knows no better move than the shown one.
    #[error("no better move is known here")]
    NoBetterMove,
    /// An undo would let the player guess a secret that they have seen.
    #[error("the code has been shown, so this game cannot go back")]
    CodeShown,
    /// An undo would change a result that is compared with somebody else's.
    #[error("every guess counts in this game, so none can be taken back")]
    GuessStands,
    /// The other player has yet to set the code.
    #[error("the code is not set yet")]
    NoSecret,
    /// The code has been set already.
    #[error("the code is set already")]
    SecretSet,
    /// A code was entered with an empty hole.
    #[error("fill every peg first")]
    PegMissing,
    /// The text or the pegs are not a code under the rules of this game.
    #[error(transparent)]
    Code(#[from] CodeError),
    /// The game is in hard mode, and the guess does not fit a clue.
    #[error(transparent)]
    HardMode(#[from] HardModeError),
    /// The rest of a row is filled with the colour of a peg, and the row has none.
    #[error("place a peg first; the rest of the row then gets its colour")]
    NothingToFillWith,
    /// The text or the numbers are not feedback under the rules of this game.
    #[error(transparent)]
    Feedback(#[from] FeedbackError),
    /// The clues conflict, or one is being corrected.
    #[error("correct the clue first, or type undo")]
    ClueUnsettled,
    /// Feedback was given while no guess was waiting for it.
    #[error("no guess is waiting for feedback")]
    NoGuessWaiting,
    /// A correction was asked for before the first clue.
    #[error("there is no clue to correct yet")]
    NoClueYet,
    /// A correction names a clue that does not exist. The field is the number of clues.
    #[error("give the number of the wrong clue, from 1 to {0}")]
    NoSuchClue(usize),
    /// In a list of clues, the one with this number (from 1) has a guess but no feedback.
    #[error("clue {0} has no feedback; write it like RRYY=10")]
    NoFeedback(usize),
    /// A list has too many clues. The fields are its length and the most that the rules allow.
    #[error("there are {0} clues, and the rules allow {1} guesses")]
    TooManyClues(usize, usize),
    /// An item of a list is refused. The fields are its noun (`guess` or `clue`), its number from
    /// 1, and the reason.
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
            GuessError::HardMode(error) => Self::HardMode(error),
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
