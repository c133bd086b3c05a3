//! The built-in computer players.
//!
//! `opponent.rs` lists them all, and is the place to start. From the weakest to the strongest:
//!
//! - `one_ply.rs` has `win-block` and `careful`, which only use the facts in `tactics.rs`.
//! - `parity.rs` has `parity`, which follows seven rules.
//! - `mcts.rs` has `mcts`, which judges moves by random games.
//! - `minimax.rs` has `minimax`, which runs the search in `alpha_beta.rs`.
//! - `level.rs` has the levels, which run that search with errors like those of people.
//! - `perfect.rs` has `perfect`, which asks the solver.
//!
//! Each is written for a board of any variant, and `adapters.rs` fits it to the standard types.
//! Each can also give its grounds for a move, as defined in `explanation.rs`.

pub(crate) mod adapters;
pub(super) mod alpha_beta;
pub(super) mod explanation;
pub(super) mod level;
pub(super) mod mcts;
pub(super) mod minimax;
mod one_ply;
pub(super) mod opponent;
pub(super) mod parity;
mod perfect;
pub(super) mod tactics;
