//! The stored form of a game, an analysis or a try at a puzzle or a lesson.
//!
//! The JSON holds the rules, the players and the moves, but no board. Reading it replays the moves,
//! so a damaged text cannot give a game that breaks the rules. The names of the fields and variants
//! of the types here are part of the format.

use std::error::Error;
use std::time::Duration;

use core_board::{Player, Variant, VariantGame};
use core_scoring::Rules;
use serde::{Deserialize, Serialize};

use super::envelope::{StoredError, read_fields};
use super::mastermind::{BreakerJson, SecretJson};
use crate::course::tries::LessonTry;
use crate::crack::record::CrackRecord;
use crate::explore::variations::Variations;
use crate::friend::player::Friend;
use crate::link4::players::Computer;
use crate::link4::record::{Link4Record, SeatedComputer, Seating};
use crate::puzzle::tries::PuzzleTry;
use crate::record::Record;
use crate::stored::contents::Contents;

/// The stored form of [`Contents`]. The field `game` names the variant.
#[derive(Serialize)]
#[serde(tag = "game", rename_all = "lowercase")]
pub(super) enum ContentsJson {
    Link4(Link4Json),
    Mastermind(MastermindJson),
    Crack(CrackJson),
    Analysis(AnalysisJson),
    Puzzle(PuzzleTry),
    Lesson(LessonTry),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Link4Json {
    board: Variant,
    moves: String,
    /// This is `None` in a game between two people.
    computer: Option<Seat>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    by_link: Option<FriendSeat>,
    seed: u64,
    /// The time for each move, in milliseconds.
    move_time: u32,
}

#[derive(Serialize, Deserialize)]
pub(super) struct MastermindJson {
    rules: Rules,
    code: SecretJson,
    guesses: String,
    /// The field is written only if it is true.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    given_up: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct CrackJson {
    rules: Rules,
    pub strategy: BreakerJson,
    seed: u64,
    clues: String,
    over: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct AnalysisJson {
    board: Variant,
    /// The main line, and then the variations.
    lines: Vec<String>,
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

/// The stored form of the friend in a game by link.
#[derive(Serialize, Deserialize)]
struct FriendSeat {
    friend: Friend,
    side: Player,
}

impl ContentsJson {
    /// Reads the fields of `json` that belong to contents of this `kind`.
    pub fn read(kind: &str, json: &str) -> Result<Self, StoredError> {
        match kind {
            "link4" => read_fields(json).map(Self::Link4),
            "mastermind" => read_fields(json).map(Self::Mastermind),
            "crack" => read_fields(json).map(Self::Crack),
            "analysis" => read_fields(json).map(Self::Analysis),
            "puzzle" => read_fields(json).map(Self::Puzzle),
            "lesson" => read_fields(json).map(Self::Lesson),
            _ => Err(StoredError::damaged(format_args!("there is no game {kind:?}"))),
        }
    }

    pub fn from_contents(contents: &Contents) -> Self {
        match contents {
            Contents::Game(record) => Self::from_record(record),
            Contents::Analysis(variations) => Self::Analysis(AnalysisJson {
                board: variations.variant(),
                lines: variations.line_texts(),
            }),
            Contents::Puzzle(puzzle_try) => Self::Puzzle(puzzle_try.clone()),
            Contents::Lesson(lesson_try) => Self::Lesson(lesson_try.clone()),
        }
    }

    pub fn from_record(record: &Record) -> Self {
        match record {
            Record::Link4(record) => Self::Link4(Link4Json {
                board: record.game().variant(),
                moves: format!("{:#}", record.game()),
                computer: record.seated_computer().map(|seated| Seat {
                    strategy: seated.computer.opponent.to_string(),
                    side: seated.side,
                    starts: seated.computer.starts,
                }),
                by_link: match &record.seating {
                    Seating::Friend(friend, side) => {
                        Some(FriendSeat { friend: friend.clone(), side: *side })
                    }
                    _ => None,
                },
                seed: record.seed(),
                move_time: record.move_time().as_millis().try_into().unwrap_or(u32::MAX),
            }),
            Record::Mastermind(record) => Self::Mastermind(MastermindJson {
                rules: record.history().rules(),
                code: SecretJson::from_record(record),
                guesses: record.guess_list(),
                given_up: record.is_given_up(),
            }),
            Record::Crack(record) => Self::Crack(CrackJson {
                rules: record.history().rules(),
                strategy: BreakerJson::from_breaker(record.breaker()),
                seed: record.seed(),
                clues: record.clue_list(),
                over: record.is_over,
            }),
        }
    }

    /// Rebuilds the contents by playing the moves under the rules.
    pub fn replay(self) -> Result<Contents, Box<dyn Error>> {
        match self {
            Self::Link4(Link4Json { board, moves, computer, by_link, seed, move_time }) => {
                let game = VariantGame::parse(board, &moves)?;
                let move_time = Duration::from_millis(move_time.into());
                let mut record = Link4Record::new(None, game, seed).with_move_time(move_time);
                if let Some(Seat { strategy, side, starts }) = computer {
                    let computer = Computer { opponent: strategy.parse()?, starts };
                    record.seating = Seating::Computer(SeatedComputer { computer, side });
                } else if let Some(FriendSeat { friend, side }) = by_link {
                    record.seating = Seating::Friend(friend, side);
                }
                Ok(Contents::Game(Record::Link4(record)))
            }
            Self::Mastermind(MastermindJson { rules, code, guesses, given_up }) => {
                let mut record = code.into_new_game(rules)?.with_guesses(&guesses)?;
                if given_up {
                    record.give_up()?;
                }
                Ok(Contents::Game(Record::Mastermind(record)))
            }
            Self::Crack(CrackJson { rules, strategy, seed, clues, over }) => {
                let mut record = CrackRecord::new(rules, strategy.into_breaker(rules)?, seed);
                if !clues.is_empty() {
                    record = record.with_clues(&clues)?;
                }
                record.is_over = over;
                Ok(Contents::Game(Record::Crack(record)))
            }
            Self::Analysis(AnalysisJson { board, lines }) => {
                let mut games = Vec::new();
                for line in &lines {
                    games.push(VariantGame::parse(board, line)?);
                }
                let variations = Variations::from_games(&games);
                Ok(Contents::Analysis(variations.ok_or("its lines have no common start")?))
            }
            Self::Puzzle(puzzle_try) => {
                puzzle_try.check()?;
                Ok(Contents::Puzzle(puzzle_try))
            }
            Self::Lesson(lesson_try) => Ok(Contents::Lesson(lesson_try)),
        }
    }
}
