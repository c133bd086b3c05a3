//! `parity`, a strategy of seven rules that a person can follow in their head.
//!
//! The first rule that leaves a single move decides. A rule that would leave none is skipped.
//!
//! 1. Win at once.
//! 2. Block a win.
//! 3. Do not play under a threat of the opponent.
//! 4. Do not play under a threat of your own, since the opponent would then block it.
//! 5. Answer on top of the opponent's last move.
//! 6. Take a cell in an even row.
//! 7. Play nearest the centre, and of two such columns the left one.
//!
//! Rules 5 and 6 keep the number of empty cells in each column even, so the opponent must always
//! open the next pair. That is how the opponent is made to play under a threat in the end.

use core_board::bitboard::Layout;
use core_board::{Board, Column, Variant, VariantGame};

use super::explanation::{Explanation, Rule};
use super::tactics::Tactics;
use crate::link4::VariantLink4;
use crate::link4::bits::BoardShape;
use crate::link4::column_order::centre_first;
use crate::{Choice, Context, Strategy, StrategyError};

/// The second, fourth and further even rows of a column of the greatest height.
const EVEN_ROWS_OF_A_COLUMN: u128 = 0b10_1010_1010;

/// The rules on one variant. Every set of cells is a bitboard.
pub(crate) struct ParityRules {
    pub shape: BoardShape<u128>,
    even_rows: u128,
    /// The cells of each column, the most central one first.
    pub columns: Vec<u128>,
}

impl ParityRules {
    pub fn of(variant: Variant) -> Self {
        let shape = BoardShape::<u128>::of(variant);
        let rows_of_a_column = EVEN_ROWS_OF_A_COLUMN & ((1 << variant.height()) - 1);
        let columns = centre_first(variant).into_iter().map(|column| shape.column_cells(column));
        Self { even_rows: shape.bottom * rows_of_a_column, columns: columns.collect(), shape }
    }

    /// Returns the cell that the player with the discs `own` takes, and the rule that chooses it.
    /// The opponent has the discs `other`, and has just taken `last_move`, which may be no cell.
    pub fn choose(&self, own: u128, other: u128, last_move: u128) -> (u128, Rule) {
        let playable = self.shape.playable(own | other);
        let empty = self.shape.board & !(own | other);
        let own_threats = self.shape.threats(own, empty);
        let other_threats = self.shape.threats(other, empty);
        for (rule, cells) in [(Rule::Win, own_threats), (Rule::Block, other_threats)] {
            if playable & cells != 0 {
                return (self.most_central(playable & cells), rule);
            }
        }

        let mut moves = playable;
        for (rule, allowed) in [
            (Rule::Safe, !(other_threats >> 1)),
            (Rule::KeepThreat, !(own_threats >> 1)),
            (Rule::FollowUp, last_move << 1),
            (Rule::EvenRow, self.even_rows),
        ] {
            if moves & allowed == 0 || moves & allowed == moves {
                continue;
            }
            moves &= allowed;
            if moves.is_power_of_two() {
                return (moves, rule);
            }
        }
        (self.most_central(moves), Rule::Centre)
    }

    /// Returns the move on `board` after the opponent has played in `last_column`, and its rule.
    /// It is `None` if the game is over.
    pub fn choose_on(&self, board: Board, last_column: Option<Column>) -> Option<(Column, Rule)> {
        if board.outcome().is_some() {
            return None;
        }
        let (own, other) = self.shape.sides(board);
        let discs_there =
            last_column.map_or(0, |column| self.shape.column_cells(column) & (own | other));
        let last_move = discs_there & !(discs_there >> 1);

        let (cell, rule) = self.choose(own, other, last_move);
        Some((Layout::of(board.variant()).first_cell(cell)?.column, rule))
    }

    fn most_central(&self, moves: u128) -> u128 {
        self.columns.iter().map(|column| column & moves).find(|&cell| cell != 0).unwrap_or(0)
    }
}

/// The player who follows [`ParityRules`].
pub(super) struct ParityPlayer;

impl ParityPlayer {
    pub fn decide(game: &VariantGame) -> Result<Explanation, StrategyError> {
        let board = game.position();
        let choice = ParityRules::of(game.variant()).choose_on(board, game.moves().last().copied());
        let (play, rule) = choice.ok_or(StrategyError::NoMove)?;

        let tactics = Tactics::of(board);
        let avoided = tactics.columns(tactics.under_threat);
        Ok(Explanation { candidates: vec![play], avoided, ..Explanation::new(board, rule, play) })
    }
}

impl Strategy<VariantLink4> for ParityPlayer {
    fn choose(
        &mut self,
        game: &VariantGame,
        _: &mut Context,
    ) -> Result<Choice<Column>, StrategyError> {
        Ok(Self::decide(game)?.choice())
    }
}
