//! Move ordering: which move of a node to search first. It changes only the time that a search
//! takes.
//!
//! `move_order.rs` adds up three ratings of each move, and `queue.rs` hands out the moves by them:
//!
//! - `heuristics.rs` has a few fixed rules.
//! - `history.rs` prefers what has worked lately.
//! - `network.rs` is a small neural network. `features.rs`, `threat_flags.rs` and `cells.rs`
//!   compute its inputs.
//!
//! The network learns what is cheapest for one node alone. The other two keep the order alike from
//! node to node, so that the search meets the same positions again.

pub(crate) mod cells;
pub(crate) mod features;
mod heuristics;
pub(super) mod history;
pub(crate) mod move_order;
pub(crate) mod network;
pub(super) mod queue;
mod threat_flags;
