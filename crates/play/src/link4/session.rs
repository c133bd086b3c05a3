//! A series of Link 4 games.

use ai::link4::{Level, Value, VariantReview};
use core_board::{Column, Outcome, VariantGame};

use super::command::{Command, Event};
use super::players::{Opponent, Seats, Tally};
use super::record::Link4Record;
use super::review_words::{key_mistake, turning_point};
use super::walk::{ShownMove, Walk};
use crate::explore::ExploreSession;
use crate::jobs::job::{Answer, Finished, Job, Task};
use crate::jobs::request::Request;
use crate::record::Record;
use crate::refusal::{Breakdown, Refusal};
use crate::session::Session;

/// Who must act next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// A human.
    Human,
    /// The computer, by way of a job.
    Computer,
    /// Nobody: the game has ended so.
    Over(Outcome),
}

/// A series of Link 4 games between the same players.
#[derive(Clone, Debug)]
pub struct Link4Session {
    record: Link4Record,
    /// Moves that were taken back, the next one last.
    undone: Vec<Column>,
    earlier_games: Tally,
    keeps_hints: bool,
    hint: Request<Vec<Option<Value>>>,
    review: Request<VariantReview>,
    walk: Walk,
}

impl Link4Session {
    /// A series that starts with the game in `record`.
    pub fn new(record: Link4Record) -> Self {
        Self {
            record,
            undone: Vec::new(),
            earlier_games: Tally::default(),
            keeps_hints: false,
            hint: Request::Off,
            review: Request::Off,
            walk: Walk::default(),
        }
    }

    /// The current game, with its players.
    pub fn current(&self) -> &Link4Record {
        &self.record
    }

    /// The moves of the current game.
    pub fn game(&self) -> &VariantGame {
        &self.record.game
    }

    /// Who sits where in the current game.
    pub fn seats(&self) -> Seats {
        self.record.seats()
    }

    /// Who must act next.
    pub fn turn(&self) -> Turn {
        match self.game().position().outcome() {
            Some(outcome) => Turn::Over(outcome),
            None if self.seats().is_human(self.game().position().mover()) => Turn::Human,
            None => Turn::Computer,
        }
    }

    /// The results so far. The current game counts while it is over, so an undo takes it back.
    pub fn tally(&self) -> Tally {
        let mut tally = self.earlier_games;
        if let Turn::Over(outcome) = self.turn() {
            tally.add(outcome, self.seats());
        }
        tally
    }

    /// Whether [`Command::KeepHints`] is on.
    pub fn keeps_hints(&self) -> bool {
        self.keeps_hints
    }

    /// The value of each column, for the position as it stands.
    pub fn hint(&self) -> &Request<Vec<Option<Value>>> {
        &self.hint
    }

    /// The review of the game as it stands, which has at least one move.
    pub fn review(&self) -> &Request<VariantReview> {
        &self.review
    }

    /// The move of the review that is shown. At first it is the one to learn from.
    pub fn shown(&self) -> Option<ShownMove<'_>> {
        Some(self.walk.shown(self.game(), self.review.ready()?))
    }

    /// The analysis board with this game as its main line: at its end, or before the shown move.
    pub fn analysis(&self) -> ExploreSession {
        let moves = self.shown().map_or(usize::MAX, |shown| shown.index);
        ExploreSession::new(self.game(), moves, self.record.seed, self.record.move_time)
    }

    fn reviewed(&self) -> Result<&VariantReview, Refusal> {
        self.review.ready().ok_or(Refusal::NoReview)
    }

    fn rematch(&mut self, level: Option<Level>) -> Vec<Event> {
        let mut computer = self.record.computer().cloned();
        if let Some((computer, level)) = computer.as_mut().zip(level) {
            computer.opponent = Opponent::BuiltIn(ai::link4::Opponent::Level(level));
        }
        let next =
            Link4Record::new(computer, VariantGame::new(self.game().variant()), self.next_seed());
        self.replace(next.with_move_time(self.record.move_time))
    }

    fn require_human_turn(&self) -> Result<(), Refusal> {
        match self.turn() {
            Turn::Human => Ok(()),
            Turn::Computer => Err(Refusal::Thinking),
            Turn::Over(_) => Err(Refusal::GameOver),
        }
    }

    /// Drops the advice about the game as it stood.
    fn forget_advice(&mut self) {
        self.review = Request::Off;
        let wants_hint = self.keeps_hints && self.turn() == Turn::Human;
        self.hint = if wants_hint { Request::Waiting } else { Request::Off };
    }

    /// Plays for whoever is to move.
    fn play(&mut self, column: Column) -> Result<(), Refusal> {
        self.record.game.play(column)?;
        if self.undone.pop() != Some(column) {
            self.undone.clear();
        }
        self.forget_advice();
        Ok(())
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        let turns = self.game().turns().enumerate();
        let human_moves =
            turns.filter(|(_, (position, _))| self.seats().is_human(position.mover()));
        let (last, _) = human_moves.last().ok_or(Refusal::NothingToUndo("move"))?;
        while self.game().moves().len() > last {
            self.undone.extend(self.record.game.undo());
        }
        self.forget_advice();
        Ok(())
    }

    fn redo(&mut self) -> Result<(), Refusal> {
        self.play(*self.undone.last().ok_or(Refusal::NothingToRedo("move"))?)?;
        match self.undone.last() {
            Some(&reply) if self.turn() == Turn::Computer => self.play(reply),
            _ => Ok(()),
        }
    }

    /// Makes `next` the current game.
    fn replace(&mut self, next: Link4Record) -> Vec<Event> {
        self.earlier_games = self.tally();
        let earlier = Record::Link4(std::mem::replace(&mut self.record, next));
        self.undone.clear();
        self.forget_advice();
        let set_aside = (!earlier.is_blank()).then_some(Event::SetAside(earlier));
        set_aside.into_iter().chain([Event::Rearranged]).collect()
    }

    fn play_on_from(&mut self, moves: usize) -> Vec<Event> {
        self.replace(Link4Record { game: self.game().truncated(moves), ..self.record.clone() })
    }

    fn next_seed(&self) -> u64 {
        self.record.seed.wrapping_add(1)
    }
}

