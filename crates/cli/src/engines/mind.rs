//! The engine's strategy and its options.

use std::io;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use ai::link4::{Solver, SolverOptions};
use core_board::Variant;
use play::link4::Opponent;

use super::client;
use super::notation::{BOARD_OPTIONS, board_options, excerpt};
use super::thinking::{SharedStrategy, send};
use crate::system::machine;

/// The strategy and its memory, which an option replaces.
pub struct Mind {
    opponent: Opponent,
    options: SolverOptions,
    solver: Solver,
    move_time: Duration,
    pub strategy: SharedStrategy,
    /// The solver's count of nodes when its table was last made empty and ready.
    cleared_at: Option<u64>,
}

impl Mind {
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
            cleared_at: None,
        })
    }

    /// The first use of the table's memory is slow, and must not fall into the time for a move.
    pub fn clear_table(&mut self) {
        let has_table = self.opponent == Opponent::BuiltIn(ai::link4::Opponent::Perfect);
        if has_table && self.cleared_at != Some(self.solver.nodes()) {
            self.solver.reset();
            self.cleared_at = Some(self.solver.nodes());
        }
    }

    pub fn has_been_cleared(&self) -> bool {
        self.cleared_at.is_some()
    }

    pub fn with_variant(&self, variant: Variant) -> Result<Self, String> {
        let mut options = self.options.clone();
        options.variant = variant;
        Self::new(self.opponent.clone(), options, self.move_time)
    }

    pub fn with_option(&self, name: &str, value: &str) -> Result<Self, String> {
        let (mut opponent, mut options) = (self.opponent.clone(), self.options.clone());
        match name.to_ascii_lowercase().as_str() {
            // Only ours: whoever sends requests must not be able to start programs.
            "strategy" => {
                opponent = Opponent::BuiltIn(value.parse().map_err(|error| format!("{error}"))?)
            }
            "hash" => {
                options.table_megabytes = value.parse().map_err(|_| "Hash is a number of MB")?
            }
            "threads" => options.threads = machine::parse_threads(value)?,
            _ => {
                let name = excerpt(name);
                return Err(format!(
                    "there is no option {name}; there are Strategy, Hash, Threads, Columns, Rows and Connect"
                ));
            }
        }
        Self::new(opponent, options, self.move_time)
    }

    pub fn introduce(&self) -> io::Result<()> {
        let Self {
            opponent, options: SolverOptions { table_megabytes, threads, variant, .. }, ..
        } = self;
        send(format_args!("id name pegdrop {} {opponent}", env!("CARGO_PKG_VERSION")))?;
        send("id author the pegdrop project")?;
        send(format_args!("option name Strategy type string default {opponent}"))?;
        send(format_args!("option name Hash type spin default {table_megabytes} min 1 max 65536"))?;
        send(format_args!(
            "option name Threads type spin default {threads} min 1 max {}",
            machine::MAX_THREADS
        ))?;
        let ranges = [Variant::SIDES, Variant::SIDES, Variant::LINES];
        for ((name, value), range) in
            BOARD_OPTIONS.into_iter().zip(board_options(*variant)).zip(ranges)
        {
            let (least, most) = range.into_inner();
            send(format_args!(
                "option name {name} type spin default {value} min {least} max {most}"
            ))?;
        }
        send("ugiok")
    }
}
