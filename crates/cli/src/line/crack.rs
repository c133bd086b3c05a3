//! The computer breaks a code, with feedback from a prompt or from a known secret.

use core_scoring::Code;

use super::{Word, leave, mastermind};
use crate::console::Console;
use crate::failure::{Failure, Result};
use crate::interrupt;
use crate::progress::Meter;
use crate::session::crack::{CrackSession, Phase};
use crate::styled::{Styled, Tone};
use crate::view::mastermind as view;

const HELP: [&str; 8] = [
    "Answer each guess with two numbers: the exact pegs, then the non-exact ones.",
    "  1 2          one exact and two non-exact (or 1,2 or 12)",
    "  guess CODE   you played this guess instead, on a real board",
    "  fix N        correct the feedback of clue N",
    "  hint         show the codes that still fit",
    "  undo         take back the last feedback",
    "  review       judge the guesses so far",
    "  quit         leave, with a command that resumes this game",
];

/// With a `secret`, the computer answers its own guesses.
pub fn play(console: &mut Console, mut session: CrackSession, secret: Option<Code>) -> Result {
    let outcome = run(console, &mut session, secret);
    leave(console, outcome, session.resume_command().filter(|_| secret.is_none()))
}

fn run(console: &mut Console, session: &mut CrackSession, secret: Option<Code>) -> Result {
    let rules = session.history().rules();
    let title = Styled::new(Tone::Strong, "Mastermind");
    console.say(title.plain(format_args!(
        ". The code is {rules}. The strategy is {}.",
        session.codebreaker()
    )))?;
    if secret.is_none() {
        console.say(
            "Think of a code. Answer each guess with its exact and non-exact pegs, like 1 2.",
        )?;
        console.say("Or type guess CODE, fix N, hint, undo, help or quit.")?;
    }
    console.say_all(view::clue_lines(session.history()))?;
    while !session.is_over() {
        if *session.phase() == Phase::Thinking {
            think(session)?;
        }
        announce(console, session)?;
        match (secret, session.phase()) {
            (Some(secret), Phase::Asking(guess)) => {
                let feedback = secret.score(guess);
                console.say_all(view::feedback_lines(feedback))?;
                session.answer(feedback).map_err(Failure::data)?;
            }
            _ => while !obey(console, session)? {},
        }
    }
    console.say("")?;
    console.say_all(view::crack_ending(session))
}

fn think(session: &mut CrackSession) -> Result {
    let started = std::time::Instant::now();
    let meter =
        Meter { label: "seconds of thought", total: None, done: &|| started.elapsed().as_secs() };
    let choice = meter.during(|| session.thought()(&interrupt::flag()));
    interrupt::check()?;
    session.propose(choice.map_err(Failure::data)?.play).map_err(Failure::data)
}

fn announce(console: &mut Console, session: &CrackSession) -> Result {
    let (history, rules) = (session.history(), session.history().rules());
    let clue_line = |&index: &usize| view::clue_line(rules, index, &history.clues()[index]);
    console.say("")?;
    match session.phase() {
        Phase::Asking(guess) => console.say(
            Styled::from(format_args!("Guess {}: ", history.clues().len() + 1))
                .then(view::code(rules, guess)),
        ),
        Phase::Conflict(indices) => {
            console.refuse(view::conflict(indices))?;
            console.say_all(indices.iter().map(clue_line))
        }
        Phase::Correcting(index) => console.say(clue_line(index)),
        _ => Ok(()),
    }
}

/// Asks for one line and carries it out. Returns whether the game has changed.
fn obey(console: &mut Console, session: &mut CrackSession) -> Result<bool> {
    let text = match session.phase() {
        Phase::Conflict(indices) => {
            console.ask("Number of the wrong clue:").map_err(|failure| match failure {
                Failure::Left => {
                    Failure::data(format_args!("the input ended, and {}", view::conflict(indices)))
                }
                other => other,
            })
        }
        Phase::Correcting(_) => console.ask("Right feedback (exact, non-exact):"),
        _ => console.ask("Feedback (exact, non-exact):"),
    }?;
    let is_sound = matches!(session.phase(), Phase::Asking(_));
    let change = match Word::of(&text) {
        Some(Word::Quit) => return Err(Failure::Left),
        Some(Word::Help) => return console.say_all(HELP).map(|()| false),
        Some(Word::Hint) if is_sound => {
            return mastermind::hint(console, session.history()).map(|()| false);
        }
        Some(Word::Review) if is_sound => {
            return mastermind::review(console, session.history()).map(|()| false);
        }
        Some(Word::Hint | Word::Review) => Err("correct the clue first, or type undo".into()),
        Some(Word::Redo) => Err("type the feedback again instead".into()),
        Some(Word::Undo) => session.undo(),
        None => session.enter(&text),
    };
    change.map_or_else(|refusal| console.refuse(refusal).map(|()| false), |()| Ok(true))
}
