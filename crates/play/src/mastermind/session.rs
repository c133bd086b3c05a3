//! A series of games in which the player breaks the code.

use core_scoring::{Clue, Code, Feedback, History, Rules};

use super::coach::{Advice, Ask, Coach};
use super::record::{MastermindRecord, Origin};
use crate::jobs::job::{Finished, Job};
use crate::record::Record;
use crate::refusal::{Breakdown, Refusal};
use crate::session::Session;

/// What a player can ask for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Spends a guess on this code.
    Guess(Code),
    /// The same, but a guess that was made before gets a warning the first time.
    Propose(Code),
    /// Sets the code that the other player is to break.
    SetSecret(Code),
    /// Ends the game as a loss, and shows the code.
    GiveUp,
    /// Takes back the last guess, while the code is hidden.
    Undo,
    /// Makes the guess that the last undo took back.
    Redo,
    /// Asks the coach.
    Coach(Ask),
    /// Starts the next game, once this one is over. A seeded series goes on with the next seed,
    /// two people swap, and any other game goes on with this seed.
    NextGame(u64),
}

/// What has happened.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A guess has got this feedback.
    Scored(Feedback),
    /// The proposed guess is that of the clue with this index, and has not been made.
    Repeats(usize),
    /// There is a code to break now.
    SecretSet,
    /// The player has given up.
    GivenUp,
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
    /// The repeated guess that the player has been warned of.
    warned_of: Option<Code>,
    coach: Coach,
}

impl MastermindSession {
    /// A series that starts with the game in `record`.
    pub fn new(record: MastermindRecord) -> Self {
        Self { record, undone: Vec::new(), warned_of: None, coach: Coach::default() }
    }

    /// The current game.
    pub fn game(&self) -> &MastermindRecord {
        &self.record
    }

    /// The rules and the clues so far.
    pub fn history(&self) -> &History {
        self.record.history()
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.history().rules()
    }

    /// Whether the current game is won, lost or given up.
    pub fn is_over(&self) -> bool {
        self.record.is_over()
    }

    /// The hint and the review.
    pub fn coach(&self) -> &Coach {
        &self.coach
    }

    fn guess(&mut self, guess: Code) -> Result<Event, Refusal> {
        let feedback = self.record.guess(guess)?;
        if self.undone.pop() != Some(guess) {
            self.undone.clear();
        }
        Ok(Event::Scored(feedback))
    }

    /// The index of the clue that `guess` repeats, unless the player knows or the game is over.
    fn unwarned_repeat(&self, guess: Code) -> Option<usize> {
        let index = self.history().clues().iter().position(|clue| clue.guess == guess);
        index.filter(|_| self.warned_of != Some(guess) && !self.is_over())
    }

    fn set_secret(&mut self, secret: Code) -> Result<Event, Refusal> {
        if !self.record.awaits_secret() {
            return Err(Refusal::SecretSet);
        }
        self.record = MastermindRecord::new(self.rules(), secret, self.record.origin.clone())?;
        Ok(Event::SecretSet)
    }

    fn undo(&mut self) -> Result<Event, Refusal> {
        let clue = self.record.undo()?;
        self.undone.push(clue.guess);
        Ok(Event::TakenBack(clue))
    }

    fn next_game(&mut self, fresh_seed: u64) -> Result<Event, Refusal> {
        if !self.is_over() {
            return Err(Refusal::GameNotOver);
        }
        let next = Self::new(match (&self.record.origin, self.record.score()) {
            (_, Some(score)) => MastermindRecord::for_two(self.rules(), score),
            (Origin::Seed(seed), _) => {
                MastermindRecord::from_seed(self.rules(), seed.wrapping_add(1))
            }
            _ => MastermindRecord::from_seed(self.rules(), fresh_seed),
        });
        Ok(Event::SetAside(Record::Mastermind(std::mem::replace(self, next).record)))
    }
}

impl Session for MastermindSession {
    type Command = Command;
    type Event = Event;

    fn handle(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let event = match command {
            Command::Guess(guess) => self.guess(guess),
            Command::Propose(guess) => match self.unwarned_repeat(guess) {
                Some(index) => {
                    self.warned_of = Some(guess);
                    return Ok(vec![Event::Repeats(index)]);
                }
                None => self.guess(guess),
            },
            Command::SetSecret(secret) => self.set_secret(secret),
            Command::GiveUp => self.record.give_up().map(|()| Event::GivenUp),
            Command::Undo => self.undo(),
            Command::Redo => {
                self.guess(*self.undone.last().ok_or(Refusal::NothingToRedo("guess"))?)
            }
            Command::NextGame(fresh_seed) => self.next_game(fresh_seed),
            Command::Coach(_) if self.record.awaits_secret() => Err(Refusal::NoSecret),
            Command::Coach(ask) => {
                let advice = self.coach.ask(ask, self.record.history(), self.record.is_over())?;
                return Ok(advice.map(Event::Advised).into_iter().collect());
            }
        }?;
        (self.coach, self.warned_of) = (Coach::default(), None);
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
