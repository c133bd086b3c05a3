//! A game of any kind, at rest.

use crate::crack::record::CrackRecord;
use crate::link4::record::Link4Record;
use crate::link4::words::result;
use crate::mastermind::record::MastermindRecord;
use crate::mastermind::words::ending;
use crate::text::{Styled, count};

/// The rules, the players and the moves of one game, from which its session is opened.
///
/// These are all the ways to play, and a front end must show each, so this is exhaustive.
#[derive(Clone, Debug, PartialEq)]
pub enum Record {
    /// A game of Link 4.
    Link4(Link4Record),
    /// The player breaks a code.
    Mastermind(MastermindRecord),
    /// The computer breaks a code.
    Crack(CrackRecord),
}

impl Record {
    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        match self {
            Self::Link4(record) => record.game().position().outcome().is_some(),
            Self::Mastermind(record) => record.is_over(),
            Self::Crack(record) => record.is_over,
        }
    }

    /// A few words that tell this game from others in a list.
    pub fn title(&self) -> String {
        let (name, played) = match self {
            Self::Link4(record) => {
                (format!("Link 4 {}", record.pairing()), count(record.game().moves().len(), "move"))
            }
            Self::Mastermind(record) => {
                ("Mastermind".into(), count(record.game().history().clues().len(), "guess"))
            }
            Self::Crack(record) => {
                ("Crack my code".into(), count(record.history().clues().len(), "guess"))
            }
        };
        format!("{name}, {} after {played}", if self.is_over() { "over" } else { "left" })
    }

    /// One line with all the moves, after the result if there is one.
    pub fn summary(&self) -> Styled {
        let (result, moves) = match self {
            Self::Link4(record) => {
                let outcome = record.game().position().outcome();
                (
                    outcome.map(|end| result(end, record.seats())),
                    format!("Moves: {:#}", record.game()),
                )
            }
            Self::Mastermind(record) => {
                (ending(record.game()), format!("Guesses: {}", record.guess_list()))
            }
            Self::Crack(record) => (None, format!("Clues: {}", record.clue_list())),
        };
        result.map_or_else(Styled::default, |result| result.plain(" ")).plain(moves)
    }
}
