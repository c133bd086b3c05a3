//! Mastermind at a prompt: breaking a code, or setting one for another player.

use core_scoring::{Color, Rules};
use play::mastermind::{Ask, Command, Event, MastermindSession, Origin, parse_guess, words};
use play::text::{Styled, Tone, count};

use super::coach::{print_advice, print_page, read_page_request, split_command};
use super::dialogue::{Dialogue, Reply};
use super::keywords::{Keyword, yes_or_no};
use crate::system::console::Console;
use crate::system::failure::{Failure, Result};
use crate::system::machine::random_seed;

const HELP: [&str; 11] = [
    "An exact peg is right and in the right place. A non-exact peg belongs elsewhere.",
    "No peg is counted twice, and you are not told which pegs they are.",
    "A star fills the rest of a guess with its last colour, so RY* is RYYY.",
    "  hint     count the codes that fit; again for a deduction, then a good guess",
    "  codes    list all the codes that still fit",
    "  explain  show how the best guess splits them (or: explain GUESS)",
    "  cross    cross out colours as notes, or restore them (like: cross R Y)",
    "  undo     take back your last guess (redo makes it again)",
    "  review   judge the guesses so far",
    "  give up  end the game, and see the code",
    "  quit     leave, with a command that resumes this game",
];

/// Remembers what has been printed of the current game, so that each part is printed once.
#[derive(Default)]
pub struct MastermindDialogue {
    /// Whether the clues that the game started with have been printed.
    has_shown_start: bool,
    has_shown_ending: bool,
}

impl Dialogue for MastermindDialogue {
    type Session = MastermindSession;

    fn introduce(&mut self, console: &mut Console, session: &MastermindSession) -> Result {
        let rules = session.rules();
        let guesses = count(rules.guesses(), "guess");
        let title = Styled::new(Tone::Strong, words::title(session.game()));
        console
            .print_line(title.plain(format_args!(". The code is {rules}. You have {guesses}.")))?;
        if let Some(legend) = words::legend(rules) {
            console.print_line(legend)?;
        }
        if rules.is_hard() {
            console.print_line(words::HARD_MODE)?;
        }
        let example = words::example(rules);
        console
            .print_line(format_args!("Type a guess like {example}, or hint, undo, help or quit."))
    }

    fn resume(&mut self) {
        *self = Self::default();
    }

    fn tell(
        &mut self,
        console: &mut Console,
        session: &MastermindSession,
        events: Vec<Event>,
    ) -> Result {
        for event in events {
            match event {
                Event::Scored(feedback) => {
                    console.print_lines(words::feedback_lines(feedback))?;
                    print_clues(console, session)?;
                }
                Event::Repeats(index) => console.print_line(words::repeat_warning(index))?,
                Event::TakenBack(_) => {
                    console.print_line("The last guess is taken back.")?;
                    print_clues(console, session)?;
                }
                Event::Advised(advice) => {
                    print_advice(console, session.coach(), advice, session.rules())?;
                }
                Event::PageReady => print_page(console, session.coach(), session.rules())?,
                Event::NotesChanged => {
                    console.print_line(words::notes(session.rules(), session.crossed_out()))?;
                }
                Event::SetAside(_) => *self = Self::default(),
                _ => {}
            }
        }

        if !self.has_shown_start && !session.game().awaits_secret() {
            self.has_shown_start = true;
            print_clues(console, session)?;
        }
        if !self.has_shown_ending && session.is_over() {
            self.has_shown_ending = true;
            print_ending(console, session)?;
        }
        Ok(())
    }

    fn ask(
        &mut self,
        console: &mut Console,
        session: &MastermindSession,
    ) -> Result<Reply<Command>> {
        if session.game().awaits_secret() {
            ask_for_secret(console, session)
        } else if session.is_over() {
            ask_what_follows(console, session)
        } else {
            ask_for_guess(console, session)
        }
    }
}

/// Asks for the secret without showing it. A refusal never repeats what was typed, since the other
/// player can see the screen.
fn ask_for_secret(console: &mut Console, session: &MastermindSession) -> Result<Reply<Command>> {
    let rules = session.rules();
    let setter = session.game().score().unwrap_or_default().setter();
    let text =
        console.ask_hidden(&format!("Player {setter}, type your code, which is not shown:"))?;
    match rules.parse_code(&text) {
        Ok(secret) => Ok(Reply::Command(Command::SetSecret(secret))),
        Err(_) if Keyword::parse(&text) == Some(Keyword::Quit) => Err(Failure::Quit),
        Err(_) => Ok(Reply::Refused(format!("that is not a code; a code is {rules}"))),
    }
}

