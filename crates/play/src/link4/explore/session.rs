//! The analysis board as a state machine.

use std::time::Duration;

use ai::link4::{Explanation, Opponent, Value};
use core_board::{Column, VariantGame};

use super::editor::{Edit, Editor};
use super::variations::{Go, Variations};
use crate::jobs::job::{Answer, Finished, Job, Task};
use crate::jobs::request::Request;
use crate::link4::record::Link4Record;
use crate::refusal::{Breakdown, Refusal};
use crate::session::Session;

/// What a player can ask for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Plays this column for whoever is to move.
    Play(Column),
    /// Goes to another place in the lines.
    Go(Go),
    /// Removes the current variation.
    DeleteVariation,
    /// Takes this game as the only line, and goes to its end.
    Open(VariantGame),
    /// Shows from now on how this strategy decides, in place of the scores, or stops that.
    Explain(Option<Opponent>),
    /// Opens the editor on the current position.
    BeginEditing,
    /// Changes the editor's board.
    Edit(Edit),
    /// Closes the editor. Its position is the new start, unless it is unchanged.
    FinishEditing,
    /// Closes the editor, and drops its board.
    CancelEditing,
}

/// The analysis board. Its only event is that it has changed.
#[derive(Clone, Debug)]
pub struct ExploreSession {
    variations: Variations,
    editor: Option<Editor>,
    seed: u64,
    move_time: Duration,
    explained: Option<Opponent>,
    scores: Request<Vec<Option<Value>>>,
    explanation: Request<Explanation>,
}

impl ExploreSession {
    /// A board with `game` as its main line, after so many of its `moves`. An explained strategy
    /// draws on `seed`, and scores on a board other than the standard one get `move_time`.
    pub fn new(game: &VariantGame, moves: usize, seed: u64, move_time: Duration) -> Self {
        let (variations, scores, explanation) =
            (Variations::new(game, moves), Request::Off, Request::Off);
        let mut session = Self {
            variations,
            editor: None,
            seed,
            move_time,
            explained: None,
            scores,
            explanation,
        };
        session.ask_again();
        session
    }

    /// A board at the end of `game`, with the usual time for its scores.
    pub fn at_end(game: &VariantGame, seed: u64) -> Self {
        Self::new(game, usize::MAX, seed, Link4Record::MOVE_TIME)
    }

    /// The lines, and the place in them.
    pub fn variations(&self) -> &Variations {
        &self.variations
    }

    /// The editor, while it is open.
    pub fn editor(&self) -> Option<&Editor> {
        self.editor.as_ref()
    }

    /// The value of each column. It is off in a finished game, the editor and an explanation.
    pub fn scores(&self) -> &Request<Vec<Option<Value>>> {
        &self.scores
    }

    /// The strategy that is explained, if any.
    pub fn explained(&self) -> Option<Opponent> {
        self.explained
    }

    /// How that strategy decides here.
    pub fn explanation(&self) -> &Request<Explanation> {
        &self.explanation
    }

    fn ask_again(&mut self) {
        (self.scores, self.explanation) = (Request::Off, Request::Off);
        match self.explained {
            _ if self.editor.is_some() || self.variations.game().position().outcome().is_some() => {
            }
            Some(_) => self.explanation = Request::Waiting,
            None => self.scores = Request::Waiting,
        }
    }

    fn open(&mut self, game: &VariantGame) {
        (self.variations, self.editor) = (Variations::new(game, usize::MAX), None);
    }
}

impl Session for ExploreSession {
    type Command = Command;
    type Event = ();

    fn handle(&mut self, command: Command) -> Result<Vec<()>, Refusal> {
        let position = self.variations.game().position();
        match (command, &mut self.editor) {
            (Command::Open(game), _) => self.open(&game),
            (Command::Play(column), None) => self.variations.play(column)?,
            (Command::Go(step), None) => self.variations.go(step)?,
            (Command::DeleteVariation, None) => self.variations.delete()?,
            (Command::Explain(opponent), None) => self.explained = opponent,
            (Command::BeginEditing, None) => self.editor = Some(Editor::new(position)),
            (_, None) => return Err(Refusal::NotEditing),
            (Command::Edit(edit), Some(editor)) => editor.apply(edit)?,
            (Command::FinishEditing, Some(editor)) => match editor.board()? {
                board if board == position => self.editor = None,
                board => self.open(&VariantGame::starting_at(board)),
            },
            (Command::CancelEditing, Some(_)) => self.editor = None,
            (_, Some(_)) => return Err(Refusal::Editing),
        }
        self.ask_again();
        Ok(vec![()])
    }

    fn job(&self) -> Option<Job> {
        let (game, seed, move_time) = (self.variations.game(), self.seed, self.move_time);
        Some(Job(match self.explained {
            Some(opponent) if self.explanation.is_waiting() => {
                Task::Explain { opponent, game, seed, move_time }
            }
            None if self.scores.is_waiting() => Task::ScoreColumns(game.position(), move_time),
            _ => return None,
        }))
    }

    fn accept(&mut self, finished: Finished) -> Result<Vec<()>, Breakdown> {
        match finished.answer_to(self.job())? {
            Some(Answer::ColumnScores(scores)) => self.scores = Request::Ready(scores),
            Some(Answer::Explanation(explanation)) => {
                self.explanation = Request::Ready(explanation)
            }
            _ => return Ok(Vec::new()),
        }
        Ok(vec![()])
    }
}
