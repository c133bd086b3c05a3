//! Writes a board as a text grid, and as the JSON of Kaggle's ConnectX.

use crate::{Board, Cell, Player};

impl Board {
    /// Draws this board as lines of text, top row first, above the column numbers. The first player
    /// is `X`, the second is `O` and an empty cell is `.`. The drawing shows the size, but not the
    /// length of a winning line.
    pub fn to_grid(self) -> String {
        let mark = |cell| match self.owner(cell) {
            None => ".",
            Some(Player::First) => "X",
            Some(Player::Second) => "O",
        };

        let mut lines = Vec::new();
        for row in self.variant.rows().rev() {
            let cells = self.variant.columns().map(|column| Cell { column, row });
            lines.push(cells.map(mark).collect::<Vec<_>>().join(" "));
        }
        let numbers: Vec<_> = self.variant.columns().map(|column| column.to_string()).collect();
        lines.push(numbers.join(" "));
        lines.join("\n")
    }

    /// Writes this board as a ConnectX object on one line of JSON. Its fields are `board` (top row
    /// first, with 0 for empty and 1 and 2 for the players), `mark` (the player to move),
    /// `columns`, `rows` and `inarow`.
    pub fn to_connectx(self) -> String {
        let mark = |owner: Option<Player>| match owner {
            None => "0",
            Some(Player::First) => "1",
            Some(Player::Second) => "2",
        };
        let marks: Vec<_> = self.variant.cells().map(|cell| mark(self.owner(cell))).collect();
        format!(
            r#"{{"board":[{}],"mark":{},"columns":{},"rows":{},"inarow":{}}}"#,
            marks.join(","),
            mark(Some(self.mover())),
            self.variant.width(),
            self.variant.height(),
            self.variant.connect(),
        )
    }
}
