//! Our Link 4 strategies for Python, and Python's functions as strategies.

use std::sync::Arc;
use std::time::Duration;

use ai::link4::arena::{Entrant, TimeAllowance};
use ai::link4::{Opponent, Solver, VariantLink4};
use ai::{Choice, Context, Limits, Rng, Strategy, StrategyError};
use core_board::{Column, VariantGame};
use pyo3::prelude::*;

use crate::background::{CallingThread, run_in_background};
use crate::errors::{argument_error, positive_duration, value_error};
use crate::game::NativeGame;
use crate::solvers::shared_solver;

/// The usual spelling of the strategy `name`, or a `ValueError` if there is no such strategy.
#[pyfunction]
pub fn strategy_name(name: &str) -> PyResult<String> {
    parse_strategy(name).map(String::from)
}

/// The column, counted from 0, that the strategy `name` plays in `game`.
#[pyfunction]
pub fn choose(
    py: Python<'_>,
    name: &str,
    game: &NativeGame,
    seed: u64,
    move_time: f64,
) -> PyResult<usize> {
    let opponent = parse_strategy(name)?;
    let move_time = positive_duration("move_time", move_time)?;
    let mut strategy = opponent.variant_strategy(shared_solver()?, move_time);

    // Each move of a game draws from a random stream of its own.
    let rng_stream = game.0.position().disc_count().into();
    let mut context = Context::new(Rng::new(seed, rng_stream));
    let work = |calling_thread: &CallingThread| {
        context.limits = Limits::until(&calling_thread.stop);
        strategy.choose(&game.0, &mut context)
    };
    // This reports no progress. It runs in the background so that Ctrl-C can stop it.
    let choice = run_in_background(py, &None, || 0, work)?.map_err(value_error)?;
    Ok(choice.play.index())
}

fn parse_strategy(name: &str) -> PyResult<Opponent> {
    name.parse().map_err(|error| argument_error(format_args!("{name:?}"), error))
}

/// How an entrant of a match or of grading chooses its moves. `_native.pyi` calls it `_Player`.
pub enum PlayerSpec {
    /// One of our strategies, which Python gives by its name.
    BuiltIn(Opponent),
    /// A function that takes a position as a ConnectX object, a seed, the seconds for the move and
    /// the seconds in reserve, and returns an [`AgentAnswer`].
    Function(Arc<Py<PyAny>>),
}

impl PlayerSpec {
    pub fn new(player: &Bound<'_, PyAny>) -> PyResult<Self> {
        match player.extract::<&str>() {
            Ok(name) => parse_strategy(name).map(Self::BuiltIn),
            Err(_) => Ok(Self::Function(Arc::new(player.clone().unbind()))),
        }
    }

    /// This player as the entrant `name`. A built-in one may ask `solver`, and a function is called
    /// on the `calling_thread`.
    pub fn into_entrant(
        self,
        name: &str,
        solver: &Solver,
        move_time: Duration,
        calling_thread: &CallingThread,
    ) -> Entrant {
        match self {
            Self::BuiltIn(opponent) => {
                let solver = solver.clone();
                let make = move || opponent.variant_strategy(&solver, move_time);
                Entrant::for_any_variant(name, make)
            }
            Self::Function(function) => {
                let calling_thread = calling_thread.clone();
                let agent = PythonAgent { function, move_time, calling_thread };
                Entrant::for_any_variant(name, move || Box::new(agent.clone()))
            }
        }
    }
}

/// A [`PlayerSpec::Function`] as a strategy.
#[derive(Clone)]
struct PythonAgent {
    function: Arc<Py<PyAny>>,
    /// The time for a move that has no deadline.
    move_time: Duration,
    calling_thread: CallingThread,
}

/// What the function of a [`PythonAgent`] returns.
#[derive(FromPyObject)]
enum AgentAnswer {
    /// A legal column, counted from 0.
    Column(usize),
    /// Why the agent forfeits.
    Fault(String),
}

impl Strategy<VariantLink4> for PythonAgent {
    fn choose(
        &mut self,
        game: &VariantGame,
        context: &mut Context,
    ) -> Result<Choice<Column>, StrategyError> {
        let time = TimeAllowance::starting_now(context, self.move_time);
        let position = game.position().to_connectx();
        let seed = context.rng.bits();
        let arguments = (position, seed, time.target.as_secs_f64(), time.reserve().as_secs_f64());

        let function = Arc::clone(&self.function);
        let call = move |py: Python<'_>| function.call1(py, arguments)?.extract::<AgentAnswer>(py);
        match self.calling_thread.run(call) {
            Some(AgentAnswer::Column(index)) => {
                let column = game.variant().column(index).ok_or(StrategyError::NoMove)?;
                Ok(Choice::estimated(column))
            }
            Some(AgentAnswer::Fault(fault)) => Err(StrategyError::Failed(fault)),
            None => Err(StrategyError::Stopped),
        }
    }
}
