//! What the libraries of the release 7034e16 promised: a program that was written against them
//! keeps compiling, and keeps getting the same results.
//!
//! This folder is never edited. If it fails or does not compile, a promise is broken, and the
//! change that broke it must be mended. It depends on no other test code. It covers what this
//! release added; the folder of the release b87bf9b covers the older items.
//!
//! The module `signatures` checks the type of each public item as it compiles. The other modules
//! use the items and check their results. They leave out what a later release may change: the
//! wording of sentences for people, node counts, timings, and the version of the format in which
//! games are written.

// An item may be deprecated, as long as it works.
#![allow(deprecated)]

mod arena;
mod board;
mod codefile;
mod forms;
mod link4_coach;
mod link4_solver;
mod link4_strategies;
mod mastermind;
mod play_crack;
mod play_explore;
mod play_link4;
mod play_link4_words;
mod play_mastermind;
mod play_puzzle;
mod play_root;
mod play_statistics;
mod play_stored;
mod play_text;
mod scoring;
mod signatures;
mod support;
