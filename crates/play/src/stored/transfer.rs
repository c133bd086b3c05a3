//! Taking games and settings from one store to another, as the texts that a store holds.

use std::fmt;

use serde_json::value::RawValue;

use super::envelope::StoredError;
use super::game::StoredGame;
use super::memory::Memory;
use super::settings::Settings;
use crate::text::count;

/// What an import has done. It is shown as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// The games that were added, or brought up to date.
    pub added: usize,
    /// The games that were there already, or have gone on since.
    pub known: usize,
    /// Whether the settings were replaced.
    pub has_settings: bool,
}

/// Why nothing was imported.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ImportError {
    /// The text is empty.
    #[error("it has no games and no settings")]
    Empty,
    /// The record that starts on this line cannot be used, for this reason.
    #[error("line {0}: {1}")]
    Record(usize, StoredError),
}

impl Memory {
    /// The most that a front end should read for an import.
    pub const MAX_IMPORT_BYTES: usize = 64 << 20;

    /// The settings and the history, a record to a line.
    pub fn export(&self) -> String {
        self.export_of(self.history())
    }

    /// As much of the [`Memory::export`] as is at risk, if the store has refused anything.
    pub fn export_refused(&self) -> Option<String> {
        self.refused().map(|games| self.export_of(games))
    }

    fn export_of(&self, games: Vec<&StoredGame>) -> String {
        let games = games.into_iter().map(StoredGame::to_json);
        std::iter::once(self.settings().to_json()).chain(games).collect()
    }

    /// Adds and stores the games in `text` that are new, and takes any settings. It is an export,
    /// or any records one after another.
    ///
    /// # Errors
    /// If it has no record, or one that is damaged or newer. Nothing has then changed.
    pub fn import(&mut self, text: &str) -> Result<Imported, ImportError> {
        let (mut games, settings) = records(text.trim_start_matches('\u{feff}'))?;
        games.retain(|game| !game.record.is_blank());
        let (offered, added) = (games.len(), self.adopt(games));
        let imported = Imported { added, known: offered - added, has_settings: settings.is_some() };
        settings.into_iter().for_each(|settings| self.set_settings(settings));
        Ok(imported)
    }
}

fn records(text: &str) -> Result<(Vec<StoredGame>, Option<Settings>), ImportError> {
    let (mut games, mut settings) = (Vec::new(), None);
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    loop {
        let start = text.len() - text[values.byte_offset()..].trim_start().len();
        let refuse = |error| ImportError::Record(1 + text[..start].matches('\n').count(), error);
        let Some(value) = values.next() else { break };
        let json = value.map_err(|_| refuse(StoredError::damaged("it is not JSON")))?.get();
        if Settings::is_format_of(json) {
            settings = Some(Settings::from_json(json).map_err(refuse)?);
        } else {
            games.push(StoredGame::from_json(json).map_err(refuse)?);
        }
    }
    if games.is_empty() && settings.is_none() {
        Err(ImportError::Empty)
    } else {
        Ok((games, settings))
    }
}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let settings = if self.has_settings { " and the settings" } else { "" };
        write!(f, "Imported {}{settings}", count(self.added, "game"))?;
        match self.known {
            0 => f.write_str("."),
            known => write!(
                f,
                "; {} here already.",
                if known == 1 { "1 was".into() } else { format!("{known} were") }
            ),
        }
    }
}
