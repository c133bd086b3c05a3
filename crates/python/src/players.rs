//! Our Link 4 strategies for Python, and Python's functions as strategies.

use std::sync::Arc;
use std::time::{Duration, Instant};

use ai::link4::arena::{Entrant, TimeAllowance};
use ai::link4::{Opponent, Solver, VariantLink4};
use ai::{Choice, Context, Limits, Rng, Strategy, StrategyError};
use core_board::{Column, VariantGame};
use play::link4::Link4Record;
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

/// The argument `move_time`, which the user may leave out.
#[derive(Clone, Copy)]
pub struct MoveTime(Option<Duration>);

impl MoveTime {
    pub fn new(seconds: Option<f64>) -> PyResult<Self> {
        seconds.map(|seconds| positive_duration("move_time", seconds)).transpose().map(Self)
    }

    /// The time for one of our strategies, or for a judge.
    pub fn or_usual(self) -> Duration {
        self.0.unwrap_or(Link4Record::MOVE_TIME)
    }
}

/// How an entrant of a match or of grading chooses its moves. `_native.pyi` calls it `_Player`.
pub enum PlayerSpec {
    /// One of our strategies, which Python gives by its name.
    BuiltIn(Opponent),
    /// Python code, whose methods `_native.pyi` lists under `_FunctionPlayer`.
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
        move_time: MoveTime,
        calling_thread: &CallingThread,
    ) -> Entrant {
        match self {
            Self::BuiltIn(opponent) => {
                let solver = solver.clone();
                let make = move || opponent.variant_strategy(&solver, move_time.or_usual());
                Entrant::for_any_variant(name, make)
            }
            Self::Function(function) => {
                let calling_thread = calling_thread.clone();
                let agent = PythonAgent { function, move_time, calling_thread, is_new_game: true };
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
    move_time: MoveTime,
    calling_thread: CallingThread,
    /// Whether a game has begun since the last move.
    is_new_game: bool,
}

/// What the function of a [`PythonAgent`] returns.
#[derive(FromPyObject)]
enum AgentAnswer {
    /// A legal column, counted from 0.
    Column(usize),
    /// Why the agent forfeits.
    Fault(String),
}

impl PythonAgent {
    /// Lets the agent get ready for a game, which may mean loading it anew.
    fn start_game(&self, seed: u64) -> Result<(), StrategyError> {
        let function = Arc::clone(&self.function);
        let call =
            move |py: Python<'_>| function.call_method1(py, "start_game", (seed,))?.extract(py);
        match self.calling_thread.run(call).ok_or(StrategyError::Stopped)? {
            Some(fault) => Err(StrategyError::Failed(fault)),
            None => Ok(()),
        }
    }
}

impl Strategy<VariantLink4> for PythonAgent {
    fn choose(
        &mut self,
        game: &VariantGame,
        context: &mut Context,
    ) -> Result<Choice<Column>, StrategyError> {
        let time = TimeAllowance::starting_now(context, self.move_time.or_usual());
        let has_time = self.move_time.0.is_some() || context.limits.deadline.is_some();
        let time = has_time.then(|| (time.target.as_secs_f64(), time.reserve().as_secs_f64()));
        let seed = context.rng.bits();
        if std::mem::take(&mut self.is_new_game) {
            self.start_game(seed)?;
        }

        let function = Arc::clone(&self.function);
        let arguments = (NativeGame(game.clone()), seed, time);
        let call = move |py: Python<'_>| {
            function.call_method1(py, "move", arguments)?.extract::<AgentAnswer>(py)
        };
        // Getting ready is on no clock.
        let started = Instant::now();
        let answer = self.calling_thread.run(call);
        context.time_taken = Some(started.elapsed());

        match answer {
            Some(AgentAnswer::Column(index)) => {
                let column = game.variant().column(index).ok_or(StrategyError::NoMove)?;
                Ok(Choice::estimated(column))
            }
            Some(AgentAnswer::Fault(fault)) => Err(StrategyError::Failed(fault)),
            None => Err(StrategyError::Stopped),
        }
    }

    fn new_game(&mut self) {
        self.is_new_game = true;
    }
}
