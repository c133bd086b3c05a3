//! The strategies that look one move ahead: `win-block` and `careful`.

use core_board::{Board, Column, VariantGame};

use super::explanation::{Explanation, Rule};
use super::tactics::Tactics;
use crate::link4::VariantLink4;
use crate::{Choice, Context, Rng, Strategy, StrategyError};

/// A player who wins at once if possible, else blocks, and else plays at random.
pub(super) struct OnePlyPlayer {
    /// Whether its random moves avoid letting the opponent win on top of them.
    is_careful: bool,
}

impl OnePlyPlayer {
    pub const WIN_BLOCK: Self = Self { is_careful: false };
    pub const CAREFUL: Self = Self { is_careful: true };

    /// Picks a random move among those of the first rule that has any.
    pub fn decide(&self, board: Board, rng: &mut Rng) -> Result<Explanation, StrategyError> {
        let tactics = Tactics::of(board);
        let avoided = if self.is_careful { tactics.under_threat } else { 0 };
        let safe = tactics.legal & !avoided;
        let (rule, moves) = if tactics.wins != 0 {
            (Rule::Win, tactics.wins)
        } else if tactics.blocks != 0 {
            (Rule::Block, tactics.blocks)
        } else if self.is_careful && safe != 0 {
            (Rule::Safe, safe)
        } else {
            (Rule::Chance, tactics.legal)
        };

        let candidates = tactics.columns(moves);
        let play = rng.pick(&candidates).ok_or(StrategyError::NoMove)?;
        Ok(Explanation {
            candidates,
            avoided: tactics.columns(avoided),
            ..Explanation::new(board, rule, play)
        })
    }
}

impl Strategy<VariantLink4> for OnePlyPlayer {
    fn choose(
        &mut self,
        game: &VariantGame,
        context: &mut Context,
    ) -> Result<Choice<Column>, StrategyError> {
        Ok(self.decide(game.position(), &mut context.rng)?.choice())
    }
}
