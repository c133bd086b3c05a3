//! The threats on a board: the empty cells that would complete a line.

use core_board::bitboard::Layout;
use core_board::{Board, Cell, Player};

use super::bits::BoardShape;

/// An empty cell that would complete a line of one player, whether or not it can be played yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Threat {
    /// The empty cell.
    pub cell: Cell,
    /// The player who would win there.
    pub owner: Player,
    /// Whether a lower threat keeps it from ever winning. That is so if the opponent has a threat
    /// right under it: the owner must take that cell, and the opponent then blocks on top. It is
    /// also so above a cell where both players would win, since the game ends there.
    pub is_useless: bool,
}

impl Threat {
    /// Returns the threats of both players on `board`, column by column from the bottom up. A
    /// finished game has none.
    ///
    /// ```
    /// use ai::link4::Threat;
    /// use core_board::{Player, Variant, VariantGame};
    ///
    /// let board = VariantGame::parse(Variant::STANDARD, "11223")?.position();
    /// let [threat] = Threat::all(board)[..] else { panic!() };
    /// assert_eq!((threat.owner, threat.cell.column.number()), (Player::First, 4));
    /// assert!(threat.is_odd());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn all(board: Board) -> Vec<Self> {
        if board.outcome().is_some() {
            return Vec::new();
        }
        let variant = board.variant();
        let shape = BoardShape::<u128>::of(variant);
        let discs = Player::ALL.map(|player| board.bitboard(player));
        let empty = shape.board & !(discs[0] | discs[1]);
        let cells = discs.map(|discs| shape.threats(discs, empty));
        let out_of_reach = shape.with_cells_above(cells[0] & cells[1]) << 1;

        let mut threats = Vec::new();
        for column in variant.columns() {
            for row in variant.rows() {
                let cell = Cell { column, row };
                let bit = Layout::of(variant).bit(cell);
                for owner in Player::ALL {
                    let useless = out_of_reach | cells[owner.opponent().index()] << 1;
                    if cells[owner.index()] & bit != 0 {
                        threats.push(Self { cell, owner, is_useless: useless & bit != 0 });
                    }
                }
            }
        }
        threats
    }

    /// Returns whether its row is odd, counting from 1 at the bottom. When the standard board fills
    /// up, the first player tends to get the odd rows, and the second player the even ones.
    pub fn is_odd(&self) -> bool {
        self.cell.row.number() % 2 == 1
    }
}
