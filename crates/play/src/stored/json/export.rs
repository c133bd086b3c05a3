//! Reads the text of an export.
//!
//! An export has one JSON object on each line: the settings, each entry, and each strategy tree.
//! The objects are the same as in a storage, so single stored files can be imported too.

use std::collections::HashMap;

use ai::mastermind::Tree;
use serde_json::value::RawValue;

use super::envelope::{self, StoredError};
use super::screen;
use super::tree::{self, TreeText};
use crate::stored::dated_settings::DatedSettings;
use crate::stored::entry::Entry;
use crate::stored::id::GameId;
use crate::stored::settings;

/// Some editors put this character at the start of a file that they save.
const BYTE_ORDER_MARK: char = '\u{feff}';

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

/// The contents of a text that is being imported.
#[derive(Default)]
pub(in crate::stored) struct Export {
    /// The entries. A game has its strategy tree loaded, if the text has that.
    pub entries: Vec<Entry>,
    /// Each export in the text starts with settings, and several may have been joined.
    pub settings: Vec<DatedSettings>,
    trees: HashMap<GameId, Tree>,
}

impl Export {
    pub fn parse(text: &str) -> Result<Self, ImportError> {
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
            if let Err(mut error) = added {
                // Every record is an object, so a text that starts otherwise was never an export.
                if !text.trim_start().starts_with('{') {
                    error = StoredError::Foreign;
                }
                return Err(ImportError::Record(line_of_next_value(text, offset), error));
            }
        }
        if export.entries.is_empty() && export.settings.is_empty() {
            return Err(ImportError::Empty);
        }

        for entry in &mut export.entries {
            if let Some(tree) = entry.missing_tree().and_then(|id| export.trees.get(&id)) {
                // A tree for other rules is as good as none, which is reported when the game opens.
                let _ = entry.load_tree(tree);
            }
        }
        Ok(export)
    }

    /// Reads one JSON value. A game's screen is stored in a file too, but is never imported.
    fn add(&mut self, json: &str) -> Result<(), StoredError> {
        match envelope::format_of(json)?.as_str() {
            settings::FORMAT => self.settings.push(DatedSettings::from_json(json)?),
            tree::FORMAT => {
                let file = tree::read(json)?;
                self.trees.insert(TreeText::new(&file).id, file.tree);
            }
            screen::FORMAT => {}
            _ => self.entries.push(Entry::from_json(json)?),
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
