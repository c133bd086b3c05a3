//! Turning errors into Python's exceptions.

use std::fmt::Display;
use std::time::Duration;

use ai::link4::SolveError;
use pyo3::exceptions::{PyMemoryError, PyTimeoutError, PyValueError};
use pyo3::prelude::*;

pub fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// A `ValueError` that says which `argument` is wrong.
pub fn argument_error(argument: impl Display, cause: impl Display) -> PyErr {
    value_error(format_args!("{argument}: {cause}"))
}

/// The exception for a search that failed. If an exception stops a search, that one is raised
/// instead, so a search that is reported as stopped here has reached its deadline.
pub fn search_error(error: SolveError) -> PyErr {
    match error {
        SolveError::Stopped => PyTimeoutError::new_err("the time_limit ended before the proof"),
        SolveError::NoMemory => PyMemoryError::new_err(error.to_string()),
        _ => value_error(error),
    }
}

/// Converts `seconds` to a duration. Unless it is above 0, a `ValueError` names the `argument`.
pub fn positive_duration(argument: &str, seconds: f64) -> PyResult<Duration> {
    match Duration::try_from_secs_f64(seconds) {
        Ok(time) if !time.is_zero() => Ok(time),
        _ => Err(value_error(format_args!(
            "{argument} is a number of seconds above 0, not {seconds}"
        ))),
    }
}
