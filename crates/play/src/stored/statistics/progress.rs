//! What the statistics show of a player's progress, beyond the results of their games.

use super::daily::DailyResults;
use super::rating::Rating;
use crate::course::{CourseProgress, Lesson};
use crate::day::Day;
use crate::puzzle::PuzzleHistory;
use crate::stored::Memory;

/// A player's ratings, streaks and lessons. All of it is counted from the stored entries, so an
/// export carries it along.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Progress {
    /// The rating after each of the latest rated games, oldest first.
    pub ratings: Vec<Rating>,
    /// The results in puzzles.
    pub puzzles: PuzzleHistory,
    /// The number of days in a row, up to today, whose puzzle was solved.
    pub daily_puzzle_streak: usize,
    /// The number of days in a row, up to today, whose code was broken.
    pub daily_code_streak: usize,
    /// The finished lessons, in the order of the course.
    pub lessons: Vec<Lesson>,
}

impl Progress {
    pub(super) fn of(memory: &Memory, today: Day) -> Self {
        Self {
            ratings: Rating::trend(&memory.items()),
            puzzles: PuzzleHistory::of(memory),
            daily_puzzle_streak: DailyResults::of_puzzles(memory).streak(today),
            daily_code_streak: DailyResults::of_codes(memory).streak(today),
            lessons: CourseProgress::of(memory).finished(),
        }
    }
}
