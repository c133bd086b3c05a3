//! Runs `pegdrop` in a temporary copy of `stored/`, so that no test changes the release's files.

use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use tempfile::TempDir;

/// Returns the path of a file or a folder of this suite, such as `scripts/solve.txt`.
pub fn suite_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/promises/7034e16").join(name)
}

/// A working folder with a copy of every stored file. It is deleted when it is dropped.
pub struct Sandbox {
    folder: TempDir,
    /// The subfolder that `PEGDROP_HOME` names. Without one, no game is read or stored.
    home: Option<&'static str>,
}

impl Sandbox {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        copy_folder(&suite_path("stored"), folder.path());
        Self { folder, home: None }
    }

    /// Makes later commands keep their games in the subfolder `home`, which need not exist yet.
    pub fn with_home(self, home: &'static str) -> Self {
        Self { home: Some(home), ..self }
    }

    /// Returns the path of the file `name` in the working folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Runs `pegdrop` to its end. `arguments` are split as a POSIX shell splits them.
    pub fn run(&self, arguments: &str, input: &[u8]) -> Output {
        // Unlike a pipe, a file takes all of the input even if the command reads none of it.
        let mut input_file = tempfile::tempfile().unwrap();
        input_file.write_all(input).unwrap();
        input_file.rewind().unwrap();

        let mut command = Command::new(env!("CARGO_BIN_EXE_pegdrop"));
        command.args(shlex::split(arguments).unwrap());
        command.current_dir(self.folder.path());
        command.stdin(input_file);
        for variable in ["CLICOLOR_FORCE", "PEGDROP_HOME", "RUST_LOG"] {
            command.env_remove(variable);
        }
        if let Some(home) = self.home {
            command.env("PEGDROP_HOME", self.path(home));
        }
        command.output().unwrap()
    }
}

fn copy_folder(source: &Path, destination: &Path) {
    fs::create_dir_all(destination).unwrap();
    for entry in fs::read_dir(source).unwrap() {
        let entry = entry.unwrap();
        let copy = destination.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &copy);
        } else {
            // `fs::copy` would keep the permissions of a read-only checkout.
            fs::write(copy, fs::read(entry.path()).unwrap()).unwrap();
        }
    }
}
