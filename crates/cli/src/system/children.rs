//! Programs that we start: they pause when we do, and never outlive us.

use std::io;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};

static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());

fn running() -> MutexGuard<'static, Vec<u32>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A program in a process group of its own. Dropping this ends the whole group.
pub struct Family(pub Child);

impl Family {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let mut running = running();
        let child = command.spawn()?;
        running.push(child.id());
        Ok(Self(child))
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // Each of these fails only if there is nothing left to end.
        #[cfg(unix)]
        signal(self.0.id(), rustix::process::Signal::KILL);
        let _ = self.0.kill();
        running().retain(|&id| id != self.0.id());
        let _ = self.0.wait();
    }
}

/// The terminal's own signals do not reach other process groups, so we pass them on.
#[cfg(unix)]
pub(super) fn signal_all(which: rustix::process::Signal) {
    running().iter().for_each(|&group| signal(group, which));
}

#[cfg(unix)]
fn signal(group: u32, which: rustix::process::Signal) {
    use rustix::process::{Pid, kill_process_group};
    let _ = Pid::from_raw(group as i32).map(|group| kill_process_group(group, which));
}
