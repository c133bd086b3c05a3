//! The computer breaks a code, with feedback from a prompt or from a known secret.

use core_scoring::Code;
use play::crack::{Command, CrackSession, Event, Phase, words};
use play::mastermind::Ask;
use play::mastermind::words::{clue_line, clue_lines, code, feedback_lines, legend};
use play::text::{Styled, Tone};

use super::coach;
use super::words::Word;
use crate::system::failure::{Failure, Result};

type Table<'a> = super::table::Table<'a, CrackSession>;

const HELP: [&str; 8] = [
    "Answer each guess with two numbers: the exact pegs, then the non-exact ones.",
    "  1 2          one exact and two non-exact (or 12, bww, 1A2B or 1 black 2 white)",
    "  guess CODE   you played this guess instead, on a real board",
    "  fix N        correct the feedback of clue N",
    "  hint         show the codes that still fit",
    "  undo         take back the last feedback (redo gives it again)",
    "  review       judge the guesses so far",
    "  quit         leave, with a command that resumes this game",
];

pub fn run(table: &mut Table<'_>) -> Result {
    introduce(table)?;
    table
        .console
        .say("Think of a code. Answer each guess with its exact and non-exact pegs, like 1 2.")?;
    table.console.say("Or type guess CODE, fix N, hint, undo, help or quit.")?;
    table.console.say_all(clue_lines(table.session.history()))?;
    let mut events = table.run_jobs()?;
    loop {
        tell(table, events)?;
        if table.session.is_over() {
            return Ok(());
        }
        events = obey(table)?;
    }
}

pub fn run_against(table: &mut Table<'_>, secret: Code) -> Result {
    introduce(table)?;
    let mut events = table.run_jobs()?;
    loop {
        tell(table, events)?;
        let Phase::Asking(guess) = table.session.phase() else { return Ok(()) };
        let feedback = secret.score(guess);
        table.console.say_all(feedback_lines(feedback))?;
        events = table.order(Command::Answer(feedback))?;
    }
}

fn introduce(Table { console, session, .. }: &mut Table<'_>) -> Result {
    let (rules, strategy) = (session.history().rules(), session.breaker());
    let title = Styled::new(Tone::Strong, "Mastermind");
    console.say(title.plain(format_args!(". The code is {rules}. The strategy is {strategy}.")))?;
    console.say_all(legend(rules))
}

fn tell(Table { console, session, .. }: &mut Table<'_>, events: Vec<Event>) -> Result {
    let (clues, rules) = (session.history().clues(), session.history().rules());
    let clue_line = |&index: &usize| clue_line(rules, index, &clues[index]);
    for event in events {
        let lines: Vec<Styled> = match event {
            Event::Advised(advice) => {
                console.say_all(coach::lines(session.coach(), advice, rules))?;
                continue;
            }
            Event::Entered(Phase::Asking(guess)) => {
                vec![
                    Styled::from(format_args!("Guess {}: ", clues.len() + 1))
                        .then(code(rules, &guess)),
                ]
            }
            Event::Entered(Phase::Conflict(indices)) => {
                let problem = Styled::warning(words::conflict(&indices));
                [problem].into_iter().chain(indices.iter().map(clue_line)).collect()
            }
            Event::Entered(Phase::Correcting(index)) => vec![clue_line(&index)],
            Event::Entered(Phase::Cracked(_) | Phase::OutOfGuesses) => {
                words::ending(session).into_iter().collect()
            }
            _ => continue,
        };
        console.say("")?;
        console.say_all(lines)?;
    }
    Ok(())
}

/// Asks for one line and carries it out.
fn obey(table: &mut Table<'_>) -> Result<Vec<Event>> {
    let text = match table.session.phase() {
        Phase::Conflict(indices) => {
            table.console.ask("Number of the wrong clue:").map_err(|failure| match failure {
                Failure::Left => {
                    Failure::data(format_args!("the input ended, and {}", words::conflict(indices)))
                }
                other => other,
            })
        }
        Phase::Correcting(_) => table.console.ask("Right feedback (exact, non-exact):"),
        _ => table.console.ask("Feedback (exact, non-exact):"),
    }?;
    let rules = table.session.history().rules();
    let command = match Word::unless_a_code(&text, rules) {
        Some(Word::Quit) => return Err(Failure::Left),
        Some(Word::Help) => {
            return table
                .console
                .say_all(HELP.into_iter().chain(Word::escape_help(rules)))
                .map(|()| Vec::new());
        }
        Some(Word::Redo) => Command::Redo,
        Some(Word::Hint) => Command::Coach(Ask::Hint),
        Some(Word::Review) => Command::Coach(Ask::Review),
        Some(Word::Undo) => Command::Undo,
        None => match table.session.read(&text) {
            Ok(command) => command,
            Err(refusal) => return table.refuse(refusal),
        },
    };
    table.order(command)
}
