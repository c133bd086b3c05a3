//! A player's results in puzzles: their rating, and the puzzles that are to return.

use std::collections::HashSet;

use ai::link4::Difficulty;

/// The rating of a puzzle of the lowest difficulty, which is also that of a new player.
const EASIEST_RATING: f64 = 600.0;
/// How much each further difficulty adds to a puzzle's rating.
const RATING_PER_DIFFICULTY: f64 = 250.0;
/// The most that one puzzle moves the rating. It lets a new player move up after five in a row.
const K_FACTOR: f64 = 60.0;
/// How many other puzzles come before a failed one returns, so that its answer has faded.
const PUZZLES_BEFORE_RETURN: usize = 3;

/// A puzzle from a blunder is familiar, so even a new player can try one of this difficulty.
const ALWAYS_WITHIN_REACH: u32 = 3;

/// What names a generated puzzle.
pub(super) type PuzzleKey = (u64, Difficulty);

/// The result of one try at a puzzle.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TryResult {
    /// The seed, or `None` for a puzzle from a blunder.
    pub seed: Option<u64>,
    pub difficulty: Difficulty,
    /// Whether it was solved without a wrong move or a hint.
    pub is_success: bool,
}

/// A player's results in puzzles. Only the first try at a generated puzzle counts.
#[derive(Clone, Debug)]
pub struct PuzzleHistory {
    rating: f64,
    solved: usize,
    tried: usize,
    streak: usize,
    seen: HashSet<PuzzleKey>,
    /// The number of all tries, first or not.
    tries: usize,
    /// The puzzles whose latest try failed, oldest first, each with the number of tries by then.
    failed: Vec<(PuzzleKey, usize)>,
    was_last_try_a_return: bool,
}

impl Default for PuzzleHistory {
    fn default() -> Self {
        Self {
            rating: EASIEST_RATING,
            solved: 0,
            tried: 0,
            streak: 0,
            seen: HashSet::new(),
            tries: 0,
            failed: Vec::new(),
            was_last_try_a_return: false,
        }
    }
}

impl PuzzleHistory {
    /// Returns the player's Elo rating against the generated puzzles.
    pub fn rating(&self) -> u32 {
        self.rating.round() as u32
    }

    /// Returns the number of puzzles that were solved without a wrong move or a hint.
    pub fn solved(&self) -> usize {
        self.solved
    }

    /// Returns the number of puzzles that were tried.
    pub fn tried(&self) -> usize {
        self.tried
    }

    /// Returns how many of the latest puzzles were solved in a row.
    pub fn streak(&self) -> usize {
        self.streak
    }

    /// Returns the difficulty whose rating is nearest to the player's.
    pub fn difficulty(&self) -> Difficulty {
        let steps = ((self.rating - EASIEST_RATING) / RATING_PER_DIFFICULTY).round() as usize;
        Difficulty::ALL[steps.min(Difficulty::ALL.len() - 1)]
    }

    /// Returns whether the player has a fair chance with one of their own blunders as a puzzle.
    pub(super) fn is_within_reach(&self, difficulty: Difficulty) -> bool {
        difficulty.get() <= ALWAYS_WITHIN_REACH.max(self.difficulty().get() + 1)
    }

    /// Counts the next `result`.
    pub(crate) fn add(&mut self, result: TryResult) {
        self.tries += 1;
        self.was_last_try_a_return = false;
        if let Some(seed) = result.seed {
            let key = (seed, result.difficulty);
            self.failed.retain(|(failed, _)| *failed != key);
            if !result.is_success {
                self.failed.push((key, self.tries));
            }
            if !self.seen.insert(key) {
                self.was_last_try_a_return = true;
                return;
            }
            self.rate(result);
        }

        self.tried += 1;
        self.solved += usize::from(result.is_success);
        self.streak = if result.is_success { self.streak + 1 } else { 0 };
    }

    fn rate(&mut self, result: TryResult) {
        let puzzle_rating =
            EASIEST_RATING + RATING_PER_DIFFICULTY * f64::from(result.difficulty.get() - 1);
        let expected = crate::elo::expected_score(self.rating, puzzle_rating);
        self.rating += K_FACTOR * (f64::from(u8::from(result.is_success)) - expected);
    }

    pub(super) fn has_seen(&self, key: PuzzleKey) -> bool {
        self.seen.contains(&key)
    }

    /// Returns the failed puzzle that is to come next, if any. Two never come in a row.
    pub(super) fn due(&self) -> Option<PuzzleKey> {
        let &(key, tries_by_then) = self.failed.first()?;
        let has_waited = self.tries - tries_by_then >= PUZZLES_BEFORE_RETURN;
        (has_waited && !self.was_last_try_a_return).then_some(key)
    }
}
