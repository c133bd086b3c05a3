//! Move ordering: which move of a node to search first. It changes only the time that a search
//! takes.
//!
//! `heuristics.rs` rates a move on any board. On the standard board, `network.rs` adds the rating
//! of a small neural network. `queue.rs` then hands out the moves by their ratings.
//!
//! An order that is the same from node to node is worth more than a clever one: it leads to the
//! same positions, which the transposition table then answers. So no rating depends on earlier
//! nodes, as killer moves or a history table would.

pub(super) mod heuristics;
pub(crate) mod network;
pub(super) mod queue;
