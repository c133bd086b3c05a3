//! The result of reading one position or game.

use super::form::Form;
use super::options::Options;
use super::remark::{Remark, Remedy};
use crate::{Board, Outcome, Variant, VariantGame};

/// What a text says about the result of its position. The reader does not check it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Claim {
    /// The player to move has this score under perfect play: positive for a win, 0 for a draw and
    /// negative for a loss. `Variant::top_score` describes the scale.
    Score(i32),
    /// Perfect play has this outcome.
    Outcome(Outcome),
}

impl Claim {
    /// Reads a score as programs and spreadsheets write one, such as `+2`, `"-3"` or `−2.0`.
    /// Returns `None` unless it is a whole number that a position of `variant` can score.
    pub(super) fn parse_score(text: &str, variant: Variant) -> Option<Self> {
        let text = text.trim_matches(['"', ' ']);
        // A number with a point at its end is the number of a move, as in `2. e1`.
        if text.ends_with('.') {
            return None;
        }
        // Typeset text has a minus sign, U+2212, in place of the hyphen.
        let score: f64 = match text.strip_prefix('−') {
            Some(magnitude) => -magnitude.parse().ok()?,
            None => text.parse().ok()?,
        };
        let is_valid = score.fract() == 0.0 && score.abs() <= variant.top_score().into();
        is_valid.then_some(Self::Score(score as i32))
    }
}

/// A position or a game that has been read. The game may already be over.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The game. If the text gives only a board, the game starts at that board and has no moves.
    pub game: VariantGame,
    /// How the position was written.
    pub form: Form,
    /// The score or the result that the text states.
    pub claim: Option<Claim>,
    /// The `id` of a JSON object or a table row, as JSON.
    pub id: Option<String>,
    /// How the text was read, where it could have meant something else.
    pub notes: Vec<Remark>,
    /// If the moves are digits, the remedy that would number the columns the other way: from 0 if
    /// they were read from 1, and the reverse.
    other_base: Option<Remedy>,
}

impl Reading {
    /// Returns a short label for this position: its moves, `start` if there are none, or `board` if
    /// the text gave a board that the moves alone do not describe.
    pub fn name(&self) -> String {
        let starts_with_discs = self.game.start().disc_count() > 0;
        let has_moves = !self.game.moves().is_empty();
        let shows_board = matches!(self.form, Form::Fen | Form::Uci | Form::Cells | Form::Grid);
        if starts_with_discs || (shows_board && !has_moves) {
            "board".into()
        } else if has_moves {
            self.game.to_string()
        } else {
            "start".into()
        }
    }

    /// Returns the positions that the text is about. For an episode, those are all positions before
    /// the end of its game. For any other form, it is this reading alone.
    pub fn into_positions(self) -> Vec<Self> {
        if self.form != Form::Episode {
            return vec![self];
        }
        let move_count = self.game.moves().len();
        let games = (0..=move_count).map(|moves| self.game.truncated(moves));
        let unfinished = games.filter(|game| game.position().outcome().is_none());
        unfinished.map(|game| Self { game, ..self.clone() }).collect()
    }

    /// Returns the remedy that would count the columns from 0 in place of 1 (or the reverse), and
    /// the position that the text would then be. Returns `None` unless the moves are digits, and
    /// are legal both ways.
    pub fn counted_otherwise(&self) -> Option<(Remedy, Board)> {
        let remedy = self.other_base?;
        let shift = if remedy == Remedy::CountFromZero { 1 } else { -1 };

        let mut board = self.game.start();
        for column in self.game.moves() {
            let shifted = board.variant().column(column.index().checked_add_signed(shift)?)?;
            board = board.play(shifted).ok()?;
        }
        Some((remedy, board))
    }

    pub(super) fn new(form: Form, game: VariantGame) -> Self {
        Self { game, form, claim: None, id: None, notes: Vec::new(), other_base: None }
    }

    /// Returns the reading of a `board` that was given without its moves.
    pub(super) fn from_board(form: Form, board: Board) -> Self {
        Self::new(form, VariantGame::starting_at(board))
    }

    /// Returns the reading of a list of moves. If it `uses_digits`, the reading remembers the base
    /// that `options` did not use, for [`Reading::counted_otherwise`].
    pub(super) fn from_moves(
        form: Form,
        game: VariantGame,
        uses_digits: bool,
        options: Options,
    ) -> Self {
        let remedy = if options.zero_based { Remedy::CountFromOne } else { Remedy::CountFromZero };
        Self { other_base: uses_digits.then_some(remedy), ..Self::new(form, game) }
    }

    /// Adds a note if the shape of the text gave the board an unexpected size. A board that has
    /// lost a row would otherwise pass for a smaller one in silence.
    pub(super) fn note_unexpected_size(&mut self, options: Options) {
        let variant = self.game.variant();
        if variant != options.variant {
            let text = format!("by its shape, the board was read as {variant}");
            self.notes.push(Remark::once_per_input(text));
        }
    }

    pub(super) fn with_note(mut self, note: Remark) -> Self {
        self.notes.push(note);
        self
    }
}
