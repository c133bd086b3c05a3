//! The themes of puzzles, and the search for a puzzle with a given theme.

use std::fmt;
use std::str::FromStr;

use super::difficulty::Difficulty;
use super::parity_proof::ParityProver;
use super::plan::{Ending, Plan};
use super::planning::first_proved;
use super::puzzle::{Goal, Puzzle};
use crate::Limits;
use crate::link4::{SolveError, Solver, Verdict};

/// How many seeds are tried at one difficulty. Some themes hardly occur at some difficulties.
const SEEDS_PER_DIFFICULTY: u64 = 16;

/// What a puzzle is about. It is shown and parsed as `double-threat` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Theme {
    /// A win that ends with two cells to block.
    DoubleThreat,
    /// A win that ends with two threats in one column.
    StackedThreat,
    /// A win that ends with the opponent having to play under a threat.
    Zugzwang,
    /// A position in which the task is not to lose.
    Defence,
}

impl Theme {
    /// Every theme.
    pub const ALL: &[Self] =
        &[Self::DoubleThreat, Self::StackedThreat, Self::Zugzwang, Self::Defence];

    /// Returns its name, such as `double-threat`.
    pub fn name(self) -> &'static str {
        match self {
            Self::DoubleThreat => "double-threat",
            Self::StackedThreat => "stacked-threat",
            Self::Zugzwang => "zugzwang",
            Self::Defence => "defence",
        }
    }

    /// Returns a difficulty at which puzzles with this theme are common.
    fn usual_difficulty(self) -> Difficulty {
        if self == Self::Zugzwang { Difficulty::ALL[3] } else { Difficulty::ALL[1] }
    }
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Theme {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let theme = Self::ALL.iter().find(|theme| theme.name().eq_ignore_ascii_case(text.trim()));
        theme.copied().ok_or("a theme is double-threat, stacked-threat, zugzwang or defence")
    }
}

impl Puzzle {
    /// Returns what this puzzle is about. A win at once, as after a blunder, has no theme.
    pub fn theme(&self) -> Option<Theme> {
        if self.goal == Goal::Hold {
            return Some(Theme::Defence);
        }
        match Ending::of(self.game.position(), &self.solution) {
            Ending::Immediate => None,
            Ending::DoubleThreat => Some(Theme::DoubleThreat),
            Ending::StackedThreat => Some(Theme::StackedThreat),
            Ending::Zugzwang => Some(Theme::Zugzwang),
        }
    }

    /// Returns the solution as a plan, if the goal is to win. This takes a short search.
    pub fn plan(&self) -> Option<Plan> {
        let board = self.game.position();
        let mut prover = ParityProver::new(board.variant(), Verdict::Win);
        Plan::new(board, self.solution.clone(), first_proved(&mut prover, board, &self.solution))
    }
}

impl Solver {
    /// Returns the first [puzzle](Solver::puzzle) with this `theme` from `seed` on, and its seed.
    ///
    /// If the theme is rare at this `difficulty`, the puzzle may have one that is nearer to the
    /// theme's usual difficulty.
    ///
    /// # Errors
    /// If `limits` end the search.
    pub fn themed_puzzle(
        &self,
        theme: Theme,
        mut difficulty: Difficulty,
        mut seed: u64,
        limits: &Limits,
    ) -> Result<(u64, Puzzle), SolveError> {
        let goal = if theme == Theme::Defence { Goal::Hold } else { Goal::Win };
        loop {
            for _ in 0..SEEDS_PER_DIFFICULTY {
                // The goal is known without a search.
                while Goal::of_seed(difficulty, seed) != goal {
                    seed = seed.wrapping_add(1);
                }
                let puzzle = self.puzzle(difficulty, seed, limits)?;
                if puzzle.theme() == Some(theme) {
                    return Ok((seed, puzzle));
                }
                seed = seed.wrapping_add(1);
            }
            let step = theme.usual_difficulty().cmp(&difficulty) as i32;
            let number = difficulty.get().saturating_add_signed(step);
            difficulty = Difficulty::new(number).unwrap_or(difficulty);
        }
    }
}
