//! The trait for the place where a front end keeps the player's data.

use std::path::{Path, PathBuf};

/// A place that keeps named texts between runs, such as a folder or a browser's storage.
///
/// A name is a relative path, such as `settings.json` or `games/NAME.json`. The
/// [`Memory`](super::Memory) chooses all names and texts. It never overwrites a game: it writes the
/// new state under a new name, and then removes the old one. So several programs can share one
/// storage, and none can undo another's write.
///
/// Errors are phrases for the player.
pub trait Storage {
    /// Returns the names of the texts in `folder`, each with the folder in front.
    ///
    /// # Errors
    /// If the folder exists but cannot be read.
    fn list(&self, folder: &Path) -> Result<Vec<PathBuf>, String>;

    /// Returns whether there is a text with this `name`.
    fn contains(&self, name: &Path) -> bool;

    /// Returns the text with this `name`, or `None` if there is none.
    ///
    /// # Errors
    /// If it cannot be read. The error gives only the cause.
    fn read(&self, name: &Path) -> Result<Option<String>, String>;

    /// Stores `text` under `name`. Even after a crash, the name has all of the text or none of it.
    ///
    /// # Errors
    /// If it cannot be written. The error ends a sentence that begins "this game cannot be stored".
    fn write(&self, name: &Path, text: &str) -> Result<(), String>;

    /// Removes the text with this `name`, if there is one.
    ///
    /// # Errors
    /// If it is still there. The error gives only the cause.
    fn remove(&self, name: &Path) -> Result<(), String>;

    /// Returns what a message to the player calls the text with this `name`.
    fn describe(&self, name: &Path) -> String;

    /// Calls `read`, and keeps other programs from removing texts until it has returned. Otherwise
    /// a game that gets a new name meanwhile could be missed under both.
    ///
    /// The default only calls `read`, which is right if the storage cannot change during a call.
    fn without_removals(&self, read: &mut dyn FnMut()) {
        read();
    }
}
