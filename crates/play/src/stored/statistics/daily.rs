//! Which daily puzzles and codes the player has done, and their streaks.

use std::collections::BTreeSet;

use crate::day::Day;
use crate::mastermind::record::Origin;
use crate::puzzle::source::Source;
use crate::record::Record;
use crate::stored::{Contents, Memory};

/// The player's days with one kind of daily task.
#[derive(Clone, Debug, Default)]
pub(crate) struct DailyResults {
    /// The [numbers](Day::number) of the days whose task has ended, in whatever way.
    done: BTreeSet<u32>,
    solved: BTreeSet<u32>,
}

impl DailyResults {
    pub fn of_puzzles(memory: &Memory) -> Self {
        let mut results = Self::default();
        for contents in memory.counted_dailies() {
            if let Contents::Puzzle(puzzle_try) = contents
                && let Source::Daily(day) = puzzle_try.source()
                && puzzle_try.is_over()
            {
                results.add(day, puzzle_try.is_solved());
            }
        }
        results
    }

    pub fn of_codes(memory: &Memory) -> Self {
        let mut results = Self::default();
        for contents in memory.counted_dailies() {
            if let Contents::Game(Record::Mastermind(game)) = contents
                && let Origin::Daily(day) = *game.origin()
                && game.is_over()
            {
                results.add(day, game.history().is_solved());
            }
        }
        results
    }

    fn add(&mut self, day: Day, is_solved: bool) {
        self.done.insert(day.number());
        if is_solved {
            self.solved.insert(day.number());
        }
    }

    pub fn is_done(&self, day: Day) -> bool {
        self.done.contains(&day.number())
    }

    /// Returns the number of solved days in a row up to `today`. A day that is still open does not
    /// end the streak.
    pub fn streak(&self, today: Day) -> usize {
        let last_day = today.number() - u32::from(!self.is_done(today));
        (0..=last_day).rev().take_while(|day| self.solved.contains(day)).count()
    }
}
