//! A player's try at one puzzle: the plain data that is stored, and that a session goes on from.
//!
//! The names of the fields and variants here are part of the stored format.

use std::error::Error;

use ai::link4::{Difficulty, Puzzle};
use core_board::{Column, Variant};
use serde::{Deserialize, Serialize};

use super::history::TryResult;
use super::series::Series;
use super::source::Source;

/// Which puzzle a player has tried, and how far they have come.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PuzzleTry {
    pub(super) source: Source,
    /// The difficulty that was asked for.
    pub(super) difficulty: Difficulty,
    #[serde(default)]
    pub(super) series: Series,
    /// This is `None` while the puzzle is being found.
    pub(super) progress: Option<Progress>,
}

/// A puzzle, and what has happened in it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Progress {
    pub puzzle: Puzzle,
    /// The moves of both sides since the puzzle's position.
    pub played: Vec<Column>,
    /// The best play after those moves.
    pub best_line: Vec<Column>,
    /// The number of wrong moves and hints.
    pub slips: u32,
    pub ending: Option<Ending>,
}

/// How a try has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Ending {
    Solved,
    GivenUp,
}

impl PuzzleTry {
    pub(crate) fn source(&self) -> Source {
        self.source
    }

    pub(crate) fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    pub(crate) fn is_over(&self) -> bool {
        self.progress.as_ref().is_some_and(|progress| progress.ending.is_some())
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.progress.as_ref().is_some_and(|progress| progress.ending == Some(Ending::Solved))
    }

    /// Returns the result, once the try has ended or a slip has decided it.
    pub(super) fn result(&self) -> Option<TryResult> {
        let progress = self.progress.as_ref()?;
        if !self.is_over() && progress.slips == 0 {
            return None;
        }
        Some(TryResult {
            seed: self.source.seed(),
            difficulty: progress.puzzle.difficulty,
            is_success: self.is_solved() && progress.slips == 0,
        })
    }

    /// Returns whether the player has neither moved nor asked for help.
    pub(crate) fn is_blank(&self) -> bool {
        self.state().is_empty()
    }

    /// Returns a text that changes with every step of the player, and is empty before the first.
    pub(crate) fn state(&self) -> String {
        let Some(progress) = &self.progress else { return String::new() };
        let mut state: String = progress.played.iter().map(Column::to_string).collect();
        if progress.slips > 0 {
            state += &format!("?{}", progress.slips);
        }
        if progress.ending == Some(Ending::GivenUp) {
            state.push('!');
        }
        state
    }

    /// Checks a try that has been read from a file, so that a session can trust it.
    pub(crate) fn check(&self) -> Result<(), Box<dyn Error>> {
        let Some(progress) = &self.progress else { return Ok(()) };
        let mut game = progress.puzzle.game.clone();
        if game.variant() != Variant::STANDARD {
            return Err("its puzzle is not on the standard board".into());
        }
        if progress.ending.is_none() && progress.best_line.is_empty() {
            return Err("its puzzle has no solution".into());
        }
        for &column in progress.played.iter().chain(&progress.best_line) {
            game.play(column)?;
        }
        Ok(())
    }
}
