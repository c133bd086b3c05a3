//! The position editor, in which a player sets up a board disc by disc.

use core_board::{Board, Cell, Column, Player, SetupError, Variant};

use crate::refusal::Refusal;

/// A change to the editor's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit {
    /// Drops a disc of this player in this column.
    Add(Column, Player),
    /// Removes the top disc of this column.
    Remove(Column),
    /// Changes this cell from empty to the first player, from the first player to the second, or
    /// from the second player to empty. Discs fall into any gap below them.
    Cycle(Cell),
    /// Removes all discs.
    Clear,
}

/// A board whose discs need not make a legal position yet.
#[derive(Clone, Debug)]
pub struct Editor {
    variant: Variant,
    /// The owners of the discs in each column, from the bottom up.
    stacks: Vec<Vec<Player>>,
}

impl Editor {
    pub(super) fn new(board: Board) -> Self {
        let variant = board.variant();
        let stack_in =
            |column| variant.rows().filter_map(|row| board.owner(Cell { column, row })).collect();
        Self { variant, stacks: variant.columns().map(stack_in).collect() }
    }

    /// Returns the player whose disc is in `cell`, if there is one.
    pub fn owner(&self, cell: Cell) -> Option<Player> {
        let stack = self.stacks.get(cell.column.index())?;
        stack.get(cell.row.index()).copied()
    }

    /// Returns the position that the discs make.
    ///
    /// # Errors
    /// If the players' numbers of discs do not fit, or play must have gone on after a win.
    pub fn board(&self) -> Result<Board, SetupError> {
        let cells: Vec<_> = self.variant.cells().map(|cell| self.owner(cell)).collect();
        Board::from_cells(self.variant, &cells)
    }

    /// Returns the owners of the discs in each column, from the bottom up.
    pub(super) fn stacks(&self) -> &[Vec<Player>] {
        &self.stacks
    }

    pub(super) fn apply(&mut self, edit: Edit) -> Result<(), Refusal> {
        match edit {
            Edit::Add(column, player) => self.add(column, player)?,
            Edit::Remove(column) => {
                let stack = self.stack_mut(column)?;
                stack.pop().ok_or(Refusal::ColumnEmpty(column))?;
            }
            Edit::Cycle(cell) => self.cycle(cell)?,
            Edit::Clear => self.stacks.fill(Vec::new()),
        }
        Ok(())
    }

    fn add(&mut self, column: Column, player: Player) -> Result<(), Refusal> {
        let height = self.variant.rows().len();
        let stack = self.stack_mut(column)?;
        if stack.len() == height {
            return Err(Refusal::ColumnFull(column));
        }
        stack.push(player);
        Ok(())
    }

    fn cycle(&mut self, cell: Cell) -> Result<(), Refusal> {
        let row = cell.row.index();
        match self.owner(cell) {
            None => self.add(cell.column, Player::First)?,
            Some(Player::First) => self.stack_mut(cell.column)?[row] = Player::Second,
            Some(Player::Second) => {
                self.stack_mut(cell.column)?.remove(row);
            }
        }
        Ok(())
    }

    fn stack_mut(&mut self, column: Column) -> Result<&mut Vec<Player>, Refusal> {
        self.stacks.get_mut(column.index()).ok_or(Refusal::NoSuchColumn(self.variant.width()))
    }
}
