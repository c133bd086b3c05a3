//! The older trait for the place where a front end keeps games and settings.

use std::path::{Path, PathBuf};

use super::game::StoredGame;
use super::settings::Settings;

/// A place that keeps games and settings between runs, such as a folder or a browser's storage.
///
/// It keeps games without their identity, and no analyses, puzzles or screens, and it cannot delete
/// a game. A new front end should implement [`Storage`](super::Storage) instead.
///
/// Each game is one named entry, and gets a new name whenever it changes. This is why no lock is
/// needed. If two programs go on with the same game, the second one finds its entry gone and writes
/// another, so both games are kept.
///
/// Errors are phrases for the player. An entry that cannot be read must be left as it is.
pub trait Store {
    /// Reads all entries, and returns each game with its name, or the reason why it is unreadable.
    fn games(&self) -> Vec<Result<(PathBuf, StoredGame), String>>;

    /// Writes `game` as a new entry, removes the `older` entry of that game, and returns the new
    /// name.
    ///
    /// # Errors
    /// If it cannot be written. The error ends a sentence that begins "this game cannot be stored",
    /// and the older entry is still whole.
    fn save_game(&self, game: &StoredGame, older: Option<&Path>) -> Result<PathBuf, String>;

    /// Reads the settings, or returns `None` if none are stored.
    ///
    /// # Errors
    /// If their entry is unreadable.
    fn settings(&self) -> Result<Option<Settings>, String>;

    /// Writes `settings` in place of the stored ones.
    ///
    /// # Errors
    /// If they cannot be written. The error is worded as for [`Store::save_game`].
    fn save_settings(&self, settings: &Settings) -> Result<(), String>;
}
