//! Reads and writes entries, settings, trees and screens in whatever place the memory was given.
//!
//! This file chooses the names. Errors are phrases for the player.

use std::path::{Path, PathBuf};

use super::dated_settings::DatedSettings;
use super::entry::Entry;
use super::game::StoredGame;
use super::id::{GameId, short_hash};
use super::json::envelope::StoredError;
use super::json::screen;
use super::storage::Storage;
use super::store::Store;

const SETTINGS: &str = "settings.json";
const GAMES: &str = "games";
const SCREENS: &str = "screens";
const TREES: &str = "trees";

/// The place where a memory keeps its data.
pub(super) enum Backend {
    /// Nothing is kept.
    Nowhere,
    Storage(Box<dyn Storage>),
    /// Only games and settings are kept, as in version 1.
    Store(Box<dyn Store>),
}

/// What [`Backend::scan`] has found.
#[derive(Default)]
pub(super) struct Scan {
    /// The names that the caller knew, and that are still there.
    pub known_names: Vec<PathBuf>,
    /// The other entries, each with its name.
    pub new_entries: Vec<(PathBuf, Entry)>,
    /// A warning for each entry that cannot be read.
    pub warnings: Vec<String>,
}

impl Backend {
    /// Lists all entries, and reads those whose name is not known. An entry gets a new name
    /// whenever it changes, so the others need no reading.
    pub fn scan(&self, is_known: &dyn Fn(&Path) -> bool) -> Result<Scan, String> {
        match self {
            Self::Nowhere => Ok(Scan::default()),
            Self::Storage(storage) => {
                let mut scan = Ok(Scan::default());
                storage.without_removals(&mut || scan = scan_storage(storage.as_ref(), is_known));
                scan
            }
            Self::Store(store) => Ok(scan_store(store.as_ref(), is_known)),
        }
    }

    /// Returns whether the entry with this `name` is gone, if that can be told without a scan.
    pub fn has_lost(&self, name: &Path) -> bool {
        self.storage().is_some_and(|storage| !storage.contains(name))
    }

    /// Stores `entry`, and then removes its earlier states. `names` are theirs before the call, and
    /// afterwards those of all copies that are stored.
    pub fn save_entry(&self, entry: &Entry, names: &mut Vec<PathBuf>) -> Result<(), String> {
        match self {
            Self::Nowhere => {}
            Self::Storage(storage) => {
                let json = entry.to_json();
                let file = format!("{}-{}.json", entry.id, short_hash(&json));
                let name = Path::new(GAMES).join(file);
                storage.write(&name, &json)?;

                // A copy that cannot be removed does no harm, since the new state outranks it.
                names.retain(|older| *older != name && storage.remove(older).is_err());
                names.push(name);
            }
            Self::Store(store) => {
                if let Some(game) = StoredGame::from_entry(entry) {
                    let older = names.last().map(PathBuf::as_path);
                    *names = vec![store.save_game(&game, older)?];
                }
            }
        }
        Ok(())
    }

    pub fn remove_entry(&self, name: &Path) -> Result<(), String> {
        match self {
            Self::Nowhere => Ok(()),
            Self::Storage(storage) => storage.remove(name),
            Self::Store(_) => Err("this store cannot delete".into()),
        }
    }

    pub fn settings(&self) -> Result<Option<DatedSettings>, String> {
        match self {
            Self::Nowhere => Ok(None),
            Self::Storage(storage) => {
                read(storage.as_ref(), Path::new(SETTINGS), DatedSettings::from_json)
            }
            Self::Store(store) => {
                Ok(store.settings()?.map(|settings| DatedSettings { updated: 0, settings }))
            }
        }
    }

    pub fn save_settings(&self, dated: &DatedSettings) -> Result<(), String> {
        match self {
            Self::Nowhere => Ok(()),
            Self::Storage(storage) => storage.write(Path::new(SETTINGS), &dated.to_json()),
            Self::Store(store) => store.save_settings(&dated.settings),
        }
    }

