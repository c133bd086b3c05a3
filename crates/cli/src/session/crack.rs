//! A game of Mastermind in which the computer breaks the code.

use ai::mastermind::{Codebreaker, conflicting_clues};
use ai::{Choice, Context, Limits, Rng, StopFlag, Strategy, StrategyError};
use core_scoring::{Clue, Code, Feedback, History, Rules};

use super::Refusal;
use super::resume::ResumeCommand;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The computer must choose a guess.
    Thinking,
    /// This guess waits for its feedback.
    Asking(Code),
    /// No code fits the clues with these indices.
    Conflict(Vec<usize>),
    /// The clue with this index waits for new feedback.
    Correcting(usize),
    Cracked(Code),
    OutOfGuesses,
}

pub struct CrackSession {
    codebreaker: Codebreaker,
    seed: u64,
    history: History,
    phase: Phase,
}

impl CrackSession {
    pub fn new(rules: Rules, codebreaker: Codebreaker, seed: u64) -> Self {
        Self { codebreaker, seed, history: History::new(rules), phase: Phase::Thinking }
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn codebreaker(&self) -> Codebreaker {
        self.codebreaker
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Cracked(_) | Phase::OutOfGuesses)
    }

    pub fn next_game(&self) -> Self {
        Self::new(self.history.rules(), self.codebreaker, self.seed.wrapping_add(1))
    }

    /// The search for the next guess, to be run on any thread.
    pub fn thought(&self) -> impl FnOnce(&StopFlag) -> Result<Choice<Code>, StrategyError> + use<> {
        let (mut codebreaker, history) = (self.codebreaker, self.history.clone());
        // Stream 0 draws secrets.
        let mut context = Context::new(Rng::new(self.seed, 1 + history.clues().len() as u64));
        move |stop| {
            context.limits = Limits::until(stop);
            codebreaker.choose(&history, &mut context)
        }
    }

    /// Makes `guess` the one that waits for feedback.
    pub fn propose(&mut self, guess: Code) -> Result<(), Refusal> {
        match self.phase {
            Phase::Thinking | Phase::Asking(_) => self.phase = Phase::Asking(guess),
            Phase::Conflict(_) | Phase::Correcting(_) => return Err("correct a clue first".into()),
            Phase::Cracked(_) | Phase::OutOfGuesses => return Err("the game is over".into()),
        }
        Ok(())
    }

    /// Answers the waiting guess, or the clue that is being corrected.
    pub fn answer(&mut self, feedback: Feedback) -> Result<(), Refusal> {
        let mut clues = self.history.clues().to_vec();
        match self.phase {
            Phase::Asking(guess) => clues.push(Clue { guess, feedback }),
            Phase::Correcting(index) => clues[index].feedback = feedback,
            _ => return Err("no guess is waiting for feedback".into()),
        }
        self.settle(clues)
    }

    /// Reads a typed line: feedback, a guess that was really made, both, or a correction.
    pub fn enter(&mut self, text: &str) -> Result<(), Refusal> {
        let rules = self.history.rules();
        let lowered = text.trim().to_ascii_lowercase();
        let in_conflict = matches!(self.phase, Phase::Conflict(_));
        if let Some(correction) = lowered.strip_prefix("fix").or(in_conflict.then_some(&lowered)) {
            return self.correct(correction.trim());
        }
        let feedback = rules.parse_feedback(&lowered);
        let guess = lowered.strip_prefix("guess");
        let is_feedback = feedback != Err(core_scoring::FeedbackError::NotTwoNumbers);
        let is_numbers =
            !lowered.contains(char::is_alphabetic) && parse_guess(rules, &lowered).is_err();
        let wants_feedback = matches!(self.phase, Phase::Correcting(_));
        if guess.is_none() && (is_feedback || is_numbers || wants_feedback) {
            return self.answer(feedback.map_err(|error| error.to_string())?);
        }
        let (guess, feedback) = parse_guess(rules, guess.unwrap_or(&lowered))?;
        self.propose(guess)?;
        feedback.map_or(Ok(()), |feedback| self.answer(feedback))
    }

