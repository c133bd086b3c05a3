//! Slow and simple Mastermind functions that use only the rules. The fast searches are checked
//! against them.

use std::collections::BTreeMap;

use ai::mastermind::Tree;
use core_scoring::{Code, Feedback, History, Rules};

/// Returns the codes that fit `history`, in colour order.
pub fn candidates(history: &History) -> Vec<Code> {
    history.rules().codes().filter(|code| history.fits(code)).collect()
}

/// Groups `candidates` by the feedback that each gives to `guess`.
pub fn partition(candidates: &[Code], guess: &Code) -> BTreeMap<Feedback, Vec<Code>> {
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    for &secret in candidates {
        parts.entry(secret.score(guess)).or_default().push(secret);
    }
    parts
}

/// Returns the parts of the [`partition`] that are left to solve, which is all but the win.
pub fn open_parts(candidates: &[Code], guess: &Code) -> BTreeMap<Feedback, Vec<Code>> {
    let mut parts = partition(candidates, guess);
    parts.remove(&guess.score(guess));
    parts
}

/// Plays `tree` against each secret in turn, and returns the number of guesses in all games.
pub fn total_of(tree: &Tree, rules: Rules) -> usize {
    let mut total = 0;
    for secret in rules.codes() {
        let mut node = tree;
        total += 1;
        while node.guess != secret {
            node = node.after(secret.score(&node.guess)).unwrap();
            total += 1;
        }
    }
    total
}
