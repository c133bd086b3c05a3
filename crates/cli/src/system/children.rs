//! Starts child processes that pause when this program does, and never outlive it.
//!
//! On Unix, each child leads a process group of its own, so that one signal also reaches the
//! processes that the child has started.

use std::io;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};

#[cfg(unix)]
use rustix::process::{Pid, Signal, kill_process_group};

/// The process ids of the running children, which are also the ids of their groups.
static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());

fn lock_running() -> MutexGuard<'static, Vec<u32>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A child process in a process group of its own. Dropping this kills the whole group.
pub struct ProcessGroup(pub Child);

impl ProcessGroup {
    /// Runs `command` as the leader of a new group.
    pub fn start(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);

        // The lock is taken first, so that `signal_all` cannot miss a child that has just started.
        let mut running = lock_running();
        let child = command.spawn()?;
        running.push(child.id());
        Ok(Self(child))
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        let child = &mut self.0;
        // Each of these calls fails only if there is nothing left to kill.
        #[cfg(unix)]
        signal_group(child.id(), Signal::KILL);
        let _ = child.kill();
        lock_running().retain(|&id| id != child.id());
        let _ = child.wait();
    }
}

/// Sends `signal` to every child's group. The terminal's own signals do not reach those groups.
#[cfg(unix)]
pub(super) fn signal_all(signal: Signal) {
    for &group_id in lock_running().iter() {
        signal_group(group_id, signal);
    }
}

#[cfg(unix)]
fn signal_group(group_id: u32, signal: Signal) {
    if let Some(group) = Pid::from_raw(group_id as i32) {
        let _ = kill_process_group(group, signal);
    }
}
