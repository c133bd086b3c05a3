//! Our engine's strategy and solver, and the options from which they are built.

use std::time::Duration;

use ai::link4::engine::EnginePlayer;
use ai::link4::engine::notation::quoted_excerpt;
use ai::link4::{Solver, SolverOptions, VariantLink4};
use ai::{Choice, Context, Strategy, StrategyError};
use core_board::{Column, Variant, VariantGame};
use play::link4::Opponent;

use super::client;
use crate::system::machine;

/// The strategy that the engine plays, and the solver that it may ask. Setting an option builds a
/// whole new state, so an option that fails leaves the old one as it was.
pub struct EngineState {
    opponent: Opponent,
    options: SolverOptions,
    solver: Solver,
    /// The time for a move when a request gives none.
    move_time: Duration,
    strategy: Box<dyn Strategy<VariantLink4>>,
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
        Ok(Self { opponent, options, solver, move_time, strategy })
    }
}

impl Strategy<VariantLink4> for EngineState {
    fn choose(
        &mut self,
        game: &VariantGame,
        context: &mut Context,
    ) -> Result<Choice<Column>, StrategyError> {
        self.strategy.choose(game, context)
    }

    fn new_game(&mut self) {
        self.strategy.new_game();
        self.solver.reset();
    }
}

impl EnginePlayer for EngineState {
    fn set_variant(&mut self, variant: Variant) -> Result<(), String> {
        let mut options = self.options.clone();
        options.variant = variant;
        *self = Self::new(self.opponent.clone(), options, self.move_time)?;
        Ok(())
    }

    fn set_option(&mut self, name: &str, value: &str) -> Result<(), String> {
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
        *self = Self::new(opponent, options, self.move_time)?;
        Ok(())
    }

    fn identity(&self) -> Vec<String> {
        let opponent = &self.opponent;
        let SolverOptions { table_megabytes, threads, .. } = self.options;
        let max_threads = machine::MAX_THREADS;
        vec![
            format!("id name pegdrop {} {opponent}", env!("CARGO_PKG_VERSION")),
            "id author the pegdrop project".into(),
            format!("option name Strategy type string default {opponent}"),
            format!("option name Hash type spin default {table_megabytes} min 1 max 65536"),
            format!("option name Threads type spin default {threads} min 1 max {max_threads}"),
        ]
    }
}
