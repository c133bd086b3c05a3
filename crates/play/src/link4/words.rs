//! Link 4 boards, results and hints as text.
//!
//! A front end that shows text prints these lines as they are. One that draws its own board takes
//! the letters, names and phrases from here.
//!
//! The value of a move is *exact* if the solver has proved who wins and how soon, *weak* if it has
//! proved only who wins, and otherwise an *estimate*. No text shows an estimate as a proof.

use ai::link4::{Value, Verdict};
use core_board::{Board, Cell, Column, Outcome, Player, Variant, VariantGame};

use super::players::{Seats, Tally};
use crate::text::{Styled, Tone, count};

/// Returns the letter on `player`'s discs: `X` or `O`, or against the computer, `M` for the human
/// and `C` for the computer.
pub fn letter(player: Player, seats: Seats) -> char {
    match seats {
        Seats::Neutral => ['X', 'O'][player.index()],
        Seats::HumanIs(human) if human == player => 'M',
        Seats::HumanIs(_) => 'C',
    }
}

/// Returns what `player` is called: `X`, `O`, `You` or `Computer`.
pub fn name(player: Player, seats: Seats) -> &'static str {
    match seats {
        Seats::Neutral => ["X", "O"][player.index()],
        Seats::HumanIs(human) if human == player => "You",
        Seats::HumanIs(_) => "Computer",
    }
}

/// Returns one of `player`'s discs, three characters wide.
pub fn disc(player: Player, seats: Seats) -> Styled {
    Styled::new(Tone::Disc(player), format_args!(" {} ", letter(player, seats)))
}

/// Returns the sentence that announces `outcome`.
pub fn result(outcome: Outcome, seats: Seats) -> Styled {
    match (outcome, seats) {
        (Outcome::Draw, _) => Styled::new(Tone::Fair, "Draw: the board is full."),
        (Outcome::Win(winner), Seats::Neutral) => {
            Styled::new(Tone::Good, format_args!("{} wins!", name(winner, seats)))
        }
        (Outcome::Win(winner), _) if seats.is_human(winner) => Styled::new(Tone::Good, "You win!"),
        (Outcome::Win(_), _) => Styled::new(Tone::Bad, "Computer wins."),
    }
}

/// Returns the results of a series, as in `you 1, computer 0, drawn 2`.
pub fn tally(Tally { wins, draws }: Tally, seats: Seats) -> String {
    let [first, second] = if seats == Seats::Neutral { ["X", "O"] } else { ["you", "computer"] };
    format!("{first} {}, {second} {}, drawn {draws}", wins[0], wins[1])
}

/// Returns the announcement of the computer's move in `column`. Scripts depend on its wording.
pub fn reply(column: Column) -> String {
    format!("Computer plays {column}")
}

/// Returns the cell that the last move of `game` filled, or `None` if it has no move.
pub fn last_cell(game: &VariantGame) -> Option<Cell> {
    let (position, column) = game.turns().next_back()?;
    position.landing(column)
}

/// Returns the rows of `position` from the top down, and then the column numbers.
///
/// A winning line is in brackets, and the `last` cell that was filled is in parentheses.
pub fn board(position: Board, seats: Seats, last: Option<Cell>) -> Vec<Styled> {
    let winning: Vec<Cell> = position.winning_cells().collect();
    marked_board(position, seats, last, &winning)
}

/// Returns a [`board`] in which the `marked` cells are in brackets, in place of a winning line.
///
/// A marked cell that is empty is drawn as `[!]`.
pub fn marked_board(
    position: Board,
    seats: Seats,
    last: Option<Cell>,
    marked: &[Cell],
) -> Vec<Styled> {
    picture(position.variant(), |cell| position.owner(cell), seats, last, marked)
}

/// Returns a [`marked_board`] whose cells have the given `owners`.
///
/// The discs need not make a legal position, so this can draw the position editor.
pub fn picture(
    variant: Variant,
    owners: impl Fn(Cell) -> Option<Player>,
    seats: Seats,
    last: Option<Cell>,
    marked: &[Cell],
) -> Vec<Styled> {
    grid(variant, |cell| cell_text(cell, &owners, seats, last, marked))
}

/// Returns the three characters that stand for `cell` in a [`picture`], and their tone.
pub(super) fn cell_text(
    cell: Cell,
    owners: impl Fn(Cell) -> Option<Player>,
    seats: Seats,
    last: Option<Cell>,
    marked: &[Cell],
) -> (Tone, String) {
    let is_marked = marked.contains(&cell);
    let (tone, symbol) = match owners(cell) {
        Some(owner) => (Tone::Disc(owner), letter(owner, seats)),
        None if is_marked => (Tone::Bad, '!'),
        None => (Tone::Faint, '.'),
    };
    let text = if is_marked {
        format!("[{symbol}]")
    } else if last == Some(cell) {
        format!("({symbol})")
    } else {
        format!(" {symbol} ")
    };
    (tone, text)
}

/// Returns the rows of a board from the top down with the `text` of each cell, and then the column
/// numbers.
pub(super) fn grid(variant: Variant, text: impl Fn(Cell) -> (Tone, String)) -> Vec<Styled> {
    let mut lines = Vec::new();
    for row in variant.rows().rev() {
        let mut line = Styled::from(" ");
        for column in variant.columns() {
            let (tone, text) = text(Cell { column, row });
            line = line.with(tone, text);
        }
        lines.push(line);
    }

    let column_numbers: String = variant.columns().map(|column| format!("{column:>3}")).collect();
    lines.push(Styled::new(Tone::Strong, column_numbers));
    lines
}

