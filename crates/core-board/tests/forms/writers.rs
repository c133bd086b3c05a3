//! Each form, written as other programs write it.

use core_board::{Board, Cell, VariantGame};

pub fn letters(game: &VariantGame) -> Vec<String> {
    game.moves().iter().map(|column| char::from(b'a' + column.index() as u8).into()).collect()
}

pub fn numbers(game: &VariantGame, first: usize) -> Vec<String> {
    game.moves().iter().map(|column| (column.index() + first).to_string()).collect()
}

pub fn squares(game: &VariantGame) -> Vec<String> {
    let rows = game.turns().map(|(board, column)| board.landing(column).unwrap().row);
    letters(game).iter().zip(rows).map(|(letter, row)| format!("{letter}{row}")).collect()
}

pub fn numbered(moves: &[String], separator: &str) -> String {
    let turns =
        (1..).zip(moves.chunks(2)).map(|(number, pair)| format!("{number}. {}", pair.join(" ")));
    turns.collect::<Vec<_>>().join(separator)
}

fn mark(board: Board, cell: Cell, marks: [&str; 3]) -> &str {
    marks[board.owner(cell).map_or(0, |owner| owner.index() + 1)]
}

/// The rows from the top, each with `between` its marks.
pub fn rows(board: Board, marks: [&str; 3], between: &str) -> Vec<String> {
    let cells: Vec<_> = board.variant().cells().map(|cell| mark(board, cell, marks)).collect();
    cells.chunks(board.variant().columns().len()).map(|row| row.join(between)).collect()
}

pub fn flat(board: Board, between: &str) -> String {
    rows(board, ["0", "1", "2"], between).join(between)
}

pub fn uci(board: Board) -> String {
    let variant = board.variant();
    let cells =
        variant.columns().flat_map(|column| variant.rows().map(move |row| Cell { column, row }));
    cells.map(|cell| mark(board, cell, ["b", "x", "o"])).collect::<Vec<_>>().join(",")
}

pub fn framed(rows: Vec<String>, left: &str, right: &str, between: &str) -> String {
    rows.iter().map(|row| format!("{left}{row}{right}")).collect::<Vec<_>>().join(between)
}

/// Drawings, which show their size.
pub fn grids(board: Board) -> Vec<String> {
    let width = board.variant().columns().len();
    let ruler: Vec<_> = (0..width).map(|column| column.to_string()).collect();
    let labelled = |rows: Vec<String>| {
        rows.iter().enumerate().map(|(row, cells)| format!("{row}  {cells}\n")).collect::<String>()
    };
    vec![
        board.to_grid(),
        rows(board, [".", "x", "o"], "").join("\n"),
        rows(board, ["⚪", "🔴", "🟡"], "").join("\r\n"),
        rows(board, ["⚪\u{fe0f}", "🔴", "🟡"], " ").join("\n\n"),
        rows(board, [" . ", "[M]", "(C)"], "").join("\n"),
        rows(board, ["[ ]", "[X]", "[O]"], "").join("\n"),
        rows(board, ["-", "R", "Y"], " ").join("\n"),
        framed(rows(board, ["0", "1", "-1"], ", "), "[", "]", "\n"),
        labelled(rows(board, [".", "X", "O"], " ")),
        rows(board, ["0", "1", "2"], "|").join("\n"),
        format!(
            "{}\n{}",
            "-".repeat(2 * width + 3),
            framed(rows(board, [".", "X", "O"], " "), "| ", " |", "\n")
        ),
        format!(
            " {}\n{}\n+{}",
            ruler.join(" "),
            framed(rows(board, [" ", "R", "Y"], "|"), "|", "|", "\n"),
            "-+".repeat(width)
        ),
        framed(
            rows(board, ["   ", " X ", " O "], "│"),
            "│",
            "│",
            &format!("\n├{}\n", "───┼".repeat(width)),
        ),
        format!("[{}]", framed(rows(board, ["0.", "1.", "2."], " "), "[", "]", "\n ")),
        format!(
            "array([{}], dtype=int8)",
            framed(rows(board, ["0", "1", "2"], ", "), "[", "]", ",\n       ")
        ),
        format!("[{}]", framed(rows(board, ["' '", "'X'", "'O'"], ", "), "[", "]", ", ")),
    ]
}

fn configuration(game: &VariantGame) -> String {
    let ((columns, rows), inarow) = (game.variant().size(), game.variant().connect());
    format!(r#"{{"columns": {columns}, "rows": {rows}, "inarow": {inarow}}}"#)
}

pub fn python_observation(game: &VariantGame) -> String {
    let (board, rules) = (flat(game.position(), ", "), configuration(game).replace('"', "'"));
    format!(
        "{{'name': \"it's\", 'done': False, 'info': None, 'board': [{board}], 'configuration': {rules}}}"
    )
}

pub fn episode(game: &VariantGame) -> String {
    let step = |moves| {
        let board = flat(game.truncated(moves).position(), ",");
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
