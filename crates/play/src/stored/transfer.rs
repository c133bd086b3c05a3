//! Export and import, which take games and settings from one store to another.
//!
//! An export is a text with one JSON object on each line: first the settings, and then each game.
//! The objects are the same as in a store, so a single stored file can be imported too.

use std::fmt;

use serde_json::value::RawValue;

use super::envelope::StoredError;
use super::game::StoredGame;
use super::memory::Memory;
use super::settings::Settings;
use crate::text::count;

/// Some editors put this character at the start of a file that they save.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// What an import has done. It is displayed as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// The number of games that were added, or brought up to date.
    pub added: usize,
    /// The number of games that were there already, in the same or a later state.
    pub known: usize,
    /// Whether the settings were replaced.
    pub has_settings: bool,
}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let settings = if self.has_settings { " and the settings" } else { "" };
        write!(f, "Imported {}{settings}", count(self.added, "game"))?;
        match self.known {
            0 => f.write_str("."),
            1 => f.write_str("; 1 was here already."),
            known => write!(f, "; {known} were here already."),
        }
    }
}

/// The reason why nothing was imported.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ImportError {
    /// The text is empty.
    #[error("it has no games and no settings")]
    Empty,
    /// The JSON object that starts on this line (from 1) cannot be used, for this reason.
    #[error("line {0}: {1}")]
    Record(usize, StoredError),
}

impl Memory {
    /// The most bytes that a front end should read for an import.
    pub const MAX_IMPORT_BYTES: usize = 64 << 20;

    /// Returns the settings and all games of the history, with one JSON object on each line.
    pub fn export(&self) -> String {
        self.export_with_games(&self.history())
    }

    /// Returns an export of the settings and of the games that the store failed to write, so that
    /// the player can rescue them. It is `None` if everything has been written.
    pub fn export_refused(&self) -> Option<String> {
        let games = self.unsaved_games();
        if games.is_empty() && !self.has_unsaved_settings() {
            return None;
        }
        Some(self.export_with_games(&games))
    }

    fn export_with_games(&self, games: &[&StoredGame]) -> String {
        let mut text = self.settings().to_json();
        for game in games {
            text += &game.to_json();
        }
        text
    }

    /// Adds and stores the games in `text` that are new here, and takes over any settings in it.
    ///
    /// The text is an export, or any stored JSON objects one after another.
    ///
    /// # Errors
    /// If it has no object, or one that is damaged or of a newer version. Nothing has then changed.
    pub fn import(&mut self, text: &str) -> Result<Imported, ImportError> {
        let ParsedExport { mut games, settings } = ParsedExport::parse(text)?;
        games.retain(|game| !game.record.is_blank());

        let offered = games.len();
        let added = self.merge(games);

        let has_settings = settings.is_some();
        if let Some(settings) = settings {
            self.set_settings(settings);
        }
        Ok(Imported { added, known: offered - added, has_settings })
    }
}

/// The contents of a text that is being imported.
#[derive(Default)]
struct ParsedExport {
    games: Vec<StoredGame>,
    /// The last settings in the text, if it has any.
    settings: Option<Settings>,
}

impl ParsedExport {
    fn parse(text: &str) -> Result<Self, ImportError> {
        let text = text.trim_start_matches(BYTE_ORDER_MARK);
        let mut export = Self::default();
        let mut values = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
        loop {
            let offset = values.byte_offset();
            let added = match values.next() {
                Some(Ok(value)) => export.add(value.get()),
                Some(Err(_)) => Err(StoredError::damaged("it is not JSON")),
                None => break,
            };
            if let Err(error) = added {
                return Err(ImportError::Record(line_of_next_value(text, offset), error));
            }
        }

        if export.games.is_empty() && export.settings.is_none() {
            return Err(ImportError::Empty);
        }
        Ok(export)
    }

    /// Reads one JSON value, as settings or as a game.
    fn add(&mut self, json: &str) -> Result<(), StoredError> {
        if Settings::is_format_of(json) {
            self.settings = Some(Settings::from_json(json)?);
        } else {
            self.games.push(StoredGame::from_json(json)?);
        }
        Ok(())
    }
}

/// Returns the number, from 1, of the line on which `text` goes on after `offset` and any white
/// space.
fn line_of_next_value(text: &str, offset: usize) -> usize {
    let start = text.len() - text[offset..].trim_start().len();
    1 + text[..start].matches('\n').count()
}
