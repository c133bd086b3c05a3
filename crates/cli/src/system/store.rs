//! The folder of stored games and settings.
//!
//! Each game is a file, and gets a new name whenever it changes. So of two programs that go on with
//! one game, the second finds its file gone and simply writes another: both games are kept, and
//! nothing needs a lock.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use play::stored::{Settings, StoredError, StoredGame};

use super::files;
use super::machine::random_seed;

const HOME: &str = "PEGDROP_HOME";
/// Far more than any game takes, even with its tree, so that a stray file cannot fill the memory.
const MAX_BYTES: u64 = 64 << 20;

pub struct Store {
    folder: PathBuf,
}

/// The folder that the player has named, if any.
pub fn named_folder() -> Option<PathBuf> {
    std::env::var_os(HOME).filter(|folder| !folder.is_empty()).map(PathBuf::from)
}

impl Store {
    pub fn find() -> Result<Self, String> {
        let usual = || {
            Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("pegdrop"))
        };
        let folder = named_folder().or_else(usual);
        Ok(Self {
            folder: folder.ok_or(format!("there is no folder to store games in; set {HOME}"))?,
        })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Each game with its file, or why that is left alone.
    pub fn games(&self) -> Vec<Result<(PathBuf, StoredGame), String>> {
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

    /// Writes `game` in the place of the `older` file, and gives its own. On an error, the older one
    /// is still whole.
    pub fn save_game(&self, game: &StoredGame, older: Option<&Path>) -> io::Result<PathBuf> {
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

    /// The settings if there are any, or why their file is left alone.
    pub fn settings(&self) -> Result<Option<Settings>, String> {
        read(&self.folder.join("settings.json"), Settings::from_json)
    }

    pub fn save_settings(&self, settings: &Settings) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        files::replace(&self.folder.join("settings.json"), |file| {
            file.write_all(settings.to_json().as_bytes())
        })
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
    let lines = io_codefile::Lines::new(&bytes[..], bytes.len()).flatten();
    let text: String = lines.map(|line| line.text + "\n").collect();
    parse(&text).map(Some).map_err(|error| left_alone(&error))
}
