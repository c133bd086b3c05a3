//! Tests of the real `pegdrop` binary.

#[cfg(unix)]
mod arena;
#[cfg(unix)]
mod clocks;
mod docs;
mod engine;
mod friends;
mod hard_input;
mod kaggle;
#[cfg(unix)]
mod kept_work;
mod layers;
#[cfg(unix)]
mod long_solves;
#[cfg(unix)]
mod memory;
#[cfg(unix)]
mod menu;
mod oracle;
#[cfg(unix)]
mod pictures;
mod positions;
mod program;
#[cfg(unix)]
mod pty;
mod replay;
mod resume;
mod resume_commands;
mod shared_folder;
mod stored;
#[cfg(unix)]
mod terminal;
mod transfer;
#[cfg(unix)]
mod trees;
