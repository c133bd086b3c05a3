//! A variant of the game: the size of its board, and the length of a winning line.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::{Cell, Column, Row};

/// The rules of one game: 4 to 10 columns and rows, and 3 to 6 in a row. The default is
/// [`Variant::STANDARD`].
///
/// It is shown and parsed as its size, columns first, and then the length of a winning line if that
/// is not four: `8x7`, or `9x6 connect 5`.
///
/// ```
/// use core_board::Variant;
///
/// let variant = Variant::new(9, 6, 5)?;
/// assert_eq!(variant.to_string(), "9x6 connect 5");
/// assert_eq!("7x6".parse(), Ok(Variant::STANDARD));
/// # Ok::<(), core_board::VariantError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    width: u8,
    height: u8,
    connect: u8,
}

/// Why numbers or a text are not a [`Variant`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VariantError {
    /// The text is not a size.
    #[error("write a size as columns by rows, like 8x7")]
    Text,
    /// This number of columns is out of range.
    #[error("a board has {} to {} columns, not {_0}", Variant::SIDES.start(), Variant::SIDES.end())]
    Columns(u32),
    /// This number of rows is out of range.
    #[error("a board has {} to {} rows, not {_0}", Variant::SIDES.start(), Variant::SIDES.end())]
    Rows(u32),
    /// This length of a line is out of range.
    #[error("a winning line has {} to {} discs, not {_0}", Variant::LINES.start(), Variant::LINES.end())]
    Connect(u32),
    /// The line is longer than both sides.
    #[error("a line of {connect} does not fit on a board of {width}x{height}")]
    NoRoom {
        /// The number of columns.
        width: u32,
        /// The number of rows.
        height: u32,
        /// The length of the line.
        connect: u32,
    },
}

impl Variant {
    /// Seven columns, six rows and four in a row.
    pub const STANDARD: Self = Self { width: 7, height: 6, connect: 4 };
    /// How many columns, and how many rows, a board can have.
    pub const SIDES: RangeInclusive<u32> = 4..=10;
    /// How long a winning line can be.
    pub const LINES: RangeInclusive<u32> = 3..=6;

    /// The fewest columns or rows of a board.
    pub(crate) const MIN_SIDE: usize = *Self::SIDES.start() as usize;
    /// The most columns or rows of a board.
    pub(crate) const MAX_SIDE: usize = *Self::SIDES.end() as usize;

    /// Returns the variant with `width` columns and `height` rows, won by `connect` discs in a row.
    ///
    /// # Errors
    /// If a number is out of range, or such a line fits neither across nor upwards.
    pub fn new(width: u32, height: u32, connect: u32) -> Result<Self, VariantError> {
        check_size(width, height)?;
        if !Self::LINES.contains(&connect) {
            Err(VariantError::Connect(connect))
        } else if connect > width.max(height) {
            Err(VariantError::NoRoom { width, height, connect })
        } else {
            Ok(Self { width: width as u8, height: height as u8, connect: connect as u8 })
        }
    }

    /// Reads the number of columns and of rows from a `text` such as `8x7`.
    ///
    /// # Errors
    /// If it is no size, or a number is out of range.
    pub fn parse_size(text: &str) -> Result<(u32, u32), VariantError> {
        let (width, height) = text.split_once(['x', 'X', '×']).ok_or(VariantError::Text)?;
        let width = parse_number(width)?;
        let height = parse_number(height)?;
        check_size(width, height)?;
        Ok((width, height))
    }

    /// Every variant, ordered by width, then height, then the length of a winning line.
    pub fn all() -> impl Iterator<Item = Self> {
        let sizes = Self::SIDES.flat_map(|width| Self::SIDES.map(move |height| (width, height)));
        sizes.flat_map(|(width, height)| {
            Self::LINES.filter_map(move |connect| Self::new(width, height, connect).ok())
        })
    }

    /// The number of columns.
    pub const fn width(self) -> u32 {
        self.width as u32
    }

    /// The number of rows.
    pub const fn height(self) -> u32 {
        self.height as u32
    }

    /// The number of columns, and of rows.
    pub const fn size(self) -> (u32, u32) {
        (self.width(), self.height())
    }

    /// How many discs in a row win.
    pub const fn connect(self) -> u32 {
        self.connect as u32
    }

    /// The number of cells.
    pub const fn cell_count(self) -> u32 {
        self.width() * self.height()
    }

    /// The highest possible score, which the first player gets by winning with their first discs.
    /// A win scores 1, and 1 more for every two cells that are still empty after it.
    pub const fn top_score(self) -> u32 {
        let discs_at_fastest_win = 2 * self.connect() - 1;
        1 + (self.cell_count() - discs_at_fastest_win) / 2
    }

    /// The column at `index`, counted from 0 on the left, or `None` if that is off the board.
    pub const fn column(self, index: usize) -> Option<Column> {
        if index < self.width as usize { Some(Column(index as u8)) } else { None }
    }

    /// The columns from left to right.
    pub fn columns(self) -> impl DoubleEndedIterator<Item = Column> + ExactSizeIterator + Clone {
        (0..self.width).map(Column)
    }

    /// The rows from the bottom up.
    pub fn rows(self) -> impl DoubleEndedIterator<Item = Row> + ExactSizeIterator + Clone {
        (0..self.height).map(Row)
    }

    /// The cells in reading order: top row first, left to right.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let row_of_cells = move |row| self.columns().map(move |column| Cell { column, row });
        self.rows().rev().flat_map(row_of_cells)
    }
}

fn check_size(width: u32, height: u32) -> Result<(), VariantError> {
    if !Variant::SIDES.contains(&width) {
        Err(VariantError::Columns(width))
    } else if !Variant::SIDES.contains(&height) {
        Err(VariantError::Rows(height))
    } else {
        Ok(())
    }
}

fn parse_number(text: &str) -> Result<u32, VariantError> {
    text.trim().parse().map_err(|_| VariantError::Text)
}

impl Default for Variant {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { width, height, connect } = *self;
        if connect == Self::STANDARD.connect {
            f.pad(&format!("{width}x{height}"))
        } else {
            f.pad(&format!("{width}x{height} connect {connect}"))
        }
    }
}

impl FromStr for Variant {
    type Err = VariantError;

    fn from_str(text: &str) -> Result<Self, VariantError> {
        let (size, connect) = match text.split_once("connect") {
            Some((size, connect)) => (size, parse_number(connect)?),
            None => (text, Self::STANDARD.connect()),
        };
        let (width, height) = Self::parse_size(size)?;
        Self::new(width, height, connect)
    }
}
