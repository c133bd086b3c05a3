//! Reads and writes a board as a FEN, such as `7/7/7/7/7/rry4 y 1`.
//!
//! The notation is borrowed from chess, in the form that the Connect Four engine Faeries uses. The
//! rows come from the top, separated by slashes. In a row, `r` (red) is a disc of the first player,
//! `y` (yellow) is one of the second, and a number is a run of empty cells. The side to move and a
//! move number follow.

use std::fmt;

use crate::{Board, Cell, Player, Row, SetupError, Variant};

/// Why a text is not a FEN.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// The fields are not rows, side to move and an optional move number.
    #[error(
        "a FEN is the rows, the side to move and a move number, like the six rows of 7/7/7/7/7/rry4 y 1"
    )]
    Shape,
    /// This row, counted from the top, is malformed.
    #[error(
        "row {0} from the top must fill the board's width with r, y and numbers for empty cells"
    )]
    Row(usize),
    /// The FEN is of another size than the game.
    #[error("the board is {width}x{height}, but the game is {expected}")]
    Size {
        /// The number of cells in each row of the FEN.
        width: u32,
        /// The number of rows of the FEN.
        height: u32,
        /// The variant of the game.
        expected: Variant,
    },
    /// The side to move contradicts the discs, by which it is this player's turn.
    #[error("by the discs on the board, the side to move must be {}", player_letter(*.0))]
    SideToMove(Player),
    /// The board breaks the rules.
    #[error(transparent)]
    Setup(#[from] SetupError),
}

/// The owner of each of some cells, or `None` for an empty one.
type Cells = Vec<Option<Player>>;

/// Rows, and the characters of a row, are read only to one past the largest board, so that a long
/// text is refused quickly.
const READ_LIMIT: usize = Variant::MAX_SIDE + 1;

fn player_letter(player: Player) -> char {
    match player {
        Player::First => 'r',
        Player::Second => 'y',
    }
}

/// Reads one row, such as `rry4`. Returns `None` if it has a character that a FEN does not use.
fn parse_row(text: &str) -> Option<Cells> {
    // An empty row of the widest board is the only run that takes two digits.
    if text == "10" {
        return Some(vec![None; 10]);
    }
    let mut cells = Vec::new();
    for character in text.chars().take(READ_LIMIT) {
        match character.to_ascii_lowercase() {
            'r' => cells.push(Some(Player::First)),
            'y' => cells.push(Some(Player::Second)),
            digit @ '1'..='9' => {
                let empty_count = usize::from(digit as u8 - b'0');
                cells.resize(cells.len() + empty_count, None);
            }
            _ => return None,
        }
    }
    Some(cells)
}

/// Returns the width and height that `fen` shows, if all its rows have one width and a board can
/// have that size.
pub(crate) fn board_size(fen: &str) -> Option<(u32, u32)> {
    let rows = fen.split_whitespace().next()?;
    let mut widths = Vec::new();
    for row in rows.split('/').take(READ_LIMIT) {
        widths.push(parse_row(row)?.len() as u32);
    }

    let width = widths[0];
    let height = widths.len() as u32;
    let is_rectangle = widths.iter().all(|&other| other == width);
    let is_valid_size = Variant::SIDES.contains(&width) && Variant::SIDES.contains(&height);
    (is_rectangle && is_valid_size).then_some((width, height))
}

/// Reads the rows of a FEN as the cells of a board of `variant`, top row first.
fn parse_rows(variant: Variant, text: &str) -> Result<Cells, FenError> {
    if let Some((width, height)) = board_size(text)
        && (width, height) != variant.size()
    {
        return Err(FenError::Size { width, height, expected: variant });
    }

    let mut cells = Vec::new();
    for (number, row) in (1..).zip(text.split('/').take(READ_LIMIT)) {
        match parse_row(row) {
            Some(row) if row.len() == variant.width() as usize => cells.extend(row),
            _ => return Err(FenError::Row(number)),
        }
    }
    if cells.len() != variant.cell_count() as usize {
        return Err(FenError::Shape);
    }
    Ok(cells)
}

/// Writes one row of `board`, such as `rry4`.
fn write_row(board: Board, row: Row) -> String {
    let cells: Cells =
        board.variant.columns().map(|column| board.owner(Cell { column, row })).collect();
    let mut text = String::new();
    // Each chunk is one disc, or a run of empty cells.
    for chunk in cells.chunk_by(|left, right| left.is_none() && right.is_none()) {
        match chunk[0] {
            Some(owner) => text.push(player_letter(owner)),
            None => text.push_str(&chunk.len().to_string()),
        }
    }
    text
}

impl Board {
    /// The board of `variant` that `fen` describes: rows from the top, with `r` for the first
    /// player, `y` for the second and a number for empty cells, then the side to move. A move
    /// number may follow and is ignored.
    ///
    /// # Errors
    /// If the text is malformed or of another size, or the board or the side to move breaks the
    /// rules.
    pub fn from_fen(variant: Variant, fen: &str) -> Result<Self, FenError> {
        // A fourth field is enough to know that there are too many.
        let fields: Vec<&str> = fen.split_whitespace().take(4).collect();
        let (rows, side) = match fields[..] {
            [rows, side] => (rows, side),
            [rows, side, number] if number.parse::<u32>().is_ok() => (rows, side),
            _ => return Err(FenError::Shape),
        };
        let board = Self::from_cells(variant, &parse_rows(variant, rows)?)?;
        if side.to_ascii_lowercase().parse::<char>() != Ok(player_letter(board.mover())) {
            return Err(FenError::SideToMove(board.mover()));
        }
        Ok(board)
    }

    /// This board as the FEN that [`Board::from_fen`] reads. It shows the size, but not the length
    /// of a winning line.
    pub fn to_fen(self) -> String {
        let rows: Vec<_> = self.variant.rows().rev().map(|row| write_row(self, row)).collect();
        let move_number = self.disc_count() / 2 + 1;
        format!("{} {} {move_number}", rows.join("/"), player_letter(self.mover()))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.to_fen())
    }
}
