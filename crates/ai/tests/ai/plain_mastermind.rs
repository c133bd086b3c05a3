//! Slow and simple Mastermind functions that use only the rules. The fast searches are checked
//! against them.

use std::collections::{BTreeMap, HashMap};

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

/// Returns how many of `candidates` are left on average after `guess`.
pub fn expected_left(candidates: &[Code], guess: &Code) -> f64 {
    let parts = partition(candidates, guess);
    let sum_of_squares: usize = parts.values().map(|part| part.len() * part.len()).sum();
    sum_of_squares as f64 / candidates.len() as f64
}

/// Returns the codes that may be guessed while `candidates` fit.
pub fn allowed_guesses(rules: Rules, candidates: &[Code]) -> Vec<Code> {
    if rules.is_hard() { candidates.to_vec() } else { rules.codes().collect() }
}

/// Finds the least total by trying every guess at every node. A total is `None` if some secret
/// cannot be found within the guesses left.
pub struct ExhaustiveTotalSearch {
    rules: Rules,
    /// The total for each set of candidates and number of guesses left.
    memo: HashMap<(Vec<Code>, usize), Option<usize>>,
}

impl ExhaustiveTotalSearch {
    pub fn new(rules: Rules) -> Self {
        Self { rules, memo: HashMap::new() }
    }

    pub fn least_total(&mut self, candidates: &[Code], guesses_left: usize) -> Option<usize> {
        // No sensible strategy takes more guesses than there are candidates.
        let guesses_left = guesses_left.min(candidates.len());
        if guesses_left == 0 {
            return None;
        }
        let key = (candidates.to_vec(), guesses_left);
        if let Some(&total) = self.memo.get(&key) {
            return total;
        }

        let guesses = allowed_guesses(self.rules, candidates);
        let totals =
            guesses.iter().filter_map(|guess| self.total_after(candidates, guess, guesses_left));
        let least = totals.min();
        self.memo.insert(key, least);
        least
    }

    /// Returns the least total if `guess` is played first. It is also `None` if the guess tells
    /// nothing.
    pub fn total_after(
        &mut self,
        candidates: &[Code],
        guess: &Code,
        guesses_left: usize,
    ) -> Option<usize> {
        let mut total = candidates.len();
        for part in open_parts(candidates, guess).into_values() {
            if part == candidates {
                return None;
            }
            total += self.least_total(&part, guesses_left - 1)?;
        }
        Some(total)
    }
}