    /// Starts from a list such as `RRYY=10,RBOO=02`.
    pub fn enter_all(&mut self, list: &str) -> Result<(), Refusal> {
        let rules = self.history.rules();
        let clue = |(number, text): (usize, &str)| match parse_guess(rules, text) {
            Ok((guess, Some(feedback))) => Ok(Clue { guess, feedback }),
            Ok((_, None)) => Err(format!("clue {number} has no feedback; write it like RRYY=10")),
            Err(refusal) => Err(format!("clue {number}: {refusal}")),
        };
        let clues: Vec<_> = (1..).zip(list.split(',')).map(clue).collect::<Result<_, _>>()?;
        if clues.len() > rules.guesses() {
            return Err(format!(
                "there are {} clues, and the rules allow {} guesses",
                clues.len(),
                rules.guesses()
            ));
        }
        self.settle(clues)
    }

    /// `text` is a clue's number, and perhaps its right feedback.
    fn correct(&mut self, text: &str) -> Result<(), Refusal> {
        let count = self.history.clues().len();
        let (number, rest) = text.split_once([' ', '\t', ',', ':', '=']).unwrap_or((text, ""));
        let number = number.parse().ok().filter(|number| (1..=count).contains(number));
        let number: usize = number.ok_or(match count {
            0 => "there is no clue to correct yet".to_owned(),
            _ => format!("give the number of the wrong clue, from 1 to {count}"),
        })?;
        let feedback = optional_feedback(self.history.rules(), rest)?;
        self.phase = Phase::Correcting(number - 1);
        feedback.map_or(Ok(()), |feedback| self.answer(feedback))
    }

    /// Takes back the last feedback and asks for it again, or calls off a correction.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        if let Phase::Correcting(_) = self.phase {
            return self.settle(self.history.clues().to_vec());
        }
        let mut clues = self.history.clues().to_vec();
        let last = clues.pop().ok_or("there is no feedback to take back")?;
        self.settle(clues)?;
        if self.phase == Phase::Thinking {
            self.phase = Phase::Asking(last.guess);
        }
        Ok(())
    }

    /// Takes `clues`, up to the first win, as the history, and finds what comes next.
    fn settle(&mut self, clues: Vec<Clue>) -> Result<(), Refusal> {
        let mut history = History::new(self.history.rules());
        for clue in clues {
            if !history.is_solved() {
                history.push(clue).map_err(|error| error.to_string())?;
            }
        }
        self.phase = match (conflicting_clues(&history), history.clues()) {
            (Some(indices), _) => Phase::Conflict(indices),
            (None, [.., last]) if history.is_solved() => Phase::Cracked(last.guess),
            (None, clues) if clues.len() >= history.rules().guesses() => Phase::OutOfGuesses,
            _ => Phase::Thinking,
        };
        self.history = history;
        Ok(())
    }

    /// The command that goes on from here, unless the game is over.
    pub fn resume_command(&self) -> Option<String> {
        let written = |Clue { guess, feedback }: &Clue| {
            format!("{guess:#}={}{}", feedback.exact(), feedback.non_exact())
        };
        let clues: Vec<_> = self.history.clues().iter().map(written).collect();
        let command = ResumeCommand::new("mastermind crack")
            .rules(self.history.rules())
            .flag("strategy", Some(self.codebreaker))
            .flag("seed", (self.codebreaker == Codebreaker::Random).then_some(self.seed))
            .flag("clues", Some(clues.join(",")));
        (!self.is_over()).then(|| command.to_string())
    }
}

fn optional_feedback(rules: Rules, text: &str) -> Result<Option<Feedback>, Refusal> {
    let given = Some(text).filter(|text| !text.trim().is_empty());
    given.map(|text| rules.parse_feedback(text)).transpose().map_err(|error| error.to_string())
}

/// A code, and perhaps feedback after it: `RRYY`, `RRYY=12` or `RRYY 1 2`.
fn parse_guess(rules: Rules, text: &str) -> Result<(Code, Option<Feedback>), Refusal> {
    let second_last_digit = text.rmatch_indices(|symbol: char| symbol.is_ascii_digit()).nth(1);
    let trailing = second_last_digit.map(|(start, _)| text.split_at(start));
    let (code, feedback) = text
        .split_once('=')
        .or(trailing.filter(|(code, _)| rules.parse_code(code).is_ok()))
        .unwrap_or((text, ""));
    Ok((
        rules.parse_code(code).map_err(|error| error.to_string())?,
        optional_feedback(rules, feedback)?,
    ))
}
