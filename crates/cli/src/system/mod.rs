//! The operating system: the console, signals, processes and files.

pub mod children;
pub mod console;
mod echo;
pub mod failure;
pub mod files;
pub mod glyphs;
pub mod input;
#[cfg(unix)]
mod job_control;
pub mod journal;
pub mod machine;
pub mod memory;
pub mod palette;
pub mod progress;
pub mod signals;
mod store;
