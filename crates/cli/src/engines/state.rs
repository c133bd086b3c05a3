//! Our engine's strategy and solver, and the options from which they are built.

use std::io;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use ai::link4::{Solver, SolverOptions};
use core_board::Variant;
use play::link4::Opponent;

use super::client;
use super::notation::{BOARD_OPTIONS, board_option_values, quoted_excerpt};
use super::output::send;
use super::search::SharedStrategy;
use crate::system::machine;

/// The strategy that the engine plays, and the solver that it may ask. Setting an option builds a
/// whole new state, so an option that fails leaves the old one as it was.
pub struct EngineState {
    opponent: Opponent,
    options: SolverOptions,
    solver: Solver,
    /// The time for a move when a request gives none.
    move_time: Duration,
    pub strategy: SharedStrategy,
    /// The solver's count of nodes when its table was last cleared, if it ever was.
    nodes_at_last_clear: Option<u64>,
}

impl EngineState {
    /// Fails if the solver's table cannot be made.
    pub fn new(
        opponent: Opponent,
        options: SolverOptions,
        move_time: Duration,
    ) -> Result<Self, String> {
        let solver = Solver::new(&options).map_err(|error| error.to_string())?;
        let strategy = opponent.strategy(&solver, move_time, client::start);
        Ok(Self {
            opponent,
            options,
            solver,
            move_time,
            strategy: Arc::new(Mutex::new(strategy)),
            nodes_at_last_clear: None,
        })
    }

    /// Clears the solver's table, if the strategy uses it and it is not clear already. That also
    /// touches all its memory, whose first use is slow and must not fall into the time for a move.
    pub fn clear_table(&mut self) {
        let uses_table = self.opponent == Opponent::BuiltIn(ai::link4::Opponent::Perfect);
        // The table is still clear if no node has been searched since it was cleared.
        let is_clear = self.nodes_at_last_clear == Some(self.solver.nodes());
        if uses_table && !is_clear {
            self.solver.reset();
            self.nodes_at_last_clear = Some(self.solver.nodes());
        }
    }

    pub fn has_cleared_table(&self) -> bool {
        self.nodes_at_last_clear.is_some()
    }

    /// A new state like this one, for the board of `variant`.
    pub fn with_variant(&self, variant: Variant) -> Result<Self, String> {
        let mut options = self.options.clone();
        options.variant = variant;
        Self::new(self.opponent.clone(), options, self.move_time)
    }

    /// A new state like this one, with the option `name` set to `value`. The options of the board
    /// go through [`EngineState::with_variant`].
    pub fn with_option(&self, name: &str, value: &str) -> Result<Self, String> {
        let mut opponent = self.opponent.clone();
        let mut options = self.options.clone();
        match name.to_ascii_lowercase().as_str() {
            "strategy" => {
                // Only built-in ones: whoever sends requests must not be able to start programs.
                let built_in = value.parse::<ai::link4::Opponent>();
                opponent = Opponent::BuiltIn(built_in.map_err(|error| error.to_string())?);
            }
            "hash" => {
                options.table_megabytes = value.parse().map_err(|_| "Hash is a number of MB")?;
            }
            "threads" => options.threads = machine::parse_threads(value)?,
            _ => {
                let name = quoted_excerpt(name);
                return Err(format!(
                    "there is no option {name}; there are Strategy, Hash, Threads, Columns, Rows and Connect"
                ));
            }
        }
        Self::new(opponent, options, self.move_time)
    }

    /// Answers `ugi` with the engine's name and its options, whose defaults are their present
    /// values.
    pub fn send_identity(&self) -> io::Result<()> {
        let opponent = &self.opponent;
        let SolverOptions { table_megabytes, threads, variant, .. } = self.options;
        let max_threads = machine::MAX_THREADS;
        send(format_args!("id name pegdrop {} {opponent}", env!("CARGO_PKG_VERSION")))?;
        send("id author the pegdrop project")?;
        send(format_args!("option name Strategy type string default {opponent}"))?;
        send(format_args!("option name Hash type spin default {table_megabytes} min 1 max 65536"))?;
        send(format_args!(
            "option name Threads type spin default {threads} min 1 max {max_threads}"
        ))?;

        let values = board_option_values(variant);
        let ranges = [Variant::SIDES, Variant::SIDES, Variant::LINES];
        for ((name, value), range) in BOARD_OPTIONS.into_iter().zip(values).zip(ranges) {
            let (min, max) = range.into_inner();
            send(format_args!("option name {name} type spin default {value} min {min} max {max}"))?;
        }
        send("ugiok")
    }
}
