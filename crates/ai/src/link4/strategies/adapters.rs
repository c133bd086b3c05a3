//! Adapters between a strategy for the standard board and a strategy for any variant.

use core_board::{Column, Game, VariantGame};

use crate::link4::{Link4, VariantLink4};
use crate::{Choice, Context, Strategy, StrategyError};

/// Lets a strategy for any variant be used as one for the standard board.
pub(crate) struct AsStandardStrategy(pub Box<dyn Strategy<VariantLink4>>);

impl Strategy<Link4> for AsStandardStrategy {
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

/// Lets a strategy for the standard board be used as one for any variant. It fails on other boards.
pub(crate) struct AsVariantStrategy(pub Box<dyn Strategy<Link4>>);

impl Strategy<VariantLink4> for AsVariantStrategy {
    fn choose(
        &mut self,
        game: &VariantGame,
        context: &mut Context,
    ) -> Result<Choice<Column>, StrategyError> {
        match Game::from_variant_game(game.clone()) {
            Some(standard_game) => self.0.choose(&standard_game, context),
            None => Err(StrategyError::Failed(format!("it cannot play on {}", game.variant()))),
        }
    }

    fn new_game(&mut self) {
        self.0.new_game();
    }
}
