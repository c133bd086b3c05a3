//! The stored games at a prompt. They are numbered from 1, newest first.

use std::num::NonZeroUsize;

use play::Record;
use play::app::{Action, View};
use play::stored::Memory;
use play::text::{Styled, Tone, count};

use super::keywords::Keyword;
use super::prompt::Prompt;
use crate::system::clock;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result};

/// How many games the prompt lists. An older one can still be opened by its number.
const GAMES_LISTED: usize = 20;

/// Lists the latest games, and asks for one to open.
pub struct HistoryPrompt;

impl View for HistoryPrompt {}

impl Prompt for HistoryPrompt {
    fn enter(&mut self, console: &mut Console, memory: &Memory) -> Result {
        console.print_lines(list(memory, GAMES_LISTED))
    }

    fn take_turn(&mut self, console: &mut Console, memory: &Memory) -> Result<Option<Action>> {
        if memory.history().is_empty() {
            return Ok(Some(Action::Back));
        }
        let text = console.ask("Which game? (its number, or done)")?;
        if Keyword::parse(&text) == Some(Keyword::Quit) {
            return Err(Failure::Quit);
        }
        if text.eq_ignore_ascii_case("done") {
            return Ok(Some(Action::Back));
        }

        let game = match text.parse() {
            Ok(number) => find(memory, Some(number)),
            Err(_) => Err("type its number, or done".into()),
        };
        match game {
            Ok(game) => return Ok(Some(Action::open(game.clone()))),
            Err(cause) => console.print_warning(cause)?,
        }
        Ok(None)
    }
}

/// A line for each of the latest games, up to `limit` of them, with its number, date and title.
pub fn list(memory: &Memory, limit: usize) -> Vec<Styled> {
    let games = memory.history();
    if games.is_empty() {
        return vec!["No game is stored yet.".into()];
    }

    let mut lines = Vec::new();
    for (index, game) in games.into_iter().rev().take(limit).enumerate() {
        let line = Styled::new(Tone::Strong, format_args!("{:>4}  ", index + 1))
            .with(Tone::Faint, clock::date_and_time(game.updated))
            .plain(format_args!("  {}", game.record.title()));
        lines.push(line);
    }
    lines
}

/// The game with this `number` in the [`list`], or without a number the latest unfinished game. The
/// error says why there is none.
pub fn find(memory: &Memory, number: Option<NonZeroUsize>) -> std::result::Result<&Record, String> {
    let Some(number) = number else {
        return memory.latest_unfinished().ok_or("there is no unfinished game to continue".into());
    };
    let mut games = memory.records();
    let total = count(games.len(), "game");
    games
        .nth_back(number.get() - 1)
        .ok_or_else(|| format!("there is no game {number}; the history has {total}"))
}
