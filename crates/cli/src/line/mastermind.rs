//! Breaking a code at a prompt.

use ai::mastermind::{self, SearchOptions};
use core_scoring::{Feedback, History};

use super::{Word, leave, yes_or_no};
use crate::console::Console;
use crate::failure::{Failure, Result};
use crate::interrupt;
use crate::session::Refusal;
use crate::session::mastermind::MastermindSession;
use crate::styled::{Styled, Tone, count};
use crate::view::mastermind as view;

const HELP: [&str; 6] = [
    "An exact peg is right and in the right place. A non-exact peg belongs elsewhere.",
    "No peg is counted twice, and you are not told which pegs they are.",
    "  hint     show the codes that still fit, and a good guess",
    "  undo     take back your last guess (redo makes it again)",
    "  review   judge the guesses so far",
    "  quit     leave, with a command that resumes this game",
];

pub fn play(console: &mut Console, mut session: MastermindSession) -> Result {
    let outcome = run(console, &mut session);
    leave(console, outcome, session.resume_command())
}

fn run(console: &mut Console, session: &mut MastermindSession) -> Result {
    let rules = session.rules();
    let guesses = count(rules.guesses(), "guess");
    console.say(
        Styled::new(Tone::Strong, "Mastermind")
            .plain(format_args!(". The code is {rules}. You have {guesses}.")),
    )?;
    console.say(format_args!(
        "Type a guess like {}, or hint, undo, help or quit.",
        view::example(rules)
    ))?;
    show_clues(console, session.history())?;
    while !session.is_over() {
        take_turn(console, session)?;
    }
    console.say_all(view::ending(session.game()))?;
    loop {
        let text = console.ask("Review the game? (y or n)")?;
        match (Word::of(&text), yes_or_no(&text)) {
            (Some(Word::Review), _) | (_, Some(true)) => return review(console, session.history()),
            (Some(Word::Quit), _) | (_, Some(false)) => return Ok(()),
            (Some(Word::Help), _) => console.say_all(HELP)?,
            _ => console.refuse("the game is over and the code has been shown; type y or n")?,
        }
    }
}

fn take_turn(console: &mut Console, session: &mut MastermindSession) -> Result {
    let rules = session.rules();
    let text = console.ask(&format!(
        "Guess {} of {}:",
        session.history().clues().len() + 1,
        rules.guesses()
    ))?;
    let change: std::result::Result<Option<Feedback>, Refusal> = match Word::of(&text) {
        Some(Word::Quit) => return Err(Failure::Left),
        Some(Word::Help) => {
            console.say(format_args!(
                "Find the code: {rules}. Type a guess like {}.",
                view::example(rules)
            ))?;
            return console.say_all(HELP);
        }
        Some(Word::Hint) => return hint(console, session.history()),
        Some(Word::Review) => return review(console, session.history()),
        Some(Word::Undo) => session.undo().map(|_| None),
        Some(Word::Redo) => session.redo().map(Some),
        None => rules
            .parse_code(&text)
            .map_err(|error| error.to_string())
            .and_then(|guess| session.guess(guess))
            .map(Some),
    };
    match change {
        Err(refusal) => return console.refuse(refusal),
        Ok(Some(feedback)) => console.say_all(view::feedback_lines(feedback))?,
        Ok(None) => console.say("The last guess is taken back.")?,
    }
    show_clues(console, session.history())
}

fn show_clues(console: &mut Console, history: &History) -> Result {
    console.say("")?;
    console.say_all(view::clue_lines(history))?;
    console.say_all(history.clues().first().map(|_| ""))
}

fn search_options() -> SearchOptions {
    let mut options = SearchOptions::default();
    options.stop = interrupt::flag();
    options
}

pub(super) fn hint(console: &mut Console, history: &History) -> Result {
    console.say_all(view::hint(history.rules(), &mastermind::hint(history, &search_options())?))
}

pub(super) fn review(console: &mut Console, history: &History) -> Result {
    if history.clues().is_empty() {
        return console.refuse("there is no guess to review");
    }
    console.say_all(view::review(history.rules(), &mastermind::review(history, &search_options())?))
}
