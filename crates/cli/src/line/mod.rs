//! The line interface: prompts on a terminal, and a readable transcript through a pipe.

mod coach;
mod crack;
mod explore;
mod link4;
mod mastermind;
mod menu;
pub mod past;
mod position;
mod puzzle;
mod table;
mod words;

use core_scoring::Code;
use play::crack::{CrackRecord, CrackSession};
use play::link4::Link4Session;
use play::mastermind::MastermindSession;
use play::stored::Memory;
use play::{Activity, Record, statistics};

pub use self::table::Searcher;
use self::table::Table;
use crate::system::console::Console;
use crate::system::failure::Result;
use crate::system::memory;

/// Runs `activity`, or else one from the menu, until the player leaves.
pub fn run(
    console: &mut Console,
    searcher: &mut Searcher,
    memory: &mut Memory,
    activity: Option<Activity>,
) -> Result {
    let Some(activity) = activity else {
        loop {
            let chosen = menu::choose(console, memory)?;
            let is_only_a_look = matches!(chosen, Activity::Statistics(_));
            run(console, searcher, memory, Some(chosen))?;
            if !is_only_a_look {
                return Ok(());
            }
        }
    };
    match activity {
        Activity::Game(Record::Link4(record)) => {
            Table::new(console, searcher, memory, Link4Session::new(record)).play(link4::run)
        }
        Activity::Game(Record::Mastermind(record)) => {
            Table::new(console, searcher, memory, MastermindSession::new(record))
                .play(mastermind::run)
        }
        Activity::Game(Record::Crack(record)) => {
            Table::new(console, searcher, memory, CrackSession::new(record)).play(crack::run)
        }
        Activity::Explore(session) => {
            Table::new(console, searcher, memory, session).play(explore::run)
        }
        Activity::Puzzles(session) => {
            Table::new(console, searcher, memory, session).play(puzzle::run)
        }
        Activity::Statistics(session) => {
            console.say_all(statistics::words::report(&searcher.settle(session)?))
        }
    }
}

/// Shows how the computer breaks `secret`, with nobody to ask.
pub fn demonstrate(
    console: &mut Console,
    searcher: &mut Searcher,
    record: CrackRecord,
    secret: Code,
) -> Result {
    crack::run_against(
        &mut Table::new(console, searcher, &mut memory::unstored(), CrackSession::new(record)),
        secret,
    )
}
