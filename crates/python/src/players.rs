//! Our Link 4 strategies for Python, and Python's functions as strategies.

use std::sync::Arc;
use std::time::{Duration, Instant};

use ai::link4::arena::Entrant;
use ai::link4::{Opponent, Solver, VariantLink4};
use ai::{Choice, Context, Limits, Rng, Strategy, StrategyError};
use core_board::{Column, VariantGame};
use pyo3::prelude::*;

use crate::errors::{duration, invalid};
use crate::game::Game;
use crate::oracle::shared_solver;
use crate::watch::{Caller, watch};

fn parse(name: &str) -> PyResult<Opponent> {
    name.parse().map_err(|error| invalid(format_args!("{name:?}: {error}")))
}

/// The usual spelling of `name`.
#[pyfunction]
pub fn strategy_name(name: &str) -> PyResult<String> {
    parse(name).map(String::from)
}

#[pyfunction]
pub fn choose(
    py: Python<'_>,
    name: &str,
    game: &Game,
    seed: u64,
    move_time: f64,
) -> PyResult<usize> {
    let mut player =
        parse(name)?.variant_strategy(shared_solver()?, duration("move_time", move_time)?);
    let mut context = Context::new(Rng::new(seed, game.0.position().disc_count().into()));
    let choice = watch(
        py,
        &None,
        || 0,
        |caller| {
            context.limits = Limits::until(&caller.stop);
            player.choose(&game.0, &mut context)
        },
    )?;
    choice.map(|choice| choice.play.index()).map_err(invalid)
}

/// One of our strategies by its name, or a function; see `_Player` in the stubs.
pub enum Player {
    Ours(Opponent),
    Function(Arc<Py<PyAny>>),
}

impl Player {
    pub fn new(player: &Bound<'_, PyAny>) -> PyResult<Self> {
        match player.extract::<&str>() {
            Ok(name) => parse(name).map(Self::Ours),
            Err(_) => Ok(Self::Function(Arc::new(player.clone().unbind()))),
        }
    }

    pub fn entrant(&self, solver: &Solver, move_time: Duration, caller: &Caller) -> Entrant {
        match self {
            &Self::Ours(opponent) => {
                let solver = solver.clone();
                Entrant::for_any_variant(opponent, move || {
                    opponent.variant_strategy(&solver, move_time)
                })
            }
            Self::Function(function) => {
                let agent =
                    Agent { function: Arc::clone(function), move_time, caller: caller.clone() };
                Entrant::for_any_variant("agent", move || Box::new(agent.clone()))
            }
        }
    }
}

#[derive(Clone)]
struct Agent {
    function: Arc<Py<PyAny>>,
    move_time: Duration,
    caller: Caller,
}

#[derive(FromPyObject)]
enum Answer {
    Column(usize),
    Fault(String),
}

impl Strategy<VariantLink4> for Agent {
    fn choose(
        &mut self,
        game: &VariantGame,
        context: &mut Context,
    ) -> Result<Choice<Column>, StrategyError> {
        let until = |deadline: Instant| deadline.saturating_duration_since(Instant::now());
        let time = context.limits.deadline.map_or(self.move_time, until);
        let reserve =
            context.clocks.map_or(self.move_time, |[own, _]| own.time.saturating_sub(time));
        let (position, seed) = (game.position().to_connectx(), context.rng.bits());
        let arguments = (position, seed, time.as_secs_f64(), reserve.as_secs_f64());
        let function = Arc::clone(&self.function);
        match self.caller.run(move |py| function.call1(py, arguments)?.extract::<Answer>(py)) {
            Some(Answer::Column(index)) => {
                game.variant().column(index).map(Choice::estimated).ok_or(StrategyError::NoMove)
            }
            Some(Answer::Fault(fault)) => Err(StrategyError::Failed(fault)),
            None => Err(StrategyError::Stopped),
        }
    }
}
