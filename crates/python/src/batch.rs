//! The native half of Python's `VectorEnv`. Its arrays are flat, and Python gives them their shape.

use ai::link4::BoardBatch;
use core_board::Outcome;
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;

use crate::errors::value_error;
use crate::game::Shape;

type Array<'py, T> = Bound<'py, PyArray1<T>>;

/// Many games that take their moves in step.
#[pyclass(name = "Batch", module = "pegdrop._native")]
pub struct NativeBatch(BoardBatch);

#[pymethods]
impl NativeBatch {
    #[new]
    fn new(shape: Shape, count: usize) -> PyResult<Self> {
        Ok(Self(BoardBatch::new(shape.variant()?, count)))
    }

    /// Makes a move in each game, and returns each mover's reward and whether that game has ended.
    fn step<'py>(
        &mut self,
        columns: PyReadonlyArray1<'py, i64>,
    ) -> PyResult<(Array<'py, f32>, Array<'py, bool>)> {
        let outcomes = self.0.step(columns.as_slice()?).map_err(value_error)?;
        let reward =
            |outcome: &Option<Outcome>| f32::from(matches!(outcome, Some(Outcome::Win(_))));
        let rewards: Vec<f32> = outcomes.iter().map(reward).collect();
        let are_done: Vec<bool> = outcomes.iter().map(Option::is_some).collect();
        Ok((rewards.into_pyarray(columns.py()), are_done.into_pyarray(columns.py())))
    }

    fn planes<'py>(&self, py: Python<'py>) -> Array<'py, i8> {
        self.0.planes().into_pyarray(py)
    }

    fn marks<'py>(&self, py: Python<'py>) -> Array<'py, i8> {
        self.0.marks().into_pyarray(py)
    }

    fn legal<'py>(&self, py: Python<'py>) -> Array<'py, bool> {
        self.0.legal_moves().into_pyarray(py)
    }
}
