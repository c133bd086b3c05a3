//! Opens puzzles for a player whose games and earlier puzzles are known.

use ai::link4::{Difficulty, Theme};

use super::history::PuzzleHistory;
use super::series::Series;
use super::session::PuzzleSession;
use super::source::Source;
use super::tries::PuzzleTry;
use crate::stored::{Contents, Memory, Settings};

impl PuzzleHistory {
    /// Counts the tries at puzzles in `memory`.
    pub fn of(memory: &Memory) -> Self {
        let mut history = Self::default();
        for contents in memory.counted_exercises() {
            if let Contents::Puzzle(puzzle_try) = contents
                && let Some(result) = puzzle_try.result()
            {
                history.add(result);
            }
        }
        history
    }
}

impl PuzzleSession {
    /// Opens a series of puzzles from `source`, for the player with this `memory`.
    ///
    /// Without a `difficulty`, puzzles from seeds follow the player's rating, and failed ones
    /// return. With a `theme`, each of those is the first one with that theme from its seed on.
    pub fn for_player(
        memory: &Memory,
        mut source: Source,
        difficulty: Option<Difficulty>,
        theme: Option<Theme>,
    ) -> Self {
        let history = PuzzleHistory::of(memory);
        let theme = if matches!(source, Source::Seed(_)) { theme } else { None };
        let series = Series { follows_rating: difficulty.is_none(), theme };
        let mut difficulty = difficulty.unwrap_or(source.default_difficulty());
        if let Source::Seed(seed) = &mut source {
            (*seed, difficulty) = series.starting_from(*seed, difficulty, &history);
        }

        let mut session = Self::new(source, difficulty, memory.counted_records());
        session.series = series;
        *session.history = history;
        session
    }

    /// Returns this series with its first puzzle as it is. The later ones follow the player's
    /// rating if their `settings` say so.
    #[must_use]
    pub fn then_as_in(mut self, settings: &Settings) -> Self {
        self.series.follows_rating = settings.puzzle_difficulty().is_none();
        self
    }

    /// Opens a series that goes on with a stored try.
    pub(crate) fn resumed(puzzle_try: PuzzleTry, memory: &Memory) -> Self {
        let mut session =
            Self::new(puzzle_try.source, puzzle_try.difficulty, memory.counted_records());
        session.series = puzzle_try.series;
        *session.history = PuzzleHistory::of(memory);
        session.is_counted = puzzle_try.result().is_some();
        if let Some(progress) = puzzle_try.progress {
            session.take_over(progress);
        }
        session
    }
}
