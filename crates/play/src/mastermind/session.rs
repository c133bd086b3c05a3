//! The state machine of a series of games in which the player breaks the code.

use core_scoring::{Clue, Code, Color, Feedback, History, Rules};

use super::coach::{Advice, Ask, Coach, News};
use super::record::{MastermindRecord, Origin};
use super::words::results::shared_result;
use crate::jobs::error::JobError;
use crate::jobs::job::{Finished, Job};
use crate::record::Record;
use crate::refusal::Refusal;
use crate::session::Session;

/// An action that a player can ask of a [`MastermindSession`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Spends a guess on this code.
    Guess(Code),
    /// Acts as [`Command::Guess`], unless this code was guessed before. Then it only warns with
    /// [`Event::Repeats`], and proposing the code again plays it.
    Propose(Code),
    /// Sets the code that the other player is to break.
    SetSecret(Code),
    /// Ends the game as a loss, and shows the code.
    GiveUp,
    /// Takes back the last guess, while the code is hidden.
    Undo,
    /// Makes the guess that the last undo took back.
    Redo,
    /// Asks for advice, or closes it.
    Coach(Ask),
    /// Crosses out each of these colours as a note, or restores it. It can still be played.
    CrossOut(Vec<Color>),
    /// Starts the next game, once this one is over. Two people swap roles, and a seeded series goes
    /// on with its next seed. After any other game, the secret is drawn with the given seed.
    NextGame(u64),
}

/// A change in a [`MastermindSession`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A guess has got this feedback.
    Scored(Feedback),
    /// The proposed guess repeats the one with this index, and has not been played.
    Repeats(usize),
    /// One of two people has set the code.
    SecretSet,
    /// The player has given up.
    GivenUp,
    /// This clue has been taken back.
    TakenBack(Clue),
    /// The coach has this advice ready.
    Advised(Advice),
    /// The coach's list of codes or its explanation is ready.
    PageReady,
    /// The player has crossed a colour out, or restored it.
    NotesChanged,
    /// A new game has replaced the one in this record, which the front end should store.
    SetAside(Record),
}

impl From<News> for Event {
    fn from(news: News) -> Self {
        match news {
            News::Advice(advice) => Self::Advised(advice),
            News::Page => Self::PageReady,
        }
    }
}

/// A series of games in which the player breaks the code.
///
/// ```
/// use core_scoring::Rules;
/// use play::Session;
/// use play::mastermind::{Command, MastermindRecord, MastermindSession};
///
/// let rules = Rules::default();
/// let mut session = MastermindSession::new(MastermindRecord::from_seed(rules, 7));
///
/// session.handle(Command::Guess(rules.parse_code("RRYY")?))?;
/// assert_eq!(session.history().clues().len(), 1);
///
/// session.handle(Command::GiveUp)?;
/// assert!(session.game().revealed().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct MastermindSession {
    /// The current game.
    record: MastermindRecord,
    /// The guesses that were taken back. The last one is the next to redo.
    pub(super) redo_stack: Vec<Code>,
    /// The repeated guess that the player has just been warned of.
    warned_of: Option<Code>,
    pub(super) coach: Coach,
    /// Whether the game is a later try at a daily code, whose first try is the one to share.
    pub(crate) is_practice: bool,
    /// Whether the player has had any advice while this game went on.
    pub(crate) has_had_hints: bool,
    /// The colours that the player has crossed out, in the order of the rules.
    pub(super) crossed_out: Vec<Color>,
}

impl MastermindSession {
    /// Opens a series that starts with the game in `record`.
    pub fn new(record: MastermindRecord) -> Self {
        Self {
            record,
            redo_stack: Vec::new(),
            warned_of: None,
            coach: Coach::default(),
            is_practice: false,
            has_had_hints: false,
            crossed_out: Vec::new(),
        }
    }

    /// Returns the record of the current game.
    pub fn game(&self) -> &MastermindRecord {
        &self.record
    }

    /// Returns the rules and the clues so far.
    pub fn history(&self) -> &History {
        self.record.history()
    }

    /// Returns the rules of the series.
    pub fn rules(&self) -> Rules {
        self.history().rules()
    }

    /// Returns whether the current game is won, lost or given up.
    pub fn is_over(&self) -> bool {
        self.record.is_over()
    }

    /// Returns the coach, which holds the hint and the review.
    pub fn coach(&self) -> &Coach {
        &self.coach
    }

    /// Returns the colours that the player has crossed out, in the order of the rules.
    pub fn crossed_out(&self) -> &[Color] {
        &self.crossed_out
    }

    /// Returns a heading and the result to share for a finished daily game or challenge that
    /// counts, and no lines for any other game.
    pub fn share(&self) -> Vec<String> {
        if self.is_practice { Vec::new() } else { shared_result(&self.record, self.has_had_hints) }
    }