impl Session for Link4Session {
    type Command = Command;
    type Event = Event;

    fn handle(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        match command {
            Command::Drop(column) => {
                self.require_human_turn()?;
                return self.play(column).map(|()| vec![Event::Dropped(column)]);
            }
            Command::Undo => return self.undo().map(|()| vec![Event::Rearranged]),
            Command::Redo => return self.redo().map(|()| vec![Event::Rearranged]),
            Command::PlayOnFrom(moves) => return Ok(self.play_on_from(moves)),
            Command::Retry => {
                let moves =
                    self.review.ready().and_then(|review| turning_point(review, self.seats()));
                return Ok(self.play_on_from(moves.ok_or(Refusal::NoTurningPoint)?));
            }
            Command::Open(game) => {
                let side = game.position().mover().opponent();
                let computer = self.record.computer().map(|computer| (computer.clone(), side));
                let (seed, move_time) = (self.next_seed(), self.record.move_time);
                return Ok(self.replace(Link4Record { computer, seed, game, move_time }));
            }
            Command::Rematch if !matches!(self.turn(), Turn::Over(_)) => {
                return Err(Refusal::GameNotOver);
            }
            Command::Rematch => return Ok(self.rematch(None)),
            Command::NextLevel => {
                let level = self.record.next_level().ok_or(Refusal::NoNextLevel)?;
                return Ok(self.rematch(Some(level)));
            }
            Command::ShowMove(index) => {
                self.walk = Walk::at(self.reviewed()?, index)?;
                return Ok(vec![Event::Shown]);
            }
            Command::StepLine(steps) => {
                self.reviewed()?;
                return self.walk.step(steps).map(|()| vec![Event::Shown]);
            }
            Command::Hint => {
                self.require_human_turn()?;
                self.hint = Request::Waiting;
            }
            Command::KeepHints(keeps) => {
                self.keeps_hints = keeps;
                self.forget_advice();
            }
            Command::Review if self.game().moves().is_empty() => {
                return Err(Refusal::NothingToReview("move"));
            }
            Command::Review => self.review = Request::Waiting,
            Command::CloseReview => self.review = Request::Off,
        }
        Ok(Vec::new())
    }

    fn job(&self) -> Option<Job> {
        let Link4Record { ref game, seed, move_time, .. } = self.record;
        let task = match (&self.review, self.turn()) {
            (Request::Waiting, _) => Task::ReviewMoves(game.clone(), move_time),
            (Request::Off, Turn::Computer) => Task::Reply {
                computer: self.record.computer()?.clone(),
                game: game.clone(),
                seed,
                move_time,
            },
            (Request::Ready(_), _) if self.walk.is_waiting() => {
                Task::FindLine(self.shown()?.game.position(), move_time)
            }
            _ if self.hint.is_waiting() => Task::ScoreColumns(game.position(), move_time),
            _ => return None,
        };
        Some(Job(task))
    }

    fn accept(&mut self, finished: Finished) -> Result<Vec<Event>, Breakdown> {
        Ok(vec![match finished.answer_to(self.job())? {
            Some(Answer::Reply(column)) => {
                self.play(column).map_err(Breakdown::of_opponent)?;
                Event::Replied(column)
            }
            Some(Answer::ColumnScores(scores)) => {
                self.hint = Request::Ready(scores);
                Event::Hinted
            }
            Some(Answer::MoveReview(review)) => {
                let index = key_mistake(&review, self.seats()).unwrap_or(review.moves.len() - 1);
                self.walk = Walk::at(&review, index).map_err(Breakdown::of)?;
                self.review = Request::Ready(review);
                Event::Reviewed
            }
            Some(Answer::Line(line)) => {
                self.walk.take(line);
                return Ok(Vec::new());
            }
            _ => return Ok(Vec::new()),
        }])
    }

    fn record(&self) -> Option<Record> {
        Some(Record::Link4(self.record.clone()))
    }

    fn is_set_aside(event: &Event) -> bool {
        matches!(event, Event::SetAside(_))
    }
}
