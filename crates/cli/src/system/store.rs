//! The folder of stored games and settings.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use play::stored::{Settings, Store, StoredError, StoredGame};

use super::files;
use super::machine::random_seed;

const HOME: &str = "PEGDROP_HOME";
/// Far more than any game takes, even with its tree, so that a stray file cannot fill the memory.
const MAX_BYTES: u64 = 64 << 20;

pub struct Folder {
    folder: PathBuf,
}

/// The folder that the player has named, if any.
pub fn named_folder() -> Option<PathBuf> {
    std::env::var_os(HOME).filter(|folder| !folder.is_empty()).map(PathBuf::from)
}

impl Folder {
    pub fn find() -> Result<Self, String> {
        let usual = || {
            Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("pegdrop"))
        };
        let folder = named_folder().or_else(usual);
        Ok(Self {
            folder: folder.ok_or(format!("there is no folder to store games in; set {HOME}"))?,
        })
    }

    fn write_game(&self, game: &StoredGame, older: Option<&Path>) -> io::Result<PathBuf> {
        let folder = self.folder.join("games");
        fs::create_dir_all(&folder)?;
        let path = folder.join(format!("{}-{:08x}.json", game.updated, random_seed()));
        let mut new = files::beside(&path, ".new")?;
        new.write_all(game.to_json().as_bytes())?;
        new.as_file().sync_all()?;
        // At no moment is the game in no file, or in two.
        let _ = older.map(|older| fs::rename(older, &path));
        new.persist(&path)?;
        Ok(path)
    }

    /// The error of a temporary file names that, which helps nobody.
    fn refusal(&self, error: &io::Error) -> String {
        format!("in {:?}: {}", self.folder, error.kind())
    }
}

impl Store for Folder {
    fn games(&self) -> Vec<Result<(PathBuf, StoredGame), String>> {
        let folder = self.folder.join("games");
        let mut paths: Vec<PathBuf> = match fs::read_dir(&folder) {
            Ok(entries) => entries.flatten().map(|entry| entry.path()).collect(),
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            Err(error) => return vec![Err(format!("cannot read {folder:?}: {error}"))],
        };
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
        paths.sort();
        let game = |path: PathBuf| {
            read(&path, StoredGame::from_json).map(|game| Some((path, game?))).transpose()
        };
        paths.into_iter().filter_map(game).collect()
    }

    fn save_game(&self, game: &StoredGame, older: Option<&Path>) -> Result<PathBuf, String> {
        self.write_game(game, older).map_err(|error| self.refusal(&error))
    }

    fn settings(&self) -> Result<Option<Settings>, String> {
        read(&self.folder.join("settings.json"), Settings::from_json)
    }

    fn save_settings(&self, settings: &Settings) -> Result<(), String> {
        let write = |file: &mut dyn Write| file.write_all(settings.to_json().as_bytes());
        fs::create_dir_all(&self.folder)
            .and_then(|()| files::replace(&self.folder.join("settings.json"), write))
            .map_err(|error| self.refusal(&error))
    }
}

/// A file that is missing may just have been renamed by another program.
fn read<T>(path: &Path, parse: fn(&str) -> Result<T, StoredError>) -> Result<Option<T>, String> {
    let left_alone = |cause: &dyn std::fmt::Display| format!("{path:?} is left alone: {cause}");
    let mut bytes = Vec::new();
    // Opening a named pipe would wait for ever.
    let read = fs::metadata(path).and_then(|metadata| match metadata.is_file() {
        true => File::open(path)?.take(MAX_BYTES).read_to_end(&mut bytes),
        false => Err(io::Error::other("it is no file")),
    });
    match read {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        Err(error) => return Err(left_alone(&error)),
        Ok(_) => {}
    }
    parse(&files::decoded(&bytes)).map(Some).map_err(|error| left_alone(&error))
}
