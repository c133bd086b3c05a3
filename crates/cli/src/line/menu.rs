//! The menu at a prompt.

use play::app::{Action, MenuItem, View};
use play::stored::Memory;
use play::text::{Styled, Tone};

use super::keywords::Keyword;
use super::prompt::Prompt;
use super::settings;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result};

/// Lists the menu's items, and asks for one. The settings are a second page.
#[derive(Default)]
pub struct MenuPrompt {
    is_in_settings: bool,
}

impl View for MenuPrompt {}

impl Prompt for MenuPrompt {
    fn enter(&mut self, console: &mut Console, memory: &Memory) -> Result {
        list_items(console, memory)
    }

    fn take_turn(&mut self, console: &mut Console, memory: &Memory) -> Result<Option<Action>> {
        if self.is_in_settings {
            if let Some(changed) = settings::ask_for_change(console, memory.settings())? {
                return Ok(Some(Action::ChangeSettings(changed)));
            }
            self.is_in_settings = false;
            list_items(console, memory)?;
        }

        let text = console.ask("Which one?")?.to_ascii_lowercase();
        if let Some(item) =
            MenuItem::offered(memory).into_iter().find(|&item| is_key_or_name(&text, item))
        {
            return Ok(Some(Action::Choose(item)));
        }
        match (text.as_str(), Keyword::parse(&text)) {
            ("s" | "settings", _) => self.is_in_settings = true,
            (_, Some(Keyword::Help)) => describe_items(console, memory)?,
            (_, Some(Keyword::Quit)) => return Err(Failure::Quit),
            _ => console.print_warning("type one of the numbers or letters, or help")?,
        }
        Ok(None)
    }
}

fn list_items(console: &mut Console, memory: &Memory) -> Result {
    for item in MenuItem::offered(memory) {
        let mut line = Styled::from(format_args!("  {}  {}", item.key(), item.name()));
        if let Some(summary) = item.summary(memory) {
            line = line.with(Tone::Faint, format_args!(" ({summary})"));
        }
        if let Some(news) = item.news(memory) {
            line = line.plain("  ").then(news);
        }
        console.print_line(line)?;
    }
    console.print_lines(["  s  Settings", "  q  Quit"])
}

fn describe_items(console: &mut Console, memory: &Memory) -> Result {
    for item in MenuItem::offered(memory) {
        let name = Styled::new(Tone::Strong, format_args!("  {}  {}: ", item.key(), item.name()));
        console.print_line(name.plain(item.description(memory.settings())))?;
    }
    Ok(())
}

/// Whether `text` is the key of `item`, or its name with or without the spaces.
fn is_key_or_name(text: &str, item: MenuItem) -> bool {
    let text = text.replace(' ', "");
    text == item.key().to_string() || text.eq_ignore_ascii_case(&item.name().replace(' ', ""))
}
