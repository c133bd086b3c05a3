//! Tests of the real `pegdrop` binary.

#[cfg(unix)]
mod arena;
mod docs;
mod engine;
mod hard_input;
mod oracle;
#[cfg(unix)]
mod pictures;
mod program;
#[cfg(unix)]
mod pty;
mod replay;
mod stored;
#[cfg(unix)]
mod terminal;
