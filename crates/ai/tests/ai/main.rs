//! The crate's tests, through its public interface.

mod arena;
mod arena_grades;
mod arena_statistics;
mod arena_terms;
mod link4_book;
mod link4_levels;
mod link4_plans;
mod link4_sample;
mod link4_solver;
mod link4_strategies;
mod link4_teaching;
mod link4_variants;
mod mastermind_anytime;
mod mastermind_coach;
mod mastermind_in_time;
mod mastermind_limits;
mod mastermind_optimum;
mod mastermind_strategies;
mod mastermind_trees;
mod plain_grid;
mod plain_link4;
mod plain_mastermind;
mod plain_parity;
mod support;
mod values;
