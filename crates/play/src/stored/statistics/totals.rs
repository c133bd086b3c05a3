//! Counts the player's wins, draws and losses.

use ai::link4::Verdict;
use core_board::Variant;
use core_scoring::Rules;

use crate::link4::players::Opponent;
use crate::record::Record;

/// The player's wins in a row. A draw or a loss ends a streak.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Streak {
    /// The wins in a row up to the latest finished game.
    pub current: usize,
    /// The most wins in a row so far.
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
    /// The number of games that the player won.
    pub wins: usize,
    /// The number of drawn games.
    pub draws: usize,
    /// The number of games that the player lost.
    pub losses: usize,
}

/// The player's Mastermind results under one set of rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Codebreaking {
    /// The rules.
    pub rules: Rules,
    /// The number of games that were won with one guess, with two, and so on.
    pub wins: Vec<usize>,
    /// The number of games that were given up, or in which the guesses ran out.
    pub losses: usize,
}

/// The results of all finished games against the computer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Totals {
    /// The results for each opponent and board. The levels come first, from the weakest up.
    pub link4: Vec<Results>,
    /// The streak in Link 4, against any opponent.
    pub link4_streak: Streak,
    /// The results for each set of rules, in the order in which they were first played.
    pub mastermind: Vec<Codebreaking>,
    /// The streak in Mastermind, under any rules.
    pub mastermind_streak: Streak,
}

impl Streak {
    fn add(&mut self, verdict: Verdict) {
        self.current = if verdict == Verdict::Win { self.current + 1 } else { 0 };
        self.best = self.best.max(self.current);
    }
}

impl Codebreaking {
    /// Returns the average number of guesses in a won game, or `None` if none was won.
    pub fn average(&self) -> Option<f64> {
        let games: usize = self.wins.iter().sum();
        if games == 0 {
            return None;
        }
        let guesses: usize = (1..).zip(&self.wins).map(|(guesses, games)| guesses * games).sum();
        Some(guesses as f64 / games as f64)
    }
}

impl Totals {
    /// Counts the results in `records`, which come oldest first.
    pub(super) fn from_records<'a>(records: impl Iterator<Item = &'a Record>) -> Self {
        let mut totals = Self::default();
        for record in records {
            let Some(verdict) = record.verdict() else { continue };
            match record {
                Record::Link4(game) => {
                    let Some(opponent) = game.opponent() else { continue };
                    totals.add_link4(opponent, game.game().variant(), verdict);
                }
                Record::Mastermind(game) => {
                    totals.add_mastermind(game.history().rules(), record.turns(), verdict);
                }
                Record::Crack(_) => {}
            }
        }

        // The sort is stable, so the other opponents stay in the order of their first games.
        totals.link4.sort_by_key(|results| match results.opponent {
            Opponent::BuiltIn(ai::link4::Opponent::Level(level)) => level.get(),
            _ => u32::MAX,
        });
        totals
    }

    fn add_link4(&mut self, opponent: &Opponent, variant: Variant, verdict: Verdict) {
        let results = find_or_push(
            &mut self.link4,
            |results| results.opponent == *opponent && results.variant == variant,
            Results { opponent: opponent.clone(), variant, wins: 0, draws: 0, losses: 0 },
        );
        match verdict {
            Verdict::Win => results.wins += 1,
            Verdict::Draw => results.draws += 1,
            Verdict::Loss => results.losses += 1,
        }
        self.link4_streak.add(verdict);
    }

    fn add_mastermind(&mut self, rules: Rules, guesses: usize, verdict: Verdict) {
        let results = find_or_push(
            &mut self.mastermind,
            |results| results.rules == rules,
            Codebreaking { rules, wins: vec![0; rules.guesses()], losses: 0 },
        );
        match verdict {
            Verdict::Win => results.wins[guesses - 1] += 1,
            _ => results.losses += 1,
        }
        self.mastermind_streak.add(verdict);
    }
}

/// Returns the first item of `list` that `is_match` accepts. If there is none, it appends `new` and
/// returns that.
fn find_or_push<T>(list: &mut Vec<T>, is_match: impl Fn(&T) -> bool, new: T) -> &mut T {
    let index = match list.iter().position(is_match) {
        Some(index) => index,
        None => {
            list.push(new);
            list.len() - 1
        }
    };
    &mut list[index]
}
