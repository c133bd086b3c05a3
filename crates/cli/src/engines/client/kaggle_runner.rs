//! Starts the runner of Kaggle agents, which is a folder of the Python package that needs only
//! Python itself. The program embeds its files, and writes them to a temporary folder.

use std::ffi::OsString;
use std::process::Command;
use std::{fs, io};

use tempfile::TempDir;

use crate::engines::process::Process;

/// The name of the runner's folder, which its `__main__.py` relies on.
const PACKAGE: &str = "_kaggle";

/// Lists the name and the text of each of these files of the runner.
macro_rules! sources {
    ($($name:literal),+) => {
        [$(($name, include_str!(concat!("../../../../python/python/pegdrop/_kaggle/", $name)))),+]
    };
}

const SOURCES: &[(&str, &str)] = &sources!(
    "__init__.py",
    "__main__.py",
    "archive.py",
    "check.py",
    "faults.py",
    "modules.py",
    "player.py",
    "serve.py",
    "submission.py",
    "terms.py"
);

/// The runner's files on the disk. Dropping this removes them, and any archive that it has
/// unpacked.
pub struct KaggleRunner(TempDir);

impl KaggleRunner {
    /// Writes the files, or fails with a message for the user.
    pub fn install() -> Result<Self, String> {
        Self::write_files()
            .map_err(|error| format!("cannot write to the temporary folder: {error}"))
    }

    fn write_files() -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix("pegdrop-").tempdir()?;
        let package = folder.path().join(PACKAGE);
        fs::create_dir(&package)?;
        for (name, source) in SOURCES {
            fs::write(package.join(name), source)?;
        }
        Ok(Self(folder))
    }

    /// Starts the runner with this `task` for the agent at `path`.
    pub fn start(&self, task: &str, path: &str) -> Result<Process, String> {
        let folder = self.0.path();
        start_python([folder.join(PACKAGE).into(), task.into(), path.into(), folder.into()])
    }
}

/// Fails with a message for the user if Python cannot be started.
pub fn check_interpreter() -> Result<(), String> {
    start_python(["-c".into(), "".into()]).map(drop)
}

fn start_python(arguments: impl IntoIterator<Item = OsString>) -> Result<Process, String> {
    let interpreter = python_interpreter();
    Process::start(Command::new(&interpreter).args(arguments)).map_err(|error| {
        format!("cannot start {interpreter:?}: {error}; PEGDROP_PYTHON names the interpreter")
    })
}

fn python_interpreter() -> OsString {
    match std::env::var_os("PEGDROP_PYTHON") {
        Some(name) if !name.is_empty() => name,
        _ if cfg!(windows) => "python".into(),
        _ => "python3".into(),
    }
}
