//! What an entry of the memory can hold: a game, an analysis, or a try at a puzzle or a lesson.

use super::id::{GameId, short_hash};
use crate::course::tries::LessonTry;
use crate::explore::variations::Variations;
use crate::explore::words as explore_words;
use crate::mastermind::record::Origin;
use crate::puzzle::source::Source;
use crate::puzzle::tries::PuzzleTry;
use crate::record::Record;

/// One piece of a player's work.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Contents {
    /// A game of any kind.
    Game(Record),
    /// The lines of the analysis board.
    Analysis(Variations),
    /// A try at a puzzle. The history does not list these.
    Puzzle(PuzzleTry),
    /// A try at a lesson of the course. The history does not list these either.
    Lesson(LessonTry),
}

impl Contents {
    /// Returns the game, unless this is something else.
    pub fn record(&self) -> Option<&Record> {
        match self {
            Self::Game(record) => Some(record),
            Self::Analysis(_) | Self::Puzzle(_) | Self::Lesson(_) => None,
        }
    }

    /// Returns whether this has ended. An analysis never does.
    pub fn is_over(&self) -> bool {
        match self {
            Self::Game(record) => record.is_over(),
            Self::Analysis(_) => false,
            Self::Puzzle(puzzle_try) => puzzle_try.is_over(),
            Self::Lesson(lesson_try) => lesson_try.is_over(),
        }
    }

    /// Returns whether this is a try at a puzzle or a lesson.
    pub(super) fn is_exercise(&self) -> bool {
        matches!(self, Self::Puzzle(_) | Self::Lesson(_))
    }

    /// Returns a few words that tell this from the others in a list.
    pub(super) fn title(&self) -> String {
        match self {
            Self::Game(record) => record.title(),
            Self::Analysis(variations) => explore_words::title(variations),
            Self::Puzzle(_) => "Puzzle".into(),
            Self::Lesson(_) => "Lesson".into(),
        }
    }

    /// Returns whether nothing has been played or set up.
    pub(crate) fn is_blank(&self) -> bool {
        match self {
            Self::Game(record) => record.is_blank(),
            Self::Analysis(variations) => variations.is_blank(),
            Self::Puzzle(puzzle_try) => puzzle_try.is_blank(),
            Self::Lesson(lesson_try) => lesson_try.state().is_empty(),
        }
    }

    /// Returns whether the player has done anything here.
    pub(super) fn has_begun(&self) -> bool {
        match self {
            Self::Game(record) => record.has_begun(),
            Self::Analysis(_) | Self::Puzzle(_) | Self::Lesson(_) => !self.is_blank(),
        }
    }

    /// Returns all that has been played, as text. A move appends to it, and it is empty in a new
    /// game.
    pub(super) fn state(&self) -> String {
        match self {
            Self::Game(record) => Self::state_of(record),
            Self::Analysis(variations) => variations.line_texts().join(","),
            Self::Puzzle(puzzle_try) => puzzle_try.state(),
            Self::Lesson(lesson_try) => lesson_try.state(),
        }
    }

    /// Returns the [state](Contents::state) of a game.
    pub(super) fn state_of(record: &Record) -> String {
        match record {
            Record::Link4(game) => game.move_characters(),
            Record::Mastermind(game) => {
                let mut state = String::new();
                // Setting the code is the first move of a game for two.
                if let (Origin::Player(_), Some(secret)) = (game.origin(), game.secret()) {
                    state = short_hash(&format!("{secret:#}"));
                }
                state += &game.guess_list();
                if game.is_given_up() {
                    state.push('!');
                }
                state
            }
            Record::Crack(game) => game.clue_list(),
        }
    }

    /// Returns whether play would go on from `other` just as from this.
    pub(crate) fn goes_on_as(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Game(one), Self::Game(other)) => one.goes_on_as(other),
            _ => self.state() == other.state(),
        }
    }

    /// Returns the id of a daily code or puzzle, which is the same on every device.
    ///
    /// It depends only on what chooses the code or the puzzle. The number of guesses and the names
    /// of the colours do not.
    pub(super) fn daily_id(&self) -> Option<GameId> {
        let name = match self {
            Self::Game(Record::Mastermind(game)) => {
                let Origin::Daily(day) = game.origin() else { return None };
                let rules = game.history().rules();
                let colors = rules.colors().len();
                format!("code {day} {} {colors} {}", rules.pegs(), rules.allows_repeats())
            }
            Self::Puzzle(puzzle_try) => {
                let Source::Daily(day) = puzzle_try.source() else { return None };
                format!("puzzle {day} {}", puzzle_try.difficulty())
            }
            _ => return None,
        };
        Some(GameId::derived_from(&name))
    }
}
