//! Reads and writes a game as a list of its moves, such as `4453`.
//!
//! A move is a column's number or letter. Ten columns do not fit single digits, so a game on such a
//! board is written in letters (`ddjc`), and is also read as separated numbers (`4,4,10,3`).

use std::fmt::{self, Write};

use crate::words::{characters_or_whole, is_digits, words};
use crate::{Board, Column, FenError, PlayError, Variant, VariantGame};

/// The most columns that single digits can name.
const MAX_DIGIT_COLUMNS: u32 = 9;

/// The most characters of a bad move that an error message quotes.
const MAX_QUOTED_CHARS: usize = 12;

/// Why a text is not a list of moves. Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseMovesError {
    /// The move with this number is this character, which names no column of the standard board.
    #[error("move {_0}: {_1:?} is not a column; {}", notation_hint(Variant::STANDARD))]
    NotAColumn(usize, char),
    /// The move with this number starts with this text, which names no column of this variant.
    #[error("move {_0}: '{}' is not a column on {_2}; {}", _1.escape_debug(), notation_hint(*_2))]
    NotAColumnOn(usize, String, Variant),
    /// The move with this number breaks the rules.
    #[error("move {0}: {1}")]
    Illegal(usize, PlayError),
    /// The text starts like a FEN, but that FEN is not valid.
    #[error(transparent)]
    Start(FenError),
}

/// Tells how to write moves on a board of `variant`, with an example that fits it.
fn notation_hint(variant: Variant) -> String {
    match variant.width() {
        ..5 => "write moves as numbers from 1 to 4, like 2231".into(),
        width @ ..=MAX_DIGIT_COLUMNS => {
            format!("write moves as numbers from 1 to {width}, like 4453")
        }
        _ => "write moves as letters from a to j, like ddjc, or as numbers like 4,4,10,3".into(),
    }
}

impl Variant {
    /// Returns the column whose number or letter is `name`, in either case, or `None` if this board
    /// has no such column.
    pub fn column_named(self, name: &str) -> Option<Column> {
        let index = match *name.as_bytes() {
            [digit @ b'1'..=b'9'] => digit - b'1',
            [b'1', b'0'] => 9,
            [letter] => letter.to_ascii_lowercase().checked_sub(b'a')?,
            _ => return None,
        };
        self.column(index.into())
    }

    /// Returns the character for `column` in a move list: its digit, or on ten columns its letter.
    pub fn symbol(self, column: Column) -> char {
        let first = if self.width() <= MAX_DIGIT_COLUMNS { b'1' } else { b'a' };
        (first + column.0).into()
    }
}

impl VariantGame {
    /// Reads a game of `variant` from the list of moves in `text`.
    ///
    /// The moves are digits (`4453`) or letters (`ddec`), which white space, commas or semicolons
    /// may separate. On ten columns, separated numbers are read whole (`4,10,3`). The word `start`
    /// is a game without moves. A FEN may come first, followed by the word `moves` and the list.
    ///
    /// # Errors
    /// If a move names no column or is illegal, or the FEN is not a board of `variant`.
    pub fn parse(variant: Variant, text: &str) -> Result<Self, ParseMovesError> {
        if text.trim().eq_ignore_ascii_case("start") {
            return Ok(Self::new(variant));
        }
        let Some(FenAndMoves { fen, moves }) = split_fen_and_moves(text) else {
            return Self::from_moves(Board::empty(variant), text, false);
        };
        let start = Board::from_fen(variant, fen).map_err(ParseMovesError::Start)?;
        Self::from_moves(start, moves.unwrap_or_default(), false)
    }

    /// Plays the list of `moves` from `start`. If `is_zero_based`, digits count columns from 0.
    pub(crate) fn from_moves(
        start: Board,
        moves: &str,
        is_zero_based: bool,
    ) -> Result<Self, ParseMovesError> {
        let variant = start.variant();
        let mut game = Self::starting_at(start);
        game.reserve(moves.len());

        // The first move decides between numbers and letters. A mixture is some other notation,
        // such as squares.
        let is_number = |name: &str| name.starts_with(|first: char| first.is_ascii_digit());
        let mut names = split_moves(variant, moves, is_zero_based).peekable();
        let uses_numbers = names.peek().is_some_and(|name| is_number(name));

        for (number, name) in (1..).zip(names) {
            let column = match parse_column(variant, name, is_zero_based) {
                Some(column) if is_number(name) == uses_numbers => column,
                _ => return Err(not_a_column_error(variant, number, name)),
            };
            game.play(column).map_err(|error| ParseMovesError::Illegal(number, error))?;
        }
        Ok(game)
    }
}

/// The two parts of a text such as `7/7/7/7/7/rry4 y 2 moves 45`.
pub(crate) struct FenAndMoves<'a> {
    pub fen: &'a str,
    /// The text after the word `moves`, or `None` if that word is absent.
    pub moves: Option<&'a str>,
}

/// Splits `text` at the word `moves`, or returns `None` if it has too few slashes to be a FEN.
pub(crate) fn split_fen_and_moves(text: &str) -> Option<FenAndMoves<'_>> {
    let min_slashes = Variant::MIN_SIDE - 1;
    if text.matches('/').take(min_slashes).count() < min_slashes {
        return None;
    }
    match text.split_once("moves") {
        Some((fen, moves)) => Some(FenAndMoves { fen, moves: Some(moves) }),
        None => Some(FenAndMoves { fen: text, moves: None }),
    }
}

/// Reads one move as [`Variant::column_named`] does, but counts digits from 0 if `is_zero_based`.
pub(crate) fn parse_column(variant: Variant, name: &str, is_zero_based: bool) -> Option<Column> {
    match *name.as_bytes() {
        [digit @ b'0'..=b'9'] if is_zero_based => variant.column((digit - b'0').into()),
        // Counted from 0, even the widest board has no column 10.
        [_, _] if is_zero_based => None,
        _ => variant.column_named(name),
    }
}

/// Splits `text` into the names of its moves. Each character is a move, except in the word `10` and
/// in the separated numbers of a board with ten columns.
fn split_moves(variant: Variant, text: &str, is_zero_based: bool) -> impl Iterator<Item = &str> {
    let has_whole_numbers = variant.width() > MAX_DIGIT_COLUMNS && words(text).nth(1).is_some();
    words(text).flat_map(move |word| {
        let is_one_move =
            (word == "10" && !is_zero_based) || (has_whole_numbers && is_digits(word));
        characters_or_whole(word, !is_one_move)
    })
}

fn not_a_column_error(variant: Variant, number: usize, name: &str) -> ParseMovesError {
    if variant == Variant::STANDARD
        && let Ok(character) = name.parse::<char>()
    {
        return ParseMovesError::NotAColumn(number, character);
    }
    ParseMovesError::NotAColumnOn(number, name.chars().take(MAX_QUOTED_CHARS).collect(), variant)
}

impl fmt::Display for VariantGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() && self.start().disc_count() > 0 {
            write!(f, "{}", self.start())?;
            if !self.moves().is_empty() {
                f.write_str(" moves ")?;
            }
        }
        for &column in self.moves() {
            f.write_char(self.variant().symbol(column))?;
        }
        Ok(())
    }
}
