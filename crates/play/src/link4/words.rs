//! Link 4 boards, results and hints as text.

use ai::link4::{Value, Verdict};
use core_board::{Board, Cell, Column, Outcome, Player, Variant, VariantGame};

use super::players::{Seats, Tally};
use crate::text::{Styled, Tone, count};

/// The letter on `player`'s discs.
pub fn letter(player: Player, seats: Seats) -> char {
    match seats {
        Seats::Neutral => ['X', 'O'][player.index()],
        Seats::HumanIs(human) if human == player => 'M',
        Seats::HumanIs(_) => 'C',
    }
}

/// What `player` is called: `X`, `O`, `You` or `Computer`.
pub fn name(player: Player, seats: Seats) -> &'static str {
    match seats {
        Seats::Neutral => ["X", "O"][player.index()],
        Seats::HumanIs(human) if human == player => "You",
        Seats::HumanIs(_) => "Computer",
    }
}

/// One of `player`'s discs, three characters wide.
pub fn disc(player: Player, seats: Seats) -> Styled {
    Styled::new(Tone::Disc(player), format_args!(" {} ", letter(player, seats)))
}

/// The sentence that announces `outcome`.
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

/// A tally as `you 1, computer 0, drawn 2`.
pub fn tally(Tally { wins, draws }: Tally, seats: Seats) -> String {
    let [first, second] = if seats == Seats::Neutral { ["X", "O"] } else { ["you", "computer"] };
    format!("{first} {}, {second} {}, drawn {draws}", wins[0], wins[1])
}

/// The announcement of the computer's move in `column`. Scripts depend on it.
pub fn reply(column: Column) -> String {
    format!("Computer plays {column}")
}

/// The cell of the game's last move.
pub fn last_cell(game: &VariantGame) -> Option<Cell> {
    game.turns().next_back().and_then(|(position, column)| position.landing(column))
}

/// The board and its column numbers. A winning line is in brackets, and `last` in parentheses.
pub fn board(position: Board, seats: Seats, last: Option<Cell>) -> Vec<Styled> {
    let winning: Vec<Cell> = position.winning_cells().collect();
    marked_board(position, seats, last, &winning)
}

/// A [`board`] with the `marked` cells in brackets instead.
pub fn marked_board(
    position: Board,
    seats: Seats,
    last: Option<Cell>,
    marked: &[Cell],
) -> Vec<Styled> {
    picture(position.variant(), |cell| position.owner(cell), seats, last, marked)
}

/// A [`marked_board`] whose cells have these `owners`, which need not make a position.
pub fn picture(
    variant: Variant,
    owners: impl Fn(Cell) -> Option<Player>,
    seats: Seats,
    last: Option<Cell>,
    marked: &[Cell],
) -> Vec<Styled> {
    let cell = |line: Styled, cell: Cell| {
        let (open, close) = match (marked.contains(&cell), last == Some(cell)) {
            (true, _) => ('[', ']'),
            (false, true) => ('(', ')'),
            (false, false) => (' ', ' '),
        };
        let (tone, mark) = match owners(cell) {
            Some(owner) => (Tone::Disc(owner), letter(owner, seats)),
            None if marked.contains(&cell) => (Tone::Bad, '!'),
            None => (Tone::Faint, '.'),
        };
        line.with(tone, format_args!("{open}{mark}{close}"))
    };
    let row =
        |row| variant.columns().map(|column| Cell { column, row }).fold(Styled::from(" "), cell);
    let numbers: String = variant.columns().map(|column| format!("{column:>3}")).collect();
    variant.rows().rev().map(row).chain([Styled::new(Tone::Strong, numbers)]).collect()
}

/// The numbers of `columns`, with spaces between them.
pub fn numbers(columns: &[Column]) -> String {
    columns.iter().map(Column::to_string).collect::<Vec<_>>().join(" ")
}

/// The [`numbers`] of a `line` of play, with the last of its first `played` moves in brackets.
pub fn line_of_play(line: &[Column], played: usize) -> Styled {
    let add = |text: Styled, (number, column): (usize, &Column)| match number == played {
        true => text.with(Tone::Strong, format_args!("[{column}] ")),
        false => text.plain(format_args!("{column} ")),
    };
    (1..).zip(line).fold(Styled::default(), add)
}

