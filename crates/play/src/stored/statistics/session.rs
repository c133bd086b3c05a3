//! The session of the statistics screen. It has the totals at once, and waits for a job that
//! reviews the player's latest games.

use super::totals::Totals;
use crate::jobs::error::JobError;
use crate::jobs::job::{Answer, Finished, Job, Task};
use crate::link4::past_games::PastGame;
use crate::record::Record;
use crate::refusal::Refusal;
use crate::session::Session;

/// How many games the trend of accuracy covers. Each takes a review, so more would keep the player
/// waiting.
const TREND_GAMES: usize = 20;

/// A view of the player's results.
///
/// It has no commands. Its only event, `()`, says that the accuracies are ready.
///
/// ```
/// use core_board::{Variant, VariantGame};
/// use play::Record;
/// use play::link4::{Computer, Link4Record};
/// use play::statistics::StatisticsSession;
///
/// // The second player is to move after this win, and the computer takes that side.
/// let game = VariantGame::parse(Variant::STANDARD, "1212121")?;
/// let mut computer = Computer::default();
/// computer.starts = true;
/// let records = [Record::Link4(Link4Record::new(Some(computer), game, 0))];
///
/// let session = StatisticsSession::new(records.iter());
/// assert_eq!(session.totals().link4[0].wins, 1);
/// assert_eq!(session.accuracies(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct StatisticsSession {
    totals: Totals,
    /// The games whose accuracy the job measures.
    trend_games: Vec<PastGame>,
    accuracies: Option<Vec<f64>>,
}

impl StatisticsSession {
    /// Counts the results in `records`, which come oldest first.
    pub fn new<'a>(records: impl DoubleEndedIterator<Item = &'a Record> + Clone) -> Self {
        Self {
            totals: Totals::from_records(records.clone()),
            trend_games: PastGame::latest(records, TREND_GAMES),
            accuracies: None,
        }
    }

    /// Returns the counted results.
    pub fn totals(&self) -> &Totals {
        &self.totals
    }

    /// Returns the player's share of best moves, from 0 to 1, in each of their latest games of Link
    /// 4 on the standard board, oldest first. It is `None` until the job has finished.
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
        match self.accuracies {
            None => Some(Job(Task::MeasureAccuracy(self.trend_games.clone()))),
            Some(_) => None,
        }
    }

    fn accept(&mut self, finished: Finished) -> Result<Vec<()>, JobError> {
        let Some(Answer::Accuracies(accuracies)) = finished.answer_to(self.job())? else {
            return Ok(Vec::new());
        };
        self.accuracies = Some(accuracies);
        Ok(vec![()])
    }
}
