//! Tests of the full screen that need no terminal.

mod driver;
mod games;
mod input;
mod looks;
mod menu;
