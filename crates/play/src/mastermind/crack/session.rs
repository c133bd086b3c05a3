//! A series of games in which the computer breaks the code.

use ai::mastermind::Codebreaker;
use core_scoring::{Clue, Code, Feedback, History};

use super::Breaker;
use super::notation::{self, Entry};
use super::record::CrackRecord;
use crate::jobs::job::{Answer, Finished, Job, Task};
use crate::mastermind::coach::{Advice, Ask, Coach};
use crate::record::Record;
use crate::refusal::{Breakdown, Refusal};
use crate::session::Session;

/// What a player can ask for. [`CrackSession::read`] makes the first three from text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Answers the waiting guess, or the clue that is being corrected.
    Answer(Feedback),
    /// Puts the guess that was really made in place of the computer's, and perhaps answers it.
    Played(Code, Option<Feedback>),
    /// Opens the clue with this index for new feedback, and perhaps gives that.
    Correct(usize, Option<Feedback>),
    /// Takes back the last feedback and asks for it again, or calls off a correction.
    Undo,
    /// Gives the feedback that the last undo took back.
    Redo,
    /// Asks the coach, unless a clue must be corrected first.
    Coach(Ask),
    /// Starts the next game, once this one is over.
    NextGame,
}

/// What has happened.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// The game has moved on to this phase.
    Entered(Phase),
    /// The coach has answered.
    Advised(Advice),
    /// A new game has taken the place of this one, which the front end should keep.
    SetAside(Record),
}

/// What the game waits for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// A job, which checks that some code fits the clues. If one does, any guess here is asked
    /// again.
    Checking(Option<Code>),
    /// A job, which chooses the computer's guess.
    Thinking,
    /// The feedback for this guess.
    Asking(Code),
    /// A correction, since no code fits the clues with these indices.
    Conflict(Vec<usize>),
    /// New feedback for the clue with this index.
    Correcting(usize),
    /// Nothing: this is the code.
    Cracked(Code),
    /// Nothing: the guesses are spent.
    OutOfGuesses,
}

/// A series of games in which the computer breaks the code.
#[derive(Clone, Debug)]
pub struct CrackSession {
    record: CrackRecord,
    phase: Phase,
    /// Clues that were taken back, the next one last.
    undone: Vec<Clue>,
    coach: Coach,
}

impl CrackSession {
    /// A series that starts with the game in `record`.
    pub fn new(record: CrackRecord) -> Self {
        Self { record, phase: Phase::Checking(None), undone: Vec::new(), coach: Coach::default() }
    }

    /// The rules and the clues so far.
    pub fn history(&self) -> &History {
        &self.record.history
    }

    /// The computer's strategy.
    pub fn breaker(&self) -> &Breaker {
        &self.record.breaker
    }

    /// What the game waits for.
    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// Whether the code is cracked or the guesses are spent.
    pub fn is_over(&self) -> bool {
        self.record.is_over
    }

    /// The hint and the review.
    pub fn coach(&self) -> &Coach {
        &self.coach
    }

    /// The command that a typed line means now: feedback (`1 2`), the guess that was really made
    /// (`guess RRYY`), both, or a correction (`fix 2`, and in a conflict just `2`).
    ///
    /// # Errors
    /// If `text` is none of these.
    pub fn read(&self, text: &str) -> Result<Command, Refusal> {
        let (rules, text) = (self.history().rules(), text.trim().to_ascii_lowercase());
        let in_conflict = matches!(self.phase, Phase::Conflict(_));
        // The player's own symbols may spell the word.
        let correction =
            text.strip_prefix("fix").filter(|_| notation::guess(rules, &text).is_err());
        if let Some(correction) = correction.or(in_conflict.then_some(&text)) {
            let count = self.history().clues().len();
            let (index, feedback) = notation::correction(rules, correction.trim(), count)?;
            return Ok(Command::Correct(index, feedback));
        }
        Ok(match notation::entry(rules, &text, !matches!(self.phase, Phase::Correcting(_)))? {
            Entry::Feedback(feedback) => Command::Answer(feedback),
            Entry::Guess(guess, feedback) => Command::Played(guess, feedback),
        })
    }

    fn require_sound_clues(&self) -> Result<(), Refusal> {
        match self.phase {
            Phase::Checking(_) => Err(Refusal::Thinking),
            Phase::Conflict(_) | Phase::Correcting(_) => Err(Refusal::ClueUnsettled),
            _ => Ok(()),
        }
    }

    /// Gives `feedback`, if there is any, to what waits for it in `phase`. Returns the next phase.
    fn answer(&mut self, phase: Phase, feedback: Option<Feedback>) -> Result<Phase, Refusal> {
        let Some(feedback) = feedback else { return Ok(phase) };
        let (mut clues, mut is_redo) = (self.history().clues().to_vec(), false);
        match phase {
            Phase::Asking(guess) => {
                clues.push(Clue { guess, feedback });
                is_redo = self.undone.last() == clues.last();
            }
            Phase::Correcting(index) => clues[index].feedback = feedback,
            _ => return Err(Refusal::NoGuessWaiting),
        }
        self.record.set_clues(clues)?;
        self.undone.truncate(if is_redo { self.undone.len() - 1 } else { 0 });
        Ok(Phase::Checking(None))
    }

