//! What the reader makes of a text.

use std::fmt;

use super::options::Options;
use super::remark::{Remark, Remedy};
use crate::{Board, Outcome, Variant, VariantGame};

/// A way to write a position or a game. It is shown as a phrase, such as `a grid`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// Digits, letters or `start`: `4453`, `4,4,5,3`, `ddec`.
    Moves,
    /// `d1 d2 e1 c1`.
    Squares,
    /// `1. d1 d2 2. e1 c1`.
    NumberedMoves,
    /// `https://example.org/?pos=4453`.
    Link,
    /// `7/7/7/7/3y3/2yrr2 r 3`, and perhaps `moves` from there.
    Fen,
    /// The cells column by column, as in the UCI data set: `b,b,x,o,...,win`.
    Uci,
    /// A flat or nested list of the cells, top row first.
    Cells,
    /// An object in JSON or as Python prints it, with a ConnectX `board` or a field of moves.
    Json,
    /// A Kaggle episode.
    Episode,
    /// A drawing of the board.
    Grid,
    /// A row of a table. A [`Reading`] has the form of the row's position instead.
    Row,
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Moves => "moves",
            Self::Squares => "squares",
            Self::NumberedMoves => "numbered moves",
            Self::Link => "a link",
            Self::Fen => "a FEN",
            Self::Uci => "a UCI row",
            Self::Cells => "a list of cells",
            Self::Json => "JSON",
            Self::Episode => "a Kaggle episode",
            Self::Grid => "a grid",
            Self::Row => "a table row",
        })
    }
}

/// What a text says about the result of its position. The reader does not check it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Claim {
    /// The mover has this score.
    Score(i32),
    /// Perfect play ends so.
    Outcome(Outcome),
}

impl Claim {
    /// The score in `text`, as programs and spreadsheets write one, if `variant` has it.
    pub(super) fn parse_score(text: &str, variant: Variant) -> Option<Self> {
        // With a point at its end, it is the number of a move.
        let text = Some(text.trim_matches(['"', ' '])).filter(|text| !text.ends_with('.'))?;
        let score: f64 = match text.strip_prefix('−') {
            Some(size) => -size.parse().ok()?,
            None => text.parse().ok()?,
        };
        let is_valid = score.fract() == 0.0 && score.abs() <= variant.top_score().into();
        is_valid.then_some(Self::Score(score as i32))
    }
}

/// A position or a game that has been read. It may be finished.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The game. Where the text has no order of moves, it starts at the board and has none.
    pub game: VariantGame,
    /// How the position was written.
    pub form: Form,
    /// The score or the result that the text states.
    pub claim: Option<Claim>,
    /// The `id` of a JSON object or a table row, as JSON.
    pub id: Option<String>,
    /// How the text was read, where it could have meant something else.
    pub notes: Vec<Remark>,
    /// What would count the columns the other way, if the moves are digits.
    pub(super) other_count: Option<Remedy>,
}

impl Reading {
    /// The game's moves, `start` if there are none, or `board` if they do not tell all.
    pub fn name(&self) -> String {
        let shows_board = matches!(self.form, Form::Fen | Form::Uci | Form::Cells | Form::Grid);
        match self.game.moves() {
            _ if self.game.start().disc_count() > 0 => "board".into(),
            [] if shows_board => "board".into(),
            [] => "start".into(),
            _ => self.game.to_string(),
        }
    }

    /// The positions that the text is about: each unfinished one of an episode, and else this one.
    pub fn into_positions(self) -> Vec<Self> {
        let moves = self.game.moves().len();
        if self.form != Form::Episode {
            return vec![self];
        }
        let games = (0..=moves).map(|moves| self.game.truncated(moves));
        let unfinished = games.filter(|game| game.position().outcome().is_none());
        unfinished.map(|game| Self { game, ..self.clone() }).collect()
    }

    /// What would count the columns the other way, and the position that the text is then. It is
    /// `None` unless the moves are digits, and are legal both ways.
    pub fn counted_otherwise(&self) -> Option<(Remedy, Board)> {
        let remedy = self.other_count?;
        let shift = if remedy == Remedy::CountFromZero { 1 } else { -1 };
        let board = self.game.moves().iter().try_fold(self.game.start(), |board, column| {
            board.play(board.variant().column(column.index().checked_add_signed(shift)?)?).ok()
        })?;
        Some((remedy, board))
    }

    pub(super) fn new(form: Form, game: VariantGame) -> Self {
        Self { game, form, claim: None, id: None, notes: Vec::new(), other_count: None }
    }

    /// A game that was written in digits if `in_digits`.
    pub(super) fn of_moves(
        form: Form,
        game: VariantGame,
        in_digits: bool,
        options: Options,
    ) -> Self {
        let other_count = in_digits.then_some(if options.zero_based {
            Remedy::CountFromOne
        } else {
            Remedy::CountFromZero
        });
        Self { other_count, ..Self::new(form, game) }
    }

    /// This reading, which took its size from its shape. One that has lost a row would otherwise
    /// pass for a smaller board without a word.
    pub(super) fn sized_by_shape(self, options: Options) -> Self {
        let variant = self.game.variant();
        let note = format_args!("by its shape, the board was read as {variant}");
        self.noting((variant != options.variant).then(|| Remark::general(note)))
    }

    pub(super) fn noting(mut self, notes: impl IntoIterator<Item = Remark>) -> Self {
        self.notes.extend(notes);
        self
    }
}
