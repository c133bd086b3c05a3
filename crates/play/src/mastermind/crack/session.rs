//! The state machine of a series of games in which the computer breaks the code.
//!
//! A turn goes through three phases: `Checking` that some code fits the clues, `Thinking` of a
//! guess, and `Asking` for its feedback. Every change to the clues leads back to `Checking`, which
//! also finds conflicts and the end of the game.

use ai::mastermind::Codebreaker;
use core_scoring::{Clue, Code, Feedback, History};

use super::breaker::Breaker;
use super::notation::{self, TypedLine};
use super::record::CrackRecord;
use crate::jobs::error::JobError;
use crate::jobs::job::{Answer, Finished, Job, Task};
use crate::mastermind::coach::{Advice, Ask, Coach, News};
use crate::record::Record;
use crate::refusal::Refusal;
use crate::session::Session;

/// An action that a player can ask of a [`CrackSession`].
///
/// [`CrackSession::read`] makes the first three from typed text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Gives the feedback for the waiting guess, or for the clue that is being corrected.
    Answer(Feedback),
    /// Puts the guess that was really made in place of the computer's, and perhaps gives its
    /// feedback.
    Played(Code, Option<Feedback>),
    /// Corrects the feedback of the clue with this index. Without new feedback, the session asks
    /// for it.
    Correct(usize, Option<Feedback>),
    /// Takes back the last feedback and asks for it again, or cancels a correction.
    Undo,
    /// Gives the feedback that the last undo took back.
    Redo,
    /// Asks for advice, or closes it. An explanation without a guess is about the waiting one. It
    /// is refused while a clue must be corrected.
    Coach(Ask),
    /// Starts the next game, once this one is over.
    NextGame,
}

/// A change in a [`CrackSession`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// The game has moved on to this phase.
    Entered(Phase),
    /// The coach has this advice ready.
    Advised(Advice),
    /// The coach's list of codes or its explanation is ready.
    PageReady,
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

/// What the game waits for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// A job is checking that some code fits the clues. After an undo, this holds the guess whose
    /// feedback was taken back, which is then asked again.
    Checking(Option<Code>),
    /// A job is choosing the computer's guess.
    Thinking,
    /// The player must give the feedback for this guess.
    Asking(Code),
    /// The player must correct a clue, because no code fits the clues with these indices.
    Conflict(Vec<usize>),
    /// The player must give new feedback for the clue with this index.
    Correcting(usize),
    /// The game is over, and this is the code.
    Cracked(Code),
    /// The game is over, because the computer has used all its guesses.
    OutOfGuesses,
}

/// A series of games in which the computer breaks the code.
///
/// ```
/// use ai::link4::{Solver, SolverOptions};
/// use ai::mastermind::Codebreaker;
/// use core_scoring::Rules;
/// use play::crack::{Command, CrackRecord, CrackSession, Phase};
/// use play::{JobHandle, Session, Worker};
///
/// let rules = Rules::default();
/// let secret = rules.parse_code("YOBR")?;
/// let mut session = CrackSession::new(CrackRecord::new(rules, Codebreaker::Knuth, 1));
/// let mut worker = Worker::new(Solver::new(&SolverOptions::default())?);
///
/// while !session.is_over() {
///     if let Some(job) = session.job() {
///         session.accept(worker.run(job, &JobHandle::default()).expect("nobody stopped it"))?;
///     } else if let Phase::Asking(guess) = *session.phase() {
///         session.handle(Command::Answer(secret.score(&guess)))?;
///     }
/// }
/// assert_eq!(session.phase(), &Phase::Cracked(secret));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct CrackSession {
    /// The current game.
    pub(super) record: CrackRecord,
    pub(super) phase: Phase,
    /// The clues that were taken back. The last one is the next to redo.
    pub(super) redo_stack: Vec<Clue>,
    pub(super) coach: Coach,
}

impl CrackSession {
    /// Opens a series that starts with the game in `record`. Its first job checks the clues.
    pub fn new(record: CrackRecord) -> Self {
        let phase = Phase::Checking(None);
        Self { record, phase, redo_stack: Vec::new(), coach: Coach::default() }
    }

    /// Returns the rules and the clues so far.
    pub fn history(&self) -> &History {
        &self.record.history
    }

    /// Returns the computer's strategy.
    pub fn breaker(&self) -> &Breaker {
        &self.record.breaker
    }

    /// Returns what the game waits for.
    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// Returns whether the code is cracked, or all guesses are used.
    pub fn is_over(&self) -> bool {
        self.record.is_over
    }

