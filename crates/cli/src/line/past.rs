//! The stored games at a prompt.

use std::num::NonZeroUsize;

use play::Record;
use play::stored::Memory;
use play::text::{Styled, Tone, count};

use super::words::{Word, yes_or_no};
use crate::system::console::Console;
use crate::system::failure::{Failure, Result};
use crate::system::machine;

/// The latest games, `most` of them, with their numbers.
pub fn list(memory: &Memory, most: usize) -> Vec<Styled> {
    let games = (1..).zip(memory.history().into_iter().rev()).take(most);
    let lines: Vec<_> = games
        .map(|(number, game): (usize, _)| {
            Styled::new(Tone::Strong, format_args!("{number:>4}  "))
                .with(Tone::Faint, machine::date_and_time(game.updated))
                .plain(format_args!("  {}", game.record.title()))
        })
        .collect();
    if lines.is_empty() { vec!["No game is stored yet.".into()] } else { lines }
}

/// The game with this `number` in the [`list`], or else the latest unfinished one.
pub fn find(memory: &Memory, number: Option<NonZeroUsize>) -> std::result::Result<&Record, String> {
    let Some(number) = number else {
        return memory.latest_unfinished().ok_or("there is no unfinished game to continue".into());
    };
    let missing = || {
        format!(
            "there is no game {number}; the history has {}",
            count(memory.records().len(), "game")
        )
    };
    memory.records().nth_back(number.get() - 1).ok_or_else(missing)
}

/// Asks first if `record` would start an outside program, since anything may have written its file.
pub fn may_open(console: &mut Console, record: &Record) -> Result<bool> {
    let Some(program) = record.outside_program() else { return Ok(true) };
    console.say(format_args!("This game is against an outside program: {program}"))?;
    let answer = console.ask("Run it? (y or n)")?;
    match Word::of(&answer) {
        Some(Word::Quit) => Err(Failure::Left),
        _ => Ok(yes_or_no(&answer) == Some(true)),
    }
}
