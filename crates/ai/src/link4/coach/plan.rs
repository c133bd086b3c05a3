//! How a won position is won: a line of play, and the facts about it that a person can use.

use std::fmt;

use core_board::{Board, Cell, Column, Outcome, Player};

use super::parity_proof::ParityProver;
use crate::link4::Verdict;
use crate::link4::threats::Threat;

/// What the loser faces at their last move. It is shown as `double-threat` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Ending {
    /// The loser gets no further move.
    Immediate,
    /// There are two cells to block.
    DoubleThreat,
    /// There is one cell to block, and another threat on top of it.
    StackedThreat,
    /// There is nothing to block, but every move is under a threat.
    Zugzwang,
}

impl Ending {
    /// Returns the ending of `line`, which the player to move on `board` wins against the longest
    /// defence.
    pub(super) fn of(board: Board, line: &[Column]) -> Self {
        match line.len().checked_sub(2).map(|moves| cells_to_block(after(board, &line[..moves]))) {
            None => Self::Immediate,
            Some(cells) if cells.is_empty() => Self::Zugzwang,
            Some(cells) if cells.len() == 1 => Self::StackedThreat,
            Some(_) => Self::DoubleThreat,
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Immediate => "immediate",
            Self::DoubleThreat => "double-threat",
            Self::StackedThreat => "stacked-threat",
            Self::Zugzwang => "zugzwang",
        })
    }
}

/// How the player to move wins a position. It comes from
/// [`Solver::plan`](crate::link4::Solver::plan).
///
/// Only [`Plan::rule_from`] speaks of every defence. All else is about the one line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Plan {
    /// The position, with the winner to move.
    pub board: Board,
    /// Both sides' moves, up to the winning disc. Each move of the winner keeps the win, but may be
    /// simpler than the fastest. The loser resists longest.
    pub line: Vec<Column>,
    /// The cell of the winning disc.
    pub cell: Cell,
    /// What the loser faces at their last move.
    pub ending: Ending,
    /// After this many moves of the line, with the loser to move, the rules of `parity` are proved
    /// to win against every defence. It is `None` if that never holds.
    pub rule_from: Option<usize>,
}

impl Plan {
    /// Makes the plan of `line`, or returns `None` unless that ends with a win.
    pub(super) fn new(board: Board, line: Vec<Column>, rule_from: Option<usize>) -> Option<Self> {
        let (&last, earlier) = line.split_last()?;
        let cell = after(board, earlier).landing(last)?;
        if after(board, &line).outcome() != Some(Outcome::Win(board.mover())) {
            return None;
        }
        Some(Self { board, cell, ending: Ending::of(board, &line), rule_from, line })
    }

    /// Returns whether the player who has just moved on `board` is proved to win by the rules of
    /// `parity`, against every defence. This takes a short search.
    pub fn rules_suffice(board: Board) -> bool {
        ParityProver::new(board.variant(), Verdict::Win).proves(board)
    }

    /// Returns the player who wins.
    pub fn winner(&self) -> Player {
        self.board.mover()
    }

    /// Returns the position after the first `moves` of the line, or at its end if it is shorter.
    pub fn board_after(&self, moves: usize) -> Board {
        after(self.board, &self.line[..moves.min(self.line.len())])
    }

    /// Returns how many moves of the line it takes until the winning cell is a threat of the
    /// winner. It is 0 if that threat stands already.
    fn threat_from(&self) -> usize {
        let is_the_threat =
            |threat: &Threat| threat.cell == self.cell && threat.owner == self.winner();
        let has_threat =
            |&moves: &usize| Threat::all(self.board_after(moves)).iter().any(is_the_threat);
        (0..self.line.len()).find(has_threat).unwrap_or(0)
    }

    /// Returns the cells of the winning line, the winning disc's too. If that disc completes
    /// several lines, this is the one that first made its cell a threat.
    pub fn winning_cells(&self) -> Vec<Cell> {
        let with_threat = self.board_after(self.threat_from());
        let mut cells: Vec<Cell> = self.board_after(self.line.len()).winning_cells().collect();
        cells.retain(|&cell| with_threat.owner(cell).is_some());

        // The sign of each step from the winning disc tells a cell's line from the other three.
        let slope = |cell: &Cell| {
            let across = cell.column.cmp(&self.cell.column) as i32;
            (across != 0).then_some(across * cell.row.cmp(&self.cell.row) as i32)
        };
        let discs_in_line =
            |cell: &&Cell| cells.iter().filter(|other| slope(other) == slope(cell)).count();
        let longest = cells.iter().max_by_key(discs_in_line).map(slope);
        cells.retain(|cell| Some(slope(cell)) == longest);
        cells.push(self.cell);
        cells
    }

    /// Returns the cells of the winning line that the winner takes to make the threat, in the order
    /// of play.
    pub fn building_cells(&self) -> Vec<Cell> {
        let winning_cells = self.winning_cells();
        let landing = |moves: usize| self.board_after(moves).landing(self.line[moves]);
        let taken = (0..self.threat_from()).filter_map(landing);
        taken.filter(|cell| winning_cells.contains(cell)).collect()
    }

    /// Returns the cells that the loser would have to block at their last move.
    pub fn last_cells_to_block(&self) -> Vec<Cell> {
        match self.line.len().checked_sub(2) {
            Some(moves) => cells_to_block(self.board_after(moves)),
            None => Vec::new(),
        }
    }

    /// Returns whether each move of the winner threatens to win at once, so that the loser never
    /// has a choice.
    pub fn is_forcing(&self) -> bool {
        let mut losers_turns = (1..self.line.len()).step_by(2);
        losers_turns.all(|moves| !cells_to_block(self.board_after(moves)).is_empty())
    }
}

/// Returns `board` after `moves`. An illegal move is skipped.
pub(super) fn after(board: Board, moves: &[Column]) -> Board {
    moves.iter().fold(board, |board, &column| board.play(column).unwrap_or(board))
}

/// Returns the cells where the player who is not to move on `board` threatens to win at once.
pub(super) fn cells_to_block(board: Board) -> Vec<Cell> {
    let mut threats = Threat::all(board);
    threats.retain(|threat| {
        threat.owner != board.mover() && board.landing(threat.cell.column) == Some(threat.cell)
    });
    threats.into_iter().map(|threat| threat.cell).collect()
}
