//! The exact solver, which finds the score of a position under perfect play.
//!
//! # The idea
//!
//! The solver never computes a score directly. It runs a series of *null-window searches*, each of
//! which is an alpha-beta search that only decides whether the score reaches one *target*. Each
//! result narrows a *window* of possible scores, until one score is left. A transposition table
//! carries the proofs from one search to the next.
//!
//! # The layers
//!
//! A call passes down through these layers:
//!
//! | File | Main item | Its job |
//! |---|---|---|
//! | `interface.rs`, `batch.rs` | `Solver` | It is the public handle, which is cheap to clone. |
//! | `query.rs` | `Query` | It turns requests such as "the best line" into windows to narrow. |
//! | `cache.rs` | `SolverCache` | It keeps the latest variant's solver, as a `DynSolver`. |
//! | `variant_solver.rs` | `VariantSolver` | It owns one variant's tables, and starts threads. |
//! | `narrowing.rs` | `Search::narrow` | It chooses the target of each null-window search. |
//! | `search.rs` | `Search::visit` | It is the recursive search, where nearly all the time goes. |
//!
//! The search draws on these parts:
//!
//! | Part | What it gives the search |
//! |---|---|
//! | `node.rs`, `children.rs` | A position, and all its children computed at once in SIMD lanes |
//! | `claimeven.rs`, `frontier.rs` | Two ways to settle a move without searching it |
//! | `estimate.rs` | The rules of a hasty search, whose result suggests the first targets |
//! | `key.rs` | A key that leaves out what can no longer matter in a position |
//! | `tables.rs`, `table/` | The transposition tables |
//! | `ledger.rs`, `checkpoint.rs` | What a long search has proved, to show it and to save it |
//! | `book/` | The scores of the standard board's openings |
//! | `ordering/` | The order in which to try the moves |
//! | `simd/` | A copy of the search for each instruction set |
//! | `shared_search.rs`, `shared_visit.rs` | Several threads on one position |
//!
//! `timed/` stands on top of `Query`. It adds estimates for boards that are too large to solve in
//! the time that a player will wait.
//!
//! # Where to start reading
//!
//! Read `window.rs`, `node.rs` and `children.rs` for the data, and then `Search::visit`, which is
//! the whole algorithm in one function. Go on to the parts that it calls, in any order. Then go up
//! through the layers, from `narrowing.rs` to `interface.rs`. `simd/` and the threads only add
//! speed, and can come last.
//!
//! No score depends on the move order, the instruction set, the threads, the book or what the table
//! holds. On one thread, every instruction set also visits exactly the same nodes.

mod batch;
pub(super) mod book;
mod budget;
mod cache;
pub(super) mod checkpoint;
mod checksum;
pub(super) mod children;
mod claimeven;
pub(super) mod error;
mod estimate;
mod frontier;
pub(super) mod interface;
mod key;
mod ledger;
mod narrowing;
pub(super) mod node;
pub(super) mod ordering;
pub(super) mod query;
pub(super) mod search;
mod shared_search;
mod shared_visit;
#[cfg(test)]
mod shortcut_tests;
mod simd;
mod table;
mod tables;
pub(super) mod timed;
pub(super) mod variant_solver;
pub(super) mod window;
