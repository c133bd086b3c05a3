//! Keeps the player's games and settings in a folder.
//!
//! The folder holds `settings.json`, and a file `games/TIME-RANDOM.json` for each game. A game gets
//! a new file name whenever it is saved; [`Store`] explains why that needs no lock.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use play::stored::{Settings, Store, StoredError, StoredGame};

use super::machine::random_seed;
use super::{files, input_file};

/// The environment variable that names another folder than the usual one.
const HOME_VARIABLE: &str = "PEGDROP_HOME";
const GAMES_FOLDER: &str = "games";
const SETTINGS_FILE: &str = "settings.json";
/// The most that is read of a file, so that a stray one cannot fill the memory. It is far more than
/// any game takes, even with a Mastermind strategy tree.
const MAX_FILE_BYTES: u64 = 64 << 20;

/// Returns the folder that the player has named in the environment, if any.
pub fn folder_from_environment() -> Option<PathBuf> {
    std::env::var_os(HOME_VARIABLE).filter(|folder| !folder.is_empty()).map(PathBuf::from)
}

/// Returns the program's folder in the place where this platform keeps application data.
fn default_folder() -> Option<PathBuf> {
    let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(platform.data_dir().join("pegdrop"))
}

/// A [`Store`] on the disk. Its folder is created when something is first saved.
pub struct FolderStore {
    folder: PathBuf,
}

impl FolderStore {
    /// Chooses the folder. Fails if neither the environment nor the platform names one.
    pub fn locate() -> Result<Self, String> {
        match folder_from_environment().or_else(default_folder) {
            Some(folder) => Ok(Self { folder }),
            None => Err(format!("there is no folder to store games in; set {HOME_VARIABLE}")),
        }
    }

    /// Writes `game` to a new file that takes the place of `older`, and returns its path.
    fn write_game(&self, game: &StoredGame, older: Option<&Path>) -> io::Result<PathBuf> {
        let folder = self.folder.join(GAMES_FOLDER);
        fs::create_dir_all(&folder)?;
        let path = folder.join(format!("{}-{:08x}.json", game.updated, random_seed()));

        let mut temporary = files::create_beside(&path, ".new")?;
        temporary.write_all(game.to_json().as_bytes())?;
        temporary.as_file().sync_all()?;

        // The older file is first renamed and then replaced, so the game is always in exactly one
        // file. The renaming fails if another program has saved the game meanwhile, and both
        // versions are then kept.
        if let Some(older) = older {
            let _ = fs::rename(older, &path);
        }
        temporary.persist(&path)?;
        Ok(path)
    }

    fn write_settings(&self, settings: &Settings) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let path = self.folder.join(SETTINGS_FILE);
        files::replace(&path, |file| file.write_all(settings.to_json().as_bytes()))
    }

    /// Gives only the kind of `error`, because its own message may name a temporary file.
    fn describe_write_error(&self, error: &io::Error) -> String {
        format!("in {:?}: {}", self.folder, error.kind())
    }
}

impl Store for FolderStore {
    fn games(&self) -> Vec<Result<(PathBuf, StoredGame), String>> {
        let folder = self.folder.join(GAMES_FOLDER);
        let mut paths: Vec<PathBuf> = match fs::read_dir(&folder) {
            Ok(entries) => entries.flatten().map(|entry| entry.path()).collect(),
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            Err(error) => return vec![Err(format!("cannot read {folder:?}: {error}"))],
        };
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
        paths.sort();

        let mut games = Vec::new();
        for path in paths {
            match read_and_parse(&path, StoredGame::from_json) {
                Ok(Some(game)) => games.push(Ok((path, game))),
                // Another program has saved the game under a new name since the folder was listed.
                Ok(None) => {}
                Err(warning) => games.push(Err(warning)),
            }
        }
        games
    }

    fn save_game(&self, game: &StoredGame, older: Option<&Path>) -> Result<PathBuf, String> {
        self.write_game(game, older).map_err(|error| self.describe_write_error(&error))
    }

    fn settings(&self) -> Result<Option<Settings>, String> {
        read_and_parse(&self.folder.join(SETTINGS_FILE), Settings::from_json)
    }

    fn save_settings(&self, settings: &Settings) -> Result<(), String> {
        self.write_settings(settings).map_err(|error| self.describe_write_error(&error))
    }
}

/// Returns what `parse` makes of the file at `path`, or `None` if there is no such file. An error
/// is a warning for the player.
fn read_and_parse<T>(
    path: &Path,
    parse: fn(&str) -> Result<T, StoredError>,
) -> Result<Option<T>, String> {
    let warning = |cause: &dyn Display| format!("{path:?} is left alone: {cause}");
    let bytes = match read_regular_file(path) {
        Ok(bytes) => bytes,
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        Err(error) => return Err(warning(&error)),
    };
    match parse(&input_file::decode_text(&bytes)) {
        Ok(value) => Ok(Some(value)),
        Err(error) => Err(warning(&error)),
    }
}

fn read_regular_file(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a named pipe would wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is no file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}
