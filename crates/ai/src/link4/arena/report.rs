//! The report on a match, and adding it up game by game in bounded memory.

use std::collections::BTreeMap;

use core_board::Player;

use super::forfeit::{Forfeit, ForfeitCause};
use super::head_to_head::HeadToHead;
use super::options::MatchOptions;
use super::record::VariantRecord;
use super::scoreboard::Scoreboard;
use super::sprt::{Hypothesis, Sprt};
use super::standings::Standing;

/// The most causes of an entrant's forfeits that are counted apart. A bot that answers nonsense can
/// forfeit for a new cause each time.
const MAX_CAUSES: usize = 20;
/// The message under which all further causes are counted.
const FURTHER_CAUSES: &str = "other reasons";

/// The results of a [`Match`](super::Match).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MatchReport {
    /// How many games were counted.
    pub games: usize,
    /// Whether the match reached the end of its schedule or of its test, and was not stopped early.
    pub is_complete: bool,
    /// How many games were the same as an earlier one; see [`Scoreboard::repeats`].
    pub repeated_games: usize,
    /// The results of each entrant, in the entrants' order.
    pub entrants: Vec<EntrantReport>,
    /// The results of each pair that met, in the entrants' order.
    pub pairs: Vec<HeadToHead>,
    /// The state of the test at the end, if the match had one.
    pub sprt: Option<SprtReport>,
}

/// One entrant's part of a [`MatchReport`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct EntrantReport {
    /// The entrant's index among the match's entrants.
    pub index: usize,
    /// The entrant's name.
    pub name: String,
    /// The entrant's games, rating and time. The list of blunders is empty, as with a
    /// [`Scoreboard`].
    pub standing: Standing,
    /// Its forfeits by cause, in the order of their messages. After 20 different causes, all
    /// further ones are counted together as "other reasons".
    pub forfeits: Vec<ForfeitCount>,
    /// Its earliest forfeit in the schedule.
    pub first_forfeit: Option<Forfeit>,
}

/// The games that one entrant forfeited for one cause.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ForfeitCount {
    /// What the entrant did wrong.
    pub cause: ForfeitCause,
    /// In how many games it did so.
    pub games: usize,
    /// The end of its standard error, from the first of those games in which it wrote any.
    pub stderr: Vec<String>,
}

/// Where a match's sequential test stands.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SprtReport {
    /// The test, which has the two Elo differences and the bounds.
    pub test: Sprt,
    /// The log-likelihood ratio; see [`Sprt::llr`].
    pub llr: f64,
    /// The index in the schedule of the game after which the test was [over](Sprt::is_over), if it
    /// ended the match.
    pub ended_after: Option<usize>,
    /// The hypothesis that the test accepts, if it has an answer.
    pub result: Option<Hypothesis>,
    /// What the result means, as a sentence that names the entrants.
    pub conclusion: String,
}

impl MatchReport {
    /// The entrants with the strongest first. Those of equal rating keep their order.
    pub fn ranking(&self) -> Vec<&EntrantReport> {
        let mut ranking: Vec<_> = self.entrants.iter().collect();
        ranking.sort_by(|a, b| b.standing.elo.total_cmp(&a.standing.elo));
        ranking
    }

    /// The names of the two entrants of `pair`.
    ///
    /// # Panics
    /// If `pair` is from a match with more entrants.
    pub fn names(&self, pair: &HeadToHead) -> [&str; 2] {
        pair.entrants.map(|index| self.entrants[index].name.as_str())
    }

    /// A warning for the user, if any games were repeats.
    pub fn repeat_warning(&self) -> Option<String> {
        let Self { repeated_games, games, .. } = *self;
        if repeated_games == 0 {
            return None;
        }
        Some(format!(
            "{repeated_games} of {games} games repeat earlier ones, and are left out of the \
             confidence intervals"
        ))
    }
}

