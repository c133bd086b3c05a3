//! The state machine of the analysis board.

use std::time::Duration;

use ai::link4::{Explanation, Opponent, Threat, Value};
use core_board::{Column, VariantGame};

use super::editor::{Edit, Editor};
use super::variations::{Go, Variations};
use crate::jobs::error::JobError;
use crate::jobs::job::{Answer, Finished, Job, Task};
use crate::jobs::request::Request;
use crate::link4::record::Link4Record;
use crate::refusal::Refusal;
use crate::session::Session;

/// An action that a player can ask of an [`ExploreSession`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Plays this column for whoever is to move.
    Play(Column),
    /// Goes to another place in the lines.
    Go(Go),
    /// Removes the current variation.
    DeleteVariation,
    /// Replaces all lines with this game, goes to its end, and closes the editor.
    Open(VariantGame),
    /// Shows how this strategy decides in each position, in place of the scores. `None` brings the
    /// scores back.
    Explain(Option<Opponent>),
    /// Turns the marks on the board's threats on or off.
    ShowThreats(bool),
    /// Opens the editor on the current position.
    BeginEditing,
    /// Changes the editor's board.
    Edit(Edit),
    /// Closes the editor. If its position has changed, that replaces all lines.
    FinishEditing,
    /// Closes the editor, and discards its board.
    CancelEditing,
}

/// The analysis board. Its only event, `()`, says that something has changed.
///
/// ```
/// use core_board::{Variant, VariantGame};
/// use play::Session;
/// use play::explore::{Command, ExploreSession, Go};
///
/// let game = VariantGame::parse(Variant::STANDARD, "4453")?;
/// let mut session = ExploreSession::at_end(&game, 0);
///
/// // Another move in the middle of the main line starts a variation.
/// session.handle(Command::Go(Go::By(-2)))?;
/// session.handle(Command::Play("1".parse()?))?;
/// assert_eq!(session.variations().game().to_string(), "441");
/// assert_eq!(session.variations().lines().len(), 2);
///
/// // A job finds the scores of the new position.
/// assert!(session.job().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct ExploreSession {
    variations: Variations,
    editor: Option<Editor>,
    /// Fixes the random choices of the explained strategy.
    seed: u64,
    move_time: Duration,
    explained: Option<Opponent>,
    shows_threats: bool,
    scores: Request<Vec<Option<Value>>>,
    explanation: Request<Explanation>,
}

impl ExploreSession {
    /// Opens a board with `game` as its main line, after its first `moves`, or at its end if it is
    /// shorter.
    ///
    /// `seed` fixes the random choices of an explained strategy. On a board other than the standard
    /// one, `move_time` limits the search for the scores.
    pub fn new(game: &VariantGame, moves: usize, seed: u64, move_time: Duration) -> Self {
        let mut session = Self {
            variations: Variations::new(game, moves),
            editor: None,
            seed,
            move_time,
            explained: None,
            shows_threats: false,
            scores: Request::Off,
            explanation: Request::Off,
        };
        session.restart_analysis();
        session
    }

    /// Opens a board at the end of `game`, with [`Link4Record::MOVE_TIME`] for its scores.
    pub fn at_end(game: &VariantGame, seed: u64) -> Self {
        Self::new(game, game.moves().len(), seed, Link4Record::MOVE_TIME)
    }

    /// Opens a board with stored `variations`.
    pub(crate) fn with_variations(variations: Variations, seed: u64) -> Self {
        let mut session = Self::at_end(&variations.main_line(), seed);
        session.variations = variations;
        session.restart_analysis();
        session
    }

    /// Returns whether `command` would replace all lines with another position.
    pub(crate) fn starts_afresh(&self, command: &Command) -> bool {
        match (command, &self.editor) {
            (Command::Open(_), _) => true,
            (Command::FinishEditing, Some(editor)) => {
                editor.board().is_ok_and(|edited| edited != self.variations.game().position())
            }
            _ => false,
        }
    }

