//! Breaking a code at a prompt.

use play::mastermind::{Ask, Command, Event, MastermindSession, words};
use play::text::{Styled, Tone, count};

use super::coach;
use super::words::{Word, yes_or_no};
use crate::system::failure::{Failure, Result};

type Table<'a> = super::table::Table<'a, MastermindSession>;

const HELP: [&str; 6] = [
    "An exact peg is right and in the right place. A non-exact peg belongs elsewhere.",
    "No peg is counted twice, and you are not told which pegs they are.",
    "  hint     show the codes that still fit, and a good guess",
    "  undo     take back your last guess (redo makes it again)",
    "  review   judge the guesses so far",
    "  quit     leave, with a command that resumes this game",
];

pub fn run(table: &mut Table<'_>) -> Result {
    let rules = table.session.rules();
    let (guesses, example) = (count(rules.guesses(), "guess"), words::example(rules));
    let title = Styled::new(Tone::Strong, "Mastermind");
    table.console.say(title.plain(format_args!(". The code is {rules}. You have {guesses}.")))?;
    table.console.say(format_args!("Type a guess like {example}, or hint, undo, help or quit."))?;
    show_clues(table)?;
    while !table.session.is_over() {
        take_turn(table)?;
    }
    table.console.say_all(words::ending(table.session.game()))?;
    loop {
        let text = table.console.ask("Review the game? (y or n)")?;
        match (Word::of(&text), yes_or_no(&text)) {
            (Some(Word::Review), _) | (_, Some(true)) => {
                return carry_out(table, Command::Coach(Ask::Review));
            }
            (Some(Word::Quit), _) | (_, Some(false)) => return Ok(()),
            (Some(Word::Help), _) => table.console.say_all(HELP)?,
            _ => {
                table.console.refuse("the game is over and the code has been shown; type y or n")?
            }
        }
    }
}

fn take_turn(table: &mut Table<'_>) -> Result {
    let (rules, number) = (table.session.rules(), table.session.history().clues().len() + 1);
    let text = table.console.ask(&format!("Guess {number} of {}:", rules.guesses()))?;
    let command = match Word::of(&text) {
        Some(Word::Quit) => return Err(Failure::Left),
        Some(Word::Help) => {
            let example = words::example(rules);
            table
                .console
                .say(format_args!("Find the code: {rules}. Type a guess like {example}."))?;
            return table.console.say_all(HELP);
        }
        Some(Word::Hint) => Command::Coach(Ask::Hint),
        Some(Word::Review) => Command::Coach(Ask::Review),
        Some(Word::Undo) => Command::Undo,
        Some(Word::Redo) => Command::Redo,
        None => match rules.parse_code(&text) {
            Ok(guess) => Command::Guess(guess),
            Err(error) => return table.console.refuse(error),
        },
    };
    carry_out(table, command)
}

fn carry_out(table: &mut Table<'_>, command: Command) -> Result {
    for event in table.order(command)? {
        match event {
            Event::Scored(feedback) => {
                table.console.say_all(words::feedback_lines(feedback))?;
                show_clues(table)?;
            }
            Event::TakenBack(_) => {
                table.console.say("The last guess is taken back.")?;
                show_clues(table)?;
            }
            Event::Advised(advice) => {
                table.console.say_all(coach::lines(
                    table.session.coach(),
                    advice,
                    table.session.rules(),
                ))?;
            }
            _ => {}
        }
    }
    Ok(())
}

fn show_clues(Table { console, session, .. }: &mut Table<'_>) -> Result {
    console.say("")?;
    console.say_all(words::clue_lines(session.history()))?;
    console.say_all(session.history().clues().first().map(|_| ""))
}
