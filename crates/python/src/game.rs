//! A Link 4 game, to and from text and arrays.

use std::fmt::Display;

use core_board::forms::{self, Remedy};
use core_board::{Board, Column, Outcome, Player, Variant, VariantGame};
use numpy::ndarray::{Array2, ArrayView2};
use numpy::{IntoPyArray, PyArray2, PyReadonlyArray2};
use pyo3::prelude::*;

use crate::errors::invalid;

/// Columns, rows, and the length of a line.
#[derive(Clone, Copy, FromPyObject)]
pub struct Shape(u32, u32, u32);

impl Shape {
    pub fn variant(self) -> PyResult<Variant> {
        Variant::new(self.0, self.1, self.2).map_err(invalid)
    }
}

#[pyclass(frozen, from_py_object, module = "pegdrop._native")]
#[derive(Clone)]
pub struct Game(pub VariantGame);

#[pymethods]
impl Game {
    /// The game in `text`, and the notes on how it was read.
    #[staticmethod]
    fn read(
        text: &str,
        shape: Shape,
        fixes_size: bool,
        fixes_connect: bool,
        zero_based: bool,
    ) -> PyResult<(Self, Vec<String>)> {
        let mut options = forms::Options::expecting(shape.variant()?);
        (options.fixes_size, options.fixes_connect) = (fixes_size, fixes_connect);
        (options.zero_based, options.joins_numbers) = (zero_based, true);
        let reading = forms::read(text, options)
            .map_err(|error| invalid(with_advice(&error, error.remark.remedies())))?;
        let notes = reading.notes.iter().map(|note| with_advice(note, note.remedies())).collect();
        Ok((Self(reading.game), notes))
    }

    #[staticmethod]
    fn from_cells(cells: PyReadonlyArray2<'_, i8>, connect: u32) -> PyResult<Self> {
        let board = board_of(cells.as_array(), connect).map_err(invalid)?;
        Ok(Self(VariantGame::starting_at(board)))
    }

    fn play(&self, columns: Vec<i64>) -> PyResult<Self> {
        let mut game = self.0.clone();
        for index in columns {
            let (variant, last) = (game.variant(), game.variant().width() - 1);
            let column = usize::try_from(index).ok().and_then(|index| variant.column(index));
            let column = column
                .ok_or_else(|| invalid(format_args!("a column is 0 to {last}, not {index}")))?;
            // The error's own words count the columns from 1.
            game.play(column).map_err(|_| match game.position().outcome() {
                Some(outcome) => invalid(format_args!("the game is over: {outcome}")),
                None => invalid(format_args!("column {index} is full")),
            })?;
        }
        Ok(Self(game))
    }

    fn mirrored(&self) -> PyResult<Self> {
        let last = self.0.variant().width() as usize - 1;
        let moves = self.0.moves().iter().map(|column| (last - column.index()) as i64);
        Self(VariantGame::starting_at(self.0.start().mirrored())).play(moves.collect())
    }

    fn legal_moves(&self) -> Vec<usize> {
        self.0.position().legal_moves().map(Column::index).collect()
    }

    fn moves(&self) -> Vec<usize> {
        self.0.moves().iter().map(|column| column.index()).collect()
    }

    fn cells<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<i8>>> {
        let (columns, rows) = self.0.variant().size();
        let cells = marks(self.0.position()).collect();
        Ok(Array2::from_shape_vec((rows as usize, columns as usize), cells)
            .map_err(invalid)?
            .into_pyarray(py))
    }

    fn shape(&self) -> (u32, u32, u32) {
        let variant = self.0.variant();
        (variant.width(), variant.height(), variant.connect())
    }

    fn mover(&self) -> i8 {
        mark(self.0.position().mover())
    }

    fn winner(&self) -> Option<i8> {
        match self.0.position().outcome()? {
            Outcome::Win(winner) => Some(mark(winner)),
            Outcome::Draw => None,
        }
    }

    /// The first and the second player's discs.
    fn bitboards(&self) -> (u128, u128) {
        Player::ALL.map(|player| self.0.position().bitboard(player)).into()
    }

    fn text(&self) -> String {
        format!("{:#}", self.0)
    }

    fn fen(&self) -> String {
        self.0.position().to_fen()
    }

    fn grid(&self) -> String {
        self.0.position().to_grid()
    }

    fn connectx(&self) -> String {
        self.0.position().to_connectx()
    }
}

pub fn mark(player: Player) -> i8 {
    player.index() as i8 + 1
}

/// The cells of `board`, top row first.
pub fn marks(board: Board) -> impl Iterator<Item = i8> {
    board.variant().cells().map(move |cell| board.owner(cell).map_or(0, mark))
}

pub fn board_of(cells: ArrayView2<'_, i8>, connect: u32) -> Result<Board, String> {
    let [rows, columns] =
        [cells.nrows(), cells.ncols()].map(|side| side.try_into().unwrap_or(u32::MAX));
    let variant = Variant::new(columns, rows, connect).map_err(|error| error.to_string())?;
    let owner = |&cell: &i8| match cell {
        0 => Ok(None),
        1 => Ok(Some(Player::First)),
        2 => Ok(Some(Player::Second)),
        _ => Err(format!("a cell is 0 for empty, or 1 or 2 for a player, not {cell}")),
    };
    let owners: Vec<_> = cells.iter().map(owner).collect::<Result<_, _>>()?;
    Board::from_cells(variant, &owners).map_err(|error| error.to_string())
}

fn with_advice(text: impl Display, remedies: &[Remedy]) -> String {
    let advice = remedies.iter().filter_map(|remedy| match remedy {
        Remedy::CountFromZero => {
            Some("; for text that counts from 0, use Board(text, zero_based=True)")
        }
        Remedy::CountFromOne => Some("; for text that counts from 1, leave out zero_based"),
        Remedy::GiveSize => Some("; for another board, give size"),
        Remedy::FreeSize => Some("; change size, or leave it out"),
        Remedy::FreeConnect => Some("; change connect, or leave it out"),
        _ => None,
    });
    advice.fold(text.to_string(), |text, advice| text + advice)
}
