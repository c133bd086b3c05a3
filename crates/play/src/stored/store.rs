//! Where a front end keeps games and settings.

use std::path::{Path, PathBuf};

use super::game::StoredGame;
use super::settings::Settings;

/// A folder, or a browser's storage.
///
/// Each game is an entry, and gets a new name whenever it changes. So of two programs that go on
/// with one game, the second finds its entry gone and simply writes another: both games are kept,
/// and nothing needs a lock.
pub trait Store {
    /// Each game with its name, or why that entry is left alone.
    fn games(&self) -> Vec<Result<(PathBuf, StoredGame), String>>;

    /// Writes `game` in the place of the `older` entry, and gives its own name.
    ///
    /// # Errors
    /// With the end of a sentence that begins "it cannot be stored". The older entry is then whole.
    fn save_game(&self, game: &StoredGame, older: Option<&Path>) -> Result<PathBuf, String>;

    /// The settings, if there are any.
    ///
    /// # Errors
    /// With the reason why their entry is left alone.
    fn settings(&self) -> Result<Option<Settings>, String>;

    /// Writes `settings`.
    ///
    /// # Errors
    /// As for [`Store::save_game`].
    fn save_settings(&self, settings: &Settings) -> Result<(), String>;
}