    fn guess(&mut self, guess: Code) -> Result<Event, Refusal> {
        let feedback = self.record.guess(guess)?;

        // The rest of the guesses that were taken back can be redone only if play follows them.
        let next_to_redo = self.redo_stack.pop();
        if next_to_redo != Some(guess) {
            self.redo_stack.clear();
        }
        Ok(Event::Scored(feedback))
    }

    /// Returns the index of the earlier guess that `guess` repeats, if that calls for a warning.
    fn repeat_to_warn_of(&self, guess: Code) -> Option<usize> {
        // Hard mode refuses a repeated guess outright.
        if self.warned_of == Some(guess) || self.is_over() || self.rules().is_hard() {
            return None;
        }
        self.history().clues().iter().position(|clue| clue.guess == guess)
    }

    fn set_secret(&mut self, secret: Code) -> Result<Event, Refusal> {
        if !self.record.awaits_secret() {
            return Err(Refusal::SecretSet);
        }
        self.record = MastermindRecord::new(self.rules(), secret, self.record.origin().clone())?;
        Ok(Event::SecretSet)
    }

    fn undo(&mut self) -> Result<Event, Refusal> {
        let clue = self.record.undo()?;
        self.redo_stack.push(clue.guess);
        Ok(Event::TakenBack(clue))
    }

    fn redo(&mut self) -> Result<Event, Refusal> {
        let &guess = self.redo_stack.last().ok_or(Refusal::NothingToRedo("guess"))?;
        self.guess(guess)
    }

    fn ask_coach(&mut self, ask: Ask) -> Result<Vec<Event>, Refusal> {
        if self.record.awaits_secret() {
            return Err(Refusal::NoSecret);
        }
        let advice = self.coach.handle(ask, self.record.history(), self.record.is_over())?;
        self.has_had_hints |= self.coach.is_advising() && !self.is_over();
        Ok(advice.into_iter().map(Event::Advised).collect())
    }

    fn cross_out(&mut self, colors: &[Color]) -> Result<Vec<Event>, Refusal> {
        if self.record.awaits_secret() {
            return Err(Refusal::NoSecret);
        }
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        let is_crossed_out =
            |color: &Color| self.crossed_out.contains(color) != colors.contains(color);
        self.crossed_out = self.rules().colors().iter().copied().filter(is_crossed_out).collect();
        Ok(vec![Event::NotesChanged])
    }

    fn next_game(&mut self, fresh_seed: u64) -> Result<Event, Refusal> {
        if !self.is_over() {
            return Err(Refusal::GameNotOver);
        }

        let rules = self.rules();
        let next = if let Some(score) = self.record.score() {
            MastermindRecord::for_two(rules, score)
        } else if let Origin::Seed(seed) = self.record.origin() {
            MastermindRecord::from_seed(rules, seed.wrapping_add(1))
        } else {
            MastermindRecord::from_seed(rules, fresh_seed)
        };

        let previous = std::mem::replace(self, Self::new(next));
        Ok(Event::SetAside(Record::Mastermind(previous.record)))
    }
}

impl Session for MastermindSession {
    type Command = Command;
    type Event = Event;

    fn handle(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let event = match command {
            Command::Guess(guess) => self.guess(guess)?,
            Command::Propose(guess) => {
                if let Some(index) = self.repeat_to_warn_of(guess) {
                    self.warned_of = Some(guess);
                    return Ok(vec![Event::Repeats(index)]);
                }
                self.guess(guess)?
            }
            Command::SetSecret(secret) => self.set_secret(secret)?,
            Command::GiveUp => {
                self.record.give_up()?;
                Event::GivenUp
            }
            Command::Undo => self.undo()?,
            Command::Redo => self.redo()?,
            Command::Coach(ask) => return self.ask_coach(ask),
            Command::CrossOut(colors) => return self.cross_out(&colors),
            Command::NextGame(fresh_seed) => self.next_game(fresh_seed)?,
        };

        // The game has changed, so the advice and the warning are out of date.
        self.coach = Coach::default();
        self.warned_of = None;
        Ok(vec![event])
    }

    fn job(&self) -> Option<Job> {
        self.coach.task(self.history()).map(Job)
    }

    fn accept(&mut self, finished: Finished) -> Result<Vec<Event>, JobError> {
        let Some(answer) = finished.answer_to(self.job())? else { return Ok(Vec::new()) };
        Ok(self.coach.accept(answer).into_iter().map(Event::from).collect())
    }

    fn record(&self) -> Option<Record> {
        Some(Record::Mastermind(self.record.clone()))
    }

    fn is_set_aside(event: &Event) -> bool {
        matches!(event, Event::SetAside(_))
    }
}