/// Returns the numbers of `columns`, with spaces between them.
pub fn numbers(columns: &[Column]) -> String {
    columns.iter().map(Column::to_string).collect::<Vec<_>>().join(" ")
}

/// Returns the column numbers of a `line` of moves, of which `played` have been made.
///
/// The last move that has been made is in brackets, as in `4 [4] 5 3`.
pub fn line_of_play(line: &[Column], played: usize) -> Styled {
    let mut text = Styled::default();
    for (index, column) in line.iter().enumerate() {
        if index + 1 == played {
            text = text.with(Tone::Strong, format_args!("[{column}] "));
        } else {
            text = text.plain(format_args!("{column} "));
        }
    }
    text
}

/// Returns the rules of `variant` in two sentences.
pub fn rules(variant: Variant) -> String {
    let length_index = (variant.connect() - Variant::LINES.start()) as usize;
    let length = ["three", "four", "five", "six"][length_index];
    format!("Take turns to drop a disc. Get {length} in a row: across, up or diagonally.")
}

/// Returns the column of `variant` whose number under a [`board`] is `text`, if there is one.
pub fn numbered_column(variant: Variant, text: &str) -> Option<Column> {
    variant.columns().find(|column| column.to_string() == text.trim())
}

/// Returns the tone in which to show `value`. An estimate is plain, so only a proof has a colour.
pub fn tone(value: Value) -> Tone {
    match value.verdict() {
        Some(Verdict::Win) => Tone::Good,
        Some(Verdict::Draw) => Tone::Fair,
        Some(Verdict::Loss) => Tone::Bad,
        None => Tone::Plain,
    }
}

/// Returns the word for an estimate that leans towards `verdict`: `good`, `even` or `bad`.
pub fn look(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Win => "good",
        Verdict::Draw => "even",
        Verdict::Loss => "bad",
    }
}

/// Returns how many more discs the winner plays, if `value` is an exact win or loss. It is the
/// value of `board`, or of a move on it.
fn moves_to_win(value: Value, board: Board) -> Option<u32> {
    value.score()?.moves_to_win_on(board)
}

/// Returns what `value` means for the player to move. It is the value of `board`, or of a move on
/// it.
///
/// An exact value reads like `wins in 7 moves`, a weak one like `wins`, and an estimate like
/// `looks good`.
pub fn prospect(value: Value, board: Board) -> String {
    let verb = match value.verdict() {
        Some(Verdict::Win) => "wins",
        Some(Verdict::Draw) => "draws",
        Some(Verdict::Loss) => "loses",
        None => return format!("looks {}", look(value.leaning())),
    };
    match moves_to_win(value, board) {
        Some(moves) => format!("{verb} in {}", count(moves as usize, "move")),
        None => verb.into(),
    }
}

/// Returns the [`prospect`] as two short lines that fit above a column, such as `win` and `in 7`,
/// or for an estimate `good` and `?`.
pub fn badge(value: Value, board: Board) -> [String; 2] {
    match (value.verdict(), moves_to_win(value, board)) {
        (Some(verdict), Some(moves)) => [verdict.to_string(), format!("in {moves}")],
        (Some(verdict), None) => [verdict.to_string(), String::new()],
        (None, _) => [look(value.leaning()).into(), "?".into()],
    }
}

/// Returns the heading of a [`hint`] with these `values`.
pub fn hint_heading(values: &[Option<Value>]) -> &'static str {
    if has_estimate(values) { "Proved, or as it looks" } else { "With perfect play" }
}

/// Returns whether any of a hint's `values` is an estimate.
pub fn has_estimate(values: &[Option<Value>]) -> bool {
    values.iter().flatten().any(|value| value.verdict().is_none())
}

/// Returns a line for each column of `board`, with the [`prospect`] of its entry in `values`.
///
/// The best columns are marked `(best)`, or `(best?)` if another one might be better.
pub fn hint(board: Board, values: &[Option<Value>]) -> Vec<Styled> {
    let best = values.iter().flatten().max();
    let is_sure = best.is_some_and(|&best| is_surely_best(best, board, values));
    let best_mark = if is_sure { " (best)" } else { " (best?)" };

    let mut lines = Vec::new();
    for (column, value) in board.variant().columns().zip(values) {
        let number = Styled::from(format_args!("{column:>2} "));
        let line = match value {
            None => number.with(Tone::Faint, "full"),
            Some(value) => {
                let mark = if Some(value) == best { best_mark } else { "" };
                number.with(tone(*value), prospect(*value, board)).plain(mark)
            }
        };
        lines.push(line);
    }
    lines
}

/// Returns whether `best`, the greatest of the `values` of the moves on `board`, can be called best
/// without a doubt.
fn is_surely_best(best: Value, board: Board, values: &[Option<Value>]) -> bool {
    let wins_at_once = best.verdict() == Some(Verdict::Win) && moves_to_win(best, board) == Some(1);
    if wins_at_once {
        return true;
    }
    values.iter().flatten().all(|value| match (value, best) {
        (Value::Exact(_), Value::Exact(_)) | (Value::Weak(_), Value::Weak(_)) => true,
        // A value of another kind may hide a better move, unless its result is proved to be worse.
        _ => match (value.verdict(), best.verdict()) {
            (Some(verdict), Some(best_verdict)) => verdict < best_verdict,
            _ => false,
        },
    })
}

/// What `player` is called in a list of both: `First player`, `Second player`, `You` or `Computer`.
pub fn long_name(player: Player, seats: Seats) -> &'static str {
    match seats {
        Seats::Neutral => ["First player", "Second player"][player.index()],
        Seats::HumanIs(_) => name(player, seats),
    }
}
