//! How a position is won, in sentences.
//!
//! A [`Plan`] has one line of play, and one claim about every defence. The sentences keep the two
//! apart: only the one about the rules of `parity` says "whatever".

use ai::link4::{Ending, Plan};
use core_board::{Cell, Player};

use super::players::Seats;
use super::words::name;
use crate::text::{capitalized, listed};

/// If the rules take over only after more of the winner's moves than this, nobody can learn the way
/// there from a sentence.
const MOST_MOVES_TO_LEARN: usize = 6;
/// A line with at most this many moves of both sides is told by its last threats. In a longer one,
/// the threat that waits for the end matters more.
const LONGEST_TACTIC: usize = 7;

/// A player as the subject of a sentence.
#[derive(Clone, Copy)]
pub(crate) struct Side {
    player: Player,
    seats: Seats,
}

impl Side {
    pub fn new(player: Player, seats: Seats) -> Self {
        Self { player, seats }
    }

    fn is_you(self) -> bool {
        self.seats == Seats::HumanIs(self.player)
    }

    /// Returns `you`, `the computer`, `X` or `O`.
    pub fn name(self) -> &'static str {
        match self.seats {
            Seats::Neutral => name(self.player, self.seats),
            Seats::HumanIs(_) if self.is_you() => "you",
            Seats::HumanIs(_) => "the computer",
        }
    }

    /// Returns the name with the present tense of `verb`, as in `you build` and `X builds`.
    pub fn does(self, verb: &str) -> String {
        match verb {
            _ if self.is_you() => format!("you {verb}"),
            "have" => format!("{} has", self.name()),
            "do" => format!("{} does", self.name()),
            _ => format!("{} {verb}s", self.name()),
        }
    }
}

/// Returns the name of `cell`, such as `e4`: a letter for its column, and the number of its row.
pub fn cell_name(cell: Cell) -> String {
    let letter = char::from(b"abcdefghij"[cell.column.index()]);
    format!("{letter}{}", cell.row.number())
}

/// Returns the name of `cell` with its column, since boards show only the columns' numbers.
fn cell_with_column(cell: Cell) -> String {
    format!("{} (column {})", cell_name(cell), cell.column)
}

/// Returns `cells` as in `a1, b2 and c3`.
fn cell_list(cells: &[Cell]) -> String {
    let names: Vec<String> = cells.iter().copied().map(cell_name).collect();
    listed(&names, "and")
}

/// Returns a few sentences on how `plan` wins: the threat, the ending, and from where the rules of
/// `parity` are enough.
pub fn describe(plan: &Plan, seats: Seats) -> String {
    let winner = Side::new(plan.winner(), seats);
    let loser = Side::new(plan.winner().opponent(), seats);
    let moves_before_rules = plan.rule_from.unwrap_or(plan.line.len()).div_ceil(2);

    let sentences = if plan.ending == Ending::Immediate {
        vec![format!("{} at once on {}.", winner.does("win"), cell_with_column(plan.cell))]
    } else if plan.ending != Ending::Zugzwang
        && (plan.is_forcing() || plan.line.len() <= LONGEST_TACTIC)
    {
        vec![tactic(plan, winner, loser)]
    } else if moves_before_rules > MOST_MOVES_TO_LEARN {
        vec![
            format!(
                "the reason is too deep to put into words: the simplest win found takes \
                 {moves_before_rules} careful moves before any rule is enough."
            ),
            format!("in the line shown, {} on {}.", winner.does("win"), winning_cell(plan)),
        ]
    } else {
        let mut sentences = vec![waiting_threat(plan, winner), ending(plan, loser)];
        sentences.extend(rules_take_over(plan, winner, loser));
        sentences
    };
    sentences.into_iter().map(capitalized).collect::<Vec<_>>().join(" ")
}

/// Returns the cell of the winning disc and its kind of row, as in `e4 (column 5), an even row`.
fn winning_cell(plan: &Plan) -> String {
    let row = if plan.cell.row.number() % 2 == 1 { "an odd row" } else { "an even row" };
    format!("{}, {row}", cell_with_column(plan.cell))
}

/// Tells of the threat that wins in the end, and of the discs that build it.
fn waiting_threat(plan: &Plan, winner: Side) -> String {
    let threat = format!("a threat on {}", winning_cell(plan));
    match &plan.building_cells()[..] {
        [] => format!("{} {threat}.", winner.does("have")),
        cells => format!("{} {threat}, with {}.", winner.does("build"), cell_list(cells)),
    }
}

/// Tells how the loser comes to lose by that threat.
fn ending(plan: &Plan, loser: Side) -> String {
    let how = match plan.ending {
        Ending::Zugzwang => {
            format!("{} out of other moves and must play under it", loser.does("run"))
        }
        Ending::StackedThreat if plan.last_cells_to_block() == [plan.cell] => {
            format!("{} cannot block it, because a second threat is on top", loser.name())
        }
        Ending::StackedThreat => {
            format!("{} must block a second threat right under it", loser.name())
        }
        _ => format!("{} cannot block both it and a second threat", loser.name()),
    };
    format!("in the line shown, {how}.")
}

/// Tells of the two threats that the loser cannot both block.
fn tactic(plan: &Plan, winner: Side, loser: Side) -> String {
    let to_block = plan.last_cells_to_block();
    let threats = match to_block[..] {
        [lower] => format!(
            "two threats in column {}, so blocking {} loses on top of it",
            lower.column,
            cell_name(lower)
        ),
        _ => format!(
            "threats on {} at once, and {} can block only one",
            cell_list(&to_block),
            loser.name()
        ),
    };

    // The winner's last move but one makes those threats.
    let moves = plan.line.len() - 3;
    let column = plan.line[moves];
    let cell = plan.board_after(moves).landing(column).map(cell_with_column).unwrap_or_default();
    if moves == 0 {
        return format!("{} {cell}. That makes {threats}.", winner.does("play"));
    }
    let first = plan.line[0];
    let way = if plan.is_forcing() {
        match moves / 2 {
            1 => format!("{} a block with column {first},", winner.does("force")),
            blocks => {
                format!("{} {blocks} blocks, starting in column {first},", winner.does("force"))
            }
        }
    } else {
        format!("in the line shown, {} in column {first},", winner.does("start"))
    };
    format!("{way} and then {cell} makes {threats}.")
}

/// Tells from where the rules of `parity` are proved to win, if they are.
fn rules_take_over(plan: &Plan, winner: Side, loser: Side) -> Option<String> {
    let when = match plan.rule_from?.div_ceil(2) {
        1 => format!("after column {}", plan.line[0]),
        moves => format!("after {moves} moves by {} in that line", winner.name()),
    };
    Some(format!(
        "{when}, the rules of parity win whatever {}: mostly, answer in the same column.",
        loser.does("do")
    ))
}
