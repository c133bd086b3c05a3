//! The program's access to the operating system: the console, signals, processes, files and the
//! clock.

pub mod background_reader;
pub mod children;
pub mod clock;
pub mod console;
mod echo;
pub mod failure;
pub mod files;
pub mod glyphs;
pub mod input;
pub mod input_file;
#[cfg(unix)]
mod job_control;
pub mod journal;
pub mod machine;
pub mod memory;
pub mod palette;
pub mod progress;
pub mod signals;
mod storage;
pub mod wrap;
