//! The list of the formats in which a position or a game can be written.

use std::fmt;

/// A way to write a position or a game. It is shown as a phrase, such as `a grid`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// Digits, letters or `start`: `4453`, `4,4,5,3`, `ddec`.
    Moves,
    /// The squares where the discs land: `d1 d2 e1 c1`.
    Squares,
    /// Moves with numbers, as in chess: `1. d1 d2 2. e1 c1`.
    NumberedMoves,
    /// A web address: `https://example.org/?pos=4453`.
    Link,
    /// A FEN such as `7/7/7/7/3y3/2yrr2 r 3`, perhaps followed by `moves` and a list of them.
    Fen,
    /// The cells column by column, as in the Connect-4 data set of the UCI Machine Learning
    /// Repository: `b,b,x,o,...,win`. It is unrelated to the chess protocol.
    Uci,
    /// A flat or nested list of the cells, top row first.
    Cells,
    /// An object in JSON or as Python prints it, with a ConnectX `board` or a field of moves.
    Json,
    /// A Kaggle episode, which is the JSON log of a whole ConnectX game.
    Episode,
    /// A drawing of the board.
    Grid,
    /// A row of a table. Only an error has this form: a [`Reading`](super::Reading) has the form of
    /// the position in the row.
    Row,
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Moves => "moves",
            Self::Squares => "squares",
            Self::NumberedMoves => "numbered moves",
            Self::Link => "a link",
            Self::Fen => "a FEN",
            Self::Uci => "a UCI row",
            Self::Cells => "a list of cells",
            Self::Json => "JSON",
            Self::Episode => "a Kaggle episode",
            Self::Grid => "a grid",
            Self::Row => "a table row",
        })
    }
}
