//! Counting finished games.

use ai::link4::{Opponent as BuiltIn, Verdict};
use core_board::Variant;
use core_scoring::Rules;

use crate::jobs::job::OwnGame;
use crate::link4::players::{Opponent, Seats};
use crate::record::Record;

/// Wins in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Streak {
    /// Up to the latest finished game.
    pub current: usize,
    /// The most so far.
    pub best: usize,
}

/// The player's Link 4 results against one opponent on one board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Results {
    /// The opponent.
    pub opponent: Opponent,
    /// The board.
    pub variant: Variant,
    /// The games that the player won.
    pub wins: usize,
    /// The drawn ones.
    pub draws: usize,
    /// The lost ones.
    pub losses: usize,
}

/// The player's Mastermind results under one set of rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Codebreaking {
    /// The rules.
    pub rules: Rules,
    /// The games that were won with one guess, with two, and so on.
    pub wins: Vec<usize>,
    /// The games that were given up, or in which the guesses ran out.
    pub losses: usize,
}

/// The results of all finished games against the computer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Totals {
    /// The levels first, weakest first.
    pub link4: Vec<Results>,
    /// In Link 4, against any opponent.
    pub link4_streak: Streak,
    /// In the order in which the rules were first played.
    pub mastermind: Vec<Codebreaking>,
    /// In Mastermind, under any rules.
    pub mastermind_streak: Streak,
}

impl Streak {
    fn add(&mut self, verdict: Verdict) {
        self.current = if verdict == Verdict::Win { self.current + 1 } else { 0 };
        self.best = self.best.max(self.current);
    }
}

impl Codebreaking {
    /// The guesses in a won game on average, or `None` if none was won.
    pub fn average(&self) -> Option<f64> {
        let guesses: usize = (1..).zip(&self.wins).map(|(guesses, games)| guesses * games).sum();
        let games: usize = self.wins.iter().sum();
        (games > 0).then(|| guesses as f64 / games as f64)
    }
}

impl Totals {
    /// The totals of `records`, which come oldest first.
    pub(super) fn of<'a>(records: impl Iterator<Item = &'a Record>) -> Self {
        let mut totals = Self::default();
        for (record, verdict) in records.filter_map(|record| Some((record, record.verdict()?))) {
            match record {
                Record::Link4(game) => {
                    let Some(computer) = game.computer() else { continue };
                    totals.add_link4(&computer.opponent, game.game().variant(), verdict);
                }
                Record::Mastermind(game) => {
                    totals.add_mastermind(game.history().rules(), record.turns(), verdict)
                }
                Record::Crack(_) => {}
            }
        }
        totals.link4.sort_by_key(|results| match results.opponent {
            Opponent::BuiltIn(BuiltIn::Level(level)) => level.get(),
            _ => u32::MAX,
        });
        totals
    }

    fn add_link4(&mut self, opponent: &Opponent, variant: Variant, verdict: Verdict) {
        let new = Results { opponent: opponent.clone(), variant, wins: 0, draws: 0, losses: 0 };
        let results =
            entry(&mut self.link4, new, |old| (&old.opponent, old.variant) == (opponent, variant));
        match verdict {
            Verdict::Win => results.wins += 1,
            Verdict::Draw => results.draws += 1,
            Verdict::Loss => results.losses += 1,
        }
        self.link4_streak.add(verdict);
    }

    fn add_mastermind(&mut self, rules: Rules, guesses: usize, verdict: Verdict) {
        let new = Codebreaking { rules, wins: vec![0; rules.guesses()], losses: 0 };
        let results = entry(&mut self.mastermind, new, |old| old.rules == rules);
        match verdict {
            Verdict::Win => results.wins[guesses - 1] += 1,
            _ => results.losses += 1,
        }
        self.mastermind_streak.add(verdict);
    }
}

/// The item that `is_same`, or else `new` at the end of the `list`.
fn entry<T>(list: &mut Vec<T>, new: T, is_same: impl Fn(&T) -> bool) -> &mut T {
    let index = list.iter().position(is_same).unwrap_or(list.len());
    list.extend((index == list.len()).then_some(new));
    &mut list[index]
}

/// The latest `count` finished games against the computer on the standard board, oldest first.
pub(crate) fn own_games<'a>(
    records: impl DoubleEndedIterator<Item = &'a Record>,
    count: usize,
) -> Vec<OwnGame> {
    let own = |record: &Record| match record {
        Record::Link4(game) if record.is_over() && game.game().variant() == Variant::STANDARD => {
            let Seats::HumanIs(side) = game.seats() else { return None };
            Some((game.game().clone(), side))
        }
        _ => None,
    };
    let mut games: Vec<_> = records.rev().filter_map(own).take(count).collect();
    games.reverse();
    games
}
