//! Asking which game to play.

use ai::mastermind::Codebreaker;
use core_board::Game;
use core_scoring::Rules;
use play::Record;
use play::crack::CrackRecord;
use play::link4::{Computer, Link4Record};
use play::mastermind::MastermindRecord;

use crate::system::console::Console;
use crate::system::failure::{Failure, Result};
use crate::system::machine::random_seed;

/// A new game with the default rules.
pub fn choose(console: &mut Console) -> Result<Record> {
    console.say_all(["  1  Link 4", "  2  Mastermind", "  3  Let the computer crack your code"])?;
    let (rules, seed) = (Rules::default(), random_seed());
    loop {
        return Ok(
            match console.ask("Which game? (1, 2, 3 or quit)")?.to_ascii_lowercase().as_str() {
                "1" | "link4" | "link 4" => Record::Link4(Link4Record::new(
                    Some(Computer::default()),
                    Game::default(),
                    seed,
                )),
                "2" | "mastermind" => Record::Mastermind(MastermindRecord::from_seed(rules, seed)),
                "3" | "crack" => {
                    Record::Crack(CrackRecord::new(rules, Codebreaker::best_for(rules), seed))
                }
                "q" | "quit" => return Err(Failure::Left),
                _ => {
                    console.refuse("type 1, 2, 3 or quit")?;
                    continue;
                }
            },
        );
    }
}
