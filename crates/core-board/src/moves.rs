//! The move-list notation.

use std::fmt;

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
        let (mut game, mut moves) = (Self::new(variant), text);
        if text.trim().eq_ignore_ascii_case("start") {
            return Ok(game);
        }
        if text.matches('/').count() as u32 >= Variant::SIDES.start() - 1 {
            let fen;
            (fen, moves) = text.split_once("moves").unwrap_or((text, ""));
            game =
                Self::starting_at(Board::from_fen(variant, fen).map_err(ParseMovesError::Start)?);
        }
        let is_number = |name: &str| name.starts_with(|symbol: char| symbol.is_ascii_digit());
        let mut names = move_names(variant, moves).peekable();
        // Letters among digits are some other notation, such as squares.
        let in_numbers = names.peek().is_some_and(|name| is_number(name));
        for (number, name) in (1..).zip(names) {
            let column = variant.column_named(name).filter(|_| is_number(name) == in_numbers);
            let column = column.ok_or_else(|| not_a_column(variant, number, name))?;
            game.play(column).map_err(|error| ParseMovesError::Illegal(number, error))?;
        }
        Ok(game)
    }
}

fn move_names(variant: Variant, text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |symbol: char| symbol.is_whitespace() || symbol == ',' || symbol == ';';
    let words = move || text.split(is_separator).filter(|word| !word.is_empty());
    let has_whole_numbers = variant.width() > DIGITS && words().nth(1).is_some();
    words().flat_map(move |word| {
        let is_number = word.bytes().all(|byte| byte.is_ascii_digit());
        let is_whole = word == "10" || (has_whole_numbers && is_number);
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
        self.moves().iter().try_for_each(|&column| write!(f, "{}", self.variant().symbol(column)))
    }
}