/// The totals of a match in progress, from which its report is made.
pub(super) struct ReportBuilder {
    names: Vec<String>,
    sprt: Option<Sprt>,
    games: usize,
    /// The index in the schedule of the latest game.
    last_index: usize,
    scoreboard: Scoreboard,
    /// The forfeits of each entrant, in the entrants' order.
    forfeits: Vec<ForfeitTally>,
}

impl ReportBuilder {
    pub fn new(names: Vec<String>, options: &MatchOptions, sprt: Option<Sprt>) -> Self {
        let scoreboard = Scoreboard::new(names.len(), options);
        let forfeits = vec![ForfeitTally::default(); names.len()];
        Self { names, sprt, games: 0, last_index: 0, scoreboard, forfeits }
    }

    /// Counts `record`, which has this `index` in the schedule.
    pub fn add(&mut self, index: usize, record: &VariantRecord) {
        self.games += 1;
        self.last_index = index;
        self.scoreboard.add(index, record);
        for player in Player::ALL {
            if let Some(forfeit) = &record.forfeit_details
                && record.is_lost_by(player)
            {
                self.forfeits[record.entrants[player.index()]].add(forfeit);
            }
        }
    }

    /// Whether the match has a test, and that test needs no more games.
    pub fn is_test_over(&self) -> bool {
        self.test_and_pair().is_some_and(|(test, pair)| test.is_over(pair))
    }

    /// The report on the games so far, of a match whose schedule has `scheduled_games`.
    pub fn finish(self, scheduled_games: usize) -> MatchReport {
        let is_complete = self.games == scheduled_games || self.is_test_over();
        let sprt = self.sprt_report();

        let mut entrants = Vec::new();
        let results = self.scoreboard.standings().into_iter().zip(self.forfeits);
        for (index, (standing, forfeits)) in results.enumerate() {
            entrants.push(EntrantReport {
                index,
                name: self.names[index].clone(),
                standing,
                forfeits: forfeits.by_message.into_values().collect(),
                first_forfeit: forfeits.first,
            });
        }

        MatchReport {
            games: self.games,
            is_complete,
            repeated_games: self.scoreboard.repeats(),
            entrants,
            pairs: self.scoreboard.pairs().cloned().collect(),
            sprt,
        }
    }

    /// The test, if there is one, and the match's only pair, which it is about.
    fn test_and_pair(&self) -> Option<(Sprt, &HeadToHead)> {
        Some((self.sprt?, self.scoreboard.pairs().next()?))
    }

    fn sprt_report(&self) -> Option<SprtReport> {
        let (test, pair) = self.test_and_pair()?;
        let names = pair.entrants.map(|index| self.names[index].as_str());
        Some(SprtReport {
            test,
            llr: test.llr(pair),
            ended_after: test.is_over(pair).then_some(self.last_index),
            result: test.result(pair),
            conclusion: test.conclusion(pair, names),
        })
    }
}

/// One entrant's forfeits so far.
#[derive(Clone, Default)]
struct ForfeitTally {
    first: Option<Forfeit>,
    /// The key is the cause's message, because the report lists causes in that order.
    by_message: BTreeMap<String, ForfeitCount>,
}

impl ForfeitTally {
    fn add(&mut self, forfeit: &Forfeit) {
        if self.first.is_none() {
            self.first = Some(forfeit.clone());
        }

        let is_known = self.by_message.contains_key(&forfeit.cause.to_string());
        let cause = if is_known || self.by_message.len() < MAX_CAUSES {
            forfeit.cause.clone()
        } else {
            ForfeitCause::Other(FURTHER_CAUSES.into())
        };

        let entry = self.by_message.entry(cause.to_string());
        let count = entry.or_insert(ForfeitCount { cause, games: 0, stderr: Vec::new() });
        count.games += 1;
        if count.stderr.is_empty() {
            count.stderr.clone_from(&forfeit.stderr);
        }
    }
}
