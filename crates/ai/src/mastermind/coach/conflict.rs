//! Finds a minimal set of clues that contradict each other.

use core_scoring::History;

use crate::mastermind::candidates::first_candidate;
use crate::mastermind::options::SearchOptions;

/// Returns the indices of some clues in `history` that no code fits together, or `None` if a code
/// fits all its clues. The set is minimal: without any one of its clues, a code fits the others.
pub fn conflicting_clues(history: &History) -> Option<Vec<usize>> {
    let is_contradictory = |indices: &[usize]| {
        let clues: Vec<_> = indices.iter().map(|&index| history.clues()[index]).collect();
        first_candidate(history.rules(), &clues, &SearchOptions::default()) == Ok(None)
    };
    let mut conflict: Vec<usize> = (0..history.clues().len()).collect();
    if !is_contradictory(&conflict) {
        return None;
    }

    // Each clue in turn is dropped if the others contradict each other without it.
    for dropped in 0..history.clues().len() {
        let others: Vec<_> = conflict.iter().copied().filter(|&index| index != dropped).collect();
        if is_contradictory(&others) {
            conflict = others;
        }
    }
    Some(conflict)
}
