//! The record of a game of any kind: how it stands, how it compares with another, and how it is
//! described in a list.

use ai::link4::Verdict;
use core_board::Outcome;

use crate::crack::record::CrackRecord;
use crate::friend::player::Friend;
use crate::link4::players::{Opponent, Program, Seats};
use crate::link4::record::Link4Record;
use crate::link4::words as link4_words;
use crate::mastermind::record::{MastermindRecord, Origin};
use crate::mastermind::words::results as mastermind_words;
use crate::text::{Styled, count};

/// The rules, the players and the moves of one game: all that is needed to store it, or to open a
/// session that goes on with it.
///
/// The enum is exhaustive, because a front end must be able to show every kind of game.
#[derive(Clone, Debug, PartialEq)]
pub enum Record {
    /// A game of Link 4.
    Link4(Link4Record),
    /// A game of Mastermind in which the player breaks the code.
    Mastermind(MastermindRecord),
    /// A game of Mastermind in which the computer breaks the code.
    Crack(CrackRecord),
}

impl Record {
    /// Returns whether the game has ended.
    pub fn is_over(&self) -> bool {
        match self {
            Self::Link4(record) => record.outcome().is_some(),
            Self::Mastermind(record) => record.is_over(),
            Self::Crack(record) => record.is_over,
        }
    }

    /// Returns the number of moves, guesses or clues so far.
    pub fn turns(&self) -> usize {
        match self {
            Self::Link4(record) => record.game().moves().len(),
            Self::Mastermind(record) => record.history().clues().len(),
            Self::Crack(record) => record.history().clues().len(),
        }
    }

    /// Returns whether nothing has been played or set up, so that there is nothing worth storing.
    pub fn is_blank(&self) -> bool {
        match self {
            Self::Link4(record) => record.game().position().disc_count() == 0,
            Self::Mastermind(record) => record.is_blank(),
            Self::Crack(_) => self.turns() == 0,
        }
    }

    /// Returns the friend with whom this game is played by link, or who has sent its code.
    pub fn friend(&self) -> Option<&Friend> {
        match self {
            Self::Link4(record) => record.friend(),
            Self::Mastermind(record) => match record.origin() {
                Origin::Friend(friend) => Some(friend),
                _ => None,
            },
            Self::Crack(_) => None,
        }
    }

    /// Returns whether neither game is played by link, or both belong to the same links.
    fn has_same_links(&self, other: &Self) -> bool {
        self.friend().map(|friend| friend.game) == other.friend().map(|friend| friend.game)
    }

    /// Returns whether the player has done anything. The computer's opening move is not enough.
    pub(crate) fn has_begun(&self) -> bool {
        match self {
            Self::Link4(record) => record.has_begun(),
            _ => !self.is_blank(),
        }
    }

    /// Returns whether the game is under way, or is a round of a match that can go on.
    pub(crate) fn can_be_continued(&self) -> bool {
        let is_round_of_match =
            matches!(self, Self::Mastermind(record) if record.score().is_some());
        self.has_begun() && (is_round_of_match || !self.is_over())
    }

    /// Returns whether the game has any move, guess or clue, or a starting position.
    pub(crate) fn has_moves(&self) -> bool {
        self.turns() > 0 || matches!(self, Self::Link4(record) if record.starts_from_position())
    }

    /// Returns whether play would go on from `other` just as from this record.
    ///
    /// This is looser than equality, so that a stored game still matches when it is rebuilt from
    /// the command line that the terminal program prints for resuming it.
    pub fn goes_on_as(&self, other: &Self) -> bool {
        if !self.has_same_links(other) {
            return false;
        }
        match (self, other) {
            (Self::Link4(one), Self::Link4(other)) => {
                // Only the computer draws on the seed.
                let seeds_agree = one.computer().is_none() || one.seed() == other.seed();
                one.game() == other.game()
                    && one.seats() == other.seats()
                    && one.opponent() == other.opponent()
                    && seeds_agree
            }
            (Self::Crack(one), Self::Crack(other)) => {
                one.history() == other.history() && one.guesses_as(other)
            }
            _ => self == other,
        }
    }