    /// Returns the lines, and the current place in them.
    pub fn variations(&self) -> &Variations {
        &self.variations
    }

    /// Returns the editor, if it is open.
    pub fn editor(&self) -> Option<&Editor> {
        self.editor.as_ref()
    }

    /// Returns the value of each column in the current position, or `None` for a full column.
    ///
    /// The request is off in a finished game, in the editor, and while a strategy is explained.
    pub fn scores(&self) -> &Request<Vec<Option<Value>>> {
        &self.scores
    }

    /// Returns whether [`Command::ShowThreats`] has turned the marks on the threats on.
    pub fn shows_threats(&self) -> bool {
        self.shows_threats
    }

    /// Returns the threats to mark in the current position.
    pub fn threats(&self) -> Vec<Threat> {
        if self.shows_threats { Threat::all(self.variations.game().position()) } else { Vec::new() }
    }

    /// Returns the strategy that [`Command::Explain`] has chosen, if any.
    pub fn explained(&self) -> Option<Opponent> {
        self.explained
    }

    /// Returns how the explained strategy decides in the current position.
    pub fn explanation(&self) -> &Request<Explanation> {
        &self.explanation
    }

    /// Discards the scores and the explanation, and asks for whichever the current position needs.
    fn restart_analysis(&mut self) {
        self.scores = Request::Off;
        self.explanation = Request::Off;

        let is_over = self.variations.game().position().outcome().is_some();
        if is_over || self.editor.is_some() {
            return;
        }
        match self.explained {
            Some(_) => self.explanation = Request::Waiting,
            None => self.scores = Request::Waiting,
        }
    }

    fn open(&mut self, game: &VariantGame) {
        self.variations = Variations::new(game, game.moves().len());
        self.editor = None;
    }
}

impl Session for ExploreSession {
    type Command = Command;
    type Event = ();

    fn handle(&mut self, command: Command) -> Result<Vec<()>, Refusal> {
        let position = self.variations.game().position();
        match &mut self.editor {
            None => match command {
                Command::Open(game) => self.open(&game),
                Command::Play(column) => self.variations.play(column)?,
                Command::Go(step) => self.variations.go(step)?,
                Command::DeleteVariation => self.variations.delete_current()?,
                Command::Explain(opponent) => self.explained = opponent,
                Command::ShowThreats(shows_threats) => {
                    // The scores still hold, so their search is not repeated.
                    self.shows_threats = shows_threats;
                    return Ok(vec![()]);
                }
                Command::BeginEditing => self.editor = Some(Editor::new(position)),
                _ => return Err(Refusal::NotEditing),
            },
            Some(editor) => match command {
                Command::Open(game) => self.open(&game),
                Command::Edit(edit) => editor.apply(edit)?,
                Command::FinishEditing => {
                    let edited = editor.board()?;
                    self.editor = None;
                    if edited != position {
                        self.open(&VariantGame::starting_at(edited));
                    }
                }
                Command::CancelEditing => self.editor = None,
                _ => return Err(Refusal::Editing),
            },
        }

        self.restart_analysis();
        Ok(vec![()])
    }

    fn job(&self) -> Option<Job> {
        let game = self.variations.game();
        let task = match self.explained {
            Some(opponent) if self.explanation.is_waiting() => {
                Task::Explain { opponent, game, seed: self.seed, move_time: self.move_time }
            }
            None if self.scores.is_waiting() => {
                Task::ScoreColumns { board: game.position(), move_time: self.move_time }
            }
            _ => return None,
        };
        Some(Job(task))
    }

    fn accept(&mut self, finished: Finished) -> Result<Vec<()>, JobError> {
        match finished.answer_to(self.job())? {
            Some(Answer::ColumnScores(scores)) => self.scores = Request::Ready(scores),
            Some(Answer::Explanation(explanation)) => {
                self.explanation = Request::Ready(explanation);
            }
            _ => return Ok(Vec::new()),
        }
        Ok(vec![()])
    }
}
