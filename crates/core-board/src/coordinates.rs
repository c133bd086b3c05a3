//! Columns, rows and cells, each valid by construction.

use std::fmt;
use std::str::FromStr;

/// A column. It is shown as its number from 1.
///
/// The functions here make and parse the seven of the standard board. Those of other boards come
/// from their [`Variant`](crate::Variant).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(pub(crate) u8);

impl Column {
    /// The standard columns from left to right.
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

    /// This column's index, from 0 on the left.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// This column's number as players know it, from 1 on the left.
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
        let digit: char = text.trim().parse().map_err(|_| ParseColumnError)?;
        Self::from_digit(digit).ok_or(ParseColumnError)
    }
}

/// A row. It is shown as its number, from 1 at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Row(pub(crate) u8);

impl Row {
    /// The standard rows from the bottom up.
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// This row's number as players know it, from 1 at the bottom.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// This row's index, from 0 at the bottom.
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
