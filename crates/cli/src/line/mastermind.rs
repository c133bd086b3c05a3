//! Breaking a code at a prompt, or setting one for another player.

use play::mastermind::{Ask, Command, Event, MastermindSession, Origin, words};
use play::text::{Styled, Tone, count};

use super::coach;
use super::words::{Word, yes_or_no};
use crate::system::failure::{Failure, Result};
use crate::system::machine::random_seed;

type Table<'a> = super::table::Table<'a, MastermindSession>;

const HELP: [&str; 7] = [
    "An exact peg is right and in the right place. A non-exact peg belongs elsewhere.",
    "No peg is counted twice, and you are not told which pegs they are.",
    "  hint     show the codes that still fit, and a good guess",
    "  undo     take back your last guess (redo makes it again)",
    "  review   judge the guesses so far",
    "  give up  end the game, and see the code",
    "  quit     leave, with a command that resumes this game",
];

pub fn run(table: &mut Table<'_>) -> Result {
    let rules = table.session.rules();
    let (guesses, example) = (count(rules.guesses(), "guess"), words::example(rules));
    let title = Styled::new(Tone::Strong, words::title(table.session.game()));
    table.console.say(title.plain(format_args!(". The code is {rules}. You have {guesses}.")))?;
    table.console.say_all(words::legend(rules))?;
    table.console.say(format_args!("Type a guess like {example}, or hint, undo, help or quit."))?;
    loop {
        while table.session.game().awaits_secret() {
            set_secret(table)?;
        }
        show_clues(table)?;
        while !table.session.is_over() {
            take_turn(table)?;
        }
        let game = table.session.game();
        table.console.say_all(words::ending(game))?;
        table.console.say_all(game.score().map(words::score))?;
        table.console.say_all(words::share(game))?;
        if !goes_on(table)? {
            return Ok(());
        }
        carry_out(table, Command::NextGame(random_seed()))?;
    }
}

/// Asks two people whether they swap, and one whether to review the game.
fn goes_on(table: &mut Table<'_>) -> Result<bool> {
    let is_for_two = table.session.game().score().is_some();
    if !is_for_two && table.session.history().clues().is_empty() {
        return Ok(false);
    }
    let question =
        if is_for_two { "Swap and go on? (y, n or review)" } else { "Review the game? (y or n)" };
    loop {
        let text = table.console.ask(question)?;
        match (Word::of(&text), yes_or_no(&text)) {
            (_, Some(true)) if is_for_two => return Ok(true),
            (Some(Word::Review), _) | (_, Some(true)) => {
                carry_out(table, Command::Coach(Ask::Review))?;
                if !is_for_two {
                    return Ok(false);
                }
            }
            (Some(Word::Quit), _) | (_, Some(false)) => return Ok(false),
            (Some(Word::Help), _) => table.console.say_all(HELP)?,
            _ => {
                table.console.refuse("the game is over and the code has been shown; type y or n")?
            }
        }
    }
}

/// No refusal repeats what was typed, since the other player can see it.
fn set_secret(table: &mut Table<'_>) -> Result {
    let (rules, score) = (table.session.rules(), table.session.game().score().unwrap_or_default());
    let text = table
        .console
        .ask_unseen(&format!("Player {}, type your code, which is not shown:", score.setter()))?;
    match (rules.parse_code(&text), Word::of(&text)) {
        (Ok(secret), _) => carry_out(table, Command::SetSecret(secret)),
        (_, Some(Word::Quit)) => Err(Failure::Left),
        _ => table.console.refuse(format_args!("that is not a code; a code is {rules}")),
    }
}

fn take_turn(table: &mut Table<'_>) -> Result {
    let (rules, number) = (table.session.rules(), table.session.history().clues().len() + 1);
    let prompt = match table.session.game().origin() {
        Origin::Player(score) => {
            format!("Player {}, guess {number} of {}:", score.breaker(), rules.guesses())
        }
        _ => format!("Guess {number} of {}:", rules.guesses()),
    };
    let text = table.console.ask(&prompt)?;
    // A script is neither warned nor teased: its next line is written already.
    let is_a_person = table.console.is_interactive();
    let command = match Word::unless_a_code(&text, rules) {
        Some(Word::Quit) => return Err(Failure::Left),
        Some(Word::Help) => {
            let example = words::example(rules);
            table
                .console
                .say(format_args!("Find the code: {rules}. Type a guess like {example}."))?;
            return table
                .console
                .say_all(HELP)
                .and_then(|()| table.console.say_all(Word::escape_help(rules)));
        }
        Some(Word::Hint) => Command::Coach(if is_a_person { Ask::HintStep } else { Ask::Hint }),
        Some(Word::Review) => Command::Coach(Ask::Review),
        Some(Word::Undo) => Command::Undo,
        Some(Word::Redo) => Command::Redo,
        None => match rules.parse_code(&text) {
            Ok(guess) if is_a_person => Command::Propose(guess),
            Ok(guess) => Command::Guess(guess),
            Err(_) if is_giving_up(&text) => Command::GiveUp,
            Err(error) => return table.console.refuse(error),
        },
    };
    carry_out(table, command)
}

fn is_giving_up(text: &str) -> bool {
    let word = text.to_ascii_lowercase().replace([' ', '-', '/'], "");
    ["giveup", "resign"].contains(&word.as_str())
}

fn carry_out(table: &mut Table<'_>, command: Command) -> Result {
    for event in table.order(command)? {
        match event {
            Event::Scored(feedback) => {
                table.console.say_all(words::feedback_lines(feedback))?;
                show_clues(table)?;
            }
            Event::Repeats(index) => table.console.say(words::repeat_warning(index))?,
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
