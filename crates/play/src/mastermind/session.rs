//! A series of games in which the player breaks the code.

use core_scoring::{Clue, Code, Feedback, Game, History, Rules};

use super::coach::{Advice, Ask, Coach};
use super::record::{MastermindRecord, Origin};
use crate::job::{Finished, Job};
use crate::record::Record;
use crate::refusal::{Breakdown, Refusal};
use crate::session::Session;

/// What a player can ask for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Spends a guess on this code.
    Guess(Code),
    /// Takes back the last guess, while the code is hidden.
    Undo,
    /// Makes the guess that the last undo took back.
    Redo,
    /// Asks the coach.
    Coach(Ask),
    /// Starts the next game, once this one is over. A seeded series goes on with the next seed,
    /// and any other with this one.
    NextGame(u64),
}

/// What has happened.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A guess has got this feedback.
    Scored(Feedback),
    /// This clue has been taken back.
    TakenBack(Clue),
    /// The coach has answered.
    Advised(Advice),
    /// A new game has taken the place of this one, which the front end should keep.
    SetAside(Record),
}

/// A series of games in which the player breaks the code.
#[derive(Clone, Debug)]
pub struct MastermindSession {
    record: MastermindRecord,
    /// Guesses that were taken back, the next one last.
    undone: Vec<Code>,
    coach: Coach,
}

impl MastermindSession {
    /// A series that starts with the game in `record`.
    pub fn new(record: MastermindRecord) -> Self {
        Self { record, undone: Vec::new(), coach: Coach::default() }
    }

    /// The current game.
    pub fn game(&self) -> &Game {
        &self.record.game
    }

    /// The rules and the clues so far.
    pub fn history(&self) -> &History {
        self.game().history()
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.history().rules()
    }

    /// Whether the current game is won or lost.
    pub fn is_over(&self) -> bool {
        self.record.is_over()
    }

    /// The hint and the review.
    pub fn coach(&self) -> &Coach {
        &self.coach
    }

    fn guess(&mut self, guess: Code) -> Result<Event, Refusal> {
        let feedback = self.record.game.guess(guess)?;
        if self.undone.pop() != Some(guess) {
            self.undone.clear();
        }
        Ok(Event::Scored(feedback))
    }

    fn undo(&mut self) -> Result<Event, Refusal> {
        if self.is_over() {
            return Err(Refusal::CodeShown);
        }
        let clue = self.record.game.undo().ok_or(Refusal::NothingToUndo("guess"))?;
        self.undone.push(clue.guess);
        Ok(Event::TakenBack(clue))
    }

    fn next_game(&mut self, fresh_seed: u64) -> Result<Event, Refusal> {
        if !self.is_over() {
            return Err(Refusal::GameNotOver);
        }
        let seed = match self.record.origin {
            Origin::Seed(seed) => seed.wrapping_add(1),
            _ => fresh_seed,
        };
        let next = Self::new(MastermindRecord::from_seed(self.rules(), seed));
        Ok(Event::SetAside(Record::Mastermind(std::mem::replace(self, next).record)))
    }
}

impl Session for MastermindSession {
    type Command = Command;
    type Event = Event;

    fn handle(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let event = match command {
            Command::Guess(guess) => self.guess(guess),
            Command::Undo => self.undo(),
            Command::Redo => {
                self.guess(*self.undone.last().ok_or(Refusal::NothingToRedo("guess"))?)
            }
            Command::NextGame(fresh_seed) => self.next_game(fresh_seed),
            Command::Coach(ask) => {
                let (history, is_over) = (self.record.game.history(), self.is_over());
                return self.coach.ask(ask, history, is_over).map(|()| Vec::new());
            }
        }?;
        self.coach = Coach::default();
        Ok(vec![event])
    }

    fn job(&self) -> Option<Job> {
        self.coach.task(self.history()).map(Job)
    }

    fn accept(&mut self, finished: Finished) -> Result<Vec<Event>, Breakdown> {
        let advice = finished.answer_to(self.job())?.and_then(|answer| self.coach.take(answer));
        Ok(advice.map(Event::Advised).into_iter().collect())
    }

    fn record(&self) -> Option<Record> {
        Some(Record::Mastermind(self.record.clone()))
    }

    fn is_set_aside(event: &Event) -> bool {
        matches!(event, Event::SetAside(_))
    }
}
