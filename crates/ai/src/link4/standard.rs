//! Strategies for the standard board as strategies for any, and the reverse.

use core_board::{Column, Game, VariantGame};

use super::{Link4, VariantLink4};
use crate::{Choice, Context, Strategy, StrategyError};

/// A strategy for any variant, on the standard board.
pub(super) struct Narrowed(pub Box<dyn Strategy<VariantLink4>>);

impl Strategy<Link4> for Narrowed {
    fn choose(
        &mut self,
        game: &Game,
        context: &mut Context,
    ) -> Result<Choice<Column>, StrategyError> {
        self.0.choose(game.as_variant_game(), context)
    }

    fn new_game(&mut self) {
        self.0.new_game();
    }
}

/// A strategy for the standard board, which refuses the others.
pub(super) struct Widened(pub Box<dyn Strategy<Link4>>);

impl Strategy<VariantLink4> for Widened {
    fn choose(
        &mut self,
        game: &VariantGame,
        context: &mut Context,
    ) -> Result<Choice<Column>, StrategyError> {
        let refusal = || StrategyError::Failed(format!("it cannot play on {}", game.variant()));
        self.0.choose(&Game::from_variant_game(game.clone()).ok_or_else(refusal)?, context)
    }

    fn new_game(&mut self) {
        self.0.new_game();
    }
}
