//! A board as a drawing, and as Kaggle's ConnectX has it.

use crate::{Board, Cell};

impl Board {
    /// This board as lines of `X` for the first player, `O` for the second and `.`, top row first,
    /// over the column numbers. It shows the size, but not the length of a winning line.
    pub fn to_grid(self) -> String {
        let columns = || self.variant.columns();
        let mark = |cell| self.owner(cell).map_or(".", |owner| ["X", "O"][owner.index()]);
        let rows = self.variant.rows().rev().map(|row| {
            columns().map(|column| mark(Cell { column, row })).collect::<Vec<_>>().join(" ")
        });
        let numbers: Vec<_> = columns().map(|column| column.to_string()).collect();
        rows.chain([numbers.join(" ")]).collect::<Vec<_>>().join("\n")
    }

    /// This board as a ConnectX object on one line of JSON: `board` (top row first, with 0 for empty
    /// and 1 and 2 for the players), `mark` (the mover), `columns`, `rows` and `inarow`.
    pub fn to_connectx(self) -> String {
        let mark = |cell| self.owner(cell).map_or("0", |owner| ["1", "2"][owner.index()]);
        format!(
            r#"{{"board":[{}],"mark":{},"columns":{},"rows":{},"inarow":{}}}"#,
            self.variant.cells().map(mark).collect::<Vec<_>>().join(","),
            self.mover().index() + 1,
            self.variant.width(),
            self.variant.height(),
            self.variant.connect(),
        )
    }
}
