//! Columns, rows and cells, each valid by construction.

use std::fmt;
use std::str::FromStr;

use crate::bitboard::COLUMN_STEP;

/// One of the seven columns. It is shown and parsed as its number, 1 to 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(u8);

impl Column {
    /// The columns from left to right.
    pub const ALL: [Self; 7] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// The column at `index` in [`Column::ALL`], or `None` unless that is 0 to 6.
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Self::ALL.len() { Some(Self::ALL[index]) } else { None }
    }

    /// The column that players know as `number`, or `None` unless that is 1 to 7.
    pub const fn from_number(number: u8) -> Option<Self> {
        Self::from_index(number.wrapping_sub(1) as usize)
    }

    /// The column that `digit` names, or `None` unless it is `'1'` to `'7'`.
    pub fn from_digit(digit: char) -> Option<Self> {
        matches!(digit, '1'..='7').then(|| Self(digit as u8 - b'1'))
    }

    /// This column's place in [`Column::ALL`], 0 to 6.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// This column's number as players know it, 1 to 7.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// The text was not a column number.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("columns are numbered 1 to 7")]
#[non_exhaustive]
pub struct ParseColumnError;

impl FromStr for Column {
    type Err = ParseColumnError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim().parse().ok().and_then(Self::from_digit).ok_or(ParseColumnError)
    }
}

/// One of the six rows. It is shown as its number, 1 at the bottom to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Row(u8);

impl Row {
    /// The rows from the bottom up.
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// The row at `index` in [`Row::ALL`], or `None` unless that is 0 to 5.
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Self::ALL.len() { Some(Self::ALL[index]) } else { None }
    }

    /// The row that players know as `number`, or `None` unless that is 1 to 6.
    pub const fn from_number(number: u8) -> Option<Self> {
        Self::from_index(number.wrapping_sub(1) as usize)
    }

    /// This row's number as players know it: 1 at the bottom, 6 at the top.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// This row's place in [`Row::ALL`]: 0 at the bottom, 5 at the top.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// A place for one disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// The cell's column.
    pub column: Column,
    /// The cell's row.
    pub row: Row,
}

impl Cell {
    /// All 42 cells in reading order: top row first, left to right.
    pub fn all() -> impl Iterator<Item = Self> {
        Row::ALL.into_iter().rev().flat_map(|row| Column::ALL.map(|column| Self { column, row }))
    }

    pub(crate) const fn bit(self) -> u64 {
        1 << (COLUMN_STEP as u8 * self.column.0 + self.row.0)
    }
}