    /// Returns the coach, which holds the hint and the review.
    pub fn coach(&self) -> &Coach {
        &self.coach
    }

    /// Returns the command that a typed line means in the current phase.
    ///
    /// The line may be feedback (`1 2`), the guess that was really made (`guess RRYY`), both, or a
    /// correction (`fix 2`, and in a conflict just `2`).
    ///
    /// # Errors
    /// If `text` is none of these.
    pub fn read(&self, text: &str) -> Result<Command, Refusal> {
        let rules = self.history().rules();
        let text = text.trim().to_ascii_lowercase();

        let after_fix = notation::strip_keyword(rules, &text, "fix");
        if after_fix.is_some() || matches!(self.phase, Phase::Conflict(_)) {
            let correction = after_fix.unwrap_or(&text).trim();
            let clue_count = self.history().clues().len();
            let (index, feedback) = notation::parse_correction(rules, correction, clue_count)?;
            return Ok(Command::Correct(index, feedback));
        }

        let allows_bare_guess = !matches!(self.phase, Phase::Correcting(_));
        match notation::parse_line(rules, &text, allows_bare_guess)? {
            TypedLine::Feedback(feedback) => Ok(Command::Answer(feedback)),
            TypedLine::Guess(guess, feedback) => Ok(Command::Played(guess, feedback)),
        }
    }

    /// Refuses a command unless some code is known to fit the clues, and none is being corrected.
    fn require_consistent_clues(&self) -> Result<(), Refusal> {
        match self.phase {
            Phase::Checking(_) => Err(Refusal::Thinking),
            Phase::Conflict(_) | Phase::Correcting(_) => Err(Refusal::ClueUnsettled),
            _ => Ok(()),
        }
    }

    /// Gives `feedback` to whatever waits for it, and returns the next phase.
    fn answer(&mut self, feedback: Feedback) -> Result<Phase, Refusal> {
        match self.phase {
            Phase::Asking(guess) => self.add_clue(Clue { guess, feedback }),
            Phase::Correcting(index) => self.correct_clue(index, Some(feedback)),
            _ => Err(Refusal::NoGuessWaiting),
        }
    }

    /// Takes the player's own `guess` in place of the computer's, and returns the next phase.
    fn replace_guess(&mut self, guess: Code, feedback: Option<Feedback>) -> Result<Phase, Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        self.require_consistent_clues()?;

