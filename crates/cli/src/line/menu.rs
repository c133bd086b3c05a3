//! Asking which game to play.

use ai::mastermind::Codebreaker;
use core_board::{Variant, VariantGame};
use core_scoring::Rules;
use play::Record;
use play::crack::CrackRecord;
use play::link4::{Computer, Link4Record};
use play::mastermind::MastermindRecord;

use super::words::Word;
use crate::formats::board::parse_connect;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result};
use crate::system::machine::random_seed;

/// A new game, with the default rules or on a board of choice.
pub fn choose(console: &mut Console) -> Result<Record> {
    console.say_all([
        "  1  Link 4",
        "  2  Mastermind",
        "  3  Let the computer crack your code",
        "  4  Link 4 on another board",
    ])?;
    let (rules, seed) = (Rules::default(), random_seed());
    let link4 = |variant| {
        Record::Link4(Link4Record::new(Some(Computer::default()), VariantGame::new(variant), seed))
    };
    loop {
        return Ok(
            match console.ask("Which game? (1, 2, 3, 4 or quit)")?.to_ascii_lowercase().as_str() {
                "1" | "link4" | "link 4" => link4(Variant::STANDARD),
                "4" => link4(choose_board(console)?),
                "2" | "mastermind" => Record::Mastermind(MastermindRecord::from_seed(rules, seed)),
                "3" | "crack" => {
                    Record::Crack(CrackRecord::new(rules, Codebreaker::best_for(rules), seed))
                }
                "q" | "quit" => return Err(Failure::Left),
                _ => {
                    console.refuse("type 1, 2, 3, 4 or quit")?;
                    continue;
                }
            },
        );
    }
}

fn choose_board(console: &mut Console) -> Result<Variant> {
    let (width, height) =
        ask_for(console, "Which size? (columns by rows, 4x4 to 10x10)", Variant::parse_size)?;
    ask_for(console, "How many in a row? (3 to 6)", |text| {
        Variant::new(width, height, parse_connect(text)?).map_err(|error| error.to_string())
    })
}

fn ask_for<T, E: std::fmt::Display>(
    console: &mut Console,
    prompt: &str,
    parse: impl Fn(&str) -> std::result::Result<T, E>,
) -> Result<T> {
    loop {
        let text = console.ask(prompt)?;
        match parse(&text) {
            Ok(answer) => return Ok(answer),
            Err(_) if Word::of(&text) == Some(Word::Quit) => return Err(Failure::Left),
            Err(cause) => console.refuse(cause)?,
        }
    }
}
