//! Setting up a position disc by disc.

use core_board::{Board, Cell, Column, Player, SetupError, Variant};

use crate::refusal::Refusal;

/// A change to the editor's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit {
    /// Drops a disc of this player in this column.
    Add(Column, Player),
    /// Takes the top disc from this column.
    Remove(Column),
    /// Takes this cell on from empty to the first player, the second, and empty again. Discs fall.
    Cycle(Cell),
    /// Takes all discs.
    Clear,
}

/// A board whose discs need not make a position yet.
#[derive(Clone, Debug)]
pub struct Editor {
    variant: Variant,
    /// From the bottom up.
    columns: Vec<Vec<Player>>,
}

impl Editor {
    pub(super) fn new(board: Board) -> Self {
        let variant = board.variant();
        let discs =
            |column| variant.rows().filter_map(|row| board.owner(Cell { column, row })).collect();
        Self { variant, columns: variant.columns().map(discs).collect() }
    }

    /// Whose disc is in `cell`, if any.
    pub fn owner(&self, cell: Cell) -> Option<Player> {
        self.columns.get(cell.column.index())?.get(cell.row.index()).copied()
    }

    /// The position that the discs make.
    ///
    /// # Errors
    /// If their counts do not fit, or play went on after a win.
    pub fn board(&self) -> Result<Board, SetupError> {
        let cells: Vec<_> = self.variant.cells().map(|cell| self.owner(cell)).collect();
        Board::from_cells(self.variant, &cells)
    }

    pub(super) fn apply(&mut self, edit: Edit) -> Result<(), Refusal> {
        let height = self.variant.rows().len();
        match edit {
            Edit::Add(column, _) if self.column(column)?.len() == height => {
                return Err(Refusal::ColumnFull(column));
            }
            Edit::Add(column, player) => self.column(column)?.push(player),
            Edit::Remove(column) => {
                self.column(column)?.pop().ok_or(Refusal::ColumnEmpty(column))?;
            }
            Edit::Cycle(cell @ Cell { column, row }) => match self.owner(cell) {
                None => return self.apply(Edit::Add(column, Player::First)),
                Some(Player::First) => self.column(column)?[row.index()] = Player::Second,
                Some(Player::Second) => {
                    self.column(column)?.remove(row.index());
                }
            },
            Edit::Clear => self.columns.iter_mut().for_each(Vec::clear),
        }
        Ok(())
    }

    fn column(&mut self, column: Column) -> Result<&mut Vec<Player>, Refusal> {
        self.columns.get_mut(column.index()).ok_or(Refusal::NoSuchColumn(self.variant.width()))
    }
}
