//! What the controls of the site can do.

use core_board::Player;
use core_scoring::{Code, Color};
use play::app::{Action, Screen};
use play::stored::Slot;
use play::{course, crack, explore, link4, mastermind, puzzle};

/// What one control does. The application carries out the actions that are the same on every
/// screen, and the view of the shown screen carries out the rest.
#[derive(Clone)]
pub enum UiAction {
    /// A request to the application, such as to open a screen.
    App(Action),
    /// Takes the text that was typed into the screen's form. A screen has at most one.
    SubmitText(String),
    /// Opens the sheet with the rest of a screen's controls, or closes it.
    ToggleSheet,
    /// Starts the search that has failed again.
    RetrySearch,
    /// Lists more of the past games.
    ShowMoreGames,
    /// Asks whether the game in this slot is to be deleted. With `None`, it stops asking.
    AskToDelete(Option<Slot>),

    /// A command for a game of Link 4.
    Link4(link4::Command),
    /// A command for a series of puzzles.
    Puzzle(puzzle::Command),
    /// A command for the course.
    Course(course::Command),
    /// A command for the analysis board.
    Explore(explore::Command),
    /// Chooses whose discs the position editor adds. With `None`, it removes discs.
    ChooseBrush(Option<Player>),

    /// A command for a game in which the player breaks the code.
    Mastermind(mastermind::Command),
    /// Puts a peg of this colour into the draft, which is the code that is being put together.
    PutPeg(Color),
    /// Moves the draft's cursor to the hole with this index.
    SelectHole(usize),
    /// Replaces the draft with this code.
    FillDraft(Code),
    /// Takes a peg out of the draft.
    ErasePeg,
    /// Fills the empty holes of the draft with the colour of its last peg.
    FillRest,
    /// Makes the next colour that is chosen be crossed out or restored, or cancels that.
    ToggleCrossingOut,
    /// Holds a peg of the draft for the next guess, or lets it go.
    ToggleHold,
    /// Plays the draft as a guess, or as the secret code.
    SubmitDraft,
    /// Asks whether to give up. With `false`, it stops asking.
    AskToGiveUp(bool),

    /// A command for a game in which the computer breaks the code.
    Crack(crack::Command),
    /// Sets the number of exact pegs in the player's answer.
    SetExact(usize),
    /// Sets the number of non-exact pegs in the player's answer.
    SetNonExact(usize),
    /// Gives that answer to the computer.
    SubmitAnswer,
    /// Opens a draft for a guess of the player's own, or closes it.
    ToggleOwnGuess,
}

impl UiAction {
    /// The action that opens `screen`, which may be given as a session, a game's record, or the
    /// slot of a stored game.
    pub fn open(screen: impl Into<Screen>) -> Self {
        Self::App(Action::open(screen))
    }
}