    /// Returns whether `other` has the same rules, players, start and seed or secret, whatever has
    /// been played since.
    pub(crate) fn is_set_up_as(&self, other: &Self) -> bool {
        if !self.has_same_links(other) {
            return false;
        }
        match (self, other) {
            (Self::Link4(one), Self::Link4(other)) => {
                one.seed() == other.seed()
                    && one.seats() == other.seats()
                    && one.opponent() == other.opponent()
                    && one.game().start() == other.game().start()
            }
            (Self::Mastermind(one), Self::Mastermind(other)) => {
                one.origin() == other.origin()
                    && one.secret() == other.secret()
                    && one.history().rules() == other.history().rules()
            }
            (Self::Crack(one), Self::Crack(other)) => {
                one.seed() == other.seed() && one.history().rules() == other.history().rules()
            }
            _ => false,
        }
    }

    /// Returns whether the player has won, drawn or lost against the computer.
    ///
    /// It is `None` for an unfinished game, a game between two people, and a game in which the
    /// computer breaks the code.
    pub fn verdict(&self) -> Option<Verdict> {
        let has_won = match self {
            Self::Link4(record) => {
                let Seats::HumanIs(human) = record.seats() else { return None };
                match record.outcome()? {
                    Outcome::Draw => return Some(Verdict::Draw),
                    Outcome::Win(winner) => winner == human,
                }
            }
            Self::Mastermind(record) => {
                let is_for_two = record.score().is_some() || self.friend().is_some();
                if is_for_two || !record.is_over() {
                    return None;
                }
                record.history().is_solved()
            }
            Self::Crack(_) => return None,
        };
        Some(if has_won { Verdict::Win } else { Verdict::Loss })
    }

    /// Returns the command line or the file of the opponent, if that is an outside program.
    ///
    /// A front end should ask the player before it lets a stored game start that program.
    pub fn outside_program(&self) -> Option<&str> {
        let Self::Link4(record) = self else { return None };
        match record.opponent()? {
            Opponent::Outside(Program::Engine(text) | Program::Kaggle(text)) => Some(text),
            Opponent::BuiltIn(_) => None,
        }
    }

    /// Returns a few words that tell this game from others in a list, such as
    /// `Link 4 against minimax, won after 7 moves`.
    pub fn title(&self) -> String {
        let (name, turn_noun) = match self {
            Self::Link4(record) => (format!("Link 4 {}", record.pairing()), "move"),
            Self::Mastermind(record) => {
                let mut name = mastermind_words::title(record);
                if let Some(score) = record.score() {
                    let [first, second] = score.points();
                    name += &format!(" at {first}-{second}");
                }
                (name, "guess")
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
        format!("{name}, {state} after {}", count(self.turns(), turn_noun))
    }

    /// Returns the lines to leave on the screen when the player quits a finished game: its
    /// [summary](Record::summary), the score of two people, and a daily game's result to share.
    pub fn parting(&self) -> Vec<Styled> {
        self.parting_with(false)
    }

    /// Returns the lines of [`Record::parting`], which say whether the player `has_had_hints`.
    pub(crate) fn parting_with(&self, has_had_hints: bool) -> Vec<Styled> {
        let mut lines = vec![self.summary()];
        if let Self::Mastermind(record) = self {
            if let Some(score) = record.score() {
                lines.push(mastermind_words::score(score).into());
            }
            let shared = mastermind_words::shared_result(record, has_had_hints);
            lines.extend(shared.into_iter().map(Styled::from));
        }
        lines
    }

    /// Returns one line with the result, if there is one, and then all the moves.
    pub fn summary(&self) -> Styled {
        let result = match self {
            Self::Link4(record) => {
                record.outcome().map(|outcome| link4_words::result(outcome, record.seats()))
            }
            Self::Mastermind(record) => mastermind_words::ending(record),
            Self::Crack(_) => None,
        };
        let moves = match self {
            Self::Link4(record) => format!("Moves: {:#}", record.game()),
            Self::Mastermind(record) => format!("Guesses: {}", record.guess_list()),
            Self::Crack(record) => format!("Clues: {}", record.clue_list()),
        };
        match result {
            Some(result) => result.plain(" ").plain(moves),
            None => moves.into(),
        }
    }
}
