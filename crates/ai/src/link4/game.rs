//! The marker types that tell [`Strategy`](crate::Strategy) what a Link 4 player sees and does.

use core_board::{Column, VariantGame};

use crate::{Game, Rng};

/// Link 4 on a board of any variant, as a [`Game`]. A strategy sees the moves so far and names a
/// column.
#[derive(Clone, Copy, Debug)]
pub struct VariantLink4;

impl Game for VariantLink4 {
    type View = VariantGame;
    type Move = Column;

    fn random_move(game: &VariantGame, rng: &mut Rng) -> Option<Column> {
        let legal_moves: Vec<Column> = game.position().legal_moves().collect();
        rng.pick(&legal_moves)
    }
}

/// Link 4 on the standard board, as a [`Game`]. For any other board, see [`VariantLink4`].
#[derive(Clone, Copy, Debug)]
pub struct Link4;

impl Game for Link4 {
    type View = core_board::Game;
    type Move = Column;

    fn random_move(game: &core_board::Game, rng: &mut Rng) -> Option<Column> {
        VariantLink4::random_move(game.as_variant_game(), rng)
    }
}
