//! Writes games and boards in each form, as other programs write them.

use core_board::{Board, Cell, VariantGame};

/// Returns each move as its column's letter.
pub fn letters(game: &VariantGame) -> Vec<String> {
    game.moves().iter().map(|column| char::from(b'a' + column.index() as u8).into()).collect()
}

/// Returns each move as its column's number, counted from `first`.
pub fn numbers(game: &VariantGame, first: usize) -> Vec<String> {
    game.moves().iter().map(|column| (column.index() + first).to_string()).collect()
}

/// Returns each move as the square where its disc lands, such as `d1`.
pub fn squares(game: &VariantGame) -> Vec<String> {
    let rows = game.turns().map(|(board, column)| board.landing(column).unwrap().row);
    letters(game).iter().zip(rows).map(|(letter, row)| format!("{letter}{row}")).collect()
}

/// Numbers `moves` in pairs, as in `1. d1 d2`, with `separator` between the pairs.
pub fn numbered_moves(moves: &[String], separator: &str) -> String {
    let turns =
        (1..).zip(moves.chunks(2)).map(|(number, pair)| format!("{number}. {}", pair.join(" ")));
    turns.collect::<Vec<_>>().join(separator)
}

/// Picks from `marks`, which are those of an empty cell, the first player and the second player.
fn mark(board: Board, cell: Cell, marks: [&str; 3]) -> &str {
    marks[board.owner(cell).map_or(0, |owner| owner.index() + 1)]
}

/// Returns the rows from the top, each as its marks joined with `between`.
pub fn rows(board: Board, marks: [&str; 3], between: &str) -> Vec<String> {
    let cells: Vec<_> = board.variant().cells().map(|cell| mark(board, cell, marks)).collect();
    cells.chunks(board.variant().columns().len()).map(|row| row.join(between)).collect()
}

/// Lists all cells as 0, 1 and 2, top row first, with `between` them.
pub fn flat_cells(board: Board, between: &str) -> String {
    rows(board, ["0", "1", "2"], between).join(between)
}

/// Writes a row of the UCI data set, without a result.
pub fn uci(board: Board) -> String {
    let variant = board.variant();
    let cells =
        variant.columns().flat_map(|column| variant.rows().map(move |row| Cell { column, row }));
    cells.map(|cell| mark(board, cell, ["b", "x", "o"])).collect::<Vec<_>>().join(",")
}

/// Puts each of `rows` between `left` and `right`, and joins them with `between`.
pub fn framed(rows: Vec<String>, left: &str, right: &str, between: &str) -> String {
    rows.iter().map(|row| format!("{left}{row}{right}")).collect::<Vec<_>>().join(between)
}

/// Draws `board` in many styles, all of which show its size.
pub fn grids(board: Board) -> Vec<String> {
    let width = board.variant().columns().len();
    let column_labels: Vec<_> = (0..width).map(|column| column.to_string()).collect();
    let labelled = |rows: Vec<String>| {
        rows.iter().enumerate().map(|(row, cells)| format!("{row}  {cells}\n")).collect::<String>()
    };
    vec![
        // These have no frame.
        board.to_grid(),
        rows(board, [".", "x", "o"], "").join("\n"),
        rows(board, ["⚪", "🔴", "🟡"], "").join("\r\n"),
        rows(board, ["⚪\u{fe0f}", "🔴", "🟡"], " ").join("\n\n"),
        rows(board, [" . ", "[M]", "(C)"], "").join("\n"),
        rows(board, ["[ ]", "[X]", "[O]"], "").join("\n"),
        rows(board, ["-", "R", "Y"], " ").join("\n"),
        framed(rows(board, ["0", "1", "-1"], ", "), "[", "]", "\n"),
        labelled(rows(board, [".", "X", "O"], " ")),
        // These have bars or borders.
        rows(board, ["0", "1", "2"], "|").join("\n"),
        format!(
            "{}\n{}",
            "-".repeat(2 * width + 3),
            framed(rows(board, [".", "X", "O"], " "), "| ", " |", "\n")
        ),
        format!(
            " {}\n{}\n+{}",
            column_labels.join(" "),
            framed(rows(board, [" ", "R", "Y"], "|"), "|", "|", "\n"),
            "-+".repeat(width)
        ),
        framed(
            rows(board, ["   ", " X ", " O "], "│"),
            "│",
            "│",
            &format!("\n├{}\n", "───┼".repeat(width)),
        ),
        // These are nested lists, as numpy and Python print them.
        format!("[{}]", framed(rows(board, ["0.", "1.", "2."], " "), "[", "]", "\n ")),
        format!(
            "array([{}], dtype=int8)",
            framed(rows(board, ["0", "1", "2"], ", "), "[", "]", ",\n       ")
        ),
        format!("[{}]", framed(rows(board, ["' '", "'X'", "'O'"], ", "), "[", "]", ", ")),
    ]
}

/// Writes the rules of `game` as ConnectX's JSON has them.
fn configuration(game: &VariantGame) -> String {
    let (columns, rows) = game.variant().size();
    let inarow = game.variant().connect();
    format!(r#"{{"columns": {columns}, "rows": {rows}, "inarow": {inarow}}}"#)
}

/// Writes the last position as Python prints a ConnectX observation.
pub fn python_observation(game: &VariantGame) -> String {
    let board = flat_cells(game.position(), ", ");
    let rules = configuration(game).replace('"', "'");
    format!(
        "{{'name': \"it's\", 'done': False, 'info': None, 'board': [{board}], 'configuration': {rules}}}"
    )
}

/// Writes a Kaggle episode over several lines.
pub fn episode(game: &VariantGame) -> String {
    let step = |moves| {
        let board = flat_cells(game.truncated(moves).position(), ",");
        format!(
            r#"[{{"observation": {{"mark": 1, "board": [{board}]}}}}, {{"observation": {{"mark": 2}}}}]"#
        )
    };
    let steps: Vec<_> = (0..=game.moves().len()).map(step).collect();
    format!(
        "{{\n \"steps\": [\n  {}\n ],\n \"configuration\": {}\n}}",
        steps.join(",\n  "),
        configuration(game)
    )
}
