//! Replays and checks lists of moves.

use core_board::{Column, VariantGame};

/// Returns `game` after `moves`, which come from the solver or have been played before.
pub(crate) fn after_legal_moves(mut game: VariantGame, moves: &[Column]) -> VariantGame {
    let played = moves.iter().try_for_each(|&column| game.play(column));
    debug_assert_eq!(played, Ok(()));
    game
}

/// Returns whether `moves` can be played at the end of `game`.
pub(crate) fn are_legal_moves(mut game: VariantGame, moves: &[Column]) -> bool {
    moves.iter().all(|&column| game.play(column).is_ok())
}
