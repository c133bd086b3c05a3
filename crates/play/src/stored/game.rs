//! A stored game: its rules, players and moves, which are replayed through the rules when it is read.

use std::time::Duration;

use ai::mastermind::Codebreaker;
use core_board::{Player, Variant, VariantGame};
use core_scoring::Rules;
use serde::{Deserialize, Serialize};

use super::envelope::{self, StoredError};
use crate::crack::record::CrackRecord;
use crate::link4::players::Computer;
use crate::link4::record::Link4Record;
use crate::mastermind::record::{MastermindRecord, Origin};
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
    Link4 { board: Variant, moves: String, computer: Option<Seat>, seed: u64, move_time: u32 },
    Mastermind { rules: Rules, code: Secret, guesses: String },
    Crack { rules: Rules, strategy: Codebreaker, seed: u64, clues: String, over: bool },
}

#[derive(Serialize, Deserialize)]
struct Seat {
    strategy: String,
    side: Player,
    /// In a rematch.
    starts: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a seed or a secret")]
enum Secret {
    Drawn {
        seed: u64,
    },
    /// The file may have changed since.
    Given {
        secret: String,
        file: Option<String>,
    },
}

impl StoredGame {
    /// This game as a line of JSON. It has the secret, unless a seed draws that.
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
            Record::Mastermind(record) => {
                let secret = format!("{:#}", record.secret);
                let code = match record.origin() {
                    &Origin::Seed(seed) => Secret::Drawn { seed },
                    Origin::File(path) => {
                        Secret::Given { secret, file: path.to_str().map(String::from) }
                    }
                    Origin::Fleeting => Secret::Given { secret, file: None },
                };
                Self::Mastermind {
                    rules: record.game().history().rules(),
                    code,
                    guesses: record.guess_list(),
                }
            }
            Record::Crack(record) => Self::Crack {
                rules: record.history().rules(),
                strategy: record.codebreaker(),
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
            Self::Mastermind { rules, code, guesses } => {
                let record = match code {
                    Secret::Drawn { seed } => MastermindRecord::from_seed(rules, seed),
                    Secret::Given { secret, file } => {
                        let origin =
                            file.map_or(Origin::Fleeting, |path| Origin::File(path.into()));
                        MastermindRecord::new(rules, rules.parse_code(&secret)?, origin)?
                    }
                };
                Record::Mastermind(record.with_guesses(&guesses)?)
            }
            Self::Crack { rules, strategy, seed, clues, over } => {
                let new = CrackRecord::new(rules, strategy, seed);
                let mut record = if clues.is_empty() { new } else { new.with_clues(&clues)? };
                record.is_over = over;
                Record::Crack(record)
            }
        })
    }
}
