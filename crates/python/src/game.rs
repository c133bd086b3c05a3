//! The native Link 4 game that Python's `Board` wraps, and its conversions to and from text and
//! arrays.
//!
//! Columns count from 0 here. A *mark* is the number in a cell of an array: 0 if the cell is empty,
//! and otherwise 1 or 2 for its player.

use std::fmt::Display;

use ai::link4::Threat;
use core_board::forms::{self, Remedy};
use core_board::{Board, Column, Outcome, Player, Variant, VariantGame};
use numpy::ndarray::{Array2, ArrayView2};
use numpy::{IntoPyArray, PyArray2, PyReadonlyArray2};
use pyo3::prelude::*;

use crate::errors::value_error;

/// A variant as Python gives it: a tuple of the columns, the rows and the length of a winning line.
#[derive(Clone, Copy, FromPyObject)]
pub struct Shape(u32, u32, u32);

impl Shape {
    /// The variant, or a `ValueError` if there is no such board.
    pub fn variant(self) -> PyResult<Variant> {
        let Self(columns, rows, connect) = self;
        Variant::new(columns, rows, connect).map_err(value_error)
    }
}

/// An immutable game on any board.
#[pyclass(frozen, from_py_object, name = "Game", module = "pegdrop._native")]
#[derive(Clone)]
pub struct NativeGame(pub VariantGame);

#[pymethods]
impl NativeGame {
    /// The game in `text`, and the notes on how it was read. It is on the board of `shape` unless
    /// the text tells another, which is an error if `fixes_size` or `fixes_connect` forbids it.
    #[staticmethod]
    fn read(
        text: &str,
        shape: Shape,
        fixes_size: bool,
        fixes_connect: bool,
        zero_based: bool,
    ) -> PyResult<(Self, Vec<String>)> {
        let mut options = forms::Options::expecting(shape.variant()?);
        options.fixes_size = fixes_size;
        options.fixes_connect = fixes_connect;
        options.zero_based = zero_based;
        options.joins_numbers = true;

        let reading = forms::read(text, options)
            .map_err(|error| value_error(with_advice(&error, error.remark.remedies())))?;
        let notes = reading.notes.iter().map(|note| with_advice(note, note.remedies())).collect();
        Ok((Self(reading.game), notes))
    }

    /// A game that starts at the position with these marks, top row first.
    #[staticmethod]
    fn from_cells(cells: PyReadonlyArray2<'_, i8>, connect: u32) -> PyResult<Self> {
        let board = board_from_cells(cells.as_array(), connect).map_err(value_error)?;
        Ok(Self(VariantGame::starting_at(board)))
    }

    /// The game after these moves.
    fn play(&self, columns: Vec<i64>) -> PyResult<Self> {
        let mut game = self.0.clone();
        for index in columns {
            let column = column_at(game.variant(), index)?;
            // The error of `play` counts columns from 1, so Python gets a message of its own.
            if game.play(column).is_err() {
                return Err(match game.position().outcome() {
                    Some(outcome) => value_error(format_args!("the game is over: {outcome}")),
                    None => value_error(format_args!("column {index} is full")),
                });
            }
        }
        Ok(Self(game))
    }

    /// The game with left and right swapped.
    fn mirrored(&self) -> PyResult<Self> {
        let last_index = self.0.variant().width() as usize - 1;
        let moves = self.0.moves().iter().map(|column| (last_index - column.index()) as i64);
        let start = Self(VariantGame::starting_at(self.0.start().mirrored()));
        start.play(moves.collect())
    }

    fn legal_moves(&self) -> Vec<usize> {
        self.0.position().legal_moves().map(Column::index).collect()
    }

    /// The column from 0, the row from 1, the player and the uselessness of each threat.
    fn threats(&self) -> Vec<(usize, u8, i8, bool)> {
        let fields = |Threat { cell, owner, is_useless, .. }| {
            (cell.column.index(), cell.row.number(), player_mark(owner), is_useless)
        };
        Threat::all(self.0.position()).into_iter().map(fields).collect()
    }