        let guess = self.history().rules().code(guess.pegs())?;
        self.history().check_hard_mode(guess)?;
        match feedback {
            Some(feedback) => self.add_clue(Clue { guess, feedback }),
            None => Ok(Phase::Asking(guess)),
        }
    }

    /// Appends `clue` to the history, and returns the next phase.
    fn add_clue(&mut self, clue: Clue) -> Result<Phase, Refusal> {
        let mut clues = self.history().clues().to_vec();
        clues.push(clue);
        self.record.set_clues(clues)?;

        // The rest of the clues that were taken back can be redone only if play follows them.
        let next_to_redo = self.redo_stack.pop();
        if next_to_redo != Some(clue) {
            self.redo_stack.clear();
        }
        Ok(Phase::Checking(None))
    }

    /// Gives the clue with `index` new `feedback`, or asks for that, and returns the next phase.
    fn correct_clue(&mut self, index: usize, feedback: Option<Feedback>) -> Result<Phase, Refusal> {
        let mut clues = self.history().clues().to_vec();
        if index >= clues.len() {
            return Err(Refusal::NoSuchClue(clues.len()));
        }
        let Some(feedback) = feedback else { return Ok(Phase::Correcting(index)) };

        clues[index].feedback = feedback;
        self.record.set_clues(clues)?;
        self.redo_stack.clear();
        Ok(Phase::Checking(None))
    }

    /// Cancels a correction or takes back the last clue, and returns the next phase.
    fn undo(&mut self) -> Result<Phase, Refusal> {
        if let Phase::Correcting(_) = self.phase {
            return Ok(Phase::Checking(None));
        }
        let last = self.record.history.pop().ok_or(Refusal::NothingToUndo("feedback"))?;
        self.redo_stack.push(last);
        Ok(Phase::Checking(Some(last.guess)))
    }

    /// Adds the clue that was taken back last, and returns the next phase.
    fn redo(&mut self) -> Result<Phase, Refusal> {
        let &clue = self.redo_stack.last().ok_or(Refusal::NothingToRedo("feedback"))?;
        self.add_clue(clue)
    }

    fn ask_coach(&mut self, ask: Ask) -> Result<Vec<Event>, Refusal> {
        self.require_consistent_clues()?;
        let ask = match (ask, &self.phase) {
            (Ask::Explain(None), &Phase::Asking(guess)) => Ask::Explain(Some(guess)),
            _ => ask,
        };
        let advice = self.coach.handle(ask, &self.record.history, self.record.is_over)?;
        Ok(advice.into_iter().map(Event::Advised).collect())
    }

    fn next_game(&mut self) -> Result<Vec<Event>, Refusal> {
        if !self.is_over() {
            return Err(Refusal::GameNotOver);
        }
        let seed = self.record.seed.wrapping_add(1);
        let next = CrackRecord::new(self.history().rules(), self.breaker().clone(), seed);
        let previous = std::mem::replace(self, Self::new(next));
        Ok(vec![Event::SetAside(Record::Crack(previous.record))])
    }

    /// Returns the phase that follows a check which has found no conflict.
    fn phase_after_check(&self) -> Phase {
        let history = self.history();
        if history.is_solved()
            && let Some(last) = history.clues().last()
        {
            return Phase::Cracked(last.guess);
        }
        if history.clues().len() >= history.rules().guesses() {
            return Phase::OutOfGuesses;
        }
        if let Phase::Checking(Some(undone_guess)) = self.phase {
            return Phase::Asking(undone_guess);
        }
        // A strategy tree has its guesses ready, unless the game has left it. It needs no job.
        if let Breaker::Tree(tree, _) = self.breaker()
            && let Some(guess) = tree.guess_after(history)
        {
            return Phase::Asking(guess);
        }
        Phase::Thinking
    }

    /// Moves on to `phase`, and returns the event that says so.
    fn enter(&mut self, phase: Phase) -> Event {
        // A game that was stored without its tree needs another strategy to go on.
        let play_goes_on = matches!(phase, Phase::Thinking | Phase::Asking(_));
        if play_goes_on && matches!(self.breaker(), Breaker::PastTree(_)) {
            self.record.breaker = self.codebreaker().into();
        }

        self.record.is_over = matches!(phase, Phase::Cracked(_) | Phase::OutOfGuesses);
        self.phase = phase.clone();
        Event::Entered(phase)
    }

    /// Returns the built-in strategy that guesses: the chosen one, or the one that takes over from
    /// a tree.
    fn codebreaker(&self) -> Codebreaker {
        match *self.breaker() {
            Breaker::BuiltIn(codebreaker) => codebreaker,
            Breaker::Tree(..) | Breaker::PastTree(_) => {
                Codebreaker::recommended_for(self.history().rules())
            }
        }
    }
}

impl Session for CrackSession {
    type Command = Command;
    type Event = Event;

    fn handle(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let next_phase = match command {
            Command::Answer(feedback) => self.answer(feedback)?,
            Command::Played(guess, feedback) => self.replace_guess(guess, feedback)?,
            Command::Correct(index, feedback) => self.correct_clue(index, feedback)?,
            Command::Undo => self.undo()?,
            Command::Redo => self.redo()?,
            Command::Coach(ask) => return self.ask_coach(ask),
            Command::NextGame => return self.next_game(),
        };

        // The game has changed, so the advice is out of date.
        self.coach = Coach::default();
        Ok(vec![self.enter(next_phase)])
    }

    fn job(&self) -> Option<Job> {
        let history = self.history();
        let task = match self.phase {
            Phase::Checking(_) => Task::FindConflict(history.clone()),
            Phase::Thinking => Task::Guess {
                codebreaker: self.codebreaker(),
                history: history.clone(),
                seed: self.record.seed,
            },
            _ => self.coach.task(history)?,
        };
        Some(Job(task))
    }

    fn accept(&mut self, finished: Finished) -> Result<Vec<Event>, JobError> {
        let Some(answer) = finished.answer_to(self.job())? else { return Ok(Vec::new()) };
        let next_phase = match answer {
            Answer::Conflict(Some(indices)) => Phase::Conflict(indices),
            Answer::Conflict(None) => self.phase_after_check(),
            Answer::Guess(guess) => Phase::Asking(guess),
            answer => return Ok(self.coach.accept(answer).into_iter().map(Event::from).collect()),
        };
        Ok(vec![self.enter(next_phase)])
    }

    fn record(&self) -> Option<Record> {
        Some(Record::Crack(self.record.clone()))
    }

    fn is_set_aside(event: &Event) -> bool {
        matches!(event, Event::SetAside(_))
    }
}
