//! The marker type that lets a [`Strategy`](crate::Strategy) play Mastermind.

use core_scoring::{Code, History};

use crate::{Game, Rng};

/// Mastermind as a [`Game`]: a strategy sees the rules and the clues, never the secret.
#[derive(Clone, Copy, Debug)]
pub struct Mastermind;

impl Game for Mastermind {
    type View = History;
    type Move = Code;

    fn random_move(history: &History, rng: &mut Rng) -> Option<Code> {
        let rules = history.rules();
        let index = rng.below(rules.code_count());
        if history.is_solved() { None } else { rules.code_at(index) }
    }
}
