//! Proves that the rules of `parity` reach a result against every defence.
//!
//! The rules fix one side's moves, so only the other side's moves branch. Most replies are on top
//! of the move before them, which leads to the same positions again and again. A proof on the
//! standard board therefore takes at most a few thousand positions.

use std::collections::HashSet;

use core_board::{Board, Variant};

use crate::link4::Verdict;
use crate::link4::strategies::parity::ParityRules;

/// The most positions that one proof may visit. Only large boards come near it.
const MAX_POSITIONS: u32 = 200_000;

/// Proves one result for one player, and remembers the positions that it has proved.
pub(super) struct ParityProver {
    pub rules: ParityRules,
    /// The result to reach or to better: a win, or a draw.
    goal: Verdict,
    proved: HashSet<u128>,
    positions_left: u32,
}

impl ParityProver {
    pub fn new(variant: Variant, goal: Verdict) -> Self {
        Self { rules: ParityRules::of(variant), goal, proved: HashSet::new(), positions_left: 0 }
    }

    /// Returns whether the player who has just moved on `board` is proved to reach the goal by the
    /// rules. It is false if the game is over.
    pub fn proves(&mut self, board: Board) -> bool {
        let (defender, own) = self.rules.shape.sides(board);
        self.positions_left = MAX_POSITIONS;
        board.outcome().is_none() && self.holds_against_every_move(own, defender)
    }

    /// The player with the discs `defender` is to move.
    fn holds_against_every_move(&mut self, own: u128, defender: u128) -> bool {
        let shape = &self.rules.shape;
        let playable = shape.playable(own | defender);
        let key = shape.key(own, defender);
        if playable == 0 {
            return self.goal == Verdict::Draw;
        }
        if shape.threats(defender, playable) != 0 {
            return false;
        }
        if self.proved.contains(&key) {
            return true;
        }
        if self.positions_left == 0 {
            return false;
        }
        self.positions_left -= 1;

        for index in 0..self.rules.columns.len() {
            let cell = playable & self.rules.columns[index];
            if cell != 0 && !self.holds_after(own, defender | cell, cell) {
                return false;
            }
        }
        self.proved.insert(key);
        true
    }

    /// The defender has just taken the cell `last_move`, and the rules reply.
    fn holds_after(&mut self, own: u128, defender: u128, last_move: u128) -> bool {
        let shape = &self.rules.shape;
        let playable = shape.playable(own | defender);
        if playable == 0 {
            return self.goal == Verdict::Draw;
        }
        if shape.threats(own, playable) != 0 {
            return true;
        }
        let (reply, _) = self.rules.choose(own, defender, last_move);
        self.holds_against_every_move(own | reply, defender)
    }
}
