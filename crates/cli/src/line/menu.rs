//! The menu at a prompt.

use std::error::Error;
use std::fmt::Display;

use ai::link4::{Difficulty, Opponent};
use core_board::{Variant, VariantGame};
use core_scoring::{Rules, RulesBuilder};
use play::explore::ExploreSession;
use play::puzzle::{PuzzleSession, Source};
use play::statistics::StatisticsSession;
use play::stored::Memory;
use play::stored::Settings;
use play::{Activity, Record};

use super::past;
use super::words::{Word, yes_or_no};
use crate::formats::board::parse_connect;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result};
use crate::system::machine::{random_seed, today};
use crate::system::memory;

const GAMES_LISTED: usize = 20;

const ENTRIES: [&str; 12] = [
    "  2  Mastermind",
    "  3  Let the computer crack your code",
    "  4  Link 4 on another board",
    "  5  Link 4 against another opponent",
    "  6  Puzzles",
    "  7  The analysis board",
    "  8  Past games",
    "  9  Statistics",
    "  d  Today's Mastermind code",
    "  t  Mastermind for two",
    "  r  Mastermind with other rules",
    "  q  Quit",
];

/// Asks until there is something to do. A choice of opponent, board or rules is kept for the next time.
pub fn choose(console: &mut Console, memory: &mut Memory) -> Result<Activity> {
    memory::print_troubles(memory);
    let (mut settings, seed) = (memory.settings().clone(), random_seed());
    console.say_all(
        memory.latest_unfinished().map(|record| format!("  c  Continue: {}", record.title())),
    )?;
    if let Record::Link4(record) = settings.link4(seed) {
        console.say(format_args!("  1  Link 4 {}", record.pairing()))?;
    }
    console.say_all(ENTRIES)?;
    loop {
        let stored = match console.ask("Which one?")?.to_ascii_lowercase().as_str() {
            "c" | "continue" => past::find(memory, None),
            "1" | "link4" | "link 4" => return Ok(Activity::Game(settings.link4(seed))),
            "2" | "mastermind" => return Ok(Activity::Game(settings.mastermind(seed))),
            "3" | "crack" => return Ok(Activity::Game(settings.crack(seed))),
            "d" | "daily" => return Ok(Activity::Game(settings.daily(today(), memory.records()))),
            "t" | "two" => return Ok(Activity::Game(settings.for_two())),
            "r" | "rules" => {
                settings.rules = choose_rules(console)?;
                memory.set_settings(settings.clone());
                return Ok(Activity::Game(settings.mastermind(seed)));
            }
            choice @ ("4" | "5") => {
                match choice {
                    "4" => settings.board = choose_board(console)?,
                    _ => settings.opponent = choose_opponent(console)?,
                }
                memory.set_settings(settings.clone());
                return Ok(Activity::Game(settings.link4(seed)));
            }
            "6" | "puzzles" => return choose_puzzles(console, memory).map(Activity::Puzzles),
            "7" | "explore" => {
                let game = VariantGame::new(settings.board);
                return Ok(Activity::Explore(ExploreSession::at_end(&game, seed)));
            }
            "8" | "history" if memory.records().len() == 0 => Err("no game is stored yet".into()),
            "8" | "history" => {
                console.say_all(past::list(memory, GAMES_LISTED))?;
                let number = ask_for(console, "Which game?", |text| {
                    text.parse().or(Err("type its number"))
                })?;
                past::find(memory, Some(number))
            }
            "9" | "stats" => {
                return Ok(Activity::Statistics(StatisticsSession::new(memory.records())));
            }
            "q" | "quit" => return Err(Failure::Left),
            _ => Err("type one of the numbers or letters, or q".into()),
        };
        match stored {
            Ok(record) if past::may_open(console, record)? => {
                return Ok(Activity::Game(record.clone()));
            }
            Ok(_) => {}
            Err(cause) => console.refuse(cause)?,
        }
    }
}

fn choose_board(console: &mut Console) -> Result<Variant> {
    let (width, height) =
        ask_for(console, "Which size? (columns by rows, 4x4 to 10x10)", Variant::parse_size)?;
    ask_for(console, "How many in a row? (3 to 6)", |text| {
        Variant::new(width, height, parse_connect(text)?).map_err(|error| error.to_string())
    })
}

fn choose_rules(console: &mut Console) -> Result<Rules> {
    type Change = fn(RulesBuilder, &str) -> std::result::Result<RulesBuilder, Box<dyn Error>>;
    fn number(text: &str) -> std::result::Result<usize, &'static str> {
        text.parse().or(Err("type a number"))
    }
    let questions: [(&str, Change); 4] = [
        ("How many pegs? (1 to 8)", |rules, text| Ok(rules.pegs(number(text)?))),
        ("Which colours? (1 to 10, or your own, like 123456 or red,green,blue)", |rules, text| {
            Ok(match number(text) {
                Ok(colors @ ..=10) if !text.starts_with('0') => rules.colors(colors),
                _ => rules.symbols(text.parse()?),
            })
        }),
        ("May a colour repeat? (y or n)", |rules, text| {
            Ok(rules.repeats(yes_or_no(text).ok_or("type y or n")?))
        }),
        ("How many guesses?", |rules, text| Ok(rules.guesses(number(text)?))),
    ];
    questions.into_iter().try_fold(Rules::default(), |rules, (question, change)| {
        ask_for(console, question, |text| {
            change(rules.change(), text).and_then(|rules| Ok(rules.build()?))
        })
    })
}

fn choose_opponent(console: &mut Console) -> Result<Option<Opponent>> {
    console.say_all(
        Settings::opponents().map(|opponent| format!("  {opponent:<12}{}", opponent.summary())),
    )?;
    console.say("  friend      two players at one keyboard")?;
    ask_for(console, "Which opponent? (a name, or a level from 1 to 10)", |text| match text {
        "friend" => Ok(None),
        _ if text.starts_with(char::is_numeric) => format!("level:{text}").parse().map(Some),
        _ => text.parse().map(Some),
    })
}

fn choose_puzzles(console: &mut Console, memory: &Memory) -> Result<PuzzleSession> {
    let prompt = "Which puzzles? (daily, mine for your own blunders, or a difficulty from 1 to 5)";
    let (source, difficulty) = ask_for(console, prompt, |text| match text {
        "daily" => Ok((Source::Daily(today()), PuzzleSession::DAILY)),
        "mine" => Ok((Source::Blunders, PuzzleSession::DAILY)),
        _ => text.parse::<Difficulty>().map(|chosen| (Source::Seed(random_seed()), chosen)),
    })?;
    Ok(PuzzleSession::new(source, difficulty, memory.records()))
}

fn ask_for<T, E: Display>(
    console: &mut Console,
    prompt: &str,
    parse: impl Fn(&str) -> std::result::Result<T, E>,
) -> Result<T> {
    loop {
        let text = console.ask(prompt)?.to_ascii_lowercase();
        match parse(&text) {
            _ if Word::of(&text) == Some(Word::Quit) => return Err(Failure::Left),
            Ok(answer) => return Ok(answer),
            Err(cause) => console.refuse(cause)?,
        }
    }
}
