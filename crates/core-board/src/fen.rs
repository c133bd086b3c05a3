//! FEN, the board notation that the engine faeries uses: `7/7/7/7/7/rry4 y 1`.

use std::fmt;
use std::str::FromStr;

use crate::{Cell, Column, Player, Position, Row, SetupError};

/// Why a text is not a FEN.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// The fields are not rows, side to move and an optional move number.
    #[error("a FEN is six rows, the side to move and a move number, as in 7/7/7/7/7/rry4 y 1")]
    Shape,
    /// This row, counted from the top, is malformed.
    #[error("row {0} from the top must describe 7 cells with r, y and digits for empty cells")]
    Row(usize),
    /// The side to move contradicts the discs, by which it is this player's turn.
    #[error("by the discs on the board, the side to move must be {}", letter(*.0))]
    SideToMove(Player),
    /// The board breaks the rules.
    #[error(transparent)]
    Setup(#[from] SetupError),
}

fn letter(player: Player) -> char {
    match player {
        Player::First => 'r',
        Player::Second => 'y',
    }
}

fn parse_row(text: &str) -> Option<[Option<Player>; 7]> {
    let mut cells = Vec::new();
    for symbol in text.chars().take(8) {
        match symbol.to_ascii_lowercase() {
            'r' => cells.push(Some(Player::First)),
            'y' => cells.push(Some(Player::Second)),
            digit @ '1'..='7' => cells.extend((b'1'..=digit as u8).map(|_| None)),
            _ => return None,
        }
    }
    cells.try_into().ok()
}

impl Position {
    /// The position that `fen` describes: rows from the top, `r` for the first player and `y`
    /// for the second, then the side to move. A move number may follow and is ignored.
    ///
    /// # Errors
    /// If the text is malformed, or the board or the side to move breaks the rules.
    pub fn from_fen(fen: &str) -> Result<Self, FenError> {
        let fields: Vec<&str> = fen.split_whitespace().take(4).collect();
        let (board, side) = match fields[..] {
            [board, side] => (board, side),
            [board, side, number] if number.parse::<u32>().is_ok() => (board, side),
            _ => return Err(FenError::Shape),
        };
        let mut cells = Vec::new();
        for (index, row) in board.split('/').take(7).enumerate() {
            cells.extend(parse_row(row).ok_or(FenError::Row(index + 1))?);
        }
        let position = Self::from_cells(cells.try_into().map_err(|_| FenError::Shape)?)?;
        if side.to_ascii_lowercase().parse() != Ok(letter(position.mover())) {
            return Err(FenError::SideToMove(position.mover()));
        }
        Ok(position)
    }

    /// This position as the FEN that [`Position::from_fen`] reads.
    pub fn to_fen(self) -> String {
        let mut rows = Row::ALL.map(|row| {
            let cells = Column::ALL.map(|column| self.owner(Cell { column, row }));
            cells
                .chunk_by(|left, right| left.is_none() && right.is_none())
                .map(|run| run[0].map_or((b'0' + run.len() as u8) as char, letter))
                .collect::<String>()
        });
        rows.reverse();
        format!("{} {} {}", rows.join("/"), letter(self.mover()), self.disc_count() / 2 + 1)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.to_fen())
    }
}

impl FromStr for Position {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Self, FenError> {
        Self::from_fen(fen)
    }
}
