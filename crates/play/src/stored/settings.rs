//! The player's choices in the menu, and the new games that those choices start.

use ai::link4::{Difficulty, Level, Opponent, Theme};
use ai::mastermind::Codebreaker;
use core_board::{Variant, VariantGame};
use core_scoring::{Rules, Symbols};
use serde::{Deserialize, Serialize};

use super::json::envelope::{self, StoredError};
use crate::crack::record::CrackRecord;
use crate::day::Day;
use crate::friend::player::Name;
use crate::link4::players::{self, Computer};
use crate::link4::record::Link4Record;
use crate::mastermind::record::{MastermindRecord, Origin};
use crate::mastermind::score::Score;
use crate::record::Record;

pub(super) const FORMAT: &str = "pegdrop-settings";

/// The choices with which the menu starts games. The defaults suit a newcomer.
///
/// A game that is started with command-line flags does not use them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// The Link 4 opponent. Without one, [`Settings::computer_opponent`] gives the first level.
    pub opponent: Option<Opponent>,
    /// Whether the Link 4 opponent moves first.
    pub computer_starts: bool,
    /// The Link 4 board.
    pub board: Variant,
    /// The rules of Mastermind, whoever breaks the code.
    pub rules: Rules,
    /// The difficulty of Link 4 puzzles, unless they follow the player's rating: see
    /// [`Settings::puzzle_difficulty`].
    pub difficulty: Difficulty,
    /// Whether the player has chosen the lowest difficulty. It is also the default, which follows
    /// the rating.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) keeps_lowest_difficulty: bool,
    /// The theme of Link 4 puzzles, or `None` for any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub theme: Option<Theme>,
    /// What the player is called in the links that they send to friends.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    /// The player's own symbols, which are kept here while the rules have others.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) unused_symbols: Option<Symbols>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            opponent: Some(Opponent::Level(Level::FIRST)),
            computer_starts: false,
            board: Variant::STANDARD,
            rules: Rules::default(),
            difficulty: Difficulty::ALL[0],
            keeps_lowest_difficulty: false,
            theme: None,
            name: None,
            unused_symbols: None,
        }
    }
}

impl Settings {
    /// Returns the opponents that a menu offers: the levels, and then the named strategies.
    pub fn opponents() -> impl Iterator<Item = Opponent> {
        Level::all().map(Opponent::Level).chain(Opponent::LADDER.iter().copied())
    }

    /// Returns these settings as a line of JSON, in version 1 of the format.
    pub fn to_json(&self) -> String {
        envelope::write(FORMAT, 1, self)
    }

    /// Reads the settings in `json`. A field that it lacks gets its default.
    ///
    /// # Errors
    /// If the text is of a newer version, or does not hold settings.
    pub fn from_json(json: &str) -> Result<Self, StoredError> {
        envelope::check(FORMAT, json)?;
        envelope::read_fields(json)
    }

    /// Returns the difficulty of puzzles, or `None` if they follow the player's rating.
    pub fn puzzle_difficulty(&self) -> Option<Difficulty> {
        let is_chosen = self.keeps_lowest_difficulty || self.difficulty != Difficulty::ALL[0];
        is_chosen.then_some(self.difficulty)
    }

    /// Returns these settings with this [`Settings::puzzle_difficulty`].
    pub(crate) fn with_puzzle_difficulty(&self, difficulty: Option<Difficulty>) -> Self {
        let lowest = Difficulty::ALL[0];
        Self {
            difficulty: difficulty.unwrap_or(lowest),
            keeps_lowest_difficulty: difficulty == Some(lowest),
            ..self.clone()
        }
    }

    /// Chooses the next level as the opponent, if `record` is a win against the chosen level.
    pub(super) fn advance_level_if_won(&mut self, record: &Record) {
        let Record::Link4(record) = record else { return };
        let chosen = players::Opponent::BuiltIn(self.computer_opponent());
        if record.opponent() == Some(&chosen)
            && let Some(next) = record.next_level()
        {
            self.opponent = Some(Opponent::Level(next));
        }
    }

    /// Returns a new game of Link 4, in which `seed` fixes the computer's random choices. Without
    /// an opponent, it is a game for two people.
    #[deprecated(note = "use `link4_from`, or `app::MenuItem::screen`")]
    pub fn link4(&self, seed: u64) -> Record {
        let computer = self.opponent.map(|opponent| Computer {
            opponent: players::Opponent::BuiltIn(opponent),
            starts: self.computer_starts,
        });
        Record::Link4(Link4Record::new(computer, VariantGame::new(self.board), seed))
    }

    /// Returns the strategy that the computer plays with: the chosen one, or else the first level.
    pub fn computer_opponent(&self) -> Opponent {
        self.opponent.unwrap_or(Opponent::Level(Level::FIRST))
    }

    /// Returns a game of Link 4 against the computer that goes on from `game`. `seed` fixes the
    /// computer's random choices.
    ///
    /// The setting for the first move counts only on an empty board. In any other position, the
    /// player moves next.
    pub fn link4_from(&self, game: VariantGame, seed: u64) -> Link4Record {
        let opponent = players::Opponent::BuiltIn(self.computer_opponent());
        let starts = self.computer_starts && game.position().disc_count() == 0;
        Link4Record::new(Some(Computer { opponent, starts }), game, seed)
    }

    /// Returns a new game of Mastermind against the code that `seed` draws.
    pub fn mastermind(&self, seed: u64) -> Record {
        Record::Mastermind(MastermindRecord::from_seed(self.rules, seed))
    }

    /// Returns the game against the code of `day` under these rules.
    ///
    /// That is the latest such game among `records`, which come oldest first, or else a new one.
    pub fn daily<'a>(
        &self,
        day: Day,
        records: impl DoubleEndedIterator<Item = &'a Record>,
    ) -> Record {
        for record in records.rev() {
            if let Record::Mastermind(game) = record
                && *game.origin() == Origin::Daily(day)
                && game.history().rules() == self.rules
            {
                return record.clone();
            }
        }
        Record::Mastermind(MastermindRecord::daily(self.rules, day))
    }

    /// Returns the first game of a Mastermind match between two people.
    pub fn for_two(&self) -> Record {
        Record::Mastermind(MastermindRecord::for_two(self.rules, Score::default()))
    }

    /// Returns a new game in which the computer breaks the player's code with its best strategy.
    /// `seed` fixes its random choices.
    pub fn crack(&self, seed: u64) -> Record {
        Record::Crack(CrackRecord::new(self.rules, Codebreaker::recommended_for(self.rules), seed))
    }
}
