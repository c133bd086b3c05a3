//! The totals at once, and the trend of accuracy once its reviews are done.

use super::totals::{Totals, own_games};
use crate::jobs::job::{Answer, Finished, Job, OwnGame, Task};
use crate::record::Record;
use crate::refusal::{Breakdown, Refusal};
use crate::session::Session;

/// Each takes a review, so that a longer trend would keep the player waiting.
const TREND_GAMES: usize = 20;

/// A look at the player's results. It has no commands, and its event is that the trend has come.
#[derive(Clone, Debug)]
pub struct StatisticsSession {
    totals: Totals,
    games: Vec<OwnGame>,
    accuracies: Option<Vec<f64>>,
}

impl StatisticsSession {
    /// The statistics of `records`, which come oldest first.
    pub fn new<'a>(records: impl DoubleEndedIterator<Item = &'a Record> + Clone) -> Self {
        Self {
            totals: Totals::of(records.clone()),
            games: own_games(records, TREND_GAMES),
            accuracies: None,
        }
    }

    /// The results.
    pub fn totals(&self) -> &Totals {
        &self.totals
    }

    /// The player's share of best moves in each of their latest standard games of Link 4, oldest
    /// first, once the job is done.
    pub fn accuracies(&self) -> Option<&[f64]> {
        self.accuracies.as_deref()
    }
}

impl Session for StatisticsSession {
    type Command = ();
    type Event = ();

    fn handle(&mut self, (): ()) -> Result<Vec<()>, Refusal> {
        Ok(Vec::new())
    }

    fn job(&self) -> Option<Job> {
        self.accuracies.is_none().then(|| Job(Task::MeasureAccuracy(self.games.clone())))
    }

    fn accept(&mut self, finished: Finished) -> Result<Vec<()>, Breakdown> {
        let Some(Answer::Accuracies(accuracies)) = finished.answer_to(self.job())? else {
            return Ok(Vec::new());
        };
        self.accuracies = Some(accuracies);
        Ok(vec![()])
    }
}