    /// Returns the state of the screen of the game with `id`. It holds no result and no move, so
    /// one that cannot be read counts as none.
    pub fn screen(&self, id: GameId) -> Option<String> {
        read(self.storage()?, &name_in(SCREENS, id), screen::read).ok()?
    }

    /// Stores the `state` of the screen of the game with `id`, or removes the stored one.
    pub fn save_screen(&self, id: GameId, state: Option<&str>) -> Result<(), String> {
        let Some(storage) = self.storage() else { return Ok(()) };
        match state {
            Some(state) => storage.write(&name_in(SCREENS, id), &screen::write(state)),
            None => storage.remove(&name_in(SCREENS, id)),
        }
    }

    /// Returns the JSON of the tree with `id`, if it is stored and readable.
    pub fn tree(&self, id: GameId) -> Option<String> {
        self.storage()?.read(&name_in(TREES, id)).ok()?
    }

    /// Stores the tree that the game in `entry` has loaded, unless it is stored already, and puts
    /// its id into the entry.
    pub fn save_tree(&self, entry: &mut Entry) -> Result<(), String> {
        let Some(storage) = self.storage() else { return Ok(()) };
        let is_stored = |id| storage.contains(&name_in(TREES, id));
        if entry.tree.is_some_and(is_stored) {
            return Ok(());
        }
        let Some(tree) = entry.loaded_tree() else { return Ok(()) };

        entry.tree = Some(tree.id);
        if is_stored(tree.id) {
            return Ok(());
        }
        storage.write(&name_in(TREES, tree.id), &tree.json)
    }

    /// Removes the tree with `id`. One that stays behind only takes up room.
    pub fn remove_tree(&self, id: GameId) {
        if let Some(storage) = self.storage() {
            let _ = storage.remove(&name_in(TREES, id));
        }
    }

    /// Returns the storage, if this backend keeps all kinds of data.
    pub fn storage(&self) -> Option<&dyn Storage> {
        match self {
            Self::Storage(storage) => Some(storage.as_ref()),
            Self::Nowhere | Self::Store(_) => None,
        }
    }
}

fn name_in(folder: &str, id: GameId) -> PathBuf {
    Path::new(folder).join(format!("{id}.json"))
}

fn scan_storage(storage: &dyn Storage, is_known: &dyn Fn(&Path) -> bool) -> Result<Scan, String> {
    let mut scan = Scan::default();
    for name in storage.list(Path::new(GAMES))? {
        if is_known(&name) {
            scan.known_names.push(name);
            continue;
        }
        match read(storage, &name, Entry::from_json) {
            Ok(Some(entry)) => scan.new_entries.push((name, entry)),
            Ok(None) => {}
            Err(warning) => scan.warnings.push(warning),
        }
    }
    scan.warnings.sort();
    Ok(scan)
}

fn scan_store(store: &dyn Store, is_known: &dyn Fn(&Path) -> bool) -> Scan {
    let mut scan = Scan::default();
    for game in store.games() {
        match game {
            Ok((name, _)) if is_known(&name) => scan.known_names.push(name),
            Ok((name, game)) => {
                scan.new_entries.push((name, Entry::from_version_1(game.record, game.updated)));
            }
            Err(warning) => scan.warnings.push(warning),
        }
    }
    scan
}

/// Returns what `parse` makes of the text with this `name`, or `None` if there is no such text.
fn read<T>(
    storage: &dyn Storage,
    name: &Path,
    parse: fn(&str) -> Result<T, StoredError>,
) -> Result<Option<T>, String> {
    let warning = |cause: String| format!("{} is left alone: {cause}", storage.describe(name));
    let Some(text) = storage.read(name).map_err(warning)? else { return Ok(None) };
    match parse(&text) {
        Ok(value) => Ok(Some(value)),
        Err(error) => Err(warning(error.to_string())),
    }
}