fn ask_for_guess(console: &mut Console, session: &MastermindSession) -> Result<Reply<Command>> {
    let rules = session.rules();
    let number = session.history().clues().len() + 1;
    let question = match session.game().origin() {
        Origin::Player(score) => {
            format!("Player {}, guess {number} of {}:", score.breaker(), rules.guesses())
        }
        _ => format!("Guess {number} of {}:", rules.guesses()),
    };
    let text = console.ask(&question)?;

    if let Some(request) = read_page_request(&text, rules) {
        return Ok(Reply::parsed(request.map(Command::Coach)));
    }
    if let Some((word, colors)) = split_command(&text, rules)
        && word == "cross"
    {
        return Ok(Reply::parsed(parse_colors(rules, colors).map(Command::CrossOut)));
    }

    // A script cannot react to what is printed. So it gets the whole hint at once, and no warning
    // about a repeated guess.
    let is_script = !console.is_interactive();
    let command = match Keyword::parse_unless_code(&text, rules) {
        Some(Keyword::Quit) => return Err(Failure::Quit),
        Some(Keyword::Help) => {
            let example = words::example(rules);
            console
                .print_line(format_args!("Find the code: {rules}. Type a guess like {example}."))?;
            console.print_lines(HELP.into_iter().chain(Keyword::slash_help(rules)))?;
            return Ok(Reply::Handled);
        }
        Some(Keyword::Hint) if is_script => Command::Coach(Ask::Hint),
        Some(Keyword::Hint) => Command::Coach(Ask::HintStep),
        Some(Keyword::Review) => Command::Coach(Ask::Review),
        Some(Keyword::Undo) => Command::Undo,
        Some(Keyword::Redo) => Command::Redo,
        None => match parse_guess(rules, &text) {
            Ok(guess) if is_script => Command::Guess(guess),
            Ok(guess) => Command::Propose(guess),
            Err(_) if is_giving_up(&text) => Command::GiveUp,
            Err(error) => return Ok(Reply::Refused(error.to_string())),
        },
    };
    Ok(Reply::Command(command))
}

/// Reads any number of colours, written as the pegs of a code are.
fn parse_colors(rules: Rules, text: &str) -> std::result::Result<Vec<Color>, String> {
    let with_pegs = |pegs: usize| rules.change().repeats(true).pegs(pegs).build().ok();
    let code = (1..=Rules::MAX_PEGS).find_map(|pegs| with_pegs(pegs)?.parse_code(text).ok());
    match code {
        Some(code) => Ok(code.pegs().to_vec()),
        None => {
            let example = rules.symbol(rules.colors()[0]);
            Err(format!("say what to cross out, like cross {example}; the code is {rules}"))
        }
    }
}

fn is_giving_up(text: &str) -> bool {
    let word = text.to_ascii_lowercase().replace([' ', '-', '/'], "");
    word == "giveup" || word == "resign"
}

/// After a game, two people are asked whether they swap and go on. A single player is offered the
/// review, and is done after it.
fn ask_what_follows(console: &mut Console, session: &MastermindSession) -> Result<Reply<Command>> {
    let is_for_two = session.game().score().is_some();
    let has_review_to_offer =
        !session.history().clues().is_empty() && !session.coach().review().is_on();
    if !is_for_two && !has_review_to_offer {
        return Ok(Reply::BACK);
    }

    let question =
        if is_for_two { "Swap and go on? (y, n or review)" } else { "Review the game? (y or n)" };
    let text = console.ask(question)?;
    Ok(match (Keyword::parse(&text), yes_or_no(&text)) {
        (_, Some(true)) if is_for_two => Reply::Command(Command::NextGame(random_seed())),
        (_, Some(true)) | (Some(Keyword::Review), _) => Reply::Command(Command::Coach(Ask::Review)),
        (_, Some(false)) => Reply::BACK,
        (Some(Keyword::Quit), _) => return Err(Failure::Quit),
        (Some(Keyword::Help), _) => {
            console.print_lines(HELP)?;
            Reply::Handled
        }
        _ => Reply::Refused("the game is over and the code has been shown; type y or n".into()),
    })
}

fn print_clues(console: &mut Console, session: &MastermindSession) -> Result {
    console.print_line("")?;
    if !session.history().clues().is_empty() {
        console.print_lines(words::clue_lines(session.history()))?;
        if !session.crossed_out().is_empty() && !session.is_over() {
            console.print_line(words::notes(session.rules(), session.crossed_out()))?;
        }
        console.print_line("")?;
    }
    Ok(())
}

fn print_ending(console: &mut Console, session: &MastermindSession) -> Result {
    let game = session.game();
    if let Some(ending) = words::ending(game) {
        console.print_line(ending)?;
    }
    if let Some(score) = game.score() {
        console.print_line(words::score(score))?;
    }
    console.print_lines(session.share())
}
