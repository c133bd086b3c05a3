//! The crate's tests, through its public interface.

mod arena;
mod link4_book;
mod link4_levels;
mod link4_solver;
mod link4_strategies;
mod link4_teaching;
mod link4_variants;
mod mastermind_coach;
mod mastermind_limits;
mod mastermind_optimum;
mod mastermind_strategies;
mod plain_grid;
mod plain_link4;
mod support;
mod values;