/// How `variant` is played.
pub fn rules(variant: Variant) -> String {
    format!(
        "Take turns to drop a disc. Get {} in a row: across, up or diagonally.",
        line_length(variant)
    )
}

/// The column of `variant` that `text` is the number of, as a [`board`] shows it.
pub fn numbered_column(variant: Variant, text: &str) -> Option<Column> {
    variant.columns().find(|column| column.to_string() == text.trim())
}

/// How many discs in a row win in `variant`, as a word.
fn line_length(variant: Variant) -> &'static str {
    ["three", "four", "five", "six"][(variant.connect() - Variant::LINES.start()) as usize]
}

/// The tone for news of `value`. Only a proof has a colour.
pub fn tone(value: Value) -> Tone {
    match value.verdict() {
        Some(Verdict::Win) => Tone::Good,
        Some(Verdict::Draw) => Tone::Fair,
        Some(Verdict::Loss) => Tone::Bad,
        None => Tone::Plain,
    }
}

/// How an estimate that leans to `verdict` looks: `good`, `even` or `bad`.
pub fn look(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Win => "good",
        Verdict::Draw => "even",
        Verdict::Loss => "bad",
    }
}

/// `wins`, `draws` or `loses`.
fn verb(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Win => "wins",
        Verdict::Draw => "draws",
        Verdict::Loss => "loses",
    }
}

/// How many more discs the winner plays, if `value`, of `board` or a move on it, proves that.
fn moves_to_win(value: Value, board: Board) -> Option<u32> {
    value.score()?.moves_to_win_on(board)
}

/// What `value`, of `board` or a move on it, does for the mover: `wins in 7 moves`, just `wins`, or
/// for an estimate `looks good`.
pub fn prospect(value: Value, board: Board) -> String {
    match (value.verdict(), moves_to_win(value, board)) {
        (Some(verdict), Some(moves)) => {
            format!("{} in {}", verb(verdict), count(moves as usize, "move"))
        }
        (Some(verdict), None) => verb(verdict).into(),
        (None, _) => format!("looks {}", look(value.leaning())),
    }
}

/// The [`prospect`] in short, as two lines to stand over a column: `win`, `in 7`, or `good`, `?`.
pub fn badge(value: Value, board: Board) -> [String; 2] {
    let moves = moves_to_win(value, board).map(|moves| format!("in {moves}"));
    match value.verdict() {
        Some(verdict) => [verdict.to_string(), moves.unwrap_or_default()],
        None => [look(value.leaning()).into(), "?".into()],
    }
}

/// The heading of a [`hint`] with these `values`.
pub fn hint_heading(values: &[Option<Value>]) -> &'static str {
    if has_estimate(values) { "Proved, or as it looks" } else { "With perfect play" }
}

/// Whether any of a hint's `values` is an estimate.
pub fn has_estimate(values: &[Option<Value>]) -> bool {
    values.iter().flatten().any(|value| value.verdict().is_none())
}

/// A line for each column of `board` and its entry in `values`, with the best ones marked.
pub fn hint(board: Board, values: &[Option<Value>]) -> Vec<Styled> {
    let known = || values.iter().flatten();
    let best = known().max();
    // A value of another kind may hide a better one, unless its result is proved worse.
    let is_sure = best.is_some_and(|best| {
        let wins_at_once =
            best.verdict() == Some(Verdict::Win) && moves_to_win(*best, board) == Some(1);
        wins_at_once
            || known().all(|value| match (value, best) {
                (Value::Exact(_), Value::Exact(_)) | (Value::Weak(_), Value::Weak(_)) => true,
                _ => value.verdict().is_some_and(|verdict| Some(verdict) < best.verdict()),
            })
    });
    let mark = if is_sure { " (best)" } else { " (best?)" };
    let line = |(column, value): (Column, &Option<Value>)| {
        let line = Styled::from(format_args!("{column:>2} "));
        match value {
            None => line.with(Tone::Faint, "full"),
            Some(value) => line
                .with(tone(*value), prospect(*value, board))
                .plain(if Some(value) == best { mark } else { "" }),
        }
    };
    board.variant().columns().zip(values).map(line).collect()
}

/// What `player` is called in a list of both: `First player`, `Second player`, `You` or `Computer`.
pub fn long_name(player: Player, seats: Seats) -> &'static str {
    match seats {
        Seats::Neutral => ["First player", "Second player"][player.index()],
        Seats::HumanIs(_) => name(player, seats),
    }
}