    fn moves(&self) -> Vec<usize> {
        self.0.moves().iter().map(|column| column.index()).collect()
    }

    /// The marks in an array of shape (rows, columns), top row first.
    fn cells<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<i8>>> {
        let (columns, rows) = self.0.variant().size();
        let marks = cell_marks(self.0.position()).collect();
        let array = Array2::from_shape_vec((rows as usize, columns as usize), marks);
        Ok(array.map_err(value_error)?.into_pyarray(py))
    }

    /// The columns, the rows and the length of a winning line.
    fn shape(&self) -> (u32, u32, u32) {
        let variant = self.0.variant();
        (variant.width(), variant.height(), variant.connect())
    }

    fn mover(&self) -> i8 {
        player_mark(self.0.position().mover())
    }

    fn winner(&self) -> Option<i8> {
        match self.0.position().outcome()? {
            Outcome::Win(winner) => Some(player_mark(winner)),
            Outcome::Draw => None,
        }
    }

    /// The first and the second player's discs.
    fn bitboards(&self) -> (u128, u128) {
        let board = self.0.position();
        (board.bitboard(Player::First), board.bitboard(Player::Second))
    }

    /// The start and the moves, as text that `read` takes back.
    fn text(&self) -> String {
        format!("{:#}", self.0)
    }

    fn fen(&self) -> String {
        self.0.position().to_fen()
    }

    fn grid(&self) -> String {
        self.0.position().to_grid()
    }
}

pub fn player_mark(player: Player) -> i8 {
    player.index() as i8 + 1
}

/// The marks of the cells of `board`, top row first.
pub fn cell_marks(board: Board) -> impl Iterator<Item = i8> {
    board.variant().cells().map(move |cell| board.owner(cell).map_or(0, player_mark))
}

/// The board with the marks in `cells`, top row first, or why they are no legal position.
pub fn board_from_cells(cells: ArrayView2<'_, i8>, connect: u32) -> Result<Board, String> {
    let rows = cells.nrows().try_into().unwrap_or(u32::MAX);
    let columns = cells.ncols().try_into().unwrap_or(u32::MAX);
    let variant = Variant::new(columns, rows, connect).map_err(|error| error.to_string())?;

    let owners: Vec<_> = cells.iter().copied().map(owner_of_mark).collect::<Result<_, _>>()?;
    Board::from_cells(variant, &owners).map_err(|error| error.to_string())
}

fn owner_of_mark(mark: i8) -> Result<Option<Player>, String> {
    match mark {
        0 => Ok(None),
        1 => Ok(Some(Player::First)),
        2 => Ok(Some(Player::Second)),
        _ => Err(format!("a cell is 0 for empty, or 1 or 2 for a player, not {mark}")),
    }
}

/// The column of `variant` with this `index`, or a `ValueError`.
fn column_at(variant: Variant, index: i64) -> PyResult<Column> {
    let last_index = variant.width() - 1;
    let column = usize::try_from(index).ok().and_then(|index| variant.column(index));
    column.ok_or_else(|| value_error(format_args!("a column is 0 to {last_index}, not {index}")))
}

/// The parser's `remark` on a text, followed by its `remedies` in terms of Python's arguments.
fn with_advice(remark: impl Display, remedies: &[Remedy]) -> String {
    let mut text = remark.to_string();
    for remedy in remedies {
        text.push_str(match remedy {
            Remedy::CountFromZero => {
                "; for text that counts from 0, use Board(text, zero_based=True)"
            }
            Remedy::CountFromOne => "; for text that counts from 1, leave out zero_based",
            Remedy::GiveSize => "; for another board, give size",
            Remedy::FreeSize => "; change size, or leave it out",
            Remedy::FreeConnect => "; change connect, or leave it out",
            _ => "",
        });
    }
    text
}
