//! The computer breaks a code, with feedback from a prompt or from a known secret.

use core_scoring::Code;
use play::crack::{Command, CrackSession, Event, Phase, words};
use play::mastermind::Ask;
use play::mastermind::words::{clue_line, clue_lines, code, feedback_lines, legend};
use play::text::{Styled, Tone};

use super::coach::{print_advice, print_page, read_page_request};
use super::dialogue::{Dialogue, Reply};
use super::keywords::Keyword;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result};

const HELP: [&str; 10] = [
    "Answer each guess with two numbers: the exact pegs, then the non-exact ones.",
    "  1 2          one exact and two non-exact (or 12, bww, 1A2B or 1 black 2 white)",
    "  guess CODE   you played this guess instead, on a real board",
    "  fix N        correct the feedback of clue N",
    "  hint         count the codes that still fit",
    "  codes        list all of them",
    "  explain      show how this guess splits them (or: explain GUESS)",
    "  undo         take back the last feedback (redo gives it again)",
    "  review       judge the guesses so far",
    "  quit         leave, with a command that resumes this game",
];

/// Asks the player for the feedback to each guess.
pub struct CrackDialogue;

impl Dialogue for CrackDialogue {
    type Session = CrackSession;

    fn introduce(&mut self, console: &mut Console, session: &CrackSession) -> Result {
        print_rules(console, session)?;
        console.print_lines([
            "Think of a code. Answer each guess with its exact and non-exact pegs, like 1 2.",
            "Or type guess CODE, fix N, hint, undo, help or quit.",
        ])?;
        console.print_lines(clue_lines(session.history()))
    }

    fn tell(
        &mut self,
        console: &mut Console,
        session: &CrackSession,
        events: Vec<Event>,
    ) -> Result {
        print_events(console, session, events)
    }

    fn ask(&mut self, console: &mut Console, session: &CrackSession) -> Result<Reply<Command>> {
        let text = match session.phase() {
            _ if session.is_over() => return Ok(Reply::BACK),
            Phase::Conflict(indices) => ask_for_wrong_clue(console, indices)?,
            Phase::Correcting(_) => console.ask("Right feedback (exact, non-exact):")?,
            _ => console.ask("Feedback (exact, non-exact):")?,
        };
        let rules = session.history().rules();
        if let Some(request) = read_page_request(&text, rules) {
            return Ok(Reply::parsed(request.map(Command::Coach)));
        }
        Ok(match Keyword::parse_unless_code(&text, rules) {
            Some(Keyword::Quit) => return Err(Failure::Quit),
            Some(Keyword::Help) => {
                console.print_lines(HELP.into_iter().chain(Keyword::slash_help(rules)))?;
                Reply::Handled
            }
            Some(Keyword::Hint) => Reply::Command(Command::Coach(Ask::Hint)),
            Some(Keyword::Review) => Reply::Command(Command::Coach(Ask::Review)),
            Some(Keyword::Undo) => Reply::Command(Command::Undo),
            Some(Keyword::Redo) => Reply::Command(Command::Redo),
            None => Reply::parsed(session.read(&text)),
        })
    }
}

/// Answers each guess from a known `secret`, and asks nobody.
pub struct Demonstration {
    pub secret: Code,
}

impl Dialogue for Demonstration {
    type Session = CrackSession;

    fn introduce(&mut self, console: &mut Console, session: &CrackSession) -> Result {
        print_rules(console, session)
    }

    fn tell(
        &mut self,
        console: &mut Console,
        session: &CrackSession,
        events: Vec<Event>,
    ) -> Result {
        print_events(console, session, events)
    }

    fn ask(&mut self, console: &mut Console, session: &CrackSession) -> Result<Reply<Command>> {
        let Phase::Asking(guess) = session.phase() else { return Ok(Reply::BACK) };
        let feedback = self.secret.score(guess);
        console.print_lines(feedback_lines(feedback))?;
        Ok(Reply::Command(Command::Answer(feedback)))
    }
}

/// Input that ends while the clues conflict is an error, so that a script notices its mistake.
fn ask_for_wrong_clue(console: &mut Console, conflict: &[usize]) -> Result<String> {
    match console.ask("Number of the wrong clue:") {
        Err(Failure::Quit) => {
            Err(Failure::data(format_args!("the input ended, and {}", words::conflict(conflict))))
        }
        answer => answer,
    }
}

fn print_rules(console: &mut Console, session: &CrackSession) -> Result {
    let rules = session.history().rules();
    let strategy = session.breaker();
    let title = Styled::new(Tone::Strong, "Mastermind");
    console.print_line(
        title.plain(format_args!(". The code is {rules}. The strategy is {strategy}.")),
    )?;
    if let Some(legend) = legend(rules) {
        console.print_line(legend)?;
    }
    Ok(())
}

fn print_events(console: &mut Console, session: &CrackSession, events: Vec<Event>) -> Result {
    for event in events {
        match event {
            Event::Advised(advice) => {
                print_advice(console, session.coach(), advice, session.history().rules())?;
            }
            Event::PageReady => print_page(console, session.coach(), session.history().rules())?,
            Event::Entered(phase) => {
                let lines = describe_phase(session, &phase);
                if !lines.is_empty() {
                    console.print_line("")?;
                    console.print_lines(lines)?;
                }
            }
            _ => {}
        }
    }
    Ok(())
}

/// The lines that announce `phase`. A phase that only waits for a job has none.
fn describe_phase(session: &CrackSession, phase: &Phase) -> Vec<Styled> {
    let rules = session.history().rules();
    let clues = session.history().clues();
    let line_of_clue = |&index: &usize| clue_line(rules, index, &clues[index]);
    match phase {
        Phase::Asking(guess) => {
            let number = Styled::from(format_args!("Guess {}: ", clues.len() + 1));
            vec![number.then(code(rules, guess))]
        }
        Phase::Conflict(indices) => {
            let mut lines = vec![Styled::warning(words::conflict(indices))];
            lines.extend(indices.iter().map(line_of_clue));
            lines
        }
        Phase::Correcting(index) => vec![line_of_clue(index)],
        Phase::Cracked(_) | Phase::OutOfGuesses => words::ending(session).into_iter().collect(),
        _ => Vec::new(),
    }
}
