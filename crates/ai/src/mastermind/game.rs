//! The marker type that lets a [`Strategy`](crate::Strategy) play Mastermind.

use core_scoring::{Code, History};

use super::candidates::CandidateSet;
use crate::{Game, Rng};

/// Mastermind as a [`Game`]: a strategy sees the rules and the clues, never the secret.
#[derive(Clone, Copy, Debug)]
pub struct Mastermind;

impl Game for Mastermind {
    type View = History;
    type Move = Code;

    fn random_move(history: &History, rng: &mut Rng) -> Option<Code> {
        let rules = history.rules();
        let code = if rules.is_hard() && !history.clues().is_empty() {
            let candidates = CandidateSet::of(history);
            candidates.codes_at(&[rng.below(candidates.len())]).pop()
        } else {
            rules.code_at(rng.below(rules.code_count()))
        };
        if history.is_solved() { None } else { code }
    }
}
