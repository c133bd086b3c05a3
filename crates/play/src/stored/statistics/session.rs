//! The session of the statistics screen. It has the totals at once, and waits for jobs that
//! review the player's latest games.

use ai::link4::JudgedMove;
use core_scoring::History;

use super::progress::Progress;
use super::skill::games_for_skill;
use super::totals::Totals;
use crate::day::Day;
use crate::jobs::error::JobError;
use crate::jobs::job::{Answer, Finished, Job, Task};
use crate::jobs::request::Request;
use crate::link4::Mistake;
use crate::link4::past_games::PastGame;
use crate::record::Record;
use crate::refusal::Refusal;
use crate::session::Session;
use crate::stored::Memory;

/// How many games the trend of accuracy covers. Each takes a review, so more would keep the player
/// waiting.
const TREND_GAMES: usize = 20;

/// A view of the player's results.
///
/// It has no commands. Its only event, `()`, says that a job has added to it.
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
    progress: Progress,
    /// The blunders that the reviews of those games have found, which the next job counts by kind.
    blunder_moves: Vec<JudgedMove>,
    blunders: Request<Vec<(Mistake, usize)>>,
    /// The games of Mastermind whose skill the job measures.
    skill_games: Vec<History>,
    skills: Option<Vec<f64>>,
}

impl StatisticsSession {
    /// Counts the results in `records`, which come oldest first. It knows nothing of ratings,
    /// puzzles, lessons, blunders and skill.
    pub fn new<'a>(records: impl DoubleEndedIterator<Item = &'a Record> + Clone) -> Self {
        Self {
            totals: Totals::from_records(records.clone()),
            trend_games: PastGame::latest(records, TREND_GAMES),
            accuracies: None,
            progress: Progress::default(),
            blunder_moves: Vec::new(),
            blunders: Request::Off,
            skill_games: Vec::new(),
            skills: None,
        }
    }

    /// Counts all results and all progress in `memory`, as they stand on `today`.
    pub fn of(memory: &Memory, today: Day) -> Self {
        Self {
            progress: Progress::of(memory, today),
            blunders: Request::Waiting,
            skill_games: games_for_skill(memory),
            ..Self::new(memory.counted_records())
        }
    }

    /// Returns the player's ratings, streaks and lessons.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Returns how often the player has made each kind of blunder, in the games of
    /// [`StatisticsSession::accuracies`]. It is empty until its job has finished.
    pub fn blunders(&self) -> &[(Mistake, usize)] {
        self.blunders.ready().map_or(&[], Vec::as_slice)
    }

    /// Returns the player's skill, from 0 to 1, in each of their latest games of Mastermind without
    /// hints or undos, oldest first. It is `None` until its job has finished.
    pub fn skills(&self) -> Option<&[f64]> {
        if self.skill_games.is_empty() { Some(&[]) } else { self.skills.as_deref() }
    }

    /// Returns the counted results.
    pub fn totals(&self) -> &Totals {
        &self.totals
    }

    /// Returns the player's share of best moves, from 0 to 1, in each of their latest games of
    /// Link 4 on the standard board, oldest first. It is `None` until the job has finished.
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
        let task = match self.accuracies {
            None => Task::MeasureAccuracy(self.trend_games.clone()),
            Some(_) if self.blunders.is_waiting() => {
                Task::CountBlunders(self.blunder_moves.clone())
            }
            Some(_) if self.skills().is_none() => Task::MeasureSkill(self.skill_games.clone()),
            Some(_) => return None,
        };
        Some(Job(task))
    }

    fn accept(&mut self, finished: Finished) -> Result<Vec<()>, JobError> {
        match finished.answer_to(self.job())? {
            Some(Answer::Accuracies(accuracies, blunder_moves)) => {
                self.accuracies = Some(accuracies);
                self.blunder_moves = blunder_moves;
            }
            Some(Answer::Blunders(counts)) => self.blunders = Request::Ready(counts),
            Some(Answer::Skills(skills)) => self.skills = Some(skills),
            _ => return Ok(Vec::new()),
        }
        Ok(vec![()])
    }
}
