//! Lists the best few guesses of each one-step strategy, for those who want to see it decide.

use std::ops::ControlFlow;

use core_scoring::{Code, History};

use super::heuristic::{Criterion, OneStepHeuristic};
use crate::mastermind::error::SearchError;
use crate::mastermind::options::SearchOptions;
use crate::mastermind::scoring::bitsliced::{LANES, PartSize, PartSizeVisitor, scan_part_sizes};
use crate::mastermind::scoring::{CodeId, CodeSpace, GuessLists, Symmetry, WIN};

/// Returns, for each of the `criteria`, up to `max_len` guesses after `history` with the best
/// first. Of guesses whose parts have the same sizes, only the first in colour order is listed.
pub(crate) fn top_guesses(
    history: &History,
    criteria: &[Criterion],
    max_len: usize,
    options: &SearchOptions,
) -> Result<Vec<Vec<Code>>, SearchError> {
    let space = CodeSpace::new(history.rules(), options.kernel);
    let candidates = space.candidates(history);
    let new_list = |&criterion| TopList {
        heuristic: OneStepHeuristic::new(&space, criterion),
        max_len,
        entries: Vec::new(),
    };
    let mut lists = TopLists(criteria.iter().map(new_list).collect());

    GuessLists::new(&space).for_each_batch(&candidates, &Symmetry::new(history), |guesses| {
        scan_part_sizes(&space, guesses, &candidates, options, &mut lists)
    })?;
    let codes_of =
        |list: &TopList<'_>| list.entries.iter().map(|it| space.code(it.guess)).collect();
    Ok(lists.0.iter().map(codes_of).collect())
}

/// The best guesses so far by one criterion.
struct TopList<'a> {
    heuristic: OneStepHeuristic<'a>,
    max_len: usize,
    /// The guesses, with the lowest rank first.
    entries: Vec<ListedGuess>,
}

struct ListedGuess {
    guess: CodeId,
    rank: u64,
    sorted_sizes: Vec<u32>,
}

impl TopList<'_> {
    /// Adds `guess`, which has these `part_sizes`, if it is among the best and unlike the others.
    fn offer(&mut self, guess: CodeId, part_sizes: &[u32]) {
        let rank = self.heuristic.rank_of_partition(part_sizes);
        let index = self.entries.partition_point(|listed| listed.rank <= rank);
        if index >= self.max_len {
            return;
        }
        let mut sorted_sizes = part_sizes.to_vec();
        sorted_sizes.sort_unstable();
        let is_alike =
            |listed: &ListedGuess| listed.rank == rank && listed.sorted_sizes == sorted_sizes;
        if !self.entries.iter().any(is_alike) {
            self.entries.insert(index, ListedGuess { guess, rank, sorted_sizes });
            self.entries.truncate(self.max_len);
        }
    }
}

/// The lists of all criteria, which share one scan of the guesses.
struct TopLists<'a>(Vec<TopList<'a>>);

impl PartSizeVisitor for TopLists<'_> {
    fn visit<S: PartSize>(
        &mut self,
        guesses: &[CodeId],
        part_sizes: &[[S; LANES]],
    ) -> ControlFlow<()> {
        for (lane, &guess) in guesses.iter().enumerate() {
            let sizes: Vec<u32> = part_sizes.iter().map(|sizes| sizes[lane].into()).collect();
            let part_count = sizes.iter().filter(|&&size| size > 0).count();
            let makes_progress = part_count > 1 || sizes[WIN] > 0;
            if makes_progress {
                for list in &mut self.0 {
                    list.offer(guess, &sizes);
                }
            }
        }
        ControlFlow::Continue(())
    }
}
