//! FEN, the board notation that the engine faeries uses: `7/7/7/7/7/rry4 y 1`.

use std::fmt;

use crate::{Board, Cell, Player, SetupError, Variant};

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
        /// The cells in each row of the FEN.
        width: u32,
        /// The rows of the FEN.
        height: u32,
        /// The game.
        expected: Variant,
    },
    /// The side to move contradicts the discs, by which it is this player's turn.
    #[error("by the discs on the board, the side to move must be {}", letter(*.0))]
    SideToMove(Player),
    /// The board breaks the rules.
    #[error(transparent)]
    Setup(#[from] SetupError),
}

type Cells = Vec<Option<Player>>;

/// Rows and cells are read to one past any board, so that a long text is refused quickly.
const TOO_MANY: usize = *Variant::SIDES.end() as usize + 1;

fn letter(player: Player) -> char {
    match player {
        Player::First => 'r',
        Player::Second => 'y',
    }
}

fn parse_row(text: &str) -> Option<Cells> {
    if text == "10" {
        return Some(vec![None; 10]);
    }
    let mut cells = Vec::new();
    for symbol in text.chars().take(TOO_MANY) {
        match symbol.to_ascii_lowercase() {
            'r' => cells.push(Some(Player::First)),
            'y' => cells.push(Some(Player::Second)),
            digit @ '1'..='9' => cells.extend((b'1'..=digit as u8).map(|_| None)),
            _ => return None,
        }
    }
    Some(cells)
}

/// The columns and rows that `fen` shows, if its rows are alike and a board can have that size.
pub(crate) fn size_of(fen: &str) -> Option<(u32, u32)> {
    let rows = fen.split_whitespace().next()?.split('/').take(TOO_MANY);
    let widths: Vec<u32> =
        rows.map(|row| Some(parse_row(row)?.len() as u32)).collect::<Option<_>>()?;
    let (width, height) = (widths[0], widths.len() as u32);
    let fits = Variant::SIDES.contains(&width) && Variant::SIDES.contains(&height);
    (fits && widths.iter().all(|&other| other == width)).then_some((width, height))
}

/// The cells of a board of `variant`, top row first.
fn parse_rows(variant: Variant, text: &str) -> Result<Cells, FenError> {
    if let Some((width, height)) = size_of(text).filter(|&size| size != variant.size()) {
        return Err(FenError::Size { width, height, expected: variant });
    }
    let rows: Vec<_> = text.split('/').take(TOO_MANY).map(parse_row).collect();
    let has_width = |row: &Option<Cells>, width| row.as_ref().map(Vec::len) == Some(width as usize);
    let height = rows.len() as u32;
    match rows.iter().position(|row| !has_width(row, variant.width())) {
        Some(index) => Err(FenError::Row(index + 1)),
        None if height != variant.height() => Err(FenError::Shape),
        None => Ok(rows.into_iter().flatten().flatten().collect()),
    }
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
        let fields: Vec<&str> = fen.split_whitespace().take(4).collect();
        let (rows, side) = match fields[..] {
            [rows, side] => (rows, side),
            [rows, side, number] if number.parse::<u32>().is_ok() => (rows, side),
            _ => return Err(FenError::Shape),
        };
        let board = Self::from_cells(variant, &parse_rows(variant, rows)?)?;
        if side.to_ascii_lowercase().parse() != Ok(letter(board.mover())) {
            return Err(FenError::SideToMove(board.mover()));
        }
        Ok(board)
    }

    /// This board as the FEN that [`Board::from_fen`] reads. It shows the size, but not the length
    /// of a winning line.
    pub fn to_fen(self) -> String {
        let write_row = |row| {
            let columns = self.variant.columns();
            let cells: Cells = columns.map(|column| self.owner(Cell { column, row })).collect();
            cells
                .chunk_by(|left, right| left.is_none() && right.is_none())
                .map(|run| {
                    run[0].map_or_else(|| run.len().to_string(), |owner| letter(owner).into())
                })
                .collect::<String>()
        };
        let rows: Vec<_> = self.variant.rows().rev().map(write_row).collect();
        format!("{} {} {}", rows.join("/"), letter(self.mover()), self.disc_count() / 2 + 1)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.to_fen())
    }
}
