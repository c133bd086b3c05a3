//! The two uses of `sigaction` that no safe library offers.
#![allow(unsafe_code)]

use std::ffi::c_int;

/// Gives `signal` the action `new`, if there is one, and returns the action that it had.
fn swap_action(signal: c_int, new: Option<&libc::sigaction>) -> libc::sigaction {
    let mut old = default_action();
    // SAFETY: both pointers are valid or null. A new action is the default or one that was read
    // here, so its handler is as sound as it was.
    unsafe { libc::sigaction(signal, new.map_or(std::ptr::null(), std::ptr::from_ref), &mut old) };
    old
}

fn default_action() -> libc::sigaction {
    // SAFETY: the structure is plain numbers, and all zeros mean `SIG_DFL`.
    unsafe { std::mem::zeroed() }
}

pub fn is_ignored(signal: c_int) -> bool {
    swap_action(signal, None).sa_sigaction == libc::SIG_IGN
}

/// Lets the SIGTSTP that `send` raises stop the program, and returns when it is continued. Unlike
/// SIGSTOP, that does nothing where there is no shell to continue it.
pub fn stop_by(send: impl FnOnce()) {
    let ours = swap_action(libc::SIGTSTP, Some(&default_action()));
    send();
    swap_action(libc::SIGTSTP, Some(&ours));
}
