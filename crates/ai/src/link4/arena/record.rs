//! The record of one game of a match, and what it says about each side.

use std::time::Duration;

use core_board::{Column, Game, Outcome, Player, VariantGame};

use super::forfeit::Forfeit;
use crate::link4::{JudgedMove, Quality, Review, VariantReview};

/// One game of a match. Arrays are indexed by `core_board::Player::index`.
///
/// The default types are for the standard board, and [`VariantRecord`] is for any board.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GameRecord<G = Game, R = Review> {
    /// Who played each side, as indices into the entrants.
    pub entrants: [usize; 2],
    /// The moves, the opening included.
    pub game: G,
    /// How many of the moves were the opening, which neither entrant chose.
    pub opening_moves: usize,
    /// The result, on the board or by forfeit.
    pub outcome: Outcome,
    /// The message of the loser's forfeit, if the game ended in one.
    pub forfeit: Option<String>,
    /// The same forfeit as a value, whose cause can be matched on.
    pub forfeit_details: Option<Forfeit>,
    /// The time that each side took over the moves that it made.
    pub thinking: [Duration; 2],
    /// Whether an earlier run played the game, which then has no times; see
    /// [`Fixture::settle`](super::Fixture::settle).
    pub is_earlier: bool,
    /// The review of the moves, if the match has a judge, which is a solver that rates them.
    pub review: Option<R>,
}

/// One game of a match on any board.
pub type VariantRecord = GameRecord<VariantGame, VariantReview>;

/// A move that gave away a win or a draw.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blunder<G = Game> {
    /// The game up to the blunder, which is its last move.
    pub game: G,
    /// A best move in its place.
    pub better: Column,
}

/// How a game ended for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SideResult {
    Loss,
    Draw,
    Win,
}

impl SideResult {
    /// Twice the points of this result, so that a draw's half point is a whole number.
    pub fn half_points(self) -> usize {
        match self {
            Self::Loss => 0,
            Self::Draw => 1,
            Self::Win => 2,
        }
    }
}

impl VariantRecord {
    /// The blunders that the judge proved among the moves that the side `player` chose.
    pub fn blunders(&self, player: Player) -> impl Iterator<Item = Blunder<VariantGame>> {
        self.moves_chosen_by(player).filter_map(|index| self.blunder_at(index))
    }

    /// The message of the forfeit, if the side `player` forfeited this game.
    pub fn forfeit_of(&self, player: Player) -> Option<&str> {
        if self.is_lost_by(player) { self.forfeit.as_deref() } else { None }
    }

    pub(super) fn is_lost_by(&self, player: Player) -> bool {
        self.result_for(player) == SideResult::Loss
    }

    pub(super) fn result_for(&self, player: Player) -> SideResult {
        match self.outcome {
            Outcome::Win(winner) if winner == player => SideResult::Win,
            Outcome::Win(_) => SideResult::Loss,
            Outcome::Draw => SideResult::Draw,
        }
    }

    /// The indices of the moves that the side `player` made after the opening.
    pub(super) fn moves_chosen_by(&self, player: Player) -> impl Iterator<Item = usize> {
        let turns = self.game.turns().enumerate().skip(self.opening_moves);
        turns.filter(move |(_, (position, _))| position.mover() == player).map(|(index, _)| index)
    }

    /// The judge's view of the move with this `index`, if the match has a judge.
    pub(super) fn judged_move(&self, index: usize) -> Option<&JudgedMove> {
        self.review.as_ref()?.moves.get(index)
    }

    fn blunder_at(&self, index: usize) -> Option<Blunder<VariantGame>> {
        let judged = self.judged_move(index)?;
        if judged.proved_quality() != Some(Quality::Blunder) {
            return None;
        }
        Some(Blunder { game: self.game.truncated(index + 1), better: judged.best })
    }
}
