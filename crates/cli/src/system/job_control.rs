//! The two uses of `sigaction` that no safe library offers: asking whether a signal is ignored, and
//! letting SIGTSTP (Ctrl-Z) stop the program although it has a handler.
#![allow(unsafe_code)]

use std::ffi::c_int;

/// Whether the process is set to ignore `signal`.
pub fn is_ignored(signal: c_int) -> bool {
    swap_action(signal, None).sa_sigaction == libc::SIG_IGN
}

/// Calls `send_sigtstp` while SIGTSTP has its default action, so that the signal stops the program.
/// Returns when the program is continued.
///
/// SIGSTOP would be simpler, but it also stops a program that has no shell to continue it.
pub fn stop_with_default_action(send_sigtstp: impl FnOnce()) {
    let handler = swap_action(libc::SIGTSTP, Some(&default_action()));
    send_sigtstp();
    swap_action(libc::SIGTSTP, Some(&handler));
}

/// Gives `signal` the action `new`, if there is one, and returns the action that it had.
fn swap_action(signal: c_int, new: Option<&libc::sigaction>) -> libc::sigaction {
    let new = new.map_or(std::ptr::null(), std::ptr::from_ref);
    let mut old = default_action();
    // SAFETY: both pointers are valid or null. A new action is the default or one that was read
    // here, so its handler is as sound as it was.
    unsafe { libc::sigaction(signal, new, &mut old) };
    old
}

fn default_action() -> libc::sigaction {
    // SAFETY: the structure is plain numbers, and all zeros mean `SIG_DFL`.
    unsafe { std::mem::zeroed() }
}