    fn undo(&mut self) -> Result<Phase, Refusal> {
        if let Phase::Correcting(_) = self.phase {
            return Ok(Phase::Checking(None));
        }
        let last = self.record.history.pop().ok_or(Refusal::NothingToUndo("feedback"))?;
        self.undone.push(last);
        Ok(Phase::Checking(Some(last.guess)))
    }

    /// What follows a check that found `conflict`.
    fn after_check(&self, conflict: Option<Vec<usize>>) -> Phase {
        let history = self.history();
        match (conflict, history.clues(), &self.phase) {
            (Some(indices), ..) => Phase::Conflict(indices),
            (None, [.., last], _) if history.is_solved() => Phase::Cracked(last.guess),
            (None, clues, _) if clues.len() >= history.rules().guesses() => Phase::OutOfGuesses,
            (None, _, &Phase::Checking(Some(guess))) => Phase::Asking(guess),
            _ => match self.breaker() {
                Breaker::Tree(tree, _) => {
                    tree.guess_after(history).map_or(Phase::Thinking, Phase::Asking)
                }
                _ => Phase::Thinking,
            },
        }
    }

    fn enter(&mut self, phase: Phase) -> Event {
        if let (Breaker::PastTree(_), Phase::Thinking | Phase::Asking(_)) = (self.breaker(), &phase)
        {
            self.record.breaker = Codebreaker::best_for(self.history().rules()).into();
        }
        self.record.is_over = matches!(phase, Phase::Cracked(_) | Phase::OutOfGuesses);
        self.phase = phase.clone();
        Event::Entered(phase)
    }
}

impl Session for CrackSession {
    type Command = Command;
    type Event = Event;

    fn handle(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let (rules, clue_count) = (self.history().rules(), self.history().clues().len());
        let phase = match command {
            Command::Answer(feedback) => self.answer(self.phase.clone(), Some(feedback))?,
            Command::Played(..) if self.is_over() => return Err(Refusal::GameOver),
            Command::Played(guess, feedback) => {
                self.require_sound_clues()?;
                self.answer(Phase::Asking(rules.code(guess.pegs())?), feedback)?
            }
            Command::Correct(index, _) if index >= clue_count => {
                return Err(Refusal::NoSuchClue(clue_count));
            }
            Command::Correct(index, feedback) => self.answer(Phase::Correcting(index), feedback)?,
            Command::Undo => self.undo()?,
            Command::Redo => {
                let clue = *self.undone.last().ok_or(Refusal::NothingToRedo("feedback"))?;
                self.answer(Phase::Asking(clue.guess), Some(clue.feedback))?
            }
            Command::Coach(ask) => {
                self.require_sound_clues()?;
                let advice = self.coach.ask(ask, &self.record.history, self.record.is_over)?;
                return Ok(advice.map(Event::Advised).into_iter().collect());
            }
            Command::NextGame if !self.is_over() => return Err(Refusal::GameNotOver),
            Command::NextGame => {
                let seed = self.record.seed.wrapping_add(1);
                let next = Self::new(CrackRecord::new(rules, self.breaker().clone(), seed));
                return Ok(vec![Event::SetAside(Record::Crack(
                    std::mem::replace(self, next).record,
                ))]);
            }
        };
        self.coach = Coach::default();
        Ok(vec![self.enter(phase)])
    }

    fn job(&self) -> Option<Job> {
        let CrackRecord { ref breaker, seed, ref history, .. } = self.record;
        let codebreaker = match *breaker {
            Breaker::BuiltIn(codebreaker) => codebreaker,
            _ => Codebreaker::best_for(history.rules()),
        };
        let task = match self.phase {
            Phase::Checking(_) => Task::FindConflict(history.clone()),
            Phase::Thinking => Task::Guess { codebreaker, history: history.clone(), seed },
            _ => self.coach.task(history)?,
        };
        Some(Job(task))
    }

    fn accept(&mut self, finished: Finished) -> Result<Vec<Event>, Breakdown> {
        let event = finished.answer_to(self.job())?.and_then(|answer| match answer {
            Answer::Conflict(conflict) => Some(self.enter(self.after_check(conflict))),
            Answer::Guess(guess) => Some(self.enter(Phase::Asking(guess))),
            advice => self.coach.take(advice).map(Event::Advised),
        });
        Ok(event.into_iter().collect())
    }

    fn record(&self) -> Option<Record> {
        Some(Record::Crack(self.record.clone()))
    }

    fn is_set_aside(event: &Event) -> bool {
        matches!(event, Event::SetAside(_))
    }
}
