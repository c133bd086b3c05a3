//! Replays moves that are known to be legal.

use core_board::{Column, VariantGame};

/// Returns `game` after `moves`, which come from the solver or have been played before.
pub(crate) fn after_legal_moves(mut game: VariantGame, moves: &[Column]) -> VariantGame {
    let played = moves.iter().try_for_each(|&column| game.play(column));
    debug_assert_eq!(played, Ok(()));
    game
}
