//! The file of `--checkpoint`, from which an interrupted search goes on.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use ai::link4::Solver;

use crate::system::failure::{Failure, Result, print_diagnostic};
use crate::system::files::{self, Destination};

/// The least time between two saves.
const SAVE_INTERVAL: Duration = Duration::from_secs(5);
/// The wait after a save is at least this many times as long as the save took.
const WAIT_PER_SAVE_TIME: u32 = 50;

/// A file that holds a checkpoint of a solver, or is about to.
pub struct CheckpointFile<'a> {
    path: PathBuf,
    solver: &'a Solver,
}

impl<'a> CheckpointFile<'a> {
    /// Loads the checkpoint at `path` into `solver`, unless the file is missing or empty. Fails,
    /// and leaves the file alone, if it holds anything else or could not be replaced.
    pub fn open(path: &Path, solver: &'a Solver) -> Result<Self> {
        let refusal = |cause: &dyn std::fmt::Display| {
            Failure::data(format_args!("cannot use {} as a checkpoint: {cause}", path.display()))
        };
        match fs::metadata(path) {
            Ok(metadata) if !metadata.is_file() => {
                return Err(refusal(&"it is not a regular file"));
            }
            Ok(metadata) if metadata.len() == 0 => {}
            Ok(_) => {
                let file = File::open(path).map_err(|error| refusal(&error))?;
                solver.load_checkpoint(file).map_err(|error| refusal(&error))?;
            }
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(refusal(&error)),
        }

        match Destination::prepare(path) {
            Ok(Destination::Replace(path)) => Ok(Self { path, solver }),
            // A kill while it was overwritten in place would destroy it.
            Ok(_) => Err(refusal(&"no new file can be made beside it")),
            Err(error) => Err(Failure::unwritable(path, &error)),
        }
    }

    /// Runs `work`, and saves the checkpoint at intervals and afterwards, however it ends.
    pub fn save_during(&self, work: impl FnOnce() -> Result) -> Result {
        let (sender, receiver) = mpsc::channel::<()>();
        let mut saved_nodes = self.solver.nodes();
        let outcome = std::thread::scope(|scope| {
            let saved_nodes = &mut saved_nodes;
            scope.spawn(move || {
                let mut wait = SAVE_INTERVAL;
                while receiver.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                    let started = Instant::now();
                    // The search is worth more than its checkpoint, so it goes on.
                    if let Err(error) = self.save_if_changed(saved_nodes) {
                        let path = self.path.display();
                        print_diagnostic("warning", &format!("cannot write {path}: {error}"));
                    }
                    wait = SAVE_INTERVAL.max(started.elapsed() * WAIT_PER_SAVE_TIME);
                }
            });
            // Nothing is ever sent. Dropping the sender ends the loop.
            let _sender = sender;
            work()
        });

        let saved = self.save_if_changed(&mut saved_nodes);
        saved.map_err(|error| Failure::unwritable(&self.path, &error))?;
        outcome
    }

    /// Saves the checkpoint, unless the solver's count of nodes is still `saved_nodes`.
    fn save_if_changed(&self, saved_nodes: &mut u64) -> io::Result<()> {
        let nodes = self.solver.nodes();
        if nodes != *saved_nodes {
            files::replace(&self.path, |file| self.solver.save_checkpoint(file))?;
            *saved_nodes = nodes;
        }
        Ok(())
    }
}
