//! Link 4 boards, results and hints as text.

use ai::link4::{Score, Verdict};
use core_board::{Cell, Column, Game, Outcome, Player, Position, Row};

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
pub fn last_cell(game: &Game) -> Option<Cell> {
    game.turns().last().and_then(|(position, column)| position.landing(column))
}

/// The board and its column numbers. A winning line is in brackets, and `marked` in parentheses.
pub fn board(position: Position, seats: Seats, marked: Option<Cell>) -> Vec<Styled> {
    let winning: Vec<Cell> = position.winning_cells().collect();
    let cell = |line: Styled, cell: Cell| match position.owner(cell) {
        None => line.with(Tone::Faint, " . "),
        Some(owner) => {
            let (open, close) = match (winning.contains(&cell), marked == Some(cell)) {
                (true, _) => ('[', ']'),
                (false, true) => ('(', ')'),
                (false, false) => (' ', ' '),
            };
            line.with(Tone::Disc(owner), format_args!("{open}{}{close}", letter(owner, seats)))
        }
    };
    let row = |row| {
        Column::ALL.map(|column| Cell { column, row }).into_iter().fold(Styled::from(" "), cell)
    };
    let numbers = Column::ALL.map(|column| format!("  {column}")).concat();
    Row::ALL.into_iter().rev().map(row).chain([Styled::new(Tone::Strong, numbers)]).collect()
}

/// The tone for news of `verdict`.
pub fn tone(verdict: Verdict) -> Tone {
    match verdict {
        Verdict::Win => Tone::Good,
        Verdict::Draw => Tone::Fair,
        Verdict::Loss => Tone::Bad,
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

/// What `score`, of `position` or a move in it, does for the mover: `wins in 7 moves`.
pub(super) fn prospect(score: Score, position: Position) -> String {
    match score.moves_to_win(position) {
        Some(moves) => format!("{} in {}", verb(score.verdict()), count(moves as usize, "move")),
        None => verb(Verdict::Draw).into(),
    }
}

/// What is proved about a position or a move. Of one kind, better compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    /// Only who wins.
    Weak(Verdict),
    /// Also how soon.
    Exact(Score),
}

impl Value {
    /// Whether this is a win, a draw or a loss.
    pub fn verdict(self) -> Verdict {
        match self {
            Self::Weak(verdict) => verdict,
            Self::Exact(score) => score.verdict(),
        }
    }

    /// The exact score, if that is known.
    pub fn score(self) -> Option<Score> {
        match self {
            Self::Weak(_) => None,
            Self::Exact(score) => Some(score),
        }
    }

    /// The score, or else 1, 0 or -1.
    pub fn number(self) -> i32 {
        self.score().map_or(self.verdict() as i32, Score::value)
    }

    /// What this does for the mover in `position`: `wins in 7 moves`, or just `wins`.
    pub fn prospect(self, position: Position) -> String {
        self.score().map_or(verb(self.verdict()).into(), |score| prospect(score, position))
    }
}

impl From<Score> for Value {
    fn from(score: Score) -> Self {
        Self::Exact(score)
    }
}

/// A line for each column of `position` and its entry in `scores`, with the best ones marked.
pub fn hint(position: Position, scores: &[Option<impl Into<Value> + Copy>; 7]) -> Vec<Styled> {
    let scores = scores.map(|score| score.map(Into::<Value>::into));
    let best = scores.iter().flatten().max();
    let line = |column: Column| {
        let line = Styled::from(format_args!(" {column} "));
        match &scores[column.index()] {
            None => line.with(Tone::Faint, "full"),
            Some(score) => line
                .with(tone(score.verdict()), score.prospect(position))
                .plain(if Some(score) == best { " (best)" } else { "" }),
        }
    };
    Column::ALL.map(line).into()
}
