//! The stored games and analyses at a prompt. They are numbered from 1, newest first.

use play::app::{Action, View};
use play::stored::{HistoryItem, Memory};
use play::text::{Styled, Tone};

use super::keywords::{Keyword, split_first_word, yes_or_no};
use super::prompt::Prompt;
use crate::formats::game_reference::GameReference;
use crate::system::clock;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result};

/// How many games the prompt lists. An older one can still be opened by its number.
const GAMES_LISTED: usize = 20;

/// Lists the latest games, and asks for one to open or to delete.
#[derive(Default)]
pub struct HistoryPrompt {
    /// Whether a game has been deleted since the list was printed, which changes the numbers.
    is_list_outdated: bool,
}

impl View for HistoryPrompt {}

impl Prompt for HistoryPrompt {
    fn enter(&mut self, console: &mut Console, memory: &Memory) -> Result {
        self.is_list_outdated = false;
        console.print_lines(list(&memory.items(), GAMES_LISTED))
    }

    fn take_turn(&mut self, console: &mut Console, memory: &Memory) -> Result<Option<Action>> {
        if self.is_list_outdated {
            self.enter(console, memory)?;
        }
        if memory.items().is_empty() {
            return Ok(Some(Action::Back));
        }
        let text = console.ask("Which game? (its number, forget NUMBER, or done)")?;
        if Keyword::parse(&text) == Some(Keyword::Quit) {
            return Err(Failure::Quit);
        }

        let (word, rest) = split_first_word(&text);
        if word == "done" {
            return Ok(Some(Action::Back));
        }
        let wants_to_delete = matches!(word.as_str(), "forget" | "delete");
        let number = if wants_to_delete { rest } else { &text };
        let item = match number.parse::<GameReference>() {
            Ok(reference) => reference.find(memory),
            Err(_) => Err("type its number, forget and its number, or done".into()),
        };
        match item {
            Ok(item) if wants_to_delete => self.ask_to_delete(console, &item),
            Ok(item) => Ok(Some(Action::open(item.slot))),
            Err(cause) => {
                console.print_warning(cause)?;
                Ok(None)
            }
        }
    }
}

impl HistoryPrompt {
    fn ask_to_delete(
        &mut self,
        console: &mut Console,
        item: &HistoryItem<'_>,
    ) -> Result<Option<Action>> {
        console.print_line(item.title())?;
        let answer = console.ask("Delete it for good? (y or n)")?;
        if Keyword::parse(&answer) == Some(Keyword::Quit) {
            return Err(Failure::Quit);
        }
        if yes_or_no(&answer) != Some(true) {
            return Ok(None);
        }
        self.is_list_outdated = true;
        Ok(Some(Action::Forget(item.slot)))
    }
}

/// A line for each of the latest `items`, up to `limit` of them, with its number, date and title.
pub fn list(items: &[HistoryItem<'_>], limit: usize) -> Vec<Styled> {
    if items.is_empty() {
        return vec!["No game is stored yet.".into()];
    }

    let mut lines = Vec::new();
    for (index, item) in items.iter().rev().take(limit).enumerate() {
        let line = Styled::new(Tone::Strong, format_args!("{:>4}  ", index + 1))
            .with(Tone::Faint, clock::date_and_time(item.updated))
            .plain(format_args!("  {}", item.title()));
        lines.push(line);
    }
    lines
}
