//! What an engine is made of: a strategy, its name, and any options of its own.

use std::fmt;

use core_board::{Column, Variant, VariantGame};

use super::notation::quoted_excerpt;
use crate::link4::strategies::adapters::AsVariantStrategy;
use crate::link4::{Link4, VariantLink4};
use crate::{Choice, Context, Strategy, StrategyError};

/// A strategy that is ready to be [served](super::serve).
#[non_exhaustive]
pub struct Engine {
    /// The board until the other program chooses one. The default is the standard board.
    pub variant: Variant,
    /// The seed of the first game. Each new game has the next one. The default is 0.
    pub seed: u64,
    pub(super) player: Box<dyn EnginePlayer>,
    /// Whether the options for other boards are offered.
    pub(super) plays_any_variant: bool,
}

impl Engine {
    /// An engine called `name`, which plays `strategy` on the standard board.
    pub fn new(name: impl Into<String>, strategy: impl Strategy<Link4> + 'static) -> Self {
        let strategy = AsVariantStrategy(Box::new(strategy));
        Self { plays_any_variant: false, ..Self::for_any_variant(name, strategy) }
    }

    /// Like [`Engine::new`], for a strategy that plays on any board.
    pub fn for_any_variant(
        name: impl Into<String>,
        strategy: impl Strategy<VariantLink4> + 'static,
    ) -> Self {
        Self::for_player(NamedStrategy { name: name.into(), strategy })
    }

    /// Like [`Engine::for_any_variant`], for a `player` that has options of its own.
    pub fn for_player(player: impl EnginePlayer + 'static) -> Self {
        Self {
            variant: Variant::STANDARD,
            seed: 0,
            player: Box::new(player),
            plays_any_variant: true,
        }
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("identity", &self.player.identity()).finish_non_exhaustive()
    }
}

/// A strategy with options that the other program can set. No method is called during a search.
pub trait EnginePlayer: Strategy<VariantLink4> {
    /// Returns the lines that answer `ugi`: `id name ...`, any `id author ...`, and an `option ...`
    /// for each option other than those of the board.
    fn identity(&self) -> Vec<String>;

    /// Sets the option `name` to `value`. By default there is none.
    ///
    /// # Errors
    /// If there is no such option or the value is bad. The text is sent to the other program.
    fn set_option(&mut self, name: &str, _value: &str) -> Result<(), String> {
        Err(format!("there is no option {}", quoted_excerpt(name)))
    }

    /// Prepares for games on the board `variant`. By default there is nothing to prepare.
    ///
    /// # Errors
    /// If that fails. The text is sent to the other program.
    fn set_variant(&mut self, _variant: Variant) -> Result<(), String> {
        Ok(())
    }
}

/// A strategy without options.
struct NamedStrategy<S> {
    name: String,
    strategy: S,
}

impl<S: Strategy<VariantLink4>> Strategy<VariantLink4> for NamedStrategy<S> {
    fn choose(
        &mut self,
        game: &VariantGame,
        context: &mut Context,
    ) -> Result<Choice<Column>, StrategyError> {
        self.strategy.choose(game, context)
    }

    fn new_game(&mut self) {
        self.strategy.new_game();
    }
}

impl<S: Strategy<VariantLink4>> EnginePlayer for NamedStrategy<S> {
    fn identity(&self) -> Vec<String> {
        vec![format!("id name {}", self.name)]
    }
}
