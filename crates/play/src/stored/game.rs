//! A stored game: its rules, players and moves, which are replayed through the rules when it is read.

use std::time::Duration;

use core_board::{Player, Variant, VariantGame};
use core_scoring::Rules;
use serde::{Deserialize, Serialize};

use super::envelope::{self, StoredError};
use super::mastermind::{Secret, Strategy};
use crate::crack::CrackRecord;
use crate::link4::players::Computer;
use crate::link4::record::Link4Record;
use crate::record::Record;

const FORMAT: &str = "pegdrop-game";

/// A game, and when it last changed.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredGame {
    /// The game.
    pub record: Record,
    /// Milliseconds since the start of 1970, in UTC.
    pub updated: u64,
}

#[derive(Serialize, Deserialize)]
struct Contents {
    updated: u64,
    #[serde(flatten)]
    game: Game,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum Game {
    Link4 {
        board: Variant,
        moves: String,
        computer: Option<Seat>,
        seed: u64,
        move_time: u32,
    },
    Mastermind {
        rules: Rules,
        code: Secret,
        guesses: String,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        given_up: bool,
    },
    Crack {
        rules: Rules,
        strategy: Strategy,
        seed: u64,
        clues: String,
        over: bool,
    },
}

#[derive(Serialize, Deserialize)]
struct Seat {
    strategy: String,
    side: Player,
    /// In a rematch.
    starts: bool,
}

impl StoredGame {
    /// Whether `later` is this game after more play. One that is older is what this was played on from.
    pub(super) fn has_become(&self, later: &Self) -> bool {
        self.updated < later.updated && self.record.leads_to(&later.record)
    }

    /// This game as a line of JSON. It has the secret, unless a seed or a day draws that.
    pub fn to_json(&self) -> String {
        envelope::write(FORMAT, Contents { updated: self.updated, game: Game::of(&self.record) })
    }

    /// The game in `json`. Reading it starts nothing.
    ///
    /// # Errors
    /// If it is of a newer version, is no stored game, or breaks the rules of its game.
    pub fn from_json(json: &str) -> Result<Self, StoredError> {
        let Contents { updated, game } = envelope::read(FORMAT, json)?;
        Ok(Self { record: game.replay().map_err(StoredError::damaged)?, updated })
    }
}

impl Game {
    fn of(record: &Record) -> Self {
        match record {
            Record::Link4(record) => Self::Link4 {
                board: record.game().variant(),
                moves: format!("{:#}", record.game()),
                computer: record.computer.as_ref().map(|(computer, side)| Seat {
                    strategy: computer.opponent.to_string(),
                    side: *side,
                    starts: computer.starts,
                }),
                seed: record.seed(),
                move_time: record.move_time().as_millis().try_into().unwrap_or(u32::MAX),
            },
            Record::Mastermind(record) => Self::Mastermind {
                rules: record.history().rules(),
                code: Secret::of(record),
                guesses: record.guess_list(),
                given_up: record.is_given_up(),
            },
            Record::Crack(record) => Self::Crack {
                rules: record.history().rules(),
                strategy: Strategy::of(record),
                seed: record.seed(),
                clues: record.clue_list(),
                over: record.is_over,
            },
        }
    }

    fn replay(self) -> Result<Record, Box<dyn std::error::Error>> {
        Ok(match self {
            Self::Link4 { board, moves, computer, seed, move_time } => {
                let mut record = Link4Record::new(None, VariantGame::parse(board, &moves)?, seed);
                if let Some(Seat { strategy, side, starts }) = computer {
                    record.computer =
                        Some((Computer { opponent: strategy.parse()?, starts }, side));
                }
                Record::Link4(record.with_move_time(Duration::from_millis(move_time.into())))
            }
            Self::Mastermind { rules, code, guesses, given_up } => {
                let mut record = code.new_game(rules)?.with_guesses(&guesses)?;
                if given_up {
                    record.give_up()?;
                }
                Record::Mastermind(record)
            }
            Self::Crack { rules, strategy, seed, clues, over } => {
                let new = CrackRecord::new(rules, strategy.breaker(rules)?, seed);
                let mut record = if clues.is_empty() { new } else { new.with_clues(&clues)? };
                record.is_over = over;
                Record::Crack(record)
            }
        })
    }
}
