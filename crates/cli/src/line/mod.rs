//! The line interface: prompts on a terminal, and a readable transcript through a pipe.

mod coach;
mod crack;
mod link4;
mod mastermind;
mod menu;
mod table;
mod words;

use core_scoring::Code;
use play::Record;
use play::crack::{CrackRecord, CrackSession};
use play::link4::Link4Session;
use play::mastermind::MastermindSession;

pub use self::menu::choose;
pub use self::table::Searcher;
use self::table::Table;
use crate::system::console::Console;
use crate::system::failure::Result;

/// Plays the game in `record` until the player leaves.
pub fn play(console: &mut Console, searcher: Searcher, record: Record) -> Result {
    match record {
        Record::Link4(record) => {
            Table::new(console, searcher, Link4Session::new(record)).play(link4::run)
        }
        Record::Mastermind(record) => {
            Table::new(console, searcher, MastermindSession::new(record)).play(mastermind::run)
        }
        Record::Crack(record) => {
            Table::new(console, searcher, CrackSession::new(record)).play(crack::run)
        }
    }
}

/// Shows how the computer breaks `secret`, with nobody to ask.
pub fn demonstrate(
    console: &mut Console,
    searcher: Searcher,
    record: CrackRecord,
    secret: Code,
) -> Result {
    crack::run_against(&mut Table::new(console, searcher, CrackSession::new(record)), secret)
}
