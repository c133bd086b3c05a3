//! Mastermind with nothing but the rules, to check the searches against.

use std::collections::BTreeMap;

use ai::mastermind::Tree;
use core_scoring::{Code, Feedback, History, Rules};

pub fn fitting(history: &History) -> Vec<Code> {
    history.rules().codes().filter(|code| history.fits(code)).collect()
}

/// The secrets of `set` other than `guess`, by its feedback.
pub fn cells(set: &[Code], guess: &Code) -> BTreeMap<Feedback, Vec<Code>> {
    let mut cells = BTreeMap::<_, Vec<_>>::new();
    set.iter()
        .filter(|&secret| secret != guess)
        .for_each(|secret| cells.entry(secret.score(guess)).or_default().push(*secret));
    cells
}

/// The guesses that `tree` makes in a game against each secret.
pub fn total_of(tree: &Tree, rules: Rules) -> usize {
    let guesses = |secret: Code| {
        let (mut tree, mut guesses) = (tree, 1);
        while tree.guess != secret {
            (tree, guesses) = (tree.after(secret.score(&tree.guess)).unwrap(), guesses + 1);
        }
        guesses
    };
    rules.codes().map(guesses).sum()
}
