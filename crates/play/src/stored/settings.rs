//! The choices of the menu.

use ai::link4::{Difficulty, Level, Opponent};
use ai::mastermind::Codebreaker;
use core_board::{Variant, VariantGame};
use core_scoring::Rules;
use serde::{Deserialize, Serialize};

use super::envelope::{self, StoredError};
use crate::Day;
use crate::crack::record::CrackRecord;
use crate::link4::players::{self, Computer};
use crate::link4::record::Link4Record;
use crate::mastermind::{MastermindRecord, Origin, Score};
use crate::record::Record;

const FORMAT: &str = "pegdrop-settings";

/// What the menu starts games with. The default is for a newcomer. Flags never read it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// In Link 4. Without one, two people play.
    pub opponent: Option<Opponent>,
    /// Whether that moves first.
    pub computer_starts: bool,
    /// The Link 4 board.
    pub board: Variant,
    /// For both Mastermind games.
    pub rules: Rules,
    /// Of puzzles.
    pub difficulty: Difficulty,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            opponent: Some(Opponent::Level(Level::FIRST)),
            computer_starts: false,
            board: Variant::STANDARD,
            rules: Rules::default(),
            difficulty: Difficulty::ALL[0],
        }
    }
}

impl Settings {
    /// The opponents that a menu offers: the levels, and then the others.
    pub fn opponents() -> impl Iterator<Item = Opponent> {
        Level::all().map(Opponent::Level).chain(Opponent::LADDER.iter().copied())
    }

    /// These settings as a line of JSON.
    pub fn to_json(&self) -> String {
        envelope::write(FORMAT, self)
    }

    /// The settings in `json`. A field that it lacks has its default.
    ///
    /// # Errors
    /// If it is of a newer version, or is no settings.
    pub fn from_json(json: &str) -> Result<Self, StoredError> {
        envelope::read(FORMAT, json)
    }

    pub(super) fn is_format_of(json: &str) -> bool {
        envelope::has_format(FORMAT, json)
    }

    /// Moves on to the next level, if `record` is a win against the chosen one.
    pub(super) fn learn_from(&mut self, record: &Record) {
        let Record::Link4(record) = record else { return };
        let chosen = players::Opponent::BuiltIn(self.computer_opponent());
        if let Some(next) = record.next_level()
            && record.computer().map(|computer| &computer.opponent) == Some(&chosen)
        {
            self.opponent = Some(Opponent::Level(next));
        }
    }

    /// A new game of Link 4 that draws on `seed`.
    pub fn link4(&self, seed: u64) -> Record {
        let (game, starts) = (VariantGame::new(self.board), self.computer_starts);
        let computer =
            |opponent| Computer { opponent: players::Opponent::BuiltIn(opponent), starts };
        Record::Link4(Link4Record::new(self.opponent.map(computer), game, seed))
    }

    /// The strategy that the computer plays with: the chosen one, or else the first level.
    pub fn computer_opponent(&self) -> Opponent {
        self.opponent.unwrap_or(Opponent::Level(Level::FIRST))
    }

    /// A game of Link 4 against the computer that goes on from `game`, and draws on `seed`. The
    /// setting for the first move counts only on an empty board; in any other position, the player
    /// moves next.
    pub fn link4_from(&self, game: VariantGame, seed: u64) -> Link4Record {
        let opponent = players::Opponent::BuiltIn(self.computer_opponent());
        let starts = self.computer_starts && game.position().disc_count() == 0;
        Link4Record::new(Some(Computer { opponent, starts }), game, seed)
    }

    /// A game against the code that `seed` draws.
    pub fn mastermind(&self, seed: u64) -> Record {
        Record::Mastermind(MastermindRecord::from_seed(self.rules, seed))
    }

    /// The game against the code of `day`: the latest among `records`, or else a new one.
    pub fn daily<'a>(
        &self,
        day: Day,
        mut records: impl DoubleEndedIterator<Item = &'a Record>,
    ) -> Record {
        let is_the_one = |record: &&Record| matches!(record, Record::Mastermind(game) if (game.origin(), game.history().rules()) == (&Origin::Daily(day), self.rules));
        let new = || Record::Mastermind(MastermindRecord::daily(self.rules, day));
        records.rfind(is_the_one).map_or_else(new, Record::clone)
    }

    /// The first game between two people.
    pub fn for_two(&self) -> Record {
        Record::Mastermind(MastermindRecord::for_two(self.rules, Score::default()))
    }

    /// A game in which the computer breaks the player's code.
    pub fn crack(&self, seed: u64) -> Record {
        Record::Crack(CrackRecord::new(self.rules, Codebreaker::best_for(self.rules), seed))
    }
}
