//! Converts a game to and from its stored JSON.
//!
//! The JSON holds the rules, the players and the moves, but no board. Reading it replays the moves,
//! so a damaged text cannot give a game that breaks the rules. The names of the fields and variants
//! of the private types here are part of the format.

use std::error::Error;
use std::time::Duration;

use core_board::{Player, Variant, VariantGame};
use core_scoring::Rules;
use serde::{Deserialize, Serialize};

use super::envelope::{self, StoredError};
use super::mastermind::{BreakerJson, SecretJson};
use crate::crack::record::CrackRecord;
use crate::link4::players::Computer;
use crate::link4::record::{Link4Record, SeatedComputer};
use crate::record::Record;

const FORMAT: &str = "pegdrop-game";

/// A game, and the time when it last changed.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredGame {
    /// The game.
    pub record: Record,
    /// The time of the last change, in milliseconds since the start of 1970, in UTC.
    pub updated: u64,
}

impl StoredGame {
    /// Returns this game as a line of JSON.
    ///
    /// A Mastermind secret is written in the clear, unless a seed or a date draws it.
    pub fn to_json(&self) -> String {
        let record = RecordJson::from_record(&self.record);
        envelope::write(FORMAT, StoredGameJson { updated: self.updated, record })
    }

    /// Reads the game in `json`. This never starts an outside program that the game names.
    ///
    /// # Errors
    /// If the text is of a newer version, is not a stored game, or breaks the rules of its game.
    pub fn from_json(json: &str) -> Result<Self, StoredError> {
        let StoredGameJson { updated, record } = envelope::read(FORMAT, json)?;
        let record = record.replay().map_err(StoredError::damaged)?;
        Ok(Self { record, updated })
    }

    /// Returns whether `later` is this same game after more play.
    ///
    /// The times must be in that order too. A longer game that is older is not a later state: it is
    /// the game from whose middle this one was played on.
    pub(super) fn is_earlier_state_of(&self, later: &Self) -> bool {
        self.updated < later.updated && self.record.leads_to(&later.record)
    }
}

/// The stored form of a [`StoredGame`].
#[derive(Serialize, Deserialize)]
struct StoredGameJson {
    updated: u64,
    #[serde(flatten)]
    record: RecordJson,
}

/// The stored form of a [`Record`].
#[derive(Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum RecordJson {
    Link4 {
        board: Variant,
        moves: String,
        /// This is `None` in a game between two people.
        computer: Option<Seat>,
        seed: u64,
        /// The time for each move, in milliseconds.
        move_time: u32,
    },
    Mastermind {
        rules: Rules,
        code: SecretJson,
        guesses: String,
        /// The field is written only if it is true.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        given_up: bool,
    },
    Crack {
        rules: Rules,
        strategy: BreakerJson,
        seed: u64,
        clues: String,
        over: bool,
    },
}

/// The stored form of a [`SeatedComputer`].
#[derive(Serialize, Deserialize)]
struct Seat {
    strategy: String,
    /// The side that the computer plays in this game.
    side: Player,
    /// Whether the computer moves first in a rematch.
    starts: bool,
}

impl RecordJson {
    fn from_record(record: &Record) -> Self {
        match record {
            Record::Link4(record) => Self::Link4 {
                board: record.game().variant(),
                moves: format!("{:#}", record.game()),
                computer: record.seated_computer.as_ref().map(|seated| Seat {
                    strategy: seated.computer.opponent.to_string(),
                    side: seated.side,
                    starts: seated.computer.starts,
                }),
                seed: record.seed(),
                move_time: record.move_time().as_millis().try_into().unwrap_or(u32::MAX),
            },
            Record::Mastermind(record) => Self::Mastermind {
                rules: record.history().rules(),
                code: SecretJson::from_record(record),
                guesses: record.guess_list(),
                given_up: record.is_given_up(),
            },
            Record::Crack(record) => Self::Crack {
                rules: record.history().rules(),
                strategy: BreakerJson::from_record(record),
                seed: record.seed(),
                clues: record.clue_list(),
                over: record.is_over,
            },
        }
    }

    /// Rebuilds the record by playing its moves under its rules.
    fn replay(self) -> Result<Record, Box<dyn Error>> {
        match self {
            Self::Link4 { board, moves, computer, seed, move_time } => {
                let game = VariantGame::parse(board, &moves)?;
                let move_time = Duration::from_millis(move_time.into());
                let mut record = Link4Record::new(None, game, seed).with_move_time(move_time);
                if let Some(Seat { strategy, side, starts }) = computer {
                    let computer = Computer { opponent: strategy.parse()?, starts };
                    record.seated_computer = Some(SeatedComputer { computer, side });
                }
                Ok(Record::Link4(record))
            }
            Self::Mastermind { rules, code, guesses, given_up } => {
                let mut record = code.into_new_game(rules)?.with_guesses(&guesses)?;
                if given_up {
                    record.give_up()?;
                }
                Ok(Record::Mastermind(record))
            }
            Self::Crack { rules, strategy, seed, clues, over } => {
                let mut record = CrackRecord::new(rules, strategy.into_breaker(rules)?, seed);
                if !clues.is_empty() {
                    record = record.with_clues(&clues)?;
                }
                record.is_over = over;
                Ok(Record::Crack(record))
            }
        }
    }
}
