//! A game of any kind, at rest.

use ai::link4::Verdict;
use core_board::Outcome;
use core_scoring::History;

use crate::crack::record::CrackRecord;
use crate::link4::players::{Opponent, Program, Seats};
use crate::link4::record::Link4Record;
use crate::link4::words::result;
use crate::mastermind::words::{ending, score, share, title};
use crate::mastermind::{MastermindRecord, Score};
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

    /// How many moves, guesses or clues it has.
    pub fn turns(&self) -> usize {
        match self {
            Self::Link4(record) => record.game().moves().len(),
            Self::Mastermind(record) => record.history().clues().len(),
            Self::Crack(record) => record.history().clues().len(),
        }
    }

    /// Whether nothing has been played or set up.
    pub fn is_blank(&self) -> bool {
        match self {
            Self::Link4(record) => record.game().position().disc_count() == 0,
            Self::Mastermind(record) => record.is_blank(),
            Self::Crack(_) => self.turns() == 0,
        }
    }

    /// Whether `other` would go on just as this game, as when it comes from its resume command.
    pub fn goes_on_as(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Link4(one), Self::Link4(other)) => {
                let opponent = |record: &Link4Record| {
                    record.computer().map(|computer| (computer.opponent.clone(), record.seed()))
                };
                (one.game(), one.seats(), opponent(one))
                    == (other.game(), other.seats(), opponent(other))
            }
            (Self::Crack(one), Self::Crack(other)) => {
                (one.history(), one.breaker()) == (other.history(), other.breaker())
            }
            _ => self == other,
        }
    }

    /// Whether this is `later` with fewer moves.
    pub(crate) fn leads_to(&self, later: &Self) -> bool {
        let is_the_same_game = match (self, later) {
            (Self::Link4(one), Self::Link4(later)) => {
                (one.seed(), &one.computer) == (later.seed(), &later.computer)
                    && later.game().truncated(self.turns()) == *one.game()
            }
            (Self::Mastermind(one), Self::Mastermind(later)) => {
                (one.origin(), one.secret()) == (later.origin(), later.secret())
                    && begins(later.history(), one.history())
            }
            (Self::Crack(one), Self::Crack(later)) => {
                one.seed() == later.seed() && begins(later.history(), one.history())
            }
            _ => false,
        };
        is_the_same_game && !self.is_over() && self != later
    }

    /// How it has ended for the player, or `None` if it goes on, or nobody plays the computer.
    pub fn verdict(&self) -> Option<Verdict> {
        let won_if = |has_won| if has_won { Verdict::Win } else { Verdict::Loss };
        match self {
            Self::Link4(record) => match record.game().position().outcome()? {
                _ if record.seats() == Seats::Neutral => None,
                Outcome::Draw => Some(Verdict::Draw),
                Outcome::Win(winner) => Some(won_if(record.seats().is_human(winner))),
            },
            Self::Mastermind(record) => (record.is_over() && record.score().is_none())
                .then(|| won_if(record.history().is_solved())),
            Self::Crack(_) => None,
        }
    }

    /// The command line or the file of the outside program that it is played against, if any. Ask the player
    /// before a stored game starts that.
    pub fn outside_program(&self) -> Option<&str> {
        let Self::Link4(record) = self else { return None };
        match &record.computer()?.opponent {
            Opponent::Outside(Program::Engine(text) | Program::Kaggle(text)) => Some(text),
            Opponent::BuiltIn(_) => None,
        }
    }

    /// A few words that tell this game from others in a list.
    pub fn title(&self) -> String {
        let (name, turn) = match self {
            Self::Link4(record) => (format!("Link 4 {}", record.pairing()), "move"),
            Self::Mastermind(record) => {
                let points = record.score().map(Score::points);
                let score = points.map(|[first, second]| format!(" at {first}-{second}"));
                (title(record) + &score.unwrap_or_default(), "guess")
            }
            Self::Crack(_) => ("Crack my code".into(), "guess"),
        };
        let state = match self.verdict() {
            Some(Verdict::Win) => "won",
            Some(Verdict::Draw) => "drawn",
            Some(Verdict::Loss) => "lost",
            None if self.is_over() => "over",
            None => "left",
        };
        format!("{name}, {state} after {}", count(self.turns(), turn))
    }

    /// What to leave on the screen of a finished game: its [summary](Record::summary), and any
    /// score or result to share.
    pub fn parting(&self) -> Vec<Styled> {
        let more = match self {
            Self::Mastermind(record) => {
                record.score().map(score).into_iter().chain(share(record)).collect()
            }
            _ => Vec::new(),
        };
        [self.summary()].into_iter().chain(more.into_iter().map(Styled::from)).collect()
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
                (ending(record), format!("Guesses: {}", record.guess_list()))
            }
            Self::Crack(record) => (None, format!("Clues: {}", record.clue_list())),
        };
        result.map_or_else(Styled::default, |result| result.plain(" ")).plain(moves)
    }
}

fn begins(history: &History, start: &History) -> bool {
    history.rules() == start.rules() && history.clues().starts_with(start.clues())
}
