//! The move-list notation.

use std::fmt::{self, Write};

use crate::{Board, Column, FenError, PlayError, Variant, VariantGame};

/// The most columns that single digits can name.
const DIGITS: u32 = 9;

/// Why a text is not a list of moves. Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseMovesError {
    /// The move with this number is this character, which names no column of the standard board.
    #[error("move {_0}: {_1:?} is not a column; {}", advice(Variant::STANDARD))]
    NotAColumn(usize, char),
    /// The move with this number starts with this text, which names no column of this variant.
    #[error("move {_0}: '{}' is not a column on {_2}; {}", _1.escape_debug(), advice(*_2))]
    NotAColumnOn(usize, String, Variant),
    /// The move with this number breaks the rules.
    #[error("move {0}: {1}")]
    Illegal(usize, PlayError),
    /// The text starts like a FEN, and is none.
    #[error(transparent)]
    Start(FenError),
}

fn advice(variant: Variant) -> String {
    match variant.width() {
        ..5 => "write moves as numbers from 1 to 4, like 2231".into(),
        width @ ..=DIGITS => format!("write moves as numbers from 1 to {width}, like 4453"),
        _ => "write moves as letters from a to j, like ddjc, or as numbers like 4,4,10,3".into(),
    }
}

impl Variant {
    /// The column that `name` is the number or the letter of, in either case, or `None` if this
    /// board has no such column.
    pub fn column_named(self, name: &str) -> Option<Column> {
        self.column(match *name.as_bytes() {
            [digit @ b'1'..=b'9'] => digit - b'1',
            [b'1', b'0'] => 9,
            [letter] => letter.to_ascii_lowercase().checked_sub(b'a')?,
            _ => return None,
        } as usize)
    }

    /// How a move list writes `column`: as its digit, or on ten columns as its letter.
    pub fn symbol(self, column: Column) -> char {
        let first = if self.width() <= DIGITS { b'1' } else { b'a' };
        (first + column.0).into()
    }
}

impl VariantGame {
    /// The game of `variant` that `text` lists the moves of.
    ///
    /// The moves are digits (`4453`) or letters (`ddec`), which white space, commas or semicolons
    /// may separate. On ten columns, separated numbers are whole (`4,10,3`). `start` is no moves. A
    /// FEN may come first, and then the word `moves`.
    ///
    /// # Errors
    /// If a move names no column or is illegal, or the FEN is none of `variant`.
    pub fn parse(variant: Variant, text: &str) -> Result<Self, ParseMovesError> {
        if text.trim().eq_ignore_ascii_case("start") {
            return Ok(Self::new(variant));
        }
        let (start, moves) = match split_at_fen(text) {
            Some((fen, moves)) => {
                (Board::from_fen(variant, fen).map_err(ParseMovesError::Start)?, moves)
            }
            None => (Board::empty(variant), Some(text)),
        };
        Self::from_moves(start, moves.unwrap_or_default(), false)
    }

    /// The game that goes on from `start` with a list of `moves`.
    pub(crate) fn from_moves(
        start: Board,
        moves: &str,
        is_zero_based: bool,
    ) -> Result<Self, ParseMovesError> {
        let (variant, mut game) = (start.variant(), Self::starting_at(start));
        game.reserve(moves.len());
        let is_number = |name: &str| name.starts_with(|symbol: char| symbol.is_ascii_digit());
        let mut names = move_names(variant, moves, is_zero_based).peekable();
        // Letters among digits are some other notation, such as squares.
        let in_numbers = names.peek().is_some_and(|name| is_number(name));
        for (number, name) in (1..).zip(names) {
            let column = column_in_list(variant, name, is_zero_based)
                .filter(|_| is_number(name) == in_numbers)
                .ok_or_else(|| not_a_column(variant, number, name))?;
            game.play(column).map_err(|error| ParseMovesError::Illegal(number, error))?;
        }
        Ok(game)
    }
}

/// The FEN that `text` seems to start with, and what follows any word `moves`.
pub(crate) fn split_at_fen(text: &str) -> Option<(&str, Option<&str>)> {
    let has_rows = text.matches('/').nth(*Variant::SIDES.start() as usize - 2).is_some();
    has_rows.then(|| text.split_once("moves").map_or((text, None), |(fen, rest)| (fen, Some(rest))))
}

pub(crate) fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == ',' || symbol == ';'
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|word| !word.is_empty())
}

pub(crate) fn is_digits(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(feature = "forms")]
pub(crate) fn has_only_numbers(text: &str) -> bool {
    text.chars().all(|symbol| symbol.is_ascii_digit() || is_separator(symbol))
}

pub(crate) fn column_in_list(variant: Variant, name: &str, is_zero_based: bool) -> Option<Column> {
    match *name.as_bytes() {
        [digit @ b'0'..=b'9'] if is_zero_based => variant.column((digit - b'0').into()),
        [_, _] if is_zero_based => None,
        _ => variant.column_named(name),
    }
}

fn move_names(variant: Variant, text: &str, is_zero_based: bool) -> impl Iterator<Item = &str> {
    let has_whole_numbers = variant.width() > DIGITS && words(text).nth(1).is_some();
    words(text).flat_map(move |word| {
        let is_whole = (word == "10" && !is_zero_based) || (has_whole_numbers && is_digits(word));
        word.split_inclusive(move |_| !is_whole)
    })
}

fn not_a_column(variant: Variant, number: usize, name: &str) -> ParseMovesError {
    const SHOWN: usize = 12;
    match name.parse() {
        Ok(symbol) if variant == Variant::STANDARD => ParseMovesError::NotAColumn(number, symbol),
        _ => ParseMovesError::NotAColumnOn(number, name.chars().take(SHOWN).collect(), variant),
    }
}

impl fmt::Display for VariantGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() && self.start().disc_count() > 0 {
            write!(f, "{}{}", self.start(), if self.moves().is_empty() { "" } else { " moves " })?;
        }
        self.moves().iter().try_for_each(|&column| f.write_char(self.variant().symbol(column)))
    }
}
