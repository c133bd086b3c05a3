//! Keeps the player's data in a folder, with a file for each text of the [`Storage`].
//!
//! Several copies of the program may use the folder at once. They agree through the file `lock`:
//! reading and writing share it, and removing a file needs it alone.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use etcetera::BaseStrategy;
use play::stored::Storage;

use super::{files, input_file};

/// The environment variable that names another folder than the usual one.
const HOME_VARIABLE: &str = "PEGDROP_HOME";
const LOCK_FILE: &str = "lock";
/// The folders that can hold a temporary file of this program. The first is the storage's own.
const FOLDERS: [&str; 4] = ["", "games", "screens", "trees"];
/// The most that is read of a file, so that a stray one cannot fill the memory. It is far more than
/// any Mastermind strategy tree takes.
const MAX_FILE_BYTES: u64 = 64 << 20;
/// The longest wait for the lock. Its holder may have been suspended, and must not stop play here.
const LOCK_PATIENCE: Duration = Duration::from_secs(1);

/// Returns the folder that the player has named in the environment, if any.
pub fn folder_from_environment() -> Option<PathBuf> {
    std::env::var_os(HOME_VARIABLE).filter(|folder| !folder.is_empty()).map(PathBuf::from)
}

/// Returns the program's folder in the place where this platform keeps application data.
fn default_folder() -> Option<PathBuf> {
    let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(platform.data_dir().join("pegdrop"))
}

/// A [`Storage`] on the disk. Its folder is created when something is first saved.
pub struct FolderStorage {
    folder: PathBuf,
}

/// The outcome of asking for the lock.
enum Lock {
    /// The lock is held until this is dropped.
    Held { _file: File },
    /// Another program still holds it.
    Busy,
    /// The folder or its file system has no lock to offer.
    Unavailable,
}

impl FolderStorage {
    /// Chooses the folder, and tidies it. Fails if neither the environment nor the platform names
    /// one.
    pub fn open() -> Result<Self, String> {
        let folder = folder_from_environment().or_else(default_folder);
        let folder =
            folder.ok_or(format!("there is no folder to store games in; set {HOME_VARIABLE}"))?;
        let storage = Self { folder };
        storage.remove_stale_temporaries();
        Ok(storage)
    }

    /// Removes the temporary files that programs left when they were killed while saving.
    fn remove_stale_temporaries(&self) {
        let mut temporaries = Vec::new();
        for folder in FOLDERS {
            let Ok(entries) = fs::read_dir(self.folder.join(folder)) else { continue };
            for entry in entries.flatten() {
                let name = entry.file_name();
                let name = name.to_string_lossy();
                // The player may keep files of their own beside the settings.
                let is_ours = !folder.is_empty() || name.starts_with("settings.json.");
                if is_ours && name.ends_with(".new") {
                    temporaries.push(entry.path());
                }
            }
        }
        if temporaries.is_empty() {
            return;
        }

        // A writer shares the lock while it has a temporary file. So once the lock is held alone,
        // each of these files has been renamed, or never will be.
        self.create_lock_file();
        if let Lock::Held { _file } = self.lock(File::try_lock) {
            for path in temporaries {
                let _ = fs::remove_file(path);
            }
        }
    }

    /// Only a program that changes the folder creates the lock file. If that fails, the change
    /// will too, and reports the cause.
    fn create_lock_file(&self) {
        let _ = File::create_new(self.folder.join(LOCK_FILE));
    }

    /// Takes the lock by calling `try_lock`, until [`LOCK_PATIENCE`] has passed.
    fn lock(&self, try_lock: fn(&File) -> Result<(), TryLockError>) -> Lock {
        let Ok(file) = File::open(self.folder.join(LOCK_FILE)) else { return Lock::Unavailable };
        let deadline = Instant::now() + LOCK_PATIENCE;
        loop {
            match try_lock(&file) {
                Ok(()) => return Lock::Held { _file: file },
                Err(TryLockError::Error(_)) => return Lock::Unavailable,
                Err(TryLockError::WouldBlock) if Instant::now() > deadline => return Lock::Busy,
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
            }
        }
    }

    fn write_file(&self, path: &Path, text: &str) -> io::Result<()> {
        fs::create_dir_all(path.parent().unwrap_or(&self.folder))?;
        self.create_lock_file();
        let _lock = self.lock(File::try_lock_shared);
        files::replace(path, |file| file.write_all(text.as_bytes()))
    }
}

impl Storage for FolderStorage {
    fn list(&self, folder: &Path) -> Result<Vec<PathBuf>, String> {
        let path = self.folder.join(folder);
        let entries = match fs::read_dir(&path) {
            Ok(entries) => entries,
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            Err(error) => return Err(format!("cannot read {path:?}: {error}")),
        };
        let file_names = entries.flatten().map(|entry| entry.file_name());
        let json_files = file_names.filter(|name| name.as_encoded_bytes().ends_with(b".json"));
        Ok(json_files.map(|name| folder.join(name)).collect())
    }

    fn contains(&self, name: &Path) -> bool {
        self.folder.join(name).exists()
    }

    fn read(&self, name: &Path) -> Result<Option<String>, String> {
        match read_regular_file(&self.folder.join(name)) {
            Ok(bytes) => Ok(Some(input_file::decode_text(&bytes))),
            Err(error) if is_absence(&error) => Ok(None),
            Err(error) => Err(error.to_string()),
        }
    }

    fn write(&self, name: &Path, text: &str) -> Result<(), String> {
        // The error's own message may name a temporary file, so only its kind is given.
        self.write_file(&self.folder.join(name), text)
            .map_err(|error| format!("in {:?}: {}", self.folder, error.kind()))
    }

    fn remove(&self, name: &Path) -> Result<(), String> {
        if !self.contains(name) {
            return Ok(());
        }
        self.create_lock_file();
        let lock = self.lock(File::try_lock);
        if matches!(lock, Lock::Busy) {
            return Err("another pegdrop is reading the games".into());
        }
        match fs::remove_file(self.folder.join(name)) {
            Err(error) if !is_absence(&error) => Err(format!("{}: {error}", self.describe(name))),
            _ => Ok(()),
        }
    }

    fn describe(&self, name: &Path) -> String {
        format!("{:?}", self.folder.join(name))
    }

    fn without_removals(&self, read: &mut dyn FnMut()) {
        let _lock = self.lock(File::try_lock_shared);
        read();
    }
}

fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

fn read_regular_file(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a named pipe would wait for ever.
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is no file"));
    }
    // Stopping at the known length saves a call to the system for each of many thousand files.
    let length = metadata.len().min(MAX_FILE_BYTES);
    let mut bytes = Vec::with_capacity(length as usize);
    File::open(path)?.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}
